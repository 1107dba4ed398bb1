"""The two kinds of certified answer."""

from __future__ import annotations

import math
from bisect import bisect_left
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Any, Literal

import numpy as np

from .fixed import DIGIT_BITS, Fixed, Floats


@dataclass(frozen=True, eq=False)
class PCA:
    """The min(n, p) leading components, with the covariance taken over n - 1.

    `variances`, `ratios`, `components`, `mean` and the bounds are mpmath numbers that carry all their digits, whatever
    `mpmath.mp.dps` is. The fields hold the same values as fractions.
    """

    digits: int
    variance_fractions: tuple[Fraction, ...]
    mean_fractions: tuple[Fraction, ...]
    total_variance: Fraction  # exact
    error_fraction: Fraction
    axes: Fixed  # in columns

    @cached_property
    def variances(self) -> list[Any]:
        return [self._number(value) for value in self.variance_fractions]

    @cached_property
    def ratios(self) -> list[Any]:
        """Shares of the total variance; NaN for constant data."""
        return self._shares(self.variance_fractions)

    @cached_property
    def cumulative_ratios(self) -> list[Any]:
        return self._shares(tuple(accumulate(self.variance_fractions)))

    @cached_property
    def mean(self) -> list[Any]:
        return [self._number(value) for value in self.mean_fractions]

    @cached_property
    def components(self) -> list[list[Any]]:
        """One unit axis a row, with its largest entry positive."""
        from mpmath import libmp, mp

        exponent = DIGIT_BITS * self.axes.low
        return [
            [mp.make_mpf(libmp.from_man_exp(entry, exponent)) for entry in self.axes[:, index].integers()]
            for index in range(self.axes.shape[1])
        ]

    @cached_property
    def error_bound(self) -> Any:
        """A proved bound on the absolute error of every variance, and on each residual |C v - l v|."""
        # The last term covers the conversion to binary.
        return self._number(self.error_fraction + self.variance_fractions[0] / 2 ** (self._bits - 2))

    @cached_property
    def angle_bounds(self) -> list[Any]:
        """For each axis, a proved bound on the sine of its angle to the true eigenspace of its cluster.

        A cluster holds the variances that the error bound cannot tell apart. The bound is Davis and Kahan's.
        """
        values, error = self.variance_fractions, self.error_fraction
        gaps = [high - low for high, low in pairwise(values)]
        cuts = [index for index, gap in enumerate(gaps) if gap > 2 * error]
        bounds = []
        for index in range(len(values)):
            position = bisect_left(cuts, index)
            beside = [gaps[cut] for cut in cuts[max(position - 1, 0) : position + 1]]
            bounds.append(self._number(min(2 * error / (min(beside) - error), Fraction(1)) if beside else Fraction(0)))
        return bounds

    def component_floats(self) -> Floats:
        return self.axes.floats().T

    def components_for(self, fraction: Fraction | float | str) -> int:
        """The least k that keeps at least this share of the variance. A float stands for its shortest decimal."""
        wanted = Fraction(str(fraction)) * self.total_variance - len(self.variance_fractions) * self.error_fraction
        return bisect_left(list(accumulate(self.variance_fractions))[:-1], wanted) + 1

    @property
    def _bits(self) -> int:
        return self.digits * 10 // 3 + 64

    def _shares(self, values: tuple[Fraction, ...]) -> list[Any]:
        from mpmath import nan

        return [self._number(value / self.total_variance) if self.total_variance else nan for value in values]

    def _number(self, value: Fraction) -> Any:
        from mpmath import libmp, mp

        return mp.make_mpf(libmp.from_rational(value.numerator, value.denominator, self._bits, "n"))


@dataclass(frozen=True, eq=False)
class Bounded:
    """A PCA in float64 with proved errors, and with the covariance C taken over n - 1.

    All but the mean is in units of 2**exponent: a true variance is `variances[i] * 4**exponent`. The first variance
    lies in [1/2, 2), unless the data is constant.
    """

    exponent: int
    variances: Floats  # descending
    axes: Floats  # one a row, with its largest entry positive
    total: float  # the trace of C, to a few eps
    mean: Floats
    mean_rest: Floats  # what rounding took from `mean`
    data_error: float  # the answer is exact for centred data changed by this much, in 2-norm over sqrt(n - 1)
    covariance_error: float  # bounds each |C v - l v| and each variance's error, beyond what `data_error` explains
    axes_error: float  # bounds |V V' - I|, and so the distance to the orthonormal axes that `data_error` speaks of
    rest: float  # no variance that is not listed is larger; 0 if all min(n, p) are listed
    route: Literal["certified-svd", "lanczos", "planted"]

    def normalized(self) -> Bounded:
        """The same answer, with the units and the signs that the class promises."""
        shift = math.frexp(self.variances[0])[1] // 2
        unit = 0.25**shift
        return replace(
            self,
            exponent=self.exponent + shift,
            variances=self.variances * unit,
            axes=self.axes * signs(self.axes)[:, None],
            total=self.total * unit,
            data_error=math.ldexp(self.data_error, -shift),
            covariance_error=self.covariance_error * unit,
            rest=self.rest * unit,
        )


def signs(axes: Floats) -> Floats:
    """The sign of each row's largest entry: the first, among those equal to 14 digits."""
    sizes = np.abs(axes)
    deciding = (sizes >= sizes.max(axis=1, keepdims=True) * (1 - 1e-14)).argmax(axis=1)
    return np.asarray(np.sign(axes[np.arange(len(axes)), deciding]))
