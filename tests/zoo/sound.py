"""Correct solvers, built as differently as we could think of. `SOUND` gives each one's declaration."""

import math

import numpy as np
import scipy.linalg


def centre(X):
    X = np.asarray(X, dtype=np.float64)
    mean = X.mean(axis=0)
    return X - mean, mean


def unit_scaled(X):
    data, mean = centre(X)
    scale = 2.0 ** math.frexp(np.abs(data).max())[1]
    return data / scale, mean, scale


def answer(variances, axes, k, mean, scale=1.0):
    order = np.argsort(-variances)[:k]
    return {
        "components": axes[order],
        "variances": variances[order] * scale * scale,
        "ratios": variances[order] / variances.sum(),
        "mean": mean,
    }


def plain_svd(X, k):
    data, mean = centre(X)
    U, s, Vt = np.linalg.svd(data, full_matrices=False)
    return answer(s**2 / (len(X) - 1), Vt, k, mean) | {
        "components": Vt[:k],
        "scores": U[:, :k] * s[:k],
        "singular_values": s[:k],
    }


def plain_eigh(X, k):
    """Neither scaled nor clipped."""
    values, vectors = np.linalg.eigh(np.atleast_2d(np.cov(np.asarray(X, dtype=np.float64), rowvar=False)))
    return answer(values, vectors.T, k, centre(X)[1])


def gesvd_random_signs(X, k):
    data, mean, scale = unit_scaled(X)
    _, s, Vt = scipy.linalg.svd(data, full_matrices=False, lapack_driver="gesvd")
    return answer(s**2 / (len(X) - 1), Vt * np.random.default_rng().choice([-1, 1], (len(Vt), 1)), k, mean, scale)


def other_basis_in_ties(X, k):
    data, mean, scale = unit_scaled(X)
    _, s, Vt = np.linalg.svd(data, full_matrices=False)
    start = 0
    for end in range(1, len(s) + 1):
        if end == len(s) or s[start] - s[end] > 8e-16 * s[0]:
            turn = np.linalg.qr(np.random.default_rng(end).normal(size=(end - start,) * 2))[0]
            Vt[start:end], start = turn @ Vt[start:end], end
    return answer(s**2 / (len(X) - 1), Vt, k, mean, scale)


def qr_first(X, k):
    data, mean, scale = unit_scaled(X)
    R, pivots = scipy.linalg.qr(data, mode="r", pivoting=True)
    _, s, Vt = np.linalg.svd(R[: min(data.shape)], full_matrices=False)
    return answer(s**2 / (len(X) - 1), Vt[:, np.argsort(pivots)], k, mean, scale)


def rotated_first(X, k):
    data, mean, scale = unit_scaled(X)
    turn = np.linalg.qr(np.random.default_rng(0).normal(size=(data.shape[1],) * 2))[0]
    _, s, Vt = np.linalg.svd(data @ turn, full_matrices=False)
    return answer(s**2 / (len(X) - 1), Vt @ turn.T, k, mean, scale)


def mrrr(X, k):
    data, mean, scale = unit_scaled(X)
    values, vectors = scipy.linalg.eigh(data.T @ data / (len(X) - 1), driver="evr")
    return answer(values, vectors.T, k, mean, scale)


def schur(X, k):
    data, mean, scale = unit_scaled(X)
    T, vectors = scipy.linalg.schur(data.T @ data / (len(X) - 1))
    return answer(T.diagonal(), vectors.T, k, mean, scale)


def welford(X, k):
    mean, scatter = np.zeros(X.shape[1]), np.zeros((X.shape[1],) * 2)
    for count, row in enumerate(np.asarray(X, dtype=np.float64), 1):
        step = row - mean
        mean += step / count
        scatter += step[:, None] * (step * ((count - 1) / count))
    values, vectors = np.linalg.eigh(scatter / (len(X) - 1))
    return answer(values, vectors.T, k, mean)


def in_its_own_precision(X, k):
    data, mean = centre(X)
    data = data.astype(np.float32) if X.dtype == np.float32 else data
    _, s, Vt = scipy.linalg.svd(data, full_matrices=False)
    return answer(s**2 / (len(X) - 1), Vt, k, mean) | {"components": Vt[:k], "scores": data @ Vt[:k].T}


def pure_python(X, k):
    """Cyclic Jacobi on lists."""
    columns = [[float(value) for value in column] for column in X.T.tolist()]
    n, p = len(columns[0]), len(columns)
    if p > 26:
        raise NotImplementedError("too many columns for lists")
    mean = [math.fsum(column) / n for column in columns]
    columns = [[value - centre for value in column] for column, centre in zip(columns, mean, strict=True)]
    scale = max(abs(value) for column in columns for value in column) or 1.0
    columns = [[value / scale for value in column] for column in columns]
    C = [[sum(x * y for x, y in zip(a, b, strict=True)) / (n - 1) for b in columns] for a in columns]
    V = [[float(i == j) for j in range(p)] for i in range(p)]
    for _ in range(40):
        for i, j in [(a, b) for a in range(p) for b in range(a) if abs(C[a][b]) > 1e-22]:
            angle = math.atan2(2 * C[i][j], C[i][i] - C[j][j]) / 2
            angle -= math.copysign(math.pi / 2, angle) * (abs(angle) > math.pi / 4)
            c, s = math.cos(angle), math.sin(angle)
            for M in (C, V):
                pairs = list(zip(M[i], M[j], strict=True))
                M[i], M[j] = [c * x + s * y for x, y in pairs], [c * y - s * x for x, y in pairs]
            for row in C:
                row[i], row[j] = c * row[i] + s * row[j], c * row[j] - s * row[i]
            C[i][j] = C[j][i] = 0.0
    return answer(np.array([C[i][i] for i in range(p)]), np.array(V), k, mean, scale)


def scores_from_gram(X, k):
    """Classical scaling: no axes at all."""
    if len(X) > 300:
        raise NotImplementedError("too many rows for a Gram matrix")
    data, _, scale = unit_scaled(X)
    values, vectors = np.linalg.eigh(data @ data.T)
    return {"scores": (vectors * np.sqrt(np.maximum(values, 0)))[:, ::-1][:, :k] * scale}


def sketched(X, k, seed=0):
    data, mean, scale = unit_scaled(X)
    basis = np.random.default_rng(seed).normal(size=(len(data), min(k + 10, *data.shape)))
    for _ in range(4):
        basis = np.linalg.qr(data @ np.linalg.qr(data.T @ basis)[0])[0]
    _, s, Vt = np.linalg.svd(basis.T @ data, full_matrices=False)
    return answer(s**2 / (len(X) - 1), Vt, k, mean, scale) | {"ratios": s[:k] ** 2 / np.square(data).sum()}


class Estimator:
    """Everything that an estimator can offer. The faulty ones each change one step of it."""

    def __init__(self, n_components=None, whiten=False, random_state=None):
        self.n_components, self.whiten, self.random_state = n_components, whiten, random_state

    def dense(self, X):
        return np.array(X.toarray() if hasattr(X, "toarray") else X, dtype=np.float64)

    def fit(self, X):
        self.count, self.origin = 0, None
        return self.partial_fit(X)

    def partial_fit(self, X):
        X = self.dense(X)
        if not getattr(self, "count", 0):
            self.count, self.origin, self.centre, self.rows = 0, X.mean(axis=0), 0.0, X[:0]
        data, mean = centre(X - self.origin)
        total = self.count + len(X)
        between = self.between(mean, len(X))
        self.centre, self.count = self.centre + (mean - self.centre) * (len(X) / total), total
        _, s, Vt = np.linalg.svd(np.vstack([self.rows, data, between]), full_matrices=False)
        self.rows, s = s[:, None] * Vt, s[:total]
        variances, shares = s**2 / (total - 1), (s / s[0]) ** 2
        k = self.n_components or len(s)
        k = self.choose(np.cumsum(shares) / shares.sum()) if k < 1 else k
        self.mean_, self.components_, self.singular_values_ = self.origin + self.centre, Vt[:k], s[:k]
        self.explained_variance_, self.explained_variance_ratio_ = variances[:k], shares[:k] / shares.sum()
        self.left_out = variances[k:]
        self.noise_variance_ = self.left_out.mean() if k < len(s) else 0.0
        self.finish()
        return self

    def between(self, mean, count):
        return math.sqrt(self.count * count / (self.count + count)) * (mean - self.centre)

    def choose(self, cumulative):
        return int(np.searchsorted(cumulative, self.n_components)) + 1

    def finish(self):
        pass

    def deviations(self):
        return np.sqrt(np.where(self.explained_variance_ > 0, self.explained_variance_, 1)) if self.whiten else 1.0

    def transform(self, X):
        return (self.dense(X) - self.mean_) @ self.components_.T / self.deviations()

    def fit_transform(self, X):
        return self.fit(X).transform(X)

    def inverse_transform(self, Z):
        return Z * self.deviations() @ self.components_ + self.mean_


SQUARE = {"limits": {"max_columns": 1100}}  # for those that form a p x p matrix
SOUND = {
    "plain_svd": {"accuracy": "svd"},
    "plain_eigh": {"accuracy": "covariance", **SQUARE},
    "gesvd_random_signs": {"accuracy": "svd"},
    "other_basis_in_ties": {"accuracy": "svd"},
    "qr_first": {"accuracy": "svd"},
    "rotated_first": {"accuracy": "svd", **SQUARE},
    "mrrr": {"accuracy": "covariance", **SQUARE},
    "schur": {"accuracy": "covariance", **SQUARE},
    "welford": {"accuracy": "covariance", "limits": {"max_rows": 70000, "max_columns": 520}},
    "in_its_own_precision": {"accuracy": "svd"},
    "pure_python": {"accuracy": "covariance", "limits": {"max_rows": 70000, "max_columns": 520}},
    "scores_from_gram": {"accuracy": "covariance"},
    "sketched": {"accuracy": "approximate", "oversamples": 10, "power_steps": 3},
    "Estimator": {"accuracy": "svd"},
}
