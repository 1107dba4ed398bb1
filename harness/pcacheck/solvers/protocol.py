"""The harness's side of the protocol's messages. docs/protocol.md is the specification."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, get_args

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict, ValidationError

from ..errors import suggestion
from ..text import one_line
from . import worker
from .declaration import Accuracy
from .refusals import Reason, convergence_warning, ran_out_of_memory, reasons_given

Array = NDArray[Any]
OUTPUTS = ("components", "variances", "ratios", "mean", "scores", "singular_values", "noise_variance")

# Names that people reach for, whose nearest spelling would mislead.
_MEANT = {name.strip("_"): key for key, name in worker.ATTRIBUTES.items()} | {
    "eigenvalues": "variances",
    "values": "variances",
    "eigenvectors": "components",
    "axes": "components",
    "loadings": "components",
}


@dataclass(frozen=True)
class Failure:
    """`exception`: the solver reported it. `misuse`: the adapter is at fault, and the user must mend it."""

    kind: Literal["refused", "exception", "death", "timeout", "memory", "garbage", "misuse"]
    message: str
    detail: str = ""  # the traceback, or the end of its stderr
    exception: str = ""  # its type, where the solver says
    reasons: frozenset[Reason] = frozenset()  # for which it declined the input on purpose
    resident: int = 0  # the bytes of memory that it held when its time ran out


class SolverFailedError(Exception):
    def __init__(self, failure: Failure) -> None:
        super().__init__(failure.message)
        self.failure = failure


@dataclass(frozen=True, eq=False)
class Reply:
    outputs: dict[str, Array] = field(default_factory=dict)
    accuracy: Accuracy | None = None
    changed: bool | None = None  # None where the solver does not say
    unconverged: str | None = None  # its warning that it did not converge
    failure: Failure | None = None


class Hello(BaseModel):
    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)

    protocol: Literal[1]
    versions: dict[str, str] = {}
    operations: list[str] = ["fit"]
    features: list[str] = []
    dtypes: list[str] = ["float64"]
    options: list[str] | None = None
    k_name: str = "n_components"


class UnknownOutputError(Exception):
    """A misspelt key would silently switch a check off, so it stops the run."""


def garbage(message: str) -> SolverFailedError:
    return SolverFailedError(Failure("garbage", message))


def parse_hello(message: dict[str, Any]) -> Hello:
    _raise_stated_error(message)
    try:
        return Hello.model_validate(message)
    except ValidationError as error:
        first = error.errors()[0]
        raise garbage(
            f"its hello does not follow protocol {worker.PROTOCOL}: {first['loc'][0]}: {first['msg']}"
        ) from None


def parse_reply(message: dict[str, Any], operation: str, folder: str | None = None) -> Reply:
    _raise_stated_error(message)
    silent = operation in ("new", "set", "pickle")
    outputs, warnings = message.get("outputs", {} if silent else None), message.get("warnings", [])
    if not isinstance(outputs, dict):
        raise garbage(f"its reply to '{operation}' has no 'outputs' object")
    if not isinstance(warnings, list):
        raise garbage(f"in its reply to '{operation}', 'warnings' is not a list")
    outputs = {key: value for key, value in outputs.items() if value is not None}
    accuracy = outputs.pop("accuracy", None)
    if accuracy is not None and accuracy not in get_args(Accuracy):
        raise UnknownOutputError(
            f"unknown accuracy {one_line(repr(accuracy), 40)}. {suggestion(accuracy, get_args(Accuracy))}"
        )
    for key in outputs.keys() - {*OUTPUTS, worker.RETURNS.get(operation)}:
        meant = _MEANT.get(key.strip("_"))
        raise UnknownOutputError(
            f"unknown key '{key}'. {f'Did you mean {meant!r}?' if meant else suggestion(key, OUTPUTS)}"
        )
    arrays = {key: _array(key, value, folder) for key, value in outputs.items()}
    changed = message.get("changed")
    unconverged = convergence_warning([str(warning) for warning in warnings])
    return Reply(arrays, accuracy, changed if isinstance(changed, bool) else None, unconverged)


def _raise_stated_error(message: dict[str, Any]) -> None:
    if message.get("error") is None:
        return
    if message.get("internal") is True:
        raise RuntimeError(f"pcacheck's worker failed:\n{message['error']}")
    text, trace = one_line(str(message["error"])), str(message.get("trace", ""))[-4000:]
    if message.get("refused") is True:
        raise SolverFailedError(Failure("refused", text))
    if message.get("misuse") is True:
        raise SolverFailedError(Failure("misuse", text, trace))
    if ran_out_of_memory(text):
        raise SolverFailedError(Failure("memory", f"it ran out of memory ({text})", trace))
    types = [str(name) for name in message["types"]] if isinstance(message.get("types"), list) else []
    reasons = reasons_given(text, message.get("deliberate"), types)
    raise SolverFailedError(Failure("exception", text, trace, types[0] if types else "", reasons))


def _array(key: str, value: Any, folder: str | None) -> Array:
    try:
        if not isinstance(value, dict):
            return np.array(value, dtype=np.float64)  # JSON has no NaN: writers put null or a word in its place
        if value["dtype"] not in (*worker.DTYPES, "complex128") or min(value["shape"], default=0) < 0 or "csr" in value:
            raise ValueError(value["dtype"])
        array: Array = worker.decode(value, folder)
        if "file" in value and folder:
            Path(folder, Path(value["file"]).name).unlink()
        return array
    except (KeyError, TypeError, ValueError, OverflowError, FileNotFoundError):
        raise garbage(f"'{key}' is not an array of numbers with rows of one length") from None
