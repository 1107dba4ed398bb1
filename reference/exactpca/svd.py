"""All components of dense data: axes from LAPACK's SVD, and a proof that needs nothing but the axes."""

from __future__ import annotations

import math
from typing import Literal

import numpy as np

from .centred import Centred
from .fixed import Floats
from .moments import Progress
from .result import Bounded
from .split import NEGLIGIBLE, ROUNDING, SLACK, Gram, Split, frobenius, norm_bound, orthonormality, times

_QR_BLOCK = 32  # LAPACK's usual block size
# With axes further than this from orthonormal, terms of second order would outgrow the slack.
MOST_AXES_ERROR = 1e-6


def lapack_axes(centred: Centred, progress: Progress) -> Floats:
    """Tall data is first reduced to a triangle by QR, a block of rows at a time."""
    from scipy.linalg import lapack, svd

    n, p = centred.n, centred.p
    reduced = np.zeros((p, p), order="F") if n > p else np.empty((n, p))
    for start, block in centred.blocks():
        progress("SVD", start / n / 2)
        if n > p:
            reduced = lapack.dtpqrt(0, min(p, _QR_BLOCK), reduced, block, overwrite_a=True, overwrite_b=True)[0]
        else:
            reduced[start : start + len(block)] = block
    if n > p:
        return np.asarray(svd(reduced, overwrite_a=True, check_finite=False)[2])
    return np.asarray(svd(reduced.T, full_matrices=False, overwrite_a=True, check_finite=False)[0].T)


def certified(
    centred: Centred, axes: Floats, route: Literal["certified-svd", "planted"], progress: Progress
) -> Bounded:
    """Holds for any `axes`: bad ones give a large `data_error`. docs/reference.md has the proof.

    With V the axes in rows and Y the scores, it bounds three changes: from the data to Y V, from V to orthonormal rows,
    and from Y to orthogonal columns.
    """
    n = centred.n
    scatter, total, residual = _scores(centred, axes, progress)
    squares, skew = _orthogonality(scatter)
    del scatter
    first = math.sqrt(squares.max())

    difference, unseen = orthonormality(axes)
    axes_error = SLACK * (norm_bound(difference) + unseen)
    difference *= np.sqrt(squares)[:, None]
    stretch = (norm_bound(difference) + first * unseen + skew * axes_error) / 2

    # The last term covers the rounding of the variances themselves.
    error = SLACK * (centred.error(total) + residual + stretch + skew + 3 * ROUNDING * first) / math.sqrt(n - 1)
    if not axes_error <= MOST_AXES_ERROR:
        error = math.inf
    order = np.argsort(-squares, kind="stable")
    return Bounded(
        exponent=centred.exponent,
        variances=squares[order] / (n - 1),
        axes=axes[order],
        total=total / (n - 1),
        mean=centred.mean,
        mean_rest=centred.mean_rest,
        data_error=error,
        covariance_error=0.0,
        axes_error=axes_error,
        rest=error**2 if len(axes) < min(n, centred.p) else 0.0,
        route=route,
    ).normalized()


def _scores(centred: Centred, axes: Floats, progress: Progress) -> tuple[Gram, float, float]:
    """Y'Y, the data's sum of squares, and a bound on |A - Y V|."""
    split, scatter = Split(axes.T), Gram(len(axes))
    squares, residual = [], 0.0
    for start, block in centred.blocks():
        progress("certificate", start / centred.n)
        squares.append(np.square(block).sum())
        scores = times(block, axes.T)
        scatter.add(scores)
        rebuilt, error = split.times(scores.T)
        block -= rebuilt.T
        residual = math.hypot(residual, norm_bound(block) + error)
        del scores, rebuilt  # or they would still be held while the next ones are made
    return scatter, math.fsum(squares), residual


def _orthogonality(scatter: Gram) -> tuple[Floats, float]:
    """The squares s_i^2 of Y's column norms, and how far Y is from a matrix with orthogonal columns of these norms.

    That is at most 2 |E|, where E is zero on the diagonal and (Y'Y)_ij / (s_i + s_j) off it.
    """
    products = scatter.less_identity(0.0)
    squares = products.diagonal().copy()
    np.fill_diagonal(products, 0.0)
    norms = np.sqrt(squares)
    products /= (norms + NEGLIGIBLE)[:, None] + norms
    # As s_i s_j / (s_i + s_j) <= sqrt(s_i s_j) / 2, the error of E is below a matrix of rank one.
    unseen = scatter.error * float(norms.sum()) / 2 + 5 * ROUNDING * frobenius(products)
    return squares, 2 * (norm_bound(products) + unseen)
