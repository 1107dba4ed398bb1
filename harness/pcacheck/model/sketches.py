"""What a textbook randomized SVD achieves on a spectrum, found by running it on diagonal data."""

from __future__ import annotations

import functools

import numpy as np

from ..solvers.declaration import Conventions
from .truth import Floats, Truth

_USUAL_SHARE = 0.5
_NEGLIGIBLE = 1e-12  # of the first variance; below it, the simulation's own rounding would decide
_LONGEST_TAIL = 20_000
_DRAWS = 45
_MOST_WORK = 3e8  # larger sketches get fewer draws; they also vary less


@functools.lru_cache(maxsize=16)
def sketched_variances(deviations: tuple[float, ...], k: int, oversamples: int, products: int) -> Floats:
    """[j, d, i]: variance i of Gaussian draw d, after j + 1 products with the data and a last projection.

    Entry 2 q is for q power steps from a start on the side of the rows, and entry 2 q + 1 for the other side.
    The method does not depend on the basis, so the data is taken as diagonal.
    """
    s, width = np.array(deviations)[:, None], min(k + oversamples, len(deviations))
    draws = min(max(int(_MOST_WORK / (len(s) * width**2)), 3), _DRAWS)
    basis, found = np.random.RandomState(0).standard_normal((draws, len(s), width)), []
    for _ in range(products):
        basis = np.linalg.qr(s * basis)[0]
        found.append(np.linalg.eigvalsh(basis.swapaxes(1, 2) @ (s**2 * basis))[:, ::-1][:, :k])
    return np.array(found)


def least_shares(truth: Truth, k: int, conventions: Conventions) -> Floats:
    """Of each true variance, which an approximate fit must keep: half, unless its declared sketch cannot do that."""
    oversamples, steps, variances = conventions.oversamples, conventions.power_steps, truth.variances
    if (oversamples is None and steps is None) or not truth.variances[0]:
        return np.full(k, _USUAL_SHARE)
    if not truth.whole and truth.rest:  # the hardest tail that the leading variances leave possible
        count = min((truth.total - variances.sum()) / truth.rest, min(truth.X.shape) - len(variances), _LONGEST_TAIL)
        variances = np.append(variances, np.full(max(int(count), 0), truth.rest))
    real = variances[variances > _NEGLIGIBLE * variances[0]]
    if k + (oversamples or 0) >= len(real):
        return np.full(k, _USUAL_SHARE)
    found = sketched_variances(tuple(np.sqrt(real).tolist()), k, oversamples or 0, 2 * (steps or 0) + 1)[-1]
    # The square of the worst draw leaves room for draws that are far rarer.
    return np.asarray(np.clip((found / real[:k]).min(axis=0) ** 2, _NEGLIGIBLE, _USUAL_SHARE))
