"""The properties of a problem that a solver's declared limits refer to. docs/limits.md defines them."""

from __future__ import annotations

import math

import numpy as np

from .truth import Truth


def measure(truth: Truth, k: int, key: str) -> float:
    """What this key of `limits` bounds; NaN where the data has no such thing.

    It has three digits, so that the rounding of data which was made to lie on a limit does not take it past.
    """
    with np.errstate(all="ignore"):
        return float(f"{_MEASURES[key.partition('_')[2]](truth, k):.3g}")


def _offset(truth: Truth, k: int) -> float:
    return float(np.linalg.norm(truth.offsets) / truth.deviations[0])


def _scale(truth: Truth, k: int) -> float:
    if not truth.deviations[0]:
        return math.nan
    if truth.column_deviations is not None:  # standardizing has taken the unit out of the deviations
        return float(truth.column_deviations[truth.centred.any(axis=0)].max())
    return float(truth.unscaled(truth.deviations[0]))


def _condition(truth: Truth, k: int) -> float:
    return float(truth.deviations[0] / truth.deviations[:k][-1])


def _gap(truth: Truth, k: int) -> float:
    """Deviations of zero do not count as ties: they are a matter of condition."""
    sizes = truth.deviations[: k + 1]
    sizes = sizes[sizes > 0]
    return float((1 - sizes[1:] / sizes[:-1]).min(initial=1.0))


_MEASURES = {"offset": _offset, "scale": _scale, "condition": _condition, "gap": _gap}
