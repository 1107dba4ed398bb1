"""Certified high-precision PCA of the exact values in a matrix."""

from __future__ import annotations

import math
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from . import plain, refine
from .cache import Cache, content_hash
from .certificate import CertificationError, certify
from .fixed import Fixed, places_for
from .moments import Matrix, Progress, covariance
from .result import PCA
from .solve import solve

__all__ = ["MOST_DIGITS", "PCA", "Cache", "CertificationError", "content_hash", "pca"]

MOST_DIGITS = 1000


def pca(
    X: ArrayLike,
    digits: int = 50,
    *,
    method: Literal["fast", "mpmath"] = "fast",
    cache: Cache | None = None,
    progress: Progress | None = None,
) -> PCA:
    """The PCA of X (samples in rows), proved right to `digits` digits of the leading variance.

    Raises ValueError for input that has no PCA, and CertificationError rather than return an unproved answer.
    """
    data = _checked(X)
    if not isinstance(digits, int) or not 1 <= digits <= MOST_DIGITS:
        raise ValueError(f"digits must be a whole number from 1 to {MOST_DIGITS}, not {digits!r}")
    if method not in ("fast", "mpmath"):
        raise ValueError(f"method must be 'fast' or 'mpmath', not {method!r}")
    key = cache.key(data, digits, method) if cache else ""
    if cache and (known := cache.load(key)):
        return known
    with np.errstate(under="ignore"):
        result = _computed(data, digits, method, progress or (lambda stage, share: None))
    if cache:
        cache.store(key, result)
    return result


def _computed(data: Matrix, digits: int, method: str, progress: Progress) -> PCA:
    n, p = data.shape
    # The guard bits pay for norms over all entries, and for a leading variance as small as 1 / (4 m) of the scale.
    places = places_for(math.ceil(digits * math.log2(10) + 3 * math.log2(min(n, p)) + math.log2(p)) + 14)
    exact = covariance(data, places, progress)

    def route(matrix: Fixed, places: int, progress: Progress) -> tuple[Fixed, Fixed]:
        fast = method == "fast" and places <= refine.MOST_PLACES
        return (refine if fast else plain).eigenpairs(matrix, places, progress)  # type: ignore[no-any-return]

    values, axes = solve(exact, route, places, progress)
    progress("certificate", 0.0)
    error = certify(exact, values, axes, digits)
    unit = values.unit * exact.scale
    variances = tuple(value * unit for value in values.integers())
    return PCA(digits, variances, exact.mean, exact.trace * exact.scale, error * exact.scale, axes)


def _checked(X: ArrayLike) -> Matrix:
    data = np.asarray(X)
    if data.dtype.kind not in "biuf" or data.dtype.itemsize > 8:
        raise ValueError(f"X must hold real numbers of at most 64 bits, not {data.dtype}")
    if data.ndim != 2 or data.shape[0] < 2 or data.shape[1] < 1:
        raise ValueError(f"X must be a matrix of at least two rows and one column, but its shape is {data.shape}")
    if not (np.isfinite(data.max()) and np.isfinite(data.min())):
        row, column = np.argwhere(~np.isfinite(data))[0]
        raise ValueError(f"X[{row}, {column}] is {data[row, column]}")
    return data
