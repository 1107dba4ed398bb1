"""Reads why a library raised an error or a warning. Other people's words are the only sign of that, and only here."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Literal

Reason = Literal["unsupported", "no-convergence", "degenerate", "wants-floats", "invalid"]

_NOT_CONVERGED = re.compile(
    r"(?i)(not|n't|failed to|unable to) (fully |yet )?converge|no ?convergence|non-?converg|unconverged"
    r"|ConvergenceWarning|ConvergenceError|not reaching the requested tolerance"
)
_WORDS: dict[Reason, re.Pattern[str]] = {
    "no-convergence": _NOT_CONVERGED,
    "unsupported": re.compile(r"(?i)^NotImplementedError|(not|n't) (yet )?support|unsupported"),
    "degenerate": re.compile(
        r"(?i)\brank|singular|definite|condition|varian|constant|degenerate|collinear|dependent|eigenval|identical"
        r"|\bzero|too (few|many)|(not enough|at least|at most)"
    ),
    "wants-floats": re.compile(r"(?i)(must be|expected|requires?|only)\b.*\b(float|double)"),
}
# These mark code that tripped or lost its way, also where there is no traceback or the error was raised again.
_ACCIDENT = re.compile(
    r"(\w+\.)*(Index|Key|Attribute|Name|UnboundLocal|ZeroDivision|Recursion|Reference|UFunc\w*|_UFunc\w*)Error"
    r"|SystemExit|TypeError: (unsupported operand|.*(NoneType|not supported between|object does not|keyword argument))"
    r"|.*(broadcast|zero-size array|NullPointer|OutOfBounds|panicked|SVD did not converge)"
    r"|(?i:.*\b(unknown|unexpected|internal|unreachable)\b)"
)
_OUT_OF_MEMORY = re.compile(r"(?i)MemoryError|out of memory|bad_alloc|(cannot|can't|unable to|failed to) allocate")


def reasons_given(message: str, deliberate: bool | None, types: Sequence[str]) -> frozenset[Reason]:
    """Why the library declined its input; nothing if the error is an accident. Python's worker knows `deliberate`."""
    if deliberate is False or _ACCIDENT.match(message):
        return frozenset()
    found = {reason for reason, words in _WORDS.items() if words.search(message)}
    return frozenset([*found, "invalid"] if "ValueError" in types else found)


def ran_out_of_memory(message: str) -> bool:
    return bool(_OUT_OF_MEMORY.search(message))


def convergence_warning(warnings: Sequence[str]) -> str | None:
    return next((warning for warning in warnings if _NOT_CONVERGED.search(warning)), None)
