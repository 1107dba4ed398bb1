"""The one error that users are meant to see."""

from __future__ import annotations

import difflib
from collections.abc import Iterable


class InputError(ValueError):
    """Bad usage or input. The command line prints the message alone and exits with 2."""

    def __init__(self, message: str, file: object = None, line: int | None = None) -> None:
        place = file if line is None else f"{file}:{line}"
        super().__init__(message if file is None else f"{place}: {message}")
        self.located = file is not None


def suggestion(word: object, choices: Iterable[str]) -> str:
    """A sentence that offers the nearest choice, or else lists the choices."""
    known = list(dict.fromkeys(choices))
    lowered = {choice.lower(): choice for choice in known}
    if close := difflib.get_close_matches(str(word)[:200].lower(), lowered, n=1, cutoff=0.55):
        return f"Did you mean '{lowered[close[0]]}'?"
    return f"Choose from: {', '.join(known[:12])}{', ...' if len(known) > 12 else '.'}"
