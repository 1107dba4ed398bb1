"""What an error looks like, where no cause is known: a constant factor, a constant added, a row ignored."""

from __future__ import annotations

import numpy as np

from ..model.outcomes import Broken, worst
from ..model.wording import digits_for
from ..text import number
from . import changes
from .experiments import Example
from .generic import generic
from .traits import Traits

_FIT = 1e-3  # of the error, which a pattern may leave unexplained
_CLEAR = 1e4  # allowances; a row that is lost in rounding leaves a smaller error


def pattern_of(example: Example, traits: Traits) -> str | None:
    """On generic data with these traits, where it is wrong."""
    seen = example.generic(traits)
    if seen.trial is None:  # large trials are not kept
        seen = example.on(generic(traits), traits.k)
    answer, outcome = seen.answer, seen.outcome
    if answer is None or not isinstance(outcome, Broken) or outcome.claim.quantity.form != "entries":
        return None
    name, expected = outcome.claim.quantity.output, outcome.claim.expected
    if (returned := answer.raw.get(name)) is None or isinstance(expected, str) or returned.shape != expected.shape:
        return None
    label, error = name.replace("_", " "), worst(np.abs(returned - expected))
    factor, added = float(returned.flat[0] / expected.flat[0]), float(returned.flat[0] - expected.flat[0])
    scaled, shifted = (worst(np.abs(returned - x)) < _FIT * error for x in (expected * factor, expected + added))
    if scaled != shifted:
        how = f"times {number(factor, digits_for(1, factor))}" if scaled else f"plus {number(added, 3)}"
        return f"On {traits.rows:,} x {traits.columns:,} data, it gave the true {label} {how}."
    if returned.all() and traits.storage != "sparse" and not traits.weights and (dataset := generic(traits)):
        for words, row in (("last", -1), ("first", 0)):
            other = example.on(changes.row_doubled(dataset, row), traits.k).answer if dataset.X[row].any() else None
            if other and np.array_equal(returned, other.raw.get(name, ())) and outcome.usage > _CLEAR:
                return f"Doubling the {words} row changed no digit of its {label}."
    return None
