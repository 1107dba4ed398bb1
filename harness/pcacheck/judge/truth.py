"""The certified answer as float64, in units where the first deviation is about 1.

Scaling by a power of two is exact, and keeps the judge's own arithmetic in range for any input.
"""

from __future__ import annotations

import copy
import math
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from typing import Any

import numpy as np
from exactpca import PCA
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Number = float | str  # a string for what JSON's numbers cannot hold

# An allowance this large already excuses everything, and its square is still finite.
HUGE = 1e100


def shown(value: float, exponent: int = 0) -> Number:
    """`value * 2**exponent`, which may lie outside float64's range."""
    if not math.isfinite(value):
        return "NaN" if math.isnan(value) else "inf" if value > 0 else "-inf"
    if value and not -1021 <= math.frexp(value)[1] + exponent <= 1024:
        return f"{Decimal(value) * Decimal(2) ** exponent:.16e}"
    return math.ldexp(value, exponent)


class Truth:
    def __init__(self, X: NDArray[Any], reference: PCA) -> None:
        self.X = X
        self.n, self.p = X.shape
        self.precision = "float32" if X.dtype == np.float32 else "float64"
        self.mean = np.array([float(value) for value in reference.mean_fractions])
        self._mean_rest = np.array([float(value - Fraction(float(value))) for value in reference.mean_fractions])
        first = reference.variance_fractions[0]
        self.exponent = (
            (first.numerator.bit_length() - first.denominator.bit_length()) // 2
            if first
            else math.frexp(np.abs(self.mean).max())[1]
        )
        unit = Fraction(4) ** -self.exponent
        self.variances = np.array([float(value * unit) for value in reference.variance_fractions])
        self.deviations = np.sqrt(self.variances)
        self.total = float(reference.total_variance * unit)
        self.ratios = self.variances / (self.total or math.nan)
        self.axes = reference.component_floats()
        self.largest_entry = max(abs(float(X.max())), abs(float(X.min())))
        # How far each column lies from the origin, which is what its rounding errors grow with.
        self.offsets = np.minimum(np.abs(self.scaled(self.mean)), HUGE)
        self.bounds: dict[tuple[Any, ...], Any] = {}  # shared by all the solvers that claim the same accuracy

    def rescaled(self, X: NDArray[Any], shift: int) -> Truth:
        """The truth of X, which is exactly this data times 2**shift."""
        other = copy.copy(self)
        other.__dict__.pop("column_sizes", None)
        other.X, other.exponent, other.bounds = X, self.exponent + shift, {}
        other.mean, other._mean_rest = np.ldexp(self.mean, shift), np.ldexp(self._mean_rest, shift)
        other.largest_entry = math.ldexp(self.largest_entry, shift)
        return other

    def scaled(self, values: Any, power: int = 1) -> Floats:
        with np.errstate(all="ignore"):
            return np.asarray(np.ldexp(np.asarray(values, dtype=np.float64), -power * self.exponent))

    def less_mean(self, rows: NDArray[Any]) -> Floats:
        halves = np.multiply(rows, 0.5, dtype=np.float64) if self.largest_entry > 1e300 else None
        if halves is None:
            return self.scaled((rows - self.mean) - self._mean_rest)
        return 2 * self.scaled((halves - self.mean / 2) - self._mean_rest / 2)

    @cached_property
    def centred(self) -> Floats:
        return self.less_mean(self.X)

    @cached_property
    def column_sizes(self) -> Floats:
        """|mean| + deviation of each column, unscaled."""
        largest = np.maximum(np.abs(self.X, dtype=np.float64).max(axis=0), 5e-324)
        return np.asarray(np.abs(self.mean) + largest * self.spread(self.X / largest - self.mean / largest))

    def spread(self, columns: Floats) -> Floats:
        """The root of each column's sum of squares over n - 1."""
        return np.asarray(np.sqrt(np.einsum("ij,ij->j", columns, columns) / (self.n - 1)))

    def shown_variances(self, values: Floats) -> list[Number]:
        return [shown(value, 2 * self.exponent) for value in values.tolist()]
