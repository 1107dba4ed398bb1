"""Chooses the route to a float64 PCA with proved errors."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from . import lanczos, svd
from .centred import Centred
from .certificate import CertificationError
from .inputs import checked_dense, checked_sparse, is_sparse
from .moments import Progress, no_progress
from .result import Bounded

# An SVD's work is n p min(n, p). These amounts take a fraction of a second, several seconds and several minutes.
_QUICK_WORK, _SLOW_WORK, _MOST_WORK = 2e8, 4e10, 1e12
_MOST_AXES_CELLS = 10**8  # 800 MB, of which the certificate holds several copies
# Lanczos beats the SVD while the shorter side is so many times the pairs that it seeks.
_SPARSE_SIDE_PER_PAIR, _DENSE_SIDE_PER_PAIR = 3, 30


def bounded(X: Any, k: int | None = None, *, centre: bool = True, progress: Progress | None = None) -> Bounded:
    """The PCA of a dense or SciPy sparse X (samples in rows) in float64, with proved errors.

    Gives all min(n, p) components, or, if `k` is given and that saves much work, the first k + 1 at least. With
    `centre=False` the mean is taken as zero. `progress` is told each stage's name and the share of it that is done.

    >>> answer = bounded([[0, 0], [2, 0], [4, 0]])
    >>> float(answer.variances[0] * 4**answer.exponent), answer.data_error < 1e-14
    (4.0, True)

    Raises ValueError for input that has no PCA, and CertificationError rather than return an unproved answer.
    """
    data, progress = checked(X), progress or no_progress
    n, p = data.shape
    side = min(n, p)
    if k is not None and not (isinstance(k, int | np.integer) and 1 <= k <= side):
        raise ValueError(f"k must be a whole number from 1 to {side}, not {k!r}")
    svd_fits = n * p * side <= _MOST_WORK and side * p <= _MOST_AXES_CELLS
    with np.errstate(under="ignore"):
        centred = Centred(data, centre)
        if k is not None and _suits_lanczos(data, k, svd_fits):
            try:
                answer = lanczos.leading(centred, k, progress)
                # An error in the covariance hides small variances, which the SVD would still resolve.
                resolved = 2 * usual_error(answer, n, p) * math.sqrt(answer.variances[k - 1])
                if answer.covariance_error <= resolved / 4 or not svd_fits:
                    return answer
            except CertificationError:
                if not svd_fits:
                    raise
        if is_sparse(data) and not svd_fits:
            raise ValueError(f"X is a sparse {n} x {p} matrix, too large for so many components. Give a small k")
        answer = svd.certified(centred, svd.lapack_axes(centred, progress), "certified-svd", progress)
    if not answer.data_error <= usual_error(answer, n, p):
        raise CertificationError("LAPACK's SVD could not be proved to be as accurate as an SVD should be")
    return answer


def checked(X: Any) -> Any:
    return checked_sparse(X) if is_sparse(X) else checked_dense(X)


def usual_error(answer: Bounded, n: int, p: int) -> float:
    """The change of the data that a sound float64 solver may need: for its decomposition, and for sums of n terms.

    A reference is of use only if its own error is smaller.
    """
    return (20 * (math.sqrt(n + p) + 10) + 2 * n) * math.ulp(1.0) * math.sqrt(answer.variances[0])


def _suits_lanczos(data: Any, k: int, svd_fits: bool) -> bool:
    n, p = data.shape
    side, pairs = min(n, p), lanczos.pairs_sought(k)
    if not is_sparse(data):
        return bool(n * p * side > _SLOW_WORK and side > _DENSE_SIDE_PER_PAIR * pairs)
    if not svd_fits:
        return bool(k < side and pairs < p)
    return bool(n * p * side > _QUICK_WORK and side > _SPARSE_SIDE_PER_PAIR * pairs)
