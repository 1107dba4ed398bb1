"""A certified PCA."""

from __future__ import annotations

from bisect import bisect_left
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Any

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
