"""Whether a failed operation is an honest refusal or a defect."""

from __future__ import annotations

import re

from ..solvers.protocol import Failure, Reply
from .exam import Exam, Measure, defect

_NOT_CONVERGED = re.compile(
    r"(?i)(not|n't|failed to|unable to) (fully |yet )?converge|no ?convergence|non-?converg|unconverged"
    r"|ConvergenceWarning|ConvergenceError|not reaching the requested tolerance"
)
_UNSUPPORTED = re.compile(r"(?i)^NotImplementedError|(not|n't) (yet )?support|unsupported")
_RANK = re.compile(r"(?i)rank|singular|definite|condition|varian|constant|degenerate|collinear|dependent|eigenval")
_WRONG_TYPE = re.compile(r"(?i)(must be|expected|requires?|only)\b.*\b(float|double)")
# These come from code that tripped, not from code that looked at its input. TypeError: "unsupported operand type".
_ACCIDENT = re.compile(
    r"(\w+\.)*(Index|Key|Attribute|Name|UnboundLocal|ZeroDivision|Recursion|Memory|UFunc\w*|_UFunc\w*)Error|SystemExit"
    r"|TypeError: (unsupported operand|.*NoneType)|.*(broadcast|zero-size array|NullPointer|OutOfBounds|panicked)"
)


def admits_no_convergence(reply: Reply) -> str | None:
    return next((warning for warning in reply.warnings if _NOT_CONVERGED.search(warning)), None)


def is_refusal(failure: Failure, exam: Exam) -> bool:
    if failure.kind != "exception":
        return failure.kind == "refused"
    if not exam.bounds.variances_fit:
        return True
    if _ACCIDENT.match(failure.message):
        return False
    # NumPy says that LAPACK did not converge when it is handed a NaN, and the input had none.
    fed_nan = "in _raise_linalgerror" in failure.detail
    stated = (_NOT_CONVERGED.search(failure.message) and not fed_nan) or _UNSUPPORTED.search(failure.message)
    wants_floats = exam.truth.X.dtype.kind != "f" and _WRONG_TYPE.search(failure.message)
    return bool(stated or wants_floats) or _is_degenerate(exam, failure.message)


def as_defect(failure: Failure, family: str, operation: str = "The fit") -> Measure:
    sentence = {"timeout": "gave", "exception": "failed with"}.get(failure.kind, "failed because")
    kind = "timeout" if failure.kind == "timeout" else "crash"
    return defect(family, kind, f"{operation} {sentence} {failure.message.rstrip('.')}.", detail=failure.detail or None)


def _is_degenerate(exam: Exam, message: str) -> bool:
    """More components are asked for than the data has; or than the claimed accuracy resolves, and it says as much."""
    k = exam.fit.k
    return not exam.finest.resolved[:k].all() or bool(_RANK.search(message) and not exam.bounds.resolved[:k].all())
