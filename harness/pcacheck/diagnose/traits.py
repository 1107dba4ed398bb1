"""What an input is like, in a few numbers. They are measured on a case, and generic.py makes new data from them."""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from ..model.records import Finding, Reach
from ..model.truth import Truth
from ..solvers.connection import own_layout

REACHES: tuple[Reach, ...] = ("ordinary", "demanding", "extreme")
TIE = -16  # the decade of a gap that float64 cannot hold
_NULL = 1e-15  # a deviation below this share of the first is rounding


class Traits(NamedTuple):
    """The defaults are those of plain data, on which nothing is hard. Four traits are decades: 3 stands for 1e3."""

    rows: int = 40
    columns: int = 6
    k: int = 3
    dtype: str = "float64"
    storage: str = "C"  # or F, or sparse
    weights: str = ""  # or a key of generic.WEIGHTS
    scale: int = 1  # the first deviation; at 10, whole numbers keep the shape of the cloud
    offset: int = 0  # the largest column mean, in first deviations
    condition: int = 0  # the first deviation over the last one asked for; 0 where that is under 100
    gap: int = 0  # the least relative gap between deviations, up to the first one left out; 0 where none is narrow
    gap_at_k: bool = False  # whether that gap is the one between the components kept and those left out
    rank: int = 0  # where it is less than the shape allows, and -1 for constant data
    feature: str = ""  # a key of generic.FEATURES

    @property
    def side(self) -> int:
        return min(self.rows, self.columns)

    @property
    def work(self) -> int:
        """In proportion to the time that a fit and its reference take."""
        return self.rows * self.columns * (self.side + 100)

    @property
    def difficulties(self) -> tuple[object, ...]:
        """Inputs that agree in these tend to bring out the same faults."""
        scale = int(np.digitize(self.scale, (-60, -2.5, 4.5, 60)))
        kind = np.dtype(self.dtype).kind == "f" and self.dtype
        hard = self.offset > 1, self.offset > 5, self.condition > 3, self.gap < -2, self.rank and self.rank < self.k
        large = self.rows > 500 or self.columns > 30  # where libraries start to choose other methods
        return kind, self.storage, self.weights, scale, self.rows < self.columns, large, *map(bool, hard)


PLAIN = Traits()
SIZES = ("rows", "columns", "k")
DECADES = ("scale", "offset", "condition", "gap")
KINDS = ("feature", "rank", "weights", "storage", "dtype")


def traits_of(truth: Truth, k: int) -> Traits:
    s, (n, p) = truth.deviations, truth.X.shape
    sizes = Traits(n, p, k, truth.X.dtype.name, own_layout(truth.X), _kind_of_weights(truth))
    if not s[0]:
        return sizes._replace(rank=-1)
    real = s[s > _NULL * s[0]]
    gaps = 1 - real[1 : k + 1] / real[: k + 1][:-1]
    condition, gap = _decade(s[0] / real[:k][-1]), max(_decade(gaps.min(initial=1)), TIE)
    scale, offset = math.log10(s[0]) + truth.exponent * math.log10(2), truth.offsets.max() / s[0]
    if truth.column_deviations is not None:  # the truth is that of the standardized data
        scale = math.log10(truth.column_deviations.max())
    return sizes._replace(
        scale=round(scale),
        offset=max(_decade(offset), TIE),
        condition=condition if condition >= 2 else 0,
        gap=gap if gap <= -2 else 0,
        gap_at_k=gap <= -2 and int(gaps.argmin()) == k - 1,
        rank=len(real) if len(real) < min(n - 1, p, len(s)) or len(real) < k else 0,
    )


def is_past_the_rank(traits: Traits, finding: Finding) -> bool:
    """Whether the components of no variance are to blame. In a pair of axes, the later one is."""
    blamed = max if finding.kind in ("repeated-component", "not-orthonormal") else min
    return bool(traits.rank) and blamed(finding.components, default=traits.k) > traits.rank


def reach_of(traits: Traits, finding: Finding) -> Reach:
    """Ordinary data runs from nanometres to billions, with timestamps for offsets and mixed units for conditions."""
    single = traits.dtype == "float32"
    if (
        is_past_the_rank(traits, finding)
        or abs(traits.scale) > (14 if single else 30)
        or traits.condition > (6 if single else 12)
    ):
        return "extreme"
    hard = (
        abs(traits.scale) > 9,
        traits.offset > (4 if single else 8),
        traits.condition > (3 if single else 6),
        traits.gap < -3,
        traits.rows < 4 or traits.columns < 2,
    )
    return "demanding" if any(hard) else "ordinary"


def _decade(value: float) -> int:
    return round(math.log10(max(value, 1e-300)))


def _kind_of_weights(truth: Truth) -> str:
    if (weights := truth.weights) is None:
        return ""
    if not weights.all():
        return "weights of zero"
    if weights.sum() < 1:
        return "weights that sum to less than 1"
    return "fractional weights" if (weights % 1).any() else "whole weights"
