"""Serves one Python solver over the protocol: `python worker.py path.py:name`.

This file stands alone, and needs only Python 3.7 and numpy, because it runs in the audited library's environment.
"""

from __future__ import annotations

import base64
import contextlib
import copy
import dis
import faulthandler
import functools
import gc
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
import types
import uuid
import warnings
from typing import Any, Iterator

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
# The methods that return something, with the name of their output.
RETURNS = {
    "fit_transform": "scores",
    "transform": "scores",
    "inverse_transform": "data",
    "get_covariance": "covariance",
    "get_precision": "precision",
    "score_samples": "log_likelihoods",
}
SEED_NAMES = ("random_state", "seed")
_DENSE_FORMS = ("padded-rows", "padded-columns", "negative-strides", "byte-swapped", "boolean")
_FILE_BYTES = 2**16  # from here on, a file is quicker than base64
_DLPACK_CPU = 1


class MisuseError(Exception):
    """The adapter is not written as pcacheck expects; that says nothing about the PCA behind it."""


class SolverError(Exception):
    """Its cause was raised by the solver's code. Any other exception is a fault of this file."""


@contextlib.contextmanager
def solver_code() -> Iterator[None]:
    try:
        yield
    except (KeyboardInterrupt, MisuseError):
        raise
    except BaseException as error:
        raise SolverError from error


def encode(array: Any, folder: str | None = None) -> dict[str, Any]:
    if hasattr(array, "indptr"):
        parts = [encode(part, folder) for part in (array.data, array.indices, array.indptr)]
        return {"shape": list(array.shape), "csr": parts}
    name = dtype_name(array.dtype)
    stored = np.asarray(array, _little_endian(name), order="C")
    message = {"dtype": name, "shape": list(array.shape)}
    if folder is None or stored.nbytes < _FILE_BYTES:
        return {**message, "data": base64.b64encode(stored.tobytes()).decode()}
    file = uuid.uuid4().hex
    stored.tofile(os.path.join(folder, file))
    return {**message, "file": file}


def decode(message: dict[str, Any], folder: str | None = None) -> Any:
    if "csr" in message:
        from scipy import sparse

        return sparse.csr_matrix(tuple(decode(part, folder) for part in message["csr"]), shape=message["shape"])
    stored = _little_endian(message["dtype"])
    if "file" in message and folder:
        return np.fromfile(os.path.join(folder, os.path.basename(message["file"])), stored).reshape(message["shape"])
    return np.frombuffer(base64.b64decode(message["data"]), stored).reshape(message["shape"])


@functools.lru_cache(maxsize=None)
def dtype_name(dtype: Any) -> str:
    """The type in which such values cross."""
    if dtype.name in DTYPES:
        return str(dtype.name)
    return "complex128" if dtype.kind == "c" else "float64"


@functools.lru_cache(maxsize=None)
def _little_endian(name: str) -> Any:
    return np.dtype(name).newbyteorder("<")


# Each layout copies the values, and stores them in its own way. Bug scripts copy their source.
def row_major(X: Any) -> Any:
    return np.array(X, order="C")


def column_major(X: Any) -> Any:
    return np.array(X, order="F")


def strided(X: Any) -> Any:
    view = np.ones((2 * X.shape[0], 3 * X.shape[1]), X.dtype)[1::2, ::3]
    view[...] = X
    return view


def with_padded_rows(X: Any) -> Any:
    """As the first columns of a wider table. LAPACK would call its width the leading dimension."""
    return np.ascontiguousarray(np.hstack([X, np.ones((len(X), 3), X.dtype)]))[:, :-3]


def with_padded_columns(X: Any) -> Any:
    return np.asfortranarray(np.vstack([X, np.ones((3, X.shape[1]), X.dtype)]))[:-3]


def with_negative_strides(X: Any) -> Any:
    return np.array(X[::-1, ::-1], order="C")[::-1, ::-1]


def byte_swapped(X: Any) -> Any:
    """As FITS and NetCDF files hold their numbers."""
    return X.astype(X.dtype.newbyteorder())


def as_booleans(X: Any) -> Any:
    return X.astype(bool)


def read_only(X: Any) -> Any:
    X = np.array(X)
    X.setflags(write=False)
    return X


def in_one_buffer(X: Any) -> Any:
    """As a reader does that fills one array with each batch in turn."""
    buffer: Any = vars(in_one_buffer).get("buffer")
    if buffer is None or (buffer.shape, buffer.dtype) != (X.shape, X.dtype):
        buffer = vars(in_one_buffer)["buffer"] = np.empty(X.shape, X.dtype)
    buffer[...] = X
    return buffer


def frame(X: Any) -> Any:
    import pandas

    # Neither set of labels is sorted, so that anything which aligns or sorts by them shows.
    return pandas.DataFrame(np.array(X), np.arange(len(X))[::-1], np.arange(X.shape[1])[::-1]).add_prefix("x")


def sparse_rows(X: Any) -> Any:
    from scipy import sparse

    return sparse.csr_matrix(X, copy=True)


def sparse_columns(X: Any) -> Any:
    from scipy import sparse

    return sparse.csc_matrix(X)


def sparse_array(X: Any) -> Any:
    from scipy import sparse

    return sparse.csr_array(X)


def with_stored_zeros(X: Any) -> Any:
    from scipy import sparse

    stored = sparse.csr_matrix(np.ones_like(X))
    stored.data[:] = X.ravel()
    return stored


def with_duplicates(X: Any) -> Any:
    from scipy import sparse

    A = sparse.csr_matrix(X)
    half = (A.data / 2).astype(A.dtype)
    # Every third entry stays whole, or a fault would look like a constant factor.
    half[::3] = 0
    parts = np.column_stack([half, A.data * 1 - half]).ravel().astype(A.dtype)
    stored = sparse.csr_matrix((parts, np.repeat(A.indices, 2), 2 * A.indptr), shape=A.shape)
    stored.eliminate_zeros()
    return stored


def sparse_coordinates(X: Any) -> Any:
    """With each cell in two parts, the second ones all at the end, as counting events leaves them."""
    from scipy import sparse

    A = sparse.coo_matrix(X)
    half = (A.data / 2).astype(A.dtype)
    half[::3] = 0  # or a fault would look like a constant factor
    parts = np.append(half, A.data * 1 - half).astype(A.dtype)
    stored = sparse.coo_matrix((parts, (np.tile(A.row, 2), np.tile(A.col, 2))), shape=A.shape)
    stored.eliminate_zeros()
    return stored


def with_unsorted_indices(X: Any) -> Any:
    from scipy import sparse

    A = sparse.csr_matrix(X[:, ::-1])
    return sparse.csr_matrix((A.data, X.shape[1] - 1 - A.indices, A.indptr), shape=A.shape)


LAYOUTS = {
    "C": row_major,
    "F": column_major,
    "strided": strided,
    "padded-rows": with_padded_rows,
    "padded-columns": with_padded_columns,
    "negative-strides": with_negative_strides,
    "byte-swapped": byte_swapped,
    "boolean": as_booleans,
    "read-only": read_only,
    "reused": in_one_buffer,
    "frame": frame,
    "sparse": sparse_rows,
    "sparse-columns": sparse_columns,
    "sparse-array": sparse_array,
    "sparse-stored-zeros": with_stored_zeros,
    "sparse-duplicates": with_duplicates,
    "sparse-coordinates": sparse_coordinates,
    "sparse-unsorted": with_unsorted_indices,
}


def to_numpy(value: Any) -> Any:
    if isinstance(value, np.ndarray):
        return np.asarray(value)
    if hasattr(value, "toarray"):
        return value.toarray()
    if hasattr(value, "__dlpack_device__") and value.__dlpack_device__()[0] != _DLPACK_CPU:
        return np.from_dlpack(value, device="cpu")
    return np.asarray(value)


def same(one: Any, other: Any) -> bool:
    """Whether two matrices hold the same values. NaN equals NaN."""
    if hasattr(one, "toarray") and hasattr(other, "toarray"):
        return bool(one.shape == other.shape and (one != other).nnz == 0)
    one, other = to_numpy(one), to_numpy(other)
    if one.shape != other.shape:
        return False
    equal = one == other
    return bool(equal.all() or (equal | ((one != one) & (other != other))).all())


def load(target: str) -> Any:
    where, _, name = target.rpartition(":")
    sys.path.insert(0, os.getcwd())
    if where.startswith("pcacheck.") and "pcacheck" not in sys.modules:
        # Our own solvers run on this environment's NumPy and SciPy, where pcacheck need not be installed.
        package = sys.modules["pcacheck"] = types.ModuleType("pcacheck")
        package.__path__ = [os.path.dirname(os.path.dirname(os.path.abspath(__file__)))]
    with solver_code():
        if target.startswith("pickled:"):  # written a moment ago by the harness, for a function that has no file
            with open(target.partition(":")[2], "rb") as file:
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
    if os.path.exists(os.path.join(folder, "__init__.py")):  # part of a package, so relative imports must work
        while os.path.exists(os.path.join(folder, "__init__.py")):
            folder, package = os.path.split(folder)
            name = f"{package}.{name}"
        sys.path.insert(0, folder)
        return importlib.import_module(name)
    sys.path.insert(0, folder)
    spec: Any = importlib.util.spec_from_file_location(f"{name}_solver" if name in sys.modules else name, path)
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


_load_converter = functools.lru_cache(maxsize=None)(load)


def read_attributes(model: Any) -> dict[str, Any]:
    with solver_code():
        outputs: dict[str, Any] = {key: getattr(model, attribute, None) for key, attribute in ATTRIBUTES.items()}
        # Estimators in scikit-learn's style record when a fit took an approximate route.
        route, batch, seen = (
            getattr(model, name, None) for name in ("_fit_svd_solver", "batch_size_", "n_samples_seen_")
        )
    if all(value is None for value in outputs.values()):
        return {}
    batched = isinstance(batch, numbers.Real) and isinstance(seen, numbers.Real) and batch < seen
    shape: Any = getattr(outputs["components"], "shape", ())
    if (isinstance(route, str) and route == "randomized") or (batched and len(shape) == 2 and shape[0] < shape[1]):
        outputs["accuracy"] = "approximate"
    return outputs


def _parameters(function: Any) -> dict[str, inspect.Parameter]:
    try:
        return dict(inspect.signature(function).parameters)
    except ValueError:  # compiled code may not tell
        return {"keywords": inspect.Parameter("keywords", inspect.Parameter.VAR_KEYWORD)}


class Session:
    """Answers requests for a function `fit(X, k)`, an estimator class, or an estimator."""

    def __init__(self, target: Any) -> None:
        self.target = target
        self.models: dict[str, Any] = {}
        self.kept: list[tuple[Any, Any]] = []  # earlier results, each with a copy
        self.folder: str | None = None  # where large arrays cross
        self.is_estimator = hasattr(target, "fit")
        if not self.is_estimator and (inspect.isclass(target) or not callable(target)):
            raise MisuseError("it is neither a function fit(X, k) nor an estimator with a fit method.")
        self.is_instance = self.is_estimator and not inspect.isclass(target)
        parameters = _parameters(type(target) if self.is_instance else target)
        kinds = [each.kind for each in parameters.values()]
        self.parameters = [key for key, each in parameters.items() if each.kind != each.VAR_POSITIONAL]
        self.takes_anything = inspect.Parameter.VAR_KEYWORD in kinds
        self.k_name = "n_components"
        if not self.is_estimator:
            if len([kind for kind in kinds if kind <= inspect.Parameter.POSITIONAL_OR_KEYWORD]) < 2 and (
                inspect.Parameter.VAR_POSITIONAL not in kinds and list(parameters) != ["keywords"]
            ):
                raise MisuseError("it must take two arguments, as in fit(X, k).")
            self.k_name = self.parameters[1] if len(self.parameters) > 1 else "k"
        elif "n_components" not in self.parameters and not self.takes_anything:
            # Its first parameter is taken for k, unless an instance shows that to be something else.
            held = getattr(target, self.parameters[0], "") if self.is_instance and self.parameters else None
            if not self.parameters or not (held is None or isinstance(held, numbers.Real)):
                raise MisuseError("it needs an n_components parameter, so that pcacheck can choose k.")
            self.k_name = self.parameters[0]
        k_parameter = parameters.get(self.k_name)
        self.k_may_be_none = self.is_estimator and k_parameter is not None and k_parameter.default is None

    def handle(self, request: dict[str, Any]) -> dict[str, Any]:
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            try:
                reply = self._hello(request) if request["op"] == "hello" else self._operate(request)
            except Exception as error:
                reply = failure(error)
        reply["warnings"] = sorted({f"{each.category.__name__}: {str(each.message)[:300]}" for each in caught})[:20]
        return reply

    def _hello(self, request: dict[str, Any]) -> dict[str, Any]:
        self.folder = request.get("folder")
        scipy, pandas, threads = (importlib.util.find_spec(name) for name in ("scipy", "pandas", "threadpoolctl"))
        weights = "sample_weight" in _parameters(self.target.fit) if self.is_estimator else "weights" in self.parameters
        offered = {
            "seed": any(name in self.parameters for name in SEED_NAMES),
            "whiten": "whiten" in self.parameters,
            "weights": weights,
            "default-k": self.k_may_be_none,
            "threads": threads,
            "frame": pandas and self.is_estimator,
            **dict.fromkeys(("fraction", "mle", "models"), self.is_estimator),
            **dict.fromkeys(("layout", "read-only", "reused", "files", *_DENSE_FORMS), True),
            **{name: scipy for name in LAYOUTS if name.startswith("sparse")},
        }
        methods = ["new", "read", "pickle", *(name for name in ("partial_fit", *RETURNS) if hasattr(self.target, name))]
        if self.is_estimator and self._takes_new_settings():
            methods.append("set")
        return {
            "protocol": PROTOCOL,
            "versions": versions(self.target),
            "operations": ["fit", "recall", *(methods if self.is_estimator else [])],
            "features": [name for name, present in offered.items() if present],
            "dtypes": DTYPES,
            "options": None if self.takes_anything else self.parameters[0 if self.is_estimator else 2 :],
            "k_name": self.k_name,
        }

    def _takes_new_settings(self) -> bool:
        """Assigning to an attribute is as good as set_params, where the constructor only stores its arguments."""
        if hasattr(self.target, "set_params"):
            return True
        try:
            stored = vars(self.target if self.is_instance else self.target(**{self.k_name: 1}))
        except Exception:
            return False
        return self.k_name in stored and set(stored) <= set(self.parameters)

    def _keywords(self, request: dict[str, Any]) -> dict[str, Any]:
        keywords = dict.fromkeys((name for name in SEED_NAMES if name in self.parameters), request["seed"])
        keywords.update(request["options"])
        if "whiten" in self.parameters:
            keywords["whiten"] = request["whiten"]
        if self.is_estimator:
            keywords[self.k_name] = request.get("fraction", request["k"])
        return keywords

    def _operate(self, request: dict[str, Any]) -> dict[str, Any]:
        operation, name = request["op"], request.get("model", "model")
        if "noise" in request:  # a solver that draws from the global generators must not flake
            np.random.seed(request["noise"])
            random.seed(request["noise"])
        if operation in ("new", "set"):
            self._configure(name, self._keywords(request), operation == "new")
            return {}
        if operation == "recall":
            return {"outputs": {}, "changed": not all(same(result, before) for result, before in self.kept)}
        if operation == "pickle":
            return self._pickle(name)
        original = decode(request["X"], self.folder) if "X" in request else None
        data = [] if original is None else [self._laid_out(original, request)]
        with _threads(request.get("threads")):
            outputs = self._call(operation, name, data, request)
        with solver_code():  # lazy arrays are computed here
            arrays = {key: _plain(value) for key, value in outputs.items()}
        if request.get("keep"):
            self.kept = [(value, value.copy()) for value in arrays.values() if isinstance(value, np.ndarray)]
        changed = not same(data[0], original) if data else None
        return {"outputs": encode_outputs(arrays, self.folder), "changed": changed}

    def _laid_out(self, original: Any, request: dict[str, Any]) -> Any:
        layout = request["X"].get("layout", "C")
        data = LAYOUTS[layout](original)
        if request.get("convert") and layout not in ("frame", "reused") and not layout.startswith("sparse"):
            convert = _load_converter(request["convert"])
            with solver_code():
                return convert(data)
        return data

    def _configure(self, name: str, keywords: dict[str, Any], anew: bool) -> None:
        with solver_code():
            if anew and not self.is_instance:
                self.models[name] = self.target(**keywords)
                return
            model = self.models[name] = copy.deepcopy(self.target) if anew else self.models[name]
            if hasattr(model, "set_params") and not anew:
                model.set_params(**keywords)
            else:
                for key, value in keywords.items():
                    setattr(model, key, value)

    def _pickle(self, name: str) -> dict[str, Any]:
        try:
            saved = pickle.dumps(self.models[name])
        except Exception as error:
            return {"error": f"the model cannot be pickled: {error}", "refused": True}
        with solver_code():
            self.models[name] = pickle.loads(saved)
        return {}

    def _call(self, operation: str, name: str, data: list[Any], request: dict[str, Any]) -> dict[str, Any]:
        keywords = {}
        if "weights" in request:
            keywords["sample_weight" if self.is_estimator else "weights"] = np.array(request["weights"], dtype=float)
        if not self.is_estimator:
            keywords.update(self._keywords(request))
            with solver_code():
                returned = self.target(*data, request["k"], **keywords)
            outputs = dict(returned) if hasattr(returned, "keys") else read_attributes(returned)
            if not outputs:
                found = "an empty dict" if hasattr(returned, "keys") else type(returned).__name__
                raise MisuseError(
                    f'it returned {found}. Return a dict such as {{"components": ..., "variances": ...}}.'
                )
        else:
            model = self.models[name]
            with solver_code():
                returned = None if operation == "read" else getattr(model, operation)(*data, **keywords)
            if operation in RETURNS:
                return {RETURNS[operation]: returned}
            outputs = read_attributes(model)
        return {str(key): value for key, value in outputs.items() if value is not None}


def encode_outputs(outputs: dict[str, Any], folder: str | None = None) -> dict[str, Any]:
    arrays = {key: _plain(value) for key, value in outputs.items() if value is not None}
    return {key: value if isinstance(value, str) else encode(value, folder) for key, value in arrays.items()}


def _plain(value: Any) -> Any:
    """An array of numbers, or else a text, which the harness reports as a malformed output."""
    if isinstance(value, str):
        return value
    try:
        array = to_numpy(value)
        if value is not None:
            return array if array.dtype.kind in "biufc" else array.astype(np.float64)
    except (TypeError, ValueError):
        if hasattr(value, "shape") and not isinstance(value, np.ndarray):
            raise
    return "not an array of numbers"


@functools.lru_cache(maxsize=None)
def _thread_controller() -> Any:
    import threadpoolctl

    return getattr(threadpoolctl, "ThreadpoolController", lambda: None)()


def _threads(count: int | None) -> Any:
    controller = _thread_controller() if count else None
    return controller.limit(limits=count) if controller else contextlib.nullcontext()


def is_deliberate(error: BaseException) -> bool:
    """Whether the library raised this after a look at its input, as opposed to code that tripped."""
    last: Any = error.__traceback__
    while last.tb_next:
        last = last.tb_next
    package = last.tb_frame.f_globals.get("__name__", "").partition(".")[0]
    if package in ("numpy", "contextlib") or isinstance(error, (AssertionError, LookupError, SystemExit)):
        return False
    code = last.tb_frame.f_code
    if not code.co_filename.endswith(".pyx") and "RAISE" not in dis.opname[code.co_code[last.tb_lasti]]:
        # It comes from compiled code or from the interpreter. During a call, the types below come from compiled code.
        own_type = not type(error).__module__.startswith(("builtins", "numpy"))
        called = "CALL" in dis.opname[code.co_code[last.tb_lasti]]
        return own_type or (called and type(error) in (RuntimeError, NotImplementedError, ValueError))
    return True


def failure(error: BaseException) -> dict[str, Any]:
    if isinstance(error, MisuseError):
        return {"error": str(error), "misuse": True}
    cause = error.__cause__
    if not isinstance(error, SolverError) or cause is None:
        return {"error": "".join(traceback.format_exception(type(error), error, error.__traceback__)), "internal": True}
    frames = traceback.extract_tb(cause.__traceback__)
    places = [
        f"{os.path.basename(each.filename)}:{each.lineno} in {each.name}: {each.line}"
        for each in frames
        if each.filename != __file__
    ]
    return {
        "error": f"{type(cause).__name__}: {cause}",
        "trace": "\n".join(places[-6:]),
        "types": [kind.__name__ for kind in type(cause).__mro__],
        "deliberate": is_deliberate(cause),
    }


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


def _loaded_for_good(target: str) -> Any:
    """Imports leave little garbage, and searching them for it takes a tenth of their time."""
    gc.disable()
    try:
        return load(target)
    finally:
        gc.freeze()
        gc.enable()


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
            session = session or Session(_loaded_for_good(target))
            reply = session.handle(request)
        except Exception as error:
            reply = failure(error)
        replies.write(json.dumps({"id": request["id"], **reply}).encode() + b"\n")
        replies.flush()


if __name__ == "__main__":
    main()
