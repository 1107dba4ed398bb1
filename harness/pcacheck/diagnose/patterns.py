"""What an error looks like, where no cause is known: a constant factor, a constant added, a row ignored."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..model.outcomes import Broken, worst
from ..model.truth import Floats
from ..model.wording import digits_for
from ..text import number
from . import changes
from .experiments import Example
from .generic import generic
from .traits import Traits

_FIT = 1e-3  # of the error, which a pattern may leave unexplained
_CLEAR = 1e4  # allowances; a row that is lost in rounding leaves a smaller error


class _Error(NamedTuple):
    output: str
    returned: Floats
    expected: Floats
    usage: float

    def as_a_constant(self) -> tuple[str, str] | None:
        """`times` or `plus`, and the number."""
        returned, expected = self.returned, self.expected
        factor, added = float(returned.flat[0] / expected.flat[0]), float(returned.flat[0] - expected.flat[0])
        within = _FIT * worst(np.abs(returned - expected))
        scaled, shifted = (worst(np.abs(returned - x)) < within for x in (expected * factor, expected + added))
        if scaled == shifted:
            return None
        return ("times", number(factor, digits_for(1, factor))) if scaled else ("plus", number(added, 3))


def _error_on(example: Example, traits: Traits, seed: int) -> _Error | None:
    seen = example.generic(traits, seed)
    if seen.trial is None:  # large trials are not kept
        seen = example.on(generic(traits, seed), traits.k)
    answer, outcome = seen.answer, seen.outcome
    if answer is None or not isinstance(outcome, Broken) or outcome.claim.quantity.form != "entries":
        return None
    name, expected = outcome.claim.quantity.output, outcome.claim.expected
    if (returned := answer.raw.get(name)) is None or isinstance(expected, str) or returned.shape != expected.shape:
        return None
    return _Error(name, returned, expected, outcome.usage)


def pattern_of(example: Example, traits: Traits) -> str | None:
    """On generic data with these traits, where it is wrong."""
    if (error := _error_on(example, traits, 0)) is None:
        return None
    name, returned, usage = error.output, error.returned, error.usage
    label, other = name.replace("_", " "), _error_on(example, traits, 1)
    if (how := error.as_a_constant()) and other and (again := other.as_a_constant()) and how[0] == again[0]:
        constant = how[1] if how == again else f"a number that depends on the data, such as {how[1]}"
        return f"On {traits.rows:,} x {traits.columns:,} data, it gave the true {label} {how[0]} {constant}."
    if returned.all() and traits.storage != "sparse" and not traits.weights and (dataset := generic(traits)):
        for words, row in (("last", -1), ("first", 0)):
            moved = example.on(changes.row_doubled(dataset, row), traits.k).answer if dataset.X[row].any() else None
            if moved and np.array_equal(returned, moved.raw.get(name, ())) and usage > _CLEAR:
                return f"Doubling the {words} row changed no digit of its {label}."
    return None
