"""Certified PCA of the exact values in a matrix: `pca` to many digits, `bounded` in float64 at any size."""

from __future__ import annotations

import math
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from . import plain, refine
from .cache import Cache, content_hash
from .certificate import CertificationError, certify
from .fixed import Fixed, places_for
from .inputs import checked_dense, checked_weights
from .moments import Matrix, Progress, covariance, no_progress
from .planting import Planted, planted
from .result import PCA, Bounded
from .routes import bounded
from .solve import solve

__all__ = [
    "MOST_DIGITS",
    "PCA",
    "Bounded",
    "Cache",
    "CertificationError",
    "Planted",
    "bounded",
    "content_hash",
    "pca",
    "planted",
]

MOST_DIGITS = 1000


def pca(
    X: ArrayLike,
    digits: int = 50,
    *,
    centre: bool = True,
    weights: ArrayLike | None = None,
    method: Literal["fast", "mpmath"] = "fast",
    cache: Cache | None = None,
    progress: Progress | None = None,
) -> PCA:
    """The PCA of X (samples in rows), proved right to `digits` digits of the leading variance.

    With `centre=False` the mean is taken as zero, which gives the decomposition of X'X / (n - 1). With `weights`, one
    for each row, the mean m is weighted and the covariance is sum(w (x - m)(x - m)') / (n - 1), whatever their sum is.

    >>> float(pca([[0, 0], [2, 0], [4, 0]]).variances[0])
    4.0

    Raises ValueError for input that has no PCA, and CertificationError rather than return an unproved answer.
    """
    data = checked_dense(X)
    row_weights = None if weights is None else checked_weights(weights, len(data))
    if not isinstance(digits, int) or not 1 <= digits <= MOST_DIGITS:
        raise ValueError(f"digits must be a whole number from 1 to {MOST_DIGITS}, not {digits!r}")
    if method not in ("fast", "mpmath"):
        raise ValueError(f"method must be 'fast' or 'mpmath', not {method!r}")
    key = cache.key(data, digits, method, bool(centre), row_weights) if cache else ""
    if cache and (known := cache.load(key)):
        return known
    with np.errstate(under="ignore"):
        result = _computed(data, digits, method, centre, row_weights, progress or no_progress)
    if cache:
        cache.store(key, result)
    return result


def _computed(data: Matrix, digits: int, method: str, centre: bool, weights: Matrix | None, progress: Progress) -> PCA:
    n, p = data.shape
    # The guard bits pay for norms over all entries, and for a leading variance as small as 1 / (4 m) of the scale.
    places = places_for(math.ceil(digits * math.log2(10) + 3 * math.log2(min(n, p)) + math.log2(p)) + 14)
    exact = covariance(data, places, progress, centre, weights)

    def route(matrix: Fixed, places: int, progress: Progress) -> tuple[Fixed, Fixed]:
        fast = method == "fast" and places <= refine.MOST_PLACES
        return (refine if fast else plain).eigenpairs(matrix, places, progress)  # type: ignore[no-any-return]

    values, axes = solve(exact, route, places, progress)
    progress("certificate", 0.0)
    error = certify(exact, values, axes, digits)
    unit = values.unit * exact.scale
    variances = tuple(value * unit for value in values.integers())
    return PCA(digits, variances, exact.mean, exact.trace * exact.scale, error * exact.scale, axes)
