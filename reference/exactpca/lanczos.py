"""The leading components by Lanczos, with residuals and a proof that no larger one was missed.

docs/reference.md has the proofs. Values here are eigenvalues of the scatter, which is n - 1 times the covariance.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from contextlib import suppress

import numpy as np

from .centred import Centred
from .certificate import CertificationError
from .fixed import Floats
from .moments import Progress
from .result import Bounded
from .scatter import Scatter
from .split import ROUNDING, SLACK, Split, column_squares, frobenius, norm_bound, orthonormality
from .svd import MOST_AXES_ERROR

# A missed variance goes unseen only if it hides from every start, so the chance of that is 1e-3 ** 4 = 1e-12.
_STARTS, _CHANCE_OF_ONE_START = 4, 1e-3
_MOST_STEPS = 3000  # enough for a relative gap of about 1e-5
_SPARE_PAIRS = 10  # found beyond those wanted, to open a gap above what is left
_SEARCHES = 4  # each doubles the pairs, for ties that run past the last one
_MOST_RESTARTS = 300  # of ARPACK, which needs a few dozen even in pure noise
# Keeps ARPACK's relative tolerance in reach where the rank runs out. The scaled data's first value is no less.
_SHIFT = 1 / 16

Operator = Callable[[Floats], tuple[Floats, float]]  # a product, and a bound on its error


def pairs_sought(k: int) -> int:
    return k + 1 + max(_SPARE_PAIRS, k // 5)


def leading(centred: Centred, k: int, progress: Progress) -> Bounded:
    """At least k + 1 pairs. The data needs more columns than `pairs_sought(k)`, and more rows than k."""
    scatter, axes = Scatter(centred), np.empty((0, centred.p))
    for search in range(_SEARCHES):
        count = max(len(axes), pairs_sought(k))
        if len(axes) + count >= centred.p:
            break
        progress("Lanczos", search / _SEARCHES)
        values, axes = _extended(scatter, axes, count)
        with suppress(CertificationError):
            return certified(centred, scatter, values, axes, k, progress)
    raise CertificationError(
        f"the first {k + 1} variances could not be proved to be the largest: "
        "too many later ones are as good as equal, or the last is too small beside the first"
    )


def _extended(scatter: Scatter, known: Floats, count: int) -> tuple[Floats, Floats]:
    """Descending values and their axes in rows: those that are known, and up to `count` more."""
    from scipy.sparse.linalg import ArpackNoConvergence, LinearOperator, eigsh

    # ARPACK's own work grows with the length of its vectors, so wide data is searched through its scores.
    wide = count < scatter.n < scatter.p
    size = scatter.n if wide else scatter.p

    def unknown(columns: Floats) -> Floats:
        return columns - known.T @ (known @ columns) if len(known) else columns

    def deflated(vector: Floats) -> Floats:
        column = vector.reshape(-1, 1)
        if wide:
            return scatter.scores(unknown(scatter.loadings(column))) + _SHIFT * column
        column = unknown(column)
        return scatter.loadings(scatter.scores(column)) + _SHIFT * column

    operator = LinearOperator((size, size), deflated, dtype=np.float64)
    start = np.random.default_rng([0, len(known)]).standard_normal(size)
    try:
        found = eigsh(operator, count, which="LA", v0=start, maxiter=_MOST_RESTARTS)[1]
    except ArpackNoConvergence as partial:
        found = partial.eigenvectors
    found = found[:, ::-1]  # the largest first, so that QR clears their traces from the smaller ones
    basis = np.linalg.qr(np.hstack([known.T, scatter.loadings(found) if wide else found]))[0]
    values, rotation = np.linalg.eigh(basis.T @ scatter.loadings(scatter.scores(basis)))
    return np.maximum(values[::-1], 0.0), rotation.T[::-1] @ basis.T


def certified(centred: Centred, scatter: Scatter, values: Floats, axes: Floats, k: int, progress: Progress) -> Bounded:
    """Proves that the pairs are the leading ones, or raises CertificationError."""
    if len(values) <= k:
        raise CertificationError(f"only {len(values)} of {k + 1} components were found")
    progress("certificate", 0.0)
    norm = SLACK * (math.sqrt(scatter.trace) + scatter.error)
    difference, unseen = orthonormality(axes)
    axes_error = SLACK * (norm_bound(difference) + unseen)
    if not axes_error <= MOST_AXES_ERROR:
        raise CertificationError("the axes are not orthonormal")

    def backward_error(norm: float) -> float:
        """The scatter is this close to one of which the pairs are exact eigenpairs."""
        product, error = scatter.accurate_times(axes.T, norm)
        residual = norm_bound(product - axes.T * values) + error + ROUNDING * frobenius(values)
        return float(SLACK * (2 * (residual + values[0] * axes_error) + scatter.error * (2 * norm + scatter.error)))

    # The root of the trace is a crude bound on the norm. Once nothing is missing, the first value gives a close one.
    error = backward_error(norm)
    limit = values[k] - (values[k] - values[-1]) / 8  # near the top of the gap, where the proof is quickest
    left_over = _left_over(scatter, values, error)
    by_trace = left_over <= limit + 2 * _left_over_error(scatter, values, error)
    if not by_trace and not (
        values[k] - limit > error and _is_below(_remainder(scatter, values, axes, norm), scatter.p, limit, len(values))
    ):
        raise CertificationError("a larger variance may have been missed")
    error = backward_error(SLACK * math.sqrt(max(values[0], left_over if by_trace else limit) + 2 * error))
    rest = _left_over(scatter, values, error) if by_trace else limit
    count = max(k + 1, int((values > rest).sum()))
    divisor = scatter.n - 1
    return Bounded(
        exponent=centred.exponent,
        variances=values[:count] / divisor,
        axes=axes[:count],
        total=scatter.trace / divisor,
        mean=centred.mean,
        mean_rest=centred.mean_rest,
        data_error=0.0,
        covariance_error=float(error + max(rest - values[k], 0.0) + ROUNDING * values[0]) / divisor,
        axes_error=axes_error,
        rest=float(rest + error + 2 * ROUNDING * rest) / divisor,
        route="lanczos",
    ).normalized()


def _left_over(scatter: Scatter, values: Floats, error: float) -> float:
    """No eigenvalue is negative, so none of those not found is larger than what is left of the trace."""
    return max(scatter.trace - math.fsum(values), 0.0) + _left_over_error(scatter, values, error)


def _left_over_error(scatter: Scatter, values: Floats, error: float) -> float:
    # The trace is a pairwise sum, in which no term is rounded more than 40 times.
    return len(values) * error + 40 * ROUNDING * scatter.trace + 3 * scatter.error * math.sqrt(scatter.trace)


def _remainder(scatter: Scatter, values: Floats, axes: Floats, norm: float) -> Operator:
    """The scatter less the pairs."""
    split = Split(axes)

    def times(columns: Floats) -> tuple[Floats, float]:
        product, error = scatter.accurate_times(columns, norm)
        along, along_error = split.times(columns)
        along *= values[:, None]
        known, known_error = split.T.times(along)
        error += values[0] * along_error + ROUNDING * frobenius(along) + known_error
        return product - known, error + ROUNDING * (frobenius(product) + frobenius(known))

    return times


def _is_below(operator: Operator, size: int, limit: float, seed: int) -> bool:
    """Whether every eigenvalue of a symmetric operator is proved to be below `limit`, but for the chance above.

    Lanczos gives a tridiagonal T. With w = inv(limit - T) e_1, an eigenvector whose value reaches `limit` can have no
    larger share in the start than beta w_last + rounding * sum(w). A random start seldom has so small a share.
    """
    current = np.random.default_rng([1, seed]).standard_normal((size, _STARTS))
    current /= np.sqrt(column_squares(current))
    least_share = _CHANCE_OF_ONE_START / math.sqrt(2 * size / math.pi)
    previous, rounding = np.zeros_like(current), 0.0
    # limit - T is factored as it grows, which gives both terms by recurrence.
    beta, pivot = np.zeros(_STARTS), np.ones(_STARTS)
    first, ones, weights = np.ones(_STARTS), np.zeros(_STARTS), np.zeros(_STARTS)
    unproved = np.ones(_STARTS, dtype=bool)
    for _ in range(_MOST_STEPS):
        product, error = operator(current)
        alpha = (current * product).sum(axis=0)
        following = product - alpha * current - beta * previous
        # The last term also covers the rounding of the pivots, which is that of a slightly changed T.
        rounding = max(rounding, error + 8 * ROUNDING * (frobenius(product) + float(beta.max()) + limit))
        ones = 1 + ones * beta / pivot
        pivot = limit - alpha - beta * beta / pivot
        if not (pivot > 0).all():
            return False  # a Ritz value has passed the limit
        weights += first * ones / pivot
        beta = np.sqrt(column_squares(following)) + ROUNDING * limit  # never zero, and need not be the exact norm
        first *= beta / pivot
        unproved &= SLACK * (first + rounding * weights) > least_share
        if not unproved.any():
            return True
        if (rounding * weights[unproved] > least_share).any():
            return False  # further steps only add rounding
        previous, current = current, following / beta
    return False
