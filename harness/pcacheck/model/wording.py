"""Expected and returned numbers, with just enough digits to show how they differ."""

from __future__ import annotations

import math

import numpy as np

from ..text import number, numbers
from .truth import Floats, shown

_SHOWN = 5  # entries of a vector


def digits_for(expected: float, returned: float) -> int:
    difference, size = abs(returned - expected), max(abs(expected), abs(returned))
    if not 0 < difference < math.inf:
        return 4
    return min(max(math.ceil(math.log10(size / difference)) + 2, 4), 17)


def contrast(noun: str, expected: Floats, returned: Floats, at: int, exponent: int = 0, plural: str = "") -> str:
    """A sentence about the worst entry, `at`, with its neighbours if they are few."""
    digits = digits_for(float(expected[at]), float(returned[at]))

    def written(values: Floats) -> str:
        return numbers([shown(value, exponent) for value in values.tolist()], digits)

    if 1 < len(expected) <= (5 if digits <= 6 else 2):
        return f"The {plural or noun + 's'} should be {written(expected)}; it returned {written(returned)}."
    name = f"{noun.capitalize()} {at + 1}" if len(expected) > 1 else f"The {noun}"
    return f"{name} should be {written(expected[at : at + 1])}; it returned {written(returned[at : at + 1])}."


def vector(values: Floats) -> str:
    first = values[: _SHOWN + 1]  # one more tells that some are left out
    tidy = np.where(np.abs(first) < 1e-13 * np.abs(values).max(), 0.0, first)
    return f"({numbers([shown(value) for value in tidy.tolist()], 4, _SHOWN)})"


def angle(sine: float) -> str:
    return f"{number(math.degrees(math.asin(min(sine, 1.0))), 3)} degrees"


def percent(share: float) -> str:
    return f"{number(shown(100 * share), 3 if share >= 0.1 else 2)}%"
