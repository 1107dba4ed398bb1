"""The certified answer as float64, in units where the first deviation is about 1.

Scaling by a power of two is exact, and keeps the judge's own arithmetic in range for any input.
"""

from __future__ import annotations

import math
from dataclasses import dataclass, field, replace
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from typing import Any

import exactpca
import numpy as np
from numpy.typing import NDArray

from ..cases.matrix import Matrix, is_sparse

Floats = NDArray[np.float64]
Number = float | str  # a string for what JSON's numbers cannot hold

# An allowance this large already excuses everything, and its square is still finite.
HUGE = 1e100
_BLOCK_CELLS = 2**20


def shown(value: float, exponent: int = 0) -> Number:
    """`value * 2**exponent`, which may lie outside float64's range."""
    if not math.isfinite(value):
        return str(value).replace("nan", "NaN")
    if value and not -1021 <= math.frexp(value)[1] + exponent <= 1024:
        return f"{Decimal(value) * Decimal(2) ** exponent:.16e}"
    return math.ldexp(value, exponent)


@dataclass(frozen=True, eq=False)
class Truth:
    X: Matrix  # as the solver gets it
    exponent: int  # a true variance is the one here times 4**exponent
    variances: Floats  # over n - 1
    axes: Floats
    total: float
    mean: Floats  # in the units of X; zero for a raw decomposition
    mean_rest: Floats  # what rounding the mean to float64 left over
    route: str = "50-digits"
    # What the reference proves of its own error, which every allowance then includes. See exactpca.Bounded.
    data_error: float = 0.0
    covariance_error: float = 0.0
    axes_error: float = 0.0
    rest: float = 0.0  # no variance that is left out of `variances` is larger
    column_deviations: Floats | None = None  # where the columns are standardized by these
    weights: Floats | None = None  # of the rows; the variances are those for weights scaled to average 1
    allowances: dict[tuple[Any, ...], Any] = field(default_factory=dict)  # shared by solvers that claim the same

    @staticmethod
    def of(X: Matrix, reference: exactpca.PCA | exactpca.Bounded) -> Truth:
        if isinstance(reference, exactpca.Bounded):
            return Truth(X, **{name: getattr(reference, name) for name in reference.__dataclass_fields__})
        mean = np.array([float(value) for value in reference.mean_fractions])
        rest = np.array([float(value - Fraction(float(value))) for value in reference.mean_fractions])
        first = reference.variance_fractions[0]
        bits = first.numerator.bit_length() - first.denominator.bit_length()
        exponent = bits // 2 if first else math.frexp(np.abs(mean).max())[1]
        unit = Fraction(4) ** -exponent
        variances = np.array([float(value * unit) for value in reference.variance_fractions])
        total = float(reference.total_variance * unit)
        return Truth(X, exponent, variances, reference.component_floats(), total, mean, rest)

    @property
    def n(self) -> int:
        return int(self.X.shape[0])

    @property
    def p(self) -> int:
        return int(self.X.shape[1])

    @property
    def precision(self) -> str:
        return "float32" if self.X.dtype == np.float32 else "float64"

    @property
    def whole(self) -> bool:
        """Whether all the components are known, and not only the leading ones."""
        return len(self.variances) == min(self.n, self.p)

    @cached_property
    def deviations(self) -> Floats:
        return np.sqrt(self.variances)

    @cached_property
    def ratios(self) -> Floats:
        return self.variances / (self.total or math.nan)

    @cached_property
    def largest_entry(self) -> float:
        return max(abs(float(self.X.max())), abs(float(self.X.min())))

    @cached_property
    def offsets(self) -> Floats:
        """How far each column lies from the origin, which is what its rounding errors grow with."""
        return np.minimum(np.abs(self.in_own_units(self.mean)), HUGE)

    def rescaled(self, X: Matrix, shift: int) -> Truth:
        """The truth of X, which is exactly this data times 2**shift."""
        mean, rest = np.ldexp(self.mean, shift), np.ldexp(self.mean_rest, shift)
        return replace(self, X=X, exponent=self.exponent + shift, mean=mean, mean_rest=rest, allowances={})

    def scaled(self, values: Any, power: int = 1) -> Floats:
        with np.errstate(all="ignore"):
            return np.asarray(np.ldexp(np.asarray(values, dtype=np.float64), -power * self.exponent))

    def unscaled(self, values: Any, power: int = 1) -> Floats:
        return self.scaled(values, -power)

    def in_own_units(self, rows: Any) -> Floats:
        return self.scaled(rows if self.column_deviations is None else rows / self.column_deviations)

    def less_mean(self, rows: Matrix) -> Floats:
        if self.largest_entry > 1e300:  # the difference may overflow
            halves = np.multiply(rows, 0.5, dtype=np.float64)
            return 2 * self.in_own_units((halves - self.mean / 2) - self.mean_rest / 2)
        centred = rows - self.mean
        centred -= self.mean_rest
        return self.in_own_units(centred)

    @cached_property
    def centred(self) -> Floats:
        return self.less_mean(self.X)

    def project(self, axes: Floats, rows: Matrix | None = None) -> Floats:
        """The scores of `rows`, or else of X, along these axes. Sparse rows are never filled in."""
        rows = self.X if rows is None else rows
        if is_sparse(rows):
            return self.scaled(rows @ axes.T - self.mean @ axes.T)
        if rows.size <= _BLOCK_CELLS:
            return np.asarray((self.centred if rows is self.X else self.less_mean(rows)) @ axes.T)
        scores = np.empty((len(rows), len(axes)))
        for block in self.blocks(rows):
            scores[block] = self.less_mean(rows[block]) @ axes.T
        return scores

    def blocks(self, rows: Matrix) -> list[slice]:
        """Runs of rows, so that large data needs no centred copy."""
        step = max(_BLOCK_CELLS // self.p, 1)
        return [slice(start, start + step) for start in range(0, len(rows), step)]

    def radius(self, rows: Matrix) -> float:
        """The root mean square distance of these rows from the mean; for sparse ones, a bound on it."""
        if is_sparse(rows):
            return float(np.linalg.norm(self.scaled(rows.data)) + np.linalg.norm(self.offsets))
        return float(np.linalg.norm(self.less_mean(rows)) / math.sqrt(len(rows)))

    def combine(self, scores: Floats) -> Floats:
        """The centred data's transpose times `scores`."""
        if is_sparse(self.X):
            return self.scaled(self.X.T @ scores - np.outer(self.mean, scores.sum(axis=0)))
        return np.asarray(sum(self.less_mean(self.X[block]).T @ scores[block] for block in self.blocks(self.X)))

    @cached_property
    def column_sizes(self) -> Floats:
        """|mean| + deviation of each column, unscaled."""
        X: Any = self.X
        if is_sparse(X):
            return np.asarray(np.abs(self.mean) + np.sqrt(np.ravel(X.astype(np.float64).power(2).mean(axis=0))))
        largest = np.maximum(np.abs([X.max(axis=0), X.min(axis=0)], dtype=np.float64).max(axis=0), 5e-324)
        squares = sum(self.spread(X[block] / largest - self.mean / largest) ** 2 for block in self.blocks(X))
        return np.asarray(np.abs(self.mean) + largest * np.sqrt(squares))

    def spread(self, columns: Floats) -> Floats:
        """The root of each column's sum of squares over n - 1."""
        return np.asarray(np.sqrt(np.einsum("ij,ij->j", columns, columns) / (self.n - 1)))

    def shown_variances(self, values: Floats) -> list[Number]:
        return [shown(value, 2 * self.exponent) for value in values.tolist()]
