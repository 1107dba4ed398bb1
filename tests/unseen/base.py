"""Careful building blocks for PCA. Rows are samples, variances are over n - 1, weights are frequencies."""

import numbers

import numpy as np
from scipy import linalg, sparse

EPS = np.finfo(np.float64).eps


def checked(X):
    """Return X as a finite, real, two-dimensional array of its own type, without copying."""
    if sparse.issparse(X):
        raise TypeError("sparse input is unsupported")
    if np.ma.is_masked(X):
        raise ValueError("masked values are unsupported")
    X = np.asarray(X)
    if X.dtype.kind == "O":
        X = X.astype(np.float64)
    if X.dtype.kind not in "biuf":
        raise TypeError(f"input of type {X.dtype} is unsupported")
    if X.ndim != 2 or X.size == 0:
        raise ValueError(f"input of shape {X.shape} is unsupported")
    if not np.isfinite(X).all():
        raise ValueError("NaN and infinity are unsupported")
    return X


def dense(X):
    """Return X in float64. The result may share memory with X."""
    return checked(X).astype(np.float64, copy=False)


def csr(X):
    """Return a canonical float64 CSR copy of a sparse matrix."""
    if X.dtype.kind not in "biuf" or X.ndim != 2:
        raise TypeError("complex or one-dimensional input is unsupported")
    X = sparse.csr_array(X.astype(np.float64), copy=True)
    X.sum_duplicates()
    if not np.isfinite(X.data).all():
        raise ValueError("NaN and infinity are unsupported")
    return X


def densified(X):
    return dense(csr(X).toarray() if sparse.issparse(X) else X)


def frequencies(weights, n):
    if weights is None:
        return np.ones(n)
    w = np.array(weights, dtype=np.float64)
    if w.shape != (n,) or not np.isfinite(w).all() or (w < 0).any():
        raise ValueError("weights other than one finite, non-negative number a row are unsupported")
    if w.sum() <= 1 + 1e-9:
        raise ValueError("weights are frequencies: a total of one or less is unsupported")
    return w


def count(k, shape):
    """Validate a whole number of components, None meaning all."""
    if shape[0] < 2:
        raise ValueError("fewer than two rows are unsupported")
    if k is None:
        return min(shape)
    if not isinstance(k, numbers.Integral) or not 1 <= k <= min(shape):
        raise ValueError(f"{k!r} components are unsupported for shape {shape}")
    return int(k)


def is_fraction(k):
    return isinstance(k, numbers.Real) and 0 < k < 1


def unit(A, axis=None):
    """A power of two near the largest magnitude: dividing by it is exact and makes squaring safe."""
    return np.ldexp(1.0, np.frexp(np.abs(A).max(axis=axis))[1] - 1)


def norm(A):
    """Frobenius norm, safe from overflow and underflow."""
    if A.size == 0:
        return np.float64(0)
    u = unit(A)
    return u * np.linalg.norm(A / u)


def centre(X, w=None):
    """Return the mean and a centred copy, in which constant columns are exactly zero."""
    share = np.full(len(X), 1 / len(X)) if w is None else w / w.sum()
    origin = X[share.argmax()]
    C = X - origin
    shift = share @ C
    C -= shift
    rest = share @ C
    C -= rest
    return origin + (shift + rest), C


def deviations(C):
    """Standard deviations of centred columns, with one in place of zero."""
    u = unit(C, axis=0)
    sd = u * np.sqrt(((C / u) ** 2).sum(axis=0) / (len(C) - 1))
    return np.where(sd > 0, sd, 1.0)


def signs(V):
    """The signs that make the largest entry of each row positive."""
    return np.where(V[np.arange(len(V)), np.abs(V).argmax(axis=1)] < 0, -1.0, 1.0)


def oriented(V):
    return V * signs(V)[:, None]


def basis(A):
    return np.linalg.qr(A)[0]


def svd(C):
    """Singular values and right singular vectors, one a row."""
    if C.shape[0] > 2 * C.shape[1]:
        C = np.linalg.qr(C, mode="r")
    if C.shape[1] > 2 * C.shape[0]:
        Q, R = np.linalg.qr(C.T)
        s, V = svd(R.T)
        return s, V @ Q.T
    try:
        return linalg.svd(C, full_matrices=False)[1:]
    except linalg.LinAlgError:
        return linalg.svd(C, full_matrices=False, lapack_driver="gesvd")[1:]


def scatter(C):
    """Return S and u, where the scatter matrix is S u**2."""
    u = unit(C)
    A = C / u
    return A.T @ A, u


def roots(S):
    """Square roots of the eigenvalues of a scatter matrix, largest first, and its eigenvectors as rows."""
    values, vectors = np.linalg.eigh(S)
    return np.sqrt(np.maximum(values[::-1], 0)), vectors.T[::-1]


def ritz(C, Q):
    """The best approximation to svd(C) within the orthonormal columns of Q."""
    s, W = svd(C @ Q)
    return s, W @ Q.T


def sketch(C, k, seed, oversamples=10, power_steps=4):
    """Randomized svd(C), of k + oversamples components."""
    A = C / unit(C)
    Q = basis(A @ np.random.default_rng(seed).standard_normal((C.shape[1], min(k + oversamples, *C.shape))))
    for _ in range(power_steps):
        Q = basis(A @ basis(A.T @ Q))
    return ritz(C, basis(A.T @ Q))


def variances(s, n):
    with np.errstate(over="ignore", under="ignore"):
        return (s / np.sqrt(n - 1)) ** 2


def shares(s, total):
    return (s / total) ** 2 if total > 0 else np.zeros_like(s)


def report(mean, C, s, V, k, n=None, total=None):
    """The result of a fit, from centred data and their decomposition."""
    k = count(k, C.shape)
    s, V = s[:k].copy(), oriented(V[:k])
    return {
        "components": V,
        "variances": variances(s, len(C) if n is None else n),
        "ratios": shares(s, norm(C) if total is None else total),
        "singular_values": s,
        "mean": mean,
        "scores": C @ V.T,
    }


def solve(mean, C, k):
    return report(mean, C, *svd(C), k)


def exact(X, k):
    return solve(*centre(dense(X)), k)


def solve_weighted(mean, C, w, k):
    A = C * np.sqrt(w)[:, None]
    return report(mean, C, *svd(A), k, n=w.sum(), total=norm(A))


def whitener(sd, shape):
    """Reciprocal deviations, with zero for directions that hold only rounding error."""
    live = sd > 8 * np.sqrt(max(shape)) * EPS * sd.max()
    return np.divide(1.0, sd, out=np.zeros_like(sd), where=live)


class Model:
    """PCA by a full SVD, in small steps that subclasses can replace."""

    def __init__(self, n_components=None, whiten=False):
        self.n_components = n_components
        self.whiten = whiten

    def _read(self, X):
        return dense(X)

    def _read_like(self, X):
        X = self._read(X)
        if X.shape[1] != len(self.mean_):
            raise ValueError("a different number of columns is unsupported")
        return X

    def _centre(self, X):
        return centre(X)

    def _decompose(self, C):
        return svd(C)

    def _choose(self, ratios, shape):
        if is_fraction(self.n_components):
            return min(int(np.searchsorted(np.cumsum(ratios), self.n_components, side="right")) + 1, count(None, shape))
        return count(self.n_components, shape)

    def _store(self, mean, s, V, total, n, shape):
        ratios = shares(s, total)
        k = self._choose(ratios, shape)
        self.mean_ = mean
        self.n_components_ = k
        self.components_ = oriented(V[:k])
        self.singular_values_ = s[:k].copy()
        self.explained_variance_ = variances(s[:k], n)
        self.explained_variance_ratio_ = ratios[:k]
        self._sd = s[:k] / np.sqrt(n - 1)
        self._shape = shape
        return self

    def fit(self, X, y=None):
        mean, C = self._centre(self._read(X))
        count(None, C.shape)
        return self._store(mean, *self._decompose(C), norm(C), len(C), C.shape)

    def _shift(self, X):
        return self._read_like(X) - self.mean_

    def _whiten(self, T):
        return T * whitener(self._sd, self._shape) if self.whiten else T

    def _colour(self, T):
        return T * self._sd if self.whiten else T

    def transform(self, X):
        return self._whiten(self._shift(X) @ self.components_.T)

    def fit_transform(self, X, y=None):
        return self.fit(X).transform(X)

    def inverse_transform(self, T):
        return self._colour(dense(T)) @ self.components_ + self.mean_


class SparseModel(Model):
    def _read(self, X):
        return densified(X)


class Standardizing(Model):
    """PCA of the correlation matrix."""

    def _scale(self, C):
        return deviations(C)

    def _centre(self, X):
        count(None, X.shape)
        mean, C = centre(X)
        self.scale_ = self._scale(C)
        return mean, C / self.scale_

    def _shift(self, X):
        return super()._shift(X) / self.scale_

    def inverse_transform(self, T):
        return self._colour(dense(T)) @ self.components_ * self.scale_ + self.mean_


class Weighted(Model):
    def fit(self, X, y=None, sample_weight=None):
        X = self._read(X)
        w = frequencies(sample_weight, len(X))
        mean, C = centre(X, w)
        A = C * np.sqrt(w)[:, None]
        return self._store(mean, *self._decompose(A), norm(A), w.sum(), A.shape)

    def fit_transform(self, X, y=None, sample_weight=None):
        return self.fit(X, sample_weight=sample_weight).transform(X)


class Streaming(Model):
    """Exact incremental PCA: keeps a square root of the whole scatter matrix, and the mean relative to an origin."""

    _seen = 0

    def _reset(self):
        self._seen = 0

    def _link(self, gap, seen, m):
        return gap * np.sqrt(seen * m / (seen + m))

    def _step(self, gap, seen, m):
        return gap * (m / (seen + m))

    def _absorb(self, X):
        if self._seen == 0:
            self._origin = X[0].copy()
            self._offset = np.zeros(X.shape[1])
            self._root = np.empty((0, X.shape[1]))
        if X.shape[1] != len(self._origin):
            raise ValueError("a different number of columns is unsupported")
        mean, C = centre(X - self._origin)
        gap = mean - self._offset
        self._s, self._V = svd(np.vstack([self._root, C, self._link(gap, self._seen, len(X))]))
        self._offset = self._offset + self._step(gap, self._seen, len(X))
        self._seen += len(X)
        self._s, self._V = self._s[: self._seen], self._V[: self._seen]
        self._root = self._s[:, None] * self._V

    def _publish(self):
        shape = (self._seen, len(self._origin))
        self.n_samples_seen_ = self._seen
        return self._store(self._origin + self._offset, self._s, self._V, norm(self._s), self._seen, shape)

    def _ready(self):
        """Results appear once there are enough rows for them."""
        k = self.n_components
        return self._seen >= (max(2, min(k, len(self._origin))) if isinstance(k, numbers.Integral) else 2)

    def partial_fit(self, X, y=None):
        self._absorb(self._read(X))
        return self._publish() if self._ready() else self

    def fit(self, X, y=None):
        self._reset()
        self._absorb(self._read(X))
        return self._publish()


class Probabilistic(Model):
    """Tipping and Bishop's model: the noise is the mean variance of the p - k directions left out."""

    def _noise(self, rest, n, p, k):
        return norm(rest) / np.sqrt((n - 1) * (p - k)) if k < p else np.float64(0)

    def _store(self, mean, s, V, total, n, shape):
        super()._store(mean, s, V, total, n, shape)
        self._noise_sd = self._noise(s[self.n_components_ :], n, shape[1], self.n_components_)
        self.noise_variance_ = variances(self._noise_sd, 2)
        return self

    def _require_regular(self):
        k, p = self.components_.shape
        if (self._noise_sd if k < p else self._sd[-1]) <= 8 * np.sqrt(max(self._shape)) * EPS * self._sd[0]:
            raise ValueError("a singular model covariance is unsupported")

    def get_covariance(self):
        V = self.components_
        return (V.T * (self.explained_variance_ - self.noise_variance_)) @ V + self.noise_variance_ * np.eye(V.shape[1])

    def get_precision(self):
        self._require_regular()
        V = self.components_
        k, p = V.shape
        P = (V.T / self.explained_variance_) @ V
        return P + (np.eye(p) - V.T @ V) / self.noise_variance_ if k < p else P

    def _log_determinant(self):
        k, p = self.components_.shape
        return 2 * np.log(self._sd).sum() + (2 * (p - k) * np.log(self._noise_sd) if k < p else 0)

    def score_samples(self, X):
        self._require_regular()
        k, p = self.components_.shape
        C = self._shift(X)
        T = C @ self.components_.T
        distance = ((T / self._sd) ** 2).sum(axis=1)
        if k < p:
            distance += (((C - T @ self.components_) / self._noise_sd) ** 2).sum(axis=1)
        return -0.5 * (distance + self._log_determinant() + p * np.log(2 * np.pi))
