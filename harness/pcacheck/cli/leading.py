"""What `pcacheck reference` prints for data that is too large for many digits."""

from __future__ import annotations

import math
from itertools import accumulate
from typing import Any

from exactpca import Bounded
from mpmath import ldexp, mpf, nan


class Leading:
    """The first k components of a float64 answer, under the names that `exactpca.PCA` gives them."""

    def __init__(self, answer: Bounded, k: int) -> None:
        variances, first = answer.variances[:k].tolist(), float(answer.variances[0])
        self.total_variance = answer.total
        self.variances = [ldexp(value, 2 * answer.exponent) for value in variances]
        self.ratios = [mpf(value / answer.total) if answer.total else nan for value in variances]
        self.cumulative_ratios = list(accumulate(self.ratios))
        self.mean = list(map(mpf, answer.mean.tolist()))
        self._axes = answer.axes[:k]
        # No deviation is off by more than `data_error`. Twice the sum also covers rounding to the printed digits.
        error = 2 * (answer.data_error * (2 * math.sqrt(first) + answer.data_error) + answer.covariance_error)
        error += math.ulp(first)
        self.error_bound = ldexp(error, 2 * answer.exponent)
        self.digits = math.floor(math.log10(first / error)) if first else 15

    @property
    def components(self) -> list[list[Any]]:
        return self._axes.tolist()  # type: ignore[no-any-return]

    def component_floats(self) -> Any:
        return self._axes

    def components_for(self, fraction: str) -> int | None:
        """None if the components at hand do not reach this share of the variance."""
        return next((k for k, share in enumerate(self.cumulative_ratios, 1) if share >= float(fraction)), None)
