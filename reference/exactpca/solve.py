"""From a covariance to sorted variances and signed axes, by either route."""

from __future__ import annotations

import math
from collections.abc import Callable

import numpy as np

from .fixed import DIGIT_BITS, Fixed, Integers, places_for
from .moments import Covariance, Progress
from .refine import orthonormalized
from .result import signs

Route = Callable[[Fixed, int, Progress], tuple[Fixed, Fixed]]


def solve(covariance: Covariance, route: Route, places: int, progress: Progress) -> tuple[Fixed, Fixed]:
    """The min(n, p) largest eigenvalues, descending, and their axes in columns."""
    if covariance.factored:
        values, axes = _through_gram(covariance.held, route, places, progress)
    else:
        values, axes = _sorted(*route(covariance.held, places, progress), places, places)
    return Fixed.from_integers(values, -places), _signed(axes)


def _sorted(values: Fixed, vectors: Fixed, places: int, trusted: int) -> tuple[Integers, Fixed]:
    """Values as multiples of the last place. Those that rounding at `trusted` places could explain become zero."""
    whole = values.rounded(places)
    units = whole.integers() << (DIGIT_BITS * (whole.low + places))
    units[units < (64 * len(units)) << (DIGIT_BITS * (places - trusted))] = 0
    order = np.argsort(-units, kind="stable")
    return units[order], vectors[:, order]


def _through_gram(factor: Fixed, route: Route, places: int, progress: Progress) -> tuple[Integers, Fixed]:
    """With A A' u = l u, the axis is A' u / sqrt(l). That division costs as many bits as l has leading zeros."""
    gram = factor.times(factor.T)
    working = places + 1
    while True:
        values, vectors = _sorted(*route(gram.rounded(working + 1), working, progress), working, places)
        kept = [int(value) for value in values if value]
        needed = places + places_for(DIGIT_BITS * working - kept[-1].bit_length()) if kept else 0
        if needed <= working:
            break
        working = needed
    progress("axes", 0.0)
    inverse_roots = np.array([math.isqrt((1 << 3 * DIGIT_BITS * working) // value) for value in kept], dtype=object)
    axes = Fixed(np.zeros((1, factor.shape[1], 0)), 0)
    if kept:
        weights = vectors[:, : len(kept)].scaled(Fixed.from_integers(inverse_roots, -working))
        axes = factor.T.times(weights.rounded(places + 1), places)
    return values >> (DIGIT_BITS * (working - places)), _completed(axes, len(values), places)


def _completed(axes: Fixed, count: int, places: int) -> Fixed:
    """Adds orthonormal columns from the null space until there are `count`."""
    p, rank = axes.shape
    if rank == count:
        return axes
    # Only the first `count` coordinates are needed: there are more of them than there are axes to avoid.
    guess = np.zeros((p, count - rank))
    guess[:count] = np.linalg.qr(axes[:count].floats(), mode="complete")[0][:, rank:]
    extra = Fixed.from_floats(guess)
    if rank:
        extra = extra - axes.times(axes.T.times(extra, places + 1), places + 1)
    return Fixed.side_by_side(axes, orthonormalized(extra, places))


def _signed(axes: Fixed) -> Fixed:
    return Fixed(axes.digits * signs(axes.floats().T), axes.low)
