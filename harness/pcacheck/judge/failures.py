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
    stated = _NOT_CONVERGED.search(failure.message) or _UNSUPPORTED.search(failure.message)
    return bool(stated) or _is_degenerate(exam)


def as_defect(failure: Failure, family: str, operation: str = "The fit") -> Measure:
    sentence = {"timeout": "gave", "exception": "raised"}.get(failure.kind, "failed:")
    kind = "timeout" if failure.kind == "timeout" else "crash"
    return defect(family, kind, f"{operation} {sentence} {failure.message.rstrip('.')}.", detail=failure.detail or None)


def _is_degenerate(exam: Exam) -> bool:
    """More components are asked for than the data has, at the accuracy that the solver claims."""
    return not exam.bounds.resolved[: exam.fit.k].all()
