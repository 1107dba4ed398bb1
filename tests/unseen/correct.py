"""Twenty correct PCA solvers."""

import numpy as np
from base import (
    Model,
    Probabilistic,
    SparseModel,
    Standardizing,
    Streaming,
    Weighted,
    basis,
    centre,
    count,
    csr,
    dense,
    densified,
    frequencies,
    is_fraction,
    norm,
    oriented,
    report,
    ritz,
    roots,
    scatter,
    shares,
    sketch,
    solve,
    svd,
    unit,
    variances,
    whitener,
)
from scipy import linalg, sparse


def divide_and_conquer(X, k, whiten=False):
    mean, C = centre(dense(X))
    out = report(mean, C, *np.linalg.svd(C, full_matrices=False)[1:], k)
    if whiten:
        out["scores"] *= whitener(out["singular_values"] / np.sqrt(len(C) - 1), C.shape)
    return out


class GolubKahan(Model):
    def _decompose(self, C):
        return linalg.svd(C, full_matrices=False, lapack_driver="gesvd")[1:]


def covariance_eigh(X, k):
    mean, C = centre(dense(X))
    S, u = scatter(C)
    s, V = roots(S)
    return report(mean, C, s * u, V, k)


def gram_eigh(X, k):
    mean, C = centre(dense(X))
    G, u = scatter(C.T)
    U = roots(G)[1][: count(k, C.shape)]
    return report(mean, C, *ritz(C, basis((U @ (C / u)).T)), k)


def pivoted_qr(X, k):
    mean, C = centre(dense(X))
    _, R, order = linalg.qr(C, mode="economic", pivoting=True)
    s, V = svd(R)
    return report(mean, C, s, V[:, np.argsort(order)], k)


def polar_factor(X, k):
    mean, C = centre(dense(X))
    u = unit(C)
    values, vectors = np.linalg.eigh(linalg.polar(C / u)[1])
    return report(mean, C, u * np.maximum(values[::-1], 0), vectors.T[::-1], k)


def helmert(X, k):
    """Decomposes the n - 1 Helmert contrasts of the rows, which have the same scatter as the centred data."""
    mean, C = centre(dense(X))
    u = unit(C)
    A = C / u
    i = np.arange(1.0, len(A))[:, None]
    H = np.zeros_like(A)
    H[1:] = (np.cumsum(A, axis=0)[:-1] / i - A[1:]) * np.sqrt(i / (i + 1))
    s, V = svd(H)
    return report(mean, C, s * u, V, k)


def tridiagonal(X, k):
    mean, C = centre(dense(X))
    S, u = scatter(C)
    T, Q = linalg.hessenberg(S, calc_q=True)
    values, vectors = linalg.eigh_tridiagonal(np.diag(T), np.diag(T, -1), lapack_driver="stev")
    return report(mean, C, u * np.sqrt(np.maximum(values[::-1], 0)), (Q @ vectors).T[::-1], k)


def subspace_iteration(X, k, seed=0):
    """Block iteration with a residual test, and a direct solve if that is not met."""
    mean, C = centre(dense(X))
    k = count(k, C.shape)
    u = unit(C)
    A = C / u
    if 2 * k + 8 < min(C.shape):
        Q = basis(np.random.default_rng(seed).standard_normal((C.shape[1], 2 * k + 8)))
        for _ in range(12):
            s, V = ritz(A, Q)
            Y = A.T @ (A @ V.T)
            if (np.linalg.norm(Y - V.T * s**2, axis=0)[:k] <= 1e-11 * s[:k] ** 2).all():
                return report(mean, C, s * u, V, k)
            Q = basis(Y)
    return solve(mean, C, k)


def randomized(X, k, seed=0):
    mean, C = centre(dense(X))
    return report(mean, C, *sketch(C, count(k, C.shape), seed), k)


class BlockKrylov(Model):
    def __init__(self, n_components=None, whiten=False, random_state=0):
        super().__init__(n_components, whiten)
        self.random_state = random_state

    def _decompose(self, C):
        if is_fraction(self.n_components):
            return svd(C)
        width = count(self.n_components, C.shape) + 8
        if 3 * width >= min(C.shape):
            return svd(C)
        A = C / unit(C)
        blocks = [basis(A @ np.random.default_rng(self.random_state).standard_normal((C.shape[1], width)))]
        for _ in range(2):
            blocks.append(basis(A @ basis(A.T @ blocks[-1])))
        return ritz(C, basis(A.T @ basis(np.hstack(blocks))))


class IncrementalSVD(Streaming):
    """Merges each batch into a full-rank square root of the scatter matrix."""


class RunningScatter(Streaming):
    """Chan's pairwise update of the scatter matrix, held in a unit that grows with the data."""

    def __init__(self, n_components=None):
        super().__init__(n_components)

    def _absorb(self, X):
        p = X.shape[1]
        if self._seen == 0:
            self._origin, self._offset = X[0].copy(), np.zeros(p)
            self._scatter, self._unit = np.zeros((p, p)), 0.0
        if p != len(self._origin):
            raise ValueError("a different number of columns is unsupported")
        mean, C = centre(X - self._origin)
        gap = mean - self._offset
        rows = np.vstack([C, self._link(gap, self._seen, len(X))])
        if rows.any():
            u = max(self._unit, unit(rows))
            rows /= u
            self._scatter = self._scatter * (self._unit / u) ** 2 + rows.T @ rows
            self._unit = u
        self._offset = self._offset + self._step(gap, self._seen, len(X))
        self._seen += len(X)
        s, self._V = roots(self._scatter)
        self._s = s * self._unit


def sparse_blocks(X, k):
    """Densifies a block of rows at a time and folds it into a triangular factor."""
    X = csr(X) if sparse.issparse(X) else dense(X)
    n, p = X.shape
    k = count(k, X.shape)

    def blocks():
        for start in range(0, n, 4096):
            block = X[start : start + 4096]
            yield block.toarray() if sparse.issparse(block) else block

    origin = next(blocks())[0]
    shift = sum(centre(B - origin)[0] * (len(B) / n) for B in blocks())
    R = np.empty((0, p))
    for B in blocks():
        R = np.linalg.qr(np.vstack([R, B - origin - shift]), mode="r")
    s, V = svd(R)
    V = oriented(V[:k])
    return {
        "components": V,
        "variances": variances(s[:k], n),
        "ratios": shares(s[:k], norm(s)),
        "singular_values": s[:k],
        "mean": origin + shift,
        "scores": np.vstack([(B - origin - shift) @ V.T for B in blocks()]),
    }


class Correlation(Standardizing):
    """An SVD of the z-scores, in which constant columns stay zero."""


def uncentred(X, k):
    X = densified(X)
    k = count(k, X.shape)
    s, V = svd(X)
    V = oriented(V[:k])
    return {"components": V, "singular_values": s[:k], "scores": X @ V.T}


def weighted_covariance(X, k, weights=None):
    X = dense(X)
    w = frequencies(weights, len(X))
    mean, C = centre(X, w)
    S, u = scatter(C * np.sqrt(w)[:, None])
    s, V = roots(S)
    return report(mean, C, s * u, V, k, n=w.sum(), total=u * np.sqrt(np.trace(S)))


class FrequencyWeighted(Weighted):
    """An SVD of the centred rows, each times the square root of its weight."""


class TippingBishop(Probabilistic):
    """The closed form of probabilistic PCA."""


class TreeQR(SparseModel):
    """Reduces tall data to one triangle by a binary tree of QR factorisations."""

    def _triangle(self, C):
        if len(C) > max(128, 4 * C.shape[1], self._leaf):
            C = np.vstack([self._triangle(half) for half in np.array_split(C, 2)])
        return np.linalg.qr(C, mode="r")

    def _decompose(self, C):
        self._leaf = len(C) // 64
        return svd(self._triangle(C))


SOLVERS = {
    "divide_and_conquer": {"declare": {"accuracy": "svd"}},
    "GolubKahan": {"declare": {"accuracy": "svd", "limits": {"max_columns": 500}}},
    "covariance_eigh": {"declare": {"accuracy": "covariance", "limits": {"max_columns": 250}}},
    "gram_eigh": {"declare": {"accuracy": "covariance", "limits": {"max_rows": 250}}},
    "pivoted_qr": {"declare": {"accuracy": "svd"}},
    "polar_factor": {"declare": {"accuracy": "svd", "limits": {"max_columns": 150}}},
    "helmert": {"declare": {"accuracy": "svd"}},
    "tridiagonal": {"declare": {"accuracy": "covariance", "limits": {"max_columns": 150}}},
    "subspace_iteration": {"declare": {"accuracy": "iterative", "tolerance": 1e-09}},
    "randomized": {"declare": {"accuracy": "approximate", "oversamples": 10, "power_steps": 4}},
    "BlockKrylov": {"declare": {"accuracy": "approximate", "oversamples": 8, "power_steps": 2}},
    "IncrementalSVD": {"declare": {"accuracy": "svd"}},
    "RunningScatter": {"declare": {"accuracy": "covariance", "limits": {"max_columns": 250}}},
    "sparse_blocks": {"declare": {"accuracy": "svd", "sparse": True}},
    "Correlation": {"declare": {"accuracy": "svd", "standardizes": True}},
    "uncentred": {"declare": {"accuracy": "svd", "decomposes": "raw", "sparse": True}},
    "weighted_covariance": {"declare": {"accuracy": "covariance", "limits": {"max_columns": 250}}},
    "FrequencyWeighted": {"declare": {"accuracy": "svd"}},
    "TippingBishop": {"declare": {"accuracy": "svd", "limits": {"max_columns": 1000}}},
    "TreeQR": {"declare": {"accuracy": "svd", "sparse": True}},
}
