"""PCA by SciPy's dense and iterative solvers."""

from __future__ import annotations

from scipy.linalg import eigh
from scipy.sparse.linalg import svds

from .common import Array, Centred, Outputs


def scipy_eigh(X: Array, k: int) -> Outputs:
    centred = Centred(X)
    variances, vectors = eigh(centred.covariance())
    return centred.outputs(variances, vectors.T, k)


def scipy_svds(X: Array, k: int, solver: str = "arpack", maxiter: int | None = None, seed: int = 0) -> Outputs:
    centred = Centred(X)
    _, singular, axes = svds(centred.data, k, solver=solver, maxiter=maxiter, rng=seed)
    return centred.outputs(singular**2 / (len(X) - 1), axes, k)
