"""Serves one Python solver over the protocol: `python worker.py path.py:name`.

This file stands alone, and needs only Python 3.7 and numpy, because it runs in the audited library's environment.
"""

from __future__ import annotations

import base64
import copy
import faulthandler
import importlib
import importlib.util
import inspect
import json
import numbers
import os
import pickle
import platform
import random
import sys
import traceback
import warnings
from typing import Any

import numpy as np

PROTOCOL = 1
DTYPES = ["float64", "float32", "bool"] + [f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)]
ATTRIBUTES = {
    "components": "components_",
    "variances": "explained_variance_",
    "ratios": "explained_variance_ratio_",
    "singular_values": "singular_values_",
    "mean": "mean_",
    "noise_variance": "noise_variance_",
}
METHODS = ("partial_fit", "fit_transform", "transform", "inverse_transform")
SEED_NAMES = ("random_state", "seed")


class MisuseError(Exception):
    """The adapter is not written as pcacheck expects; that says nothing about the PCA behind it."""


def encode(values: Any) -> dict[str, Any]:
    array = np.asarray(values.toarray() if hasattr(values, "toarray") else values)
    name = array.dtype.name
    if name not in DTYPES:
        name = "complex128" if array.dtype.kind == "c" else "float64"
    data = array.astype(np.dtype(name).newbyteorder("<"), copy=False).tobytes()
    return {"dtype": name, "shape": list(array.shape), "data": base64.b64encode(data).decode()}


def decode(message: dict[str, Any]) -> Any:
    stored = np.dtype(message["dtype"]).newbyteorder("<")
    return np.frombuffer(base64.b64decode(message["data"]), stored).reshape(message["shape"])


def laid_out(array: Any, layout: str) -> Any:
    """A writable copy, stored as asked."""
    if layout.startswith("sparse"):
        from scipy import sparse

        return sparse.csr_matrix(array) if layout == "sparse" else sparse.csc_matrix(array)
    if layout == "strided":
        view = np.ones((2 * array.shape[0], 3 * array.shape[1]), array.dtype.name)[1::2, ::3]
        view[...] = array
        return view
    return np.array(array, dtype=array.dtype.name, order="F" if layout == "F" else "C")


def load(target: str) -> Any:
    where, _, name = target.rpartition(":")
    sys.path.insert(0, os.getcwd())
    if where == "pickled":  # written a moment ago by the harness, for a function that has no file
        with open(name, "rb") as file:
            sys.path[:0] = pickle.load(file)
            return pickle.load(file)
    found: Any = _load_file(os.path.abspath(where)) if where.endswith(".py") else importlib.import_module(where)
    for part in name.split("."):
        if not hasattr(found, part):
            own = [key for key, value in vars(found).items() if callable(value) and not key.startswith("_")]
            raise MisuseError(f"there is no '{part}' in it. It has: {', '.join(own[:12]) or 'nothing to call'}.")
        found = getattr(found, part)
    return found


def _load_file(path: str) -> Any:
    folder, name = os.path.split(path[: -len(".py")])
    sys.path.insert(0, folder)
    if os.path.exists(os.path.join(folder, "__init__.py")):  # part of a package, so relative imports must work
        del sys.path[0]
        while os.path.exists(os.path.join(folder, "__init__.py")):
            folder, package = os.path.split(folder)
            name = f"{package}.{name}"
        sys.path.insert(0, folder)
        return importlib.import_module(name)
    spec: Any = importlib.util.spec_from_file_location(name + "_solver" * (name in sys.modules), path)
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def read_attributes(model: Any) -> dict[str, Any]:
    outputs: dict[str, Any] = {key: getattr(model, attribute, None) for key, attribute in ATTRIBUTES.items()}
    if all(value is None for value in outputs.values()):
        return {}
    # Estimators in scikit-learn's style record when a fit took an approximate route.
    randomized = getattr(model, "_fit_svd_solver", None) == "randomized"
    batched = getattr(model, "batch_size_", np.inf) < np.max(getattr(model, "n_samples_seen_", 0))
    if randomized or (batched and np.shape(outputs["components"])[0] < np.shape(outputs["components"])[-1]):
        outputs["accuracy"] = "approximate"
    return outputs


class Session:
    """Answers requests for a function `fit(X, k)`, an estimator class, or an estimator."""

    def __init__(self, target: Any) -> None:
        self.target = target
        self.model: Any = None
        self.is_estimator = hasattr(target, "fit")
        if not self.is_estimator and (inspect.isclass(target) or not callable(target)):
            raise MisuseError("it is neither a function fit(X, k) nor an estimator with a fit method.")
        self.is_instance = self.is_estimator and not inspect.isclass(target)
        signature = inspect.signature(type(target) if self.is_instance else target)
        self.parameters = [key for key, kind in signature.parameters.items() if kind.kind != kind.VAR_POSITIONAL]
        self.takes_anything = any(kind.kind == kind.VAR_KEYWORD for kind in signature.parameters.values())
        self.k_name = "n_components"
        if not self.is_estimator:
            try:
                signature.bind_partial("X", "k")
            except TypeError:
                raise MisuseError("it must take two arguments, as in fit(X, k).") from None
        elif "n_components" not in self.parameters and not self.takes_anything:
            # Its first parameter is taken for k, unless an instance shows that to be something else.
            held = getattr(target, self.parameters[0], "") if self.is_instance and self.parameters else None
            if not self.parameters or not (held is None or isinstance(held, numbers.Real)):
                raise MisuseError("it needs an n_components parameter, so that pcacheck can choose k.")
            self.k_name = self.parameters[0]

    def handle(self, request: dict[str, Any]) -> dict[str, Any]:
        if request["op"] == "hello":
            return self._hello()
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            try:
                reply = self._operate(request)
            except (Exception, SystemExit) as error:
                reply = failure(error)
        reply["warnings"] = sorted({f"{each.category.__name__}: {str(each.message)[:300]}" for each in caught})[:20]
        return reply

    def _hello(self) -> dict[str, Any]:
        offered = {
            "seed": any(name in self.parameters for name in SEED_NAMES),
            "whiten": "whiten" in self.parameters,
            "fraction": self.is_estimator,
            "layout": True,
            **dict.fromkeys(("sparse", "sparse-columns"), importlib.util.find_spec("scipy") is not None),
        }
        methods = ["new", "read"] + [name for name in METHODS if hasattr(self.target, name)]
        return {
            "protocol": PROTOCOL,
            "versions": versions(self.target),
            "operations": ["fit", *(methods if self.is_estimator else [])],
            "features": [name for name, present in offered.items() if present],
            "dtypes": DTYPES,
            "options": None if self.takes_anything else self.parameters[0 if self.is_estimator else 2 :],
        }

    def _keywords(self, request: dict[str, Any]) -> dict[str, Any]:
        keywords = dict.fromkeys((name for name in SEED_NAMES if name in self.parameters), request["seed"])
        keywords.update(request["options"])
        if "whiten" in self.parameters:
            keywords["whiten"] = request["whiten"]
        return keywords

    def _operate(self, request: dict[str, Any]) -> dict[str, Any]:
        operation = request["op"]
        if "noise" in request:  # a solver that draws from the global generators must not flake
            np.random.seed(request["noise"])
            random.seed(request["noise"])
        if operation == "new":
            keywords = {**self._keywords(request), self.k_name: request.get("fraction", request["k"])}
            self.model = copy.deepcopy(self.target) if self.is_instance else self.target(**keywords)
            for key in keywords if self.is_instance else ():
                setattr(self.model, key, keywords[key])
            return {}
        if operation == "read":
            return reply_with(read_attributes(self.model))
        original = decode(request["X"])
        data = laid_out(original, request["X"].get("layout", "C"))
        if not self.is_estimator:
            outputs = self._as_outputs(self.target(data, request["k"], **self._keywords(request)))
        elif operation in ("fit", "partial_fit"):
            getattr(self.model, operation)(data)
            outputs = read_attributes(self.model)
        else:
            outputs = {"data" if operation == "inverse_transform" else "scores": getattr(self.model, operation)(data)}
        after = data.toarray() if hasattr(data, "toarray") else data
        return {
            **reply_with(outputs),
            "changed": not np.array_equal(after, original, equal_nan=original.dtype.kind == "f"),
        }

    @staticmethod
    def _as_outputs(returned: Any) -> dict[str, Any]:
        outputs = dict(returned) if hasattr(returned, "keys") else read_attributes(returned)
        if not outputs:
            found = "an empty dict" if hasattr(returned, "keys") else type(returned).__name__
            raise MisuseError(f'it returned {found}. Return a dict such as {{"components": ..., "variances": ...}}.')
        return outputs


def reply_with(outputs: dict[str, Any]) -> dict[str, Any]:
    def plain(value: Any) -> Any:
        if isinstance(value, str):
            return value
        try:
            return encode(value)
        except (TypeError, ValueError):
            return "not an array of numbers"

    return {"outputs": {str(key): plain(value) for key, value in outputs.items() if value is not None}}


def failure(error: BaseException) -> dict[str, Any]:
    if isinstance(error, MisuseError):
        return {"error": str(error), "misuse": True}
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename != __file__]
    places = [f"{os.path.basename(frame.filename)}:{frame.lineno} in {frame.name}: {frame.line}" for frame in frames]
    return {"error": f"{type(error).__name__}: {error}", "trace": "\n".join(places[-6:])}


def versions(target: Any) -> dict[str, str]:
    """Of Python, of the packages that the solver's own module uses, and of the BLAS."""
    home = getattr(target, "__module__", None) or type(target).__module__
    used = [home] + [
        value.__name__ if inspect.ismodule(value) else getattr(value, "__module__", None)
        for value in list(getattr(sys.modules.get(home), "__dict__", {}).values())
        if inspect.ismodule(value) or inspect.isclass(value) or inspect.isfunction(value)
    ]
    found = {}
    for package in (
        str(name).partition(".")[0] for name in [*sorted(used, key=lambda name: str(name).startswith("numpy")), "numpy"]
    ):
        module = sys.modules.get(package)
        standard = os.path.dirname(os.__file__) in os.path.dirname(getattr(module, "__file__", None) or "")
        if isinstance(getattr(module, "__version__", None), str) and (not standard or "-packages" in repr(module)):
            found[package] = str(module.__version__)  # type: ignore[union-attr]
    blas = getattr(np.__config__, "CONFIG", {}).get("Build Dependencies", {}).get("blas")
    found["python"] = platform.python_version()
    return {**found, "blas": f"{blas.get('name')} {blas.get('version')}"} if blas else found


def main() -> None:
    # The solver may print or read as it likes: the protocol moves to descriptors of its own.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout.reconfigure(errors="backslashreplace", line_buffering=True)  # type: ignore[union-attr]
    faulthandler.enable()
    target = sys.argv.pop()
    sys.path[:] = [folder for folder in sys.path if folder != os.path.dirname(os.path.realpath(__file__))]
    session = None
    for line in requests:
        request = json.loads(line)
        try:
            session = session or Session(load(target))
            reply = session.handle(request)
        except BaseException as error:
            reply = failure(error)
        replies.write(json.dumps({"id": request["id"], **reply}).encode() + b"\n")
        replies.flush()


if __name__ == "__main__":
    main()
