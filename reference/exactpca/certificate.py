"""The proof that an answer is right, whichever route found it. Every product here is exact."""

from __future__ import annotations

from fractions import Fraction

from .fixed import Fixed
from .moments import Covariance

_BLOCK_ENTRIES = 500_000


class CertificationError(ArithmeticError):
    """An answer could not be proved to have the digits that were asked for."""


def certify(covariance: Covariance, values: Fixed, axes: Fixed, digits: int) -> Fraction:
    """Proves that `values` are the largest eigenvalues, in order, to `digits` digits of the first.

    Returns the bound on each one's error, in the units of `covariance.held`.

    Kahan's form of Weyl's theorem: if V has m independent columns, C has m eigenvalues that lie, in order, within
    sqrt(2) |C V - V L| / sigma_min(V) of L.
    """
    p, m = axes.shape
    step = max(_BLOCK_ENTRIES // p, 1)
    residual = Fraction(0)
    for start in range(0, m, step):
        block = axes[:, start : start + step]
        residual += (covariance.times(block) - block.scaled(values[start : start + step])).norm_bound()
    allowed = Fraction(1, 10**digits)
    if axes.gram_error().norm_bound() > allowed:
        raise CertificationError(f"the axes are not orthonormal to {digits} digits")

    # As digits >= 1, the singular values of V lie in [0.94, 1.05].
    error = 2 * (residual + 2 * covariance.error)
    exact = [value * values.unit for value in values.integers()]
    if m < p:
        # No eigenvalue is negative, so those left out are no larger than what is left of the trace.
        error += abs(covariance.trace - sum(exact)) + m * error
    if exact != sorted(exact, reverse=True) or error > allowed * exact[0]:
        raise CertificationError(f"the variances could not be proved to {digits} digits")
    return error
