"""Forty PCA solvers with one fault each."""

import numpy as np
import pandas as pd
from base import (
    EPS,
    Model,
    Probabilistic,
    SparseModel,
    Standardizing,
    Streaming,
    Weighted,
    basis,
    centre,
    checked,
    count,
    csr,
    dense,
    deviations,
    exact,
    frequencies,
    is_fraction,
    norm,
    report,
    ritz,
    roots,
    scatter,
    sketch,
    solve,
    solve_weighted,
    svd,
    unit,
)
from scipy import linalg, sparse
from scipy.sparse.linalg import svds


def general_eig(X, k):
    mean, C = centre(dense(X))
    S, u = scatter(C)
    values, vectors = np.linalg.eig(S)
    keep = np.argsort(-values.real)
    V = vectors.real.T[keep]
    V = V / np.linalg.norm(V, axis=1, keepdims=True)
    return report(mean, C, u * np.sqrt(np.maximum(values.real[keep], 0)), V, k)


def tall_shortcut(X, k):
    X = dense(X)
    n, p = X.shape
    mean, C = centre(X)
    if n < 10 * p:
        return solve(mean, C, k)
    S, u = scatter(X)
    s, V = roots(S - n * np.outer(mean / u, mean / u))
    return report(mean, C, s * u, V, k)


def native_mean(X, k):
    X = checked(X)
    if X.dtype != np.float32:
        return exact(X, k)
    mean = np.ascontiguousarray(X).mean(axis=0).astype(np.float64)
    return solve(mean, X - mean, k)


def integer_moments(X, k):
    X = checked(X)
    mean, C = centre(dense(X))
    if X.dtype.kind not in "iu":
        return solve(mean, C, k)
    sums = X.sum(axis=0).astype(object)
    s, V = roots(((X.T @ X).astype(object) * len(X) - np.outer(sums, sums)).astype(np.float64) / len(X))
    return report(mean, C, s, V, k)


def column_major(X, k):
    A = np.require(checked(X), np.float64, ["F", "W"])
    mean, C = centre(A)
    A[:] = C
    return solve(mean, A, k)


class DirectScores(Model):
    def fit_transform(self, X, y=None):
        mean, C = centre(self._read(X))
        U, s, V = np.linalg.svd(C, full_matrices=False)
        self._store(mean, s, V, norm(C), len(C), C.shape)
        return self._whiten((U * s)[:, : self.n_components_])


def snapshots(X, k):
    mean, C = centre(dense(X))
    if C.shape[0] >= C.shape[1]:
        return solve(mean, C, k)
    G, u = scatter(C.T)
    s, U = roots(G)
    V = U @ (C / u) / np.where(s > 0, s, 1.0)[:, None]
    return report(mean, C, s * u, V, k)


def auto_truncated(X, k):
    mean, C = centre(dense(X))
    k = count(k, C.shape)
    if min(C.shape) <= 50 or k >= min(C.shape) / 10 or not C.any():
        return solve(mean, C, k)
    u = unit(C)
    _, s, V = svds(C / u, k, v0=np.random.default_rng(0).standard_normal(min(C.shape)))
    return report(mean, C, s * u, V, k)


def plain_powers(X, k, seed=0):
    mean, C = centre(dense(X))
    A = C / unit(C)
    Y = A @ np.random.default_rng(seed).standard_normal((C.shape[1], min(count(k, C.shape) + 10, *C.shape)))
    for _ in range(7):
        Y = A @ (A.T @ Y)
    return report(mean, C, *ritz(C, basis(A.T @ basis(Y))), k)


def sketch_totals(X, k, seed=0):
    mean, C = centre(dense(X))
    s, V = sketch(C, count(k, C.shape), seed)
    return report(mean, C, s, V, k, total=norm(s))


class Seeded(Model):
    def __init__(self, n_components=None, whiten=False, random_state=None):
        super().__init__(n_components, whiten)
        self.random_state = random_state

    def _decompose(self, C):
        if is_fraction(self.n_components):
            return svd(C)
        return sketch(C, count(self.n_components, C.shape), self.random_state or None, power_steps=2)


def range_finder(X, k, seed=0):
    mean, C = centre(dense(X))
    A = C / unit(C)
    Q = basis(A @ np.random.default_rng(seed).standard_normal((C.shape[1], min(count(k, C.shape) + 10, *C.shape))))
    for _ in range(7):
        Y = basis(A @ basis(A.T @ Q))
    return report(mean, C, *ritz(C, basis(A.T @ Y)), k)


def deflation(X, k):
    mean, C = centre(dense(X))
    k = count(k, C.shape)
    S, u = scatter(C)
    rest, rows = np.eye(len(S)), []
    rng = np.random.default_rng(0)
    for _ in range(k):
        B = rest.T @ S @ rest
        v = rng.standard_normal(len(B))
        v /= norm(v)
        for _ in range(30):
            w = B @ v
            if not w.any():
                break
            v = w / np.abs(w).max()
        Q = linalg.qr(v[:, None])[0]
        rows.append(rest @ Q[:, 0])
        rest = rest @ Q[:, 1:]
    V = np.array(rows)
    s = u * np.linalg.norm(C / u @ V.T, axis=0)
    order = np.argsort(-s)
    return report(mean, C, s[order], V[order], k)


class PooledBatches(Streaming):
    def _link(self, gap, seen, m):
        return np.zeros_like(gap)


class WarmStream(Streaming):
    def fit(self, X, y=None):
        self._absorb(self._read(X))
        return self._publish()


class BatchAverage(Streaming):
    def _step(self, gap, seen, m):
        self._batches = self._batches + 1 if seen else 1
        return gap / self._batches


class Minibatch(Streaming):
    def fit(self, X, y=None):
        X = self._read(X)
        self._reset()
        size = min(len(X), max(256, 5 * X.shape[1]))
        for i in range(len(X) // size):
            self._absorb(X[i * size : (i + 1) * size])
        return self._publish()


class Retaining(Model):
    _batches = ()

    def fit(self, X, y=None):
        super().fit(X)
        self._batches = (self._read(X),)
        return self

    def partial_fit(self, X, y=None):
        batches = (*self._batches, self._read(X))
        X = np.vstack(batches)
        self._batches = batches
        k = self.n_components
        needed = 2 if k is None or is_fraction(k) else max(2, min(k, X.shape[1]))
        return super().fit(X) if len(X) >= needed else self


class RunningTotal(Streaming):
    def _absorb(self, X):
        seen = self._seen
        gap = centre(X - self._origin)[0] - self._offset if seen else np.zeros(X.shape[1])
        super()._absorb(X)
        m = len(X)
        sd = norm(centre(X)[1]) / np.sqrt(m - 1)
        parts = [self._total if seen else 0.0, sd * np.sqrt(m - 1), norm(self._link(gap, seen, m))]
        self._total = norm(np.array(parts))

    def _publish(self):
        super()._publish()
        if self._total != 0:
            self.explained_variance_ratio_ = (self.singular_values_ / self._total) ** 2
        return self


class Resolving(Model):
    def _choose(self, ratios, shape):
        self.n_components = super()._choose(ratios, shape)
        return self.n_components


class CachedPrecision(Probabilistic):
    _precision = None

    def get_precision(self):
        if self._precision is None:
            self._precision = super().get_precision()
        return self._precision.copy()


class Recentring(Model):
    def _shift(self, X):
        return centre(self._read_like(X))[1]


class SparseProjection(SparseModel):
    def transform(self, X):
        if sparse.issparse(X):
            return self._whiten(csr(X) @ self.components_.T)
        return super().transform(X)


def stored_mean(X, k):
    if not sparse.issparse(X):
        return exact(X, k)
    X = csr(X)
    mean = X.sum(axis=0) / np.maximum(np.bincount(X.indices, minlength=X.shape[1]), 1)
    return solve(mean, X.toarray() - mean, k)


def compressed(X, k):
    if not sparse.issparse(X):
        return exact(X, k)
    if X.format not in ("csr", "csc"):
        X = csr(X)
    A = np.zeros(X.shape)
    rows = np.repeat(np.arange(len(X.indptr) - 1), np.diff(X.indptr))
    np.add.at(A, (rows, X.indices), checked(X.data[None])[0] if X.nnz else 0)
    return exact(A, k)


def sparse_totals(X, k):
    if not sparse.issparse(X):
        return exact(X, k)
    X = csr(X)
    mean, C = centre(X.toarray())
    return report(mean, C, *svd(C), k, total=norm(X.data - mean[X.indices]))


class Labelled(Model):
    def _read(self, X):
        return dense(X.sort_index(axis=1) if isinstance(X, pd.DataFrame) else X)


def z_scores(X, k):
    X = dense(X)
    mean = X.mean(axis=0)
    C = X - mean
    return solve(mean, C / deviations(C), k)


class ScaledRoundTrip(Standardizing):
    def inverse_transform(self, T):
        return (self._colour(dense(T)) @ self.components_ + self.mean_) * self.scale_


class GuardedScale(Standardizing):
    def _scale(self, C):
        sd = deviations(C)
        return np.where(sd < np.sqrt(EPS), 1.0, sd)


def weighted_scatter(X, k, weights=None):
    X = dense(X)
    return solve_weighted(*centre(X), frequencies(weights, len(X)), k)


def weighted_rows(X, k, weights=None):
    X = dense(X)
    w = frequencies(weights, len(X))
    mean, C = centre(X, w)
    A = C * w[:, None]
    return report(mean, C, *svd(A), k, n=w.sum(), total=norm(A))


class WeightedPipeline(Weighted):
    def fit_transform(self, X, y=None, sample_weight=None):
        return self.fit(X, sample_weight).transform(X)


class Regularised(Model):
    def _whiten(self, T):
        return T / np.hypot(self._sd, np.sqrt(1e-10)) if self.whiten else T

    def _colour(self, T):
        return T * np.hypot(self._sd, np.sqrt(1e-10)) if self.whiten else T


class OneWayWhitening(Model):
    def inverse_transform(self, T):
        return dense(T) @ self.components_ + self.mean_


class WhitenedCovariance(Probabilistic):
    def get_covariance(self):
        V = self.components_ * self._sd[:, None] if self.whiten else self.components_
        return (V.T * (self.explained_variance_ - self.noise_variance_)) @ V + self.noise_variance_ * np.eye(V.shape[1])


class Determinant(Probabilistic):
    def _log_determinant(self):
        k, p = self.components_.shape
        return np.log(np.prod(self.explained_variance_) * self.noise_variance_ ** (p - k))


class AddedNoise(Probabilistic):
    def get_covariance(self):
        V = self.components_
        return (V.T * self.explained_variance_) @ V + self.noise_variance_ * np.eye(V.shape[1])


class Woodbury(Probabilistic):
    def get_precision(self):
        self._require_regular()
        V = self.components_
        shrink = 1 - self.noise_variance_ / self.explained_variance_
        return (np.eye(V.shape[1]) - (V.T * shrink) @ V) / self.noise_variance_


class Threshold(Model):
    def _choose(self, ratios, shape):
        if is_fraction(self.n_components):
            return max(1, int((np.cumsum(ratios) <= self.n_components).sum()))
        return count(self.n_components, shape)


SOLVERS = {
    "general_eig": {
        "declare": {"accuracy": "covariance", "limits": {"max_columns": 150}},
        "fault": (
            "The general eigensolver is used on a symmetric matrix, so eigenvectors of a repeated eigenvalue are "
            "not orthogonal."
        ),
        "trigger": "the kept components include repeated eigenvalues (ties, or two or more zeros)",
    },
    "tall_shortcut": {
        "declare": {"accuracy": "covariance"},
        "fault": (
            "The tall route forms X'X minus n times the outer product of the mean, which cancels catastrophically."
        ),
        "trigger": "n >= 10 p and an offset large against the spread (from about 1e5 times, ruinous at 1e8)",
    },
    "native_mean": {
        "declare": {"accuracy": "svd"},
        "fault": "The mean of float32 data is accumulated row by row in float32 and drifts.",
        "trigger": "float32 input with many rows and an offset large against the spread",
    },
    "integer_moments": {
        "declare": {"accuracy": "covariance", "limits": {"max_columns": 250}},
        "fault": "The exact integer route computes X'X in the input's own integer type, where it wraps around.",
        "trigger": "integer input whose column sums of squares exceed the range of its type",
    },
    "column_major": {
        "declare": {"accuracy": "svd"},
        "fault": (
            "The data are centred in a column-major work array that is the caller's own array when no conversion "
            "is needed."
        ),
        "trigger": "writeable Fortran-contiguous float64 input (including a single column): the input is overwritten",
    },
    "DirectScores": {
        "declare": {"accuracy": "svd"},
        "fault": "fit_transform returns U S without the sign flips that were applied to the components.",
        "trigger": "fit_transform, whenever the sign convention flips a kept component",
    },
    "snapshots": {
        "declare": {"accuracy": "covariance"},
        "fault": (
            "The Gram route recovers components by dividing by singular values, so null components are not orthonormal."
        ),
        "trigger": "n < p and k above the rank of the centred data (such as k = n)",
    },
    "auto_truncated": {
        "declare": {"accuracy": "covariance"},
        "fault": "The ARPACK route leaves the leading components in ARPACK's ascending order.",
        "trigger": "min(n, p) > 50 and 2 <= k < min(n, p) / 10",
    },
    "plain_powers": {
        "declare": {"accuracy": "approximate", "oversamples": 10, "power_steps": 7},
        "fault": "The power steps are not re-orthonormalised, so weaker directions are lost to rounding.",
        "trigger": (
            "rank above k + 10, a kept singular value over about ten times below the first, and a slowly decaying tail"
        ),
    },
    "sketch_totals": {
        "declare": {"accuracy": "approximate", "oversamples": 10, "power_steps": 4},
        "fault": "The ratios are taken over the variance captured by the sketch, not the total variance.",
        "trigger": "the rank exceeds k + 10 and the tail holds appreciable variance",
    },
    "Seeded": {
        "declare": {"accuracy": "approximate", "oversamples": 10, "power_steps": 2},
        "fault": "A seed of zero is taken for no seed, so repeated fits differ.",
        "trigger": "random_state = 0 and a rank above k + 10",
    },
    "range_finder": {
        "declare": {"accuracy": "approximate", "oversamples": 10, "power_steps": 7},
        "fault": "The power loop never feeds its result back, so one step is made instead of the seven declared.",
        "trigger": "a slowly decaying spectrum with rank well above k + 10",
    },
    "deflation": {
        "declare": {"accuracy": "iterative", "tolerance": 1e-06, "limits": {"max_columns": 60}},
        "fault": "Power iteration stops after thirty steps without testing for convergence.",
        "trigger": "a kept variance is close to the next one (ratio above about 0.65) without being equal",
    },
    "PooledBatches": {
        "declare": {"accuracy": "svd"},
        "fault": "Merging batches omits the scatter between the batch means.",
        "trigger": "two or more partial_fit calls whose batch means differ",
    },
    "WarmStream": {
        "declare": {"accuracy": "svd"},
        "fault": "fit does not clear the running statistics, so earlier data stay in the model.",
        "trigger": "fit on an object that has already seen data",
    },
    "BatchAverage": {
        "declare": {"accuracy": "svd"},
        "fault": "The running mean gives every batch the same weight whatever its size.",
        "trigger": "partial_fit with batches of unequal sizes",
    },
    "Minibatch": {
        "declare": {"accuracy": "svd"},
        "fault": "fit walks over whole batches only and drops the rows left over.",
        "trigger": "fit with n above max(256, 5 p) and not a multiple of it",
    },
    "Retaining": {
        "declare": {"accuracy": "svd"},
        "fault": "Earlier batches are kept by reference instead of being copied.",
        "trigger": "the caller reuses or changes a float64 batch buffer between partial_fit calls",
    },
    "RunningTotal": {
        "declare": {"accuracy": "svd"},
        "fault": (
            "The running total uses each batch's sample variance, which is 0 / 0 for one row, so the ratios become NaN."
        ),
        "trigger": "any partial_fit batch of a single row",
    },
    "Resolving": {
        "declare": {"accuracy": "svd"},
        "fault": "fit overwrites the n_components setting with the number it resolved to.",
        "trigger": "n_components is None or a fraction and the object is refitted on data that need a different number",
    },
    "CachedPrecision": {
        "declare": {"accuracy": "svd", "limits": {"max_columns": 1000}},
        "fault": "The cached precision matrix is not cleared by a new fit.",
        "trigger": "get_precision, then fit on other data, then get_precision",
    },
    "Recentring": {
        "declare": {"accuracy": "svd"},
        "fault": "transform centres its input on that input's own mean instead of the fitted mean.",
        "trigger": "transform of rows whose mean differs from the training mean",
    },
    "SparseProjection": {
        "declare": {"accuracy": "svd", "sparse": True},
        "fault": "transform does not subtract the mean from sparse input.",
        "trigger": "transform or fit_transform of sparse input with a non-zero mean",
    },
    "stored_mean": {
        "declare": {"accuracy": "svd", "sparse": True},
        "fault": "Sparse column means are averaged over the stored entries only.",
        "trigger": "sparse input with implicit zeros",
    },
    "compressed": {
        "declare": {"accuracy": "svd", "sparse": True},
        "fault": "The index arrays of a CSC matrix are read as if it were CSR.",
        "trigger": "CSC input: transposed when square, usually an IndexError otherwise",
    },
    "sparse_totals": {
        "declare": {"accuracy": "svd", "sparse": True},
        "fault": (
            "The total variance of sparse input leaves out the deviations of the implicit zeros, so the ratios "
            "are too large."
        ),
        "trigger": "sparse input with implicit zeros and non-zero column means",
    },
    "Labelled": {
        "declare": {"accuracy": "svd"},
        "fault": "DataFrame columns are sorted by label, and the results are never put back in the caller's order.",
        "trigger": "a DataFrame whose column labels are not in sorted order",
    },
    "z_scores": {
        "declare": {"accuracy": "svd", "standardizes": True},
        "fault": (
            "Constant columns are detected by a deviation of exactly zero, so the mean's rounding error is scaled"
            " up to unit variance."
        ),
        "trigger": "a constant column whose floating-point mean is inexact (such as 0.1)",
    },
    "ScaledRoundTrip": {
        "declare": {"accuracy": "svd", "standardizes": True},
        "fault": "inverse_transform adds the mean before undoing the scaling instead of after.",
        "trigger": "inverse_transform with a non-zero mean and column deviations other than one",
    },
    "GuardedScale": {
        "declare": {"accuracy": "svd", "standardizes": True},
        "fault": "Columns whose deviation is under an absolute threshold are taken for constant and left unscaled.",
        "trigger": "a varying column with standard deviation below 1.5e-8",
    },
    "weighted_scatter": {
        "declare": {"accuracy": "svd"},
        "fault": "The scatter is weighted but the mean is not.",
        "trigger": "unequal weights",
    },
    "weighted_rows": {
        "declare": {"accuracy": "svd"},
        "fault": "Rows are multiplied by their weights instead of the square roots of their weights.",
        "trigger": "weights other than zero and one",
    },
    "WeightedPipeline": {
        "declare": {"accuracy": "svd"},
        "fault": "fit_transform passes the weights in the position of y, so they are ignored.",
        "trigger": "fit_transform with sample_weight",
    },
    "Regularised": {
        "declare": {"accuracy": "svd"},
        "fault": "Whitening adds an absolute 1e-10 to every variance.",
        "trigger": (
            "whiten with a kept variance near or below 1e-10 (small-scale data; also null directions of "
            "huge-scale data)"
        ),
    },
    "OneWayWhitening": {
        "declare": {"accuracy": "svd"},
        "fault": "inverse_transform does not undo the whitening.",
        "trigger": "whiten and inverse_transform",
    },
    "WhitenedCovariance": {
        "declare": {"accuracy": "svd", "limits": {"max_columns": 1000}},
        "fault": "get_covariance rescales the components under whitening although they are stored unscaled.",
        "trigger": "whiten and get_covariance",
    },
    "Determinant": {
        "declare": {"accuracy": "svd", "limits": {"max_columns": 1000}},
        "fault": "The log-likelihood takes the logarithm of the determinant itself, which overflows or underflows.",
        "trigger": (
            "score_samples when the determinant is outside float64's range (many columns, or a large or small scale)"
        ),
    },
    "AddedNoise": {
        "declare": {"accuracy": "svd", "limits": {"max_columns": 1000}},
        "fault": "get_covariance adds the noise without first subtracting it from the kept variances.",
        "trigger": "get_covariance with k < p and non-zero noise",
    },
    "Woodbury": {
        "declare": {"accuracy": "svd", "limits": {"max_columns": 1000}},
        "fault": "get_precision applies the inversion lemma even when the noise variance is zero.",
        "trigger": "get_precision with k = p",
    },
    "Threshold": {
        "declare": {"accuracy": "svd"},
        "fault": "A variance fraction keeps only the components below the threshold and not the one that crosses it.",
        "trigger": "n_components is a fraction above the first ratio",
    },
}
