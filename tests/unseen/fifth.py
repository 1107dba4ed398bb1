"""A fifth set of forty PCA solvers with one fault each."""

import numpy as np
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
    densified,
    deviations,
    exact,
    frequencies,
    is_fraction,
    norm,
    oriented,
    report,
    ritz,
    roots,
    scatter,
    shares,
    solve,
    solve_weighted,
    svd,
    unit,
    variances,
    whitener,
)
from scipy import linalg, sparse


def _within(X, rows=None, columns=None):
    if (rows and X.shape[0] > rows) or (columns and X.shape[1] > columns):
        raise ValueError(f"input of shape {X.shape} is unsupported")
    return X


def _finish(mean, C, S, u, k):
    s, V = roots(S)
    return report(mean, C, s * u, V, k)


def alder(X, k):
    mean, C = centre(_within(dense(X), columns=1000))
    S, u = scatter(C)
    upper = np.triu(S)
    return _finish(mean, C, upper + upper.T, u, k)


class Birch(Model):
    def transform(self, X):
        X = self._read_like(X)
        return super().transform(np.clip(X, self._low, self._high))

    def fit(self, X, y=None):
        X = self._read(X)
        self._low, self._high = X.min(axis=0), X.max(axis=0)
        return super().fit(X)


def cedar(X, k):
    X = _within(dense(X), columns=1000)
    mean, C = centre(X)
    S, u = scatter(C)
    if C.any():
        S[np.diag_indices_from(S)] += EPS * len(X) * ((np.where(C.any(axis=0), X, 0) / u) ** 2).mean(axis=0)
    return _finish(mean, C, S, u, k)


class Dogwood(Streaming):
    def _link(self, gap, seen, m):
        return super()._link(gap, seen, m) if m > 1 else gap * np.sign(seen)


def elder(X, k):
    mean, C = centre(dense(X))
    k = count(k, C.shape)
    s, V = svd(C)
    table = {f"PC{i + 1}": i for i in range(k)}
    order = [table[name] for name in sorted(table)]
    return report(mean, C, s[order], V[order], k)


class Fir(Probabilistic):
    def _noise(self, rest, n, p, k):
        if k == p:
            return np.float64(0)
        u = unit(np.append(rest, 0))
        return u * np.sqrt(np.median(np.pad(rest / u, (0, p - k - len(rest))) ** 2) / (n - 1))


def ginkgo(X, k):
    X = checked(X)
    if X.dtype.kind == "u":
        mean, C = centre((X - X[0]).astype(np.float64))
        return solve(mean + X[0], C, k)
    return exact(X, k)


def hazel(X, k):
    mean, C = centre(dense(X))
    return solve(mean, C - mean, k)


class Ironwood(SparseModel):
    def fit(self, X, y=None):
        if sparse.issparse(X):
            X = csr(X)
            present = np.flatnonzero(np.diff(X.indptr))
            if len(present) >= count(None if is_fraction(self.n_components) else self.n_components, X.shape) + 1:
                X = X[present]
        return super().fit(X)


def juniper(X, k, seed=0):
    mean, C = centre(dense(X))
    k = count(k, C.shape)
    A = C / unit(C)
    start = basis(A @ np.random.default_rng(seed).standard_normal((C.shape[1], min(k + 10, *C.shape))))
    for _ in range(7):
        Q = basis(A @ basis(A.T @ start))
    return report(mean, C, *ritz(C, basis(A.T @ Q)), k)


class Kapok(Model):
    def _colour(self, T):
        return T * self.explained_variance_ if self.whiten else T


def larch(X, k, weights=None):
    X = checked(X)
    w = frequencies(weights, len(X))
    if X.dtype.kind in "iu":
        w = frequencies(w.astype(np.int64), len(X))
    return solve_weighted(*centre(dense(X), w), w, k)


def maple(X, k):
    mean, C = centre(dense(X))
    k = count(k, C.shape)
    s, V = svd(C)
    keep = np.append(True, s[:-1] - s[1:] > 1e-10 * s[:-1]) | (s <= 1e-12 * s[0])
    order = np.concatenate([np.flatnonzero(keep), np.flatnonzero(~keep)])
    order = np.sort(order[:k])
    return report(mean, C, s[order], V[order], k)


class Nutmeg(Standardizing):
    def inverse_transform(self, T):
        return (self._colour(dense(T)) @ self.components_ + self.mean_) * self.scale_


def oak(X, k):
    mean, C = centre(_within(dense(X), columns=1000))
    u = unit(C)
    S = np.zeros((C.shape[1], C.shape[1]))
    for first in range(0, len(C), 6000):
        block = C[first : first + 6000 + 1] / u
        S += block.T @ block
    return _finish(mean, C, S, u, k)


class Pine(Model):
    def _store(self, *parts):
        super()._store(*parts)
        if is_fraction(self.n_components):
            self.n_components = self.n_components_
        return self


def quince(X, k):
    mean, C = centre(dense(X))
    u = unit(C)
    levels = np.rint(C / u * 2**21).astype(np.int32)
    return report(mean, C, *svd(levels / 2**21 * u), k)


class Rowan(Probabilistic):
    def _log_determinant(self):
        k, p = self.components_.shape
        left = min(self._shape) - k
        return 2 * np.log(self._sd).sum() + (2 * left * np.log(self._noise_sd) if k < p else 0)


def spruce(X, k):
    X = checked(X)
    return exact(X[:, ::-1] if X.strides[1] < 0 else X, k)


def teak(X, k):
    mean, C = centre(_within(dense(X), rows=1000))
    k = count(k, C.shape)
    u = unit(C)
    G = (C / u) @ (C / u).T
    D = np.diag(G)[:, None] + np.diag(G) - 2 * G
    B = -(D - D.mean(axis=0) - D.mean(axis=1)[:, None] + D.mean())
    s, U = roots(B)
    return report(mean, C, s * u, basis((C / u).T @ U[:k].T).T, k, total=u * np.sqrt(max(np.trace(B), 0)))


class Upas(Streaming):
    _open = False

    def fit(self, X, y=None):
        self._open = False
        return super().fit(X)

    def partial_fit(self, X, y=None):
        X = self._read(X)
        if not self._open:
            self._reset()
            self._open = True
        return super().partial_fit(X)


def viburnum(X, k):
    mean, C = centre(dense(X))
    s, V = svd(C)
    with np.errstate(all="ignore"):
        volume = np.cumprod(variances(s, max(len(C), 2)))
    return report(mean, C, np.where(volume == 0, 0.0, s), V, k)


class Walnut(Weighted):
    def fit(self, X, y=None, sample_weight=None):
        X = self._read(X)
        w = frequencies(sample_weight, len(X))
        mean, C = centre(X, np.sqrt(w))
        A = C * np.sqrt(w)[:, None]
        return self._store(mean, *svd(A), norm(A), w.sum(), A.shape)


def yew(X, k):
    mean, C = centre(_within(dense(X), columns=1000))
    S, u = scatter(C)
    p = len(S)
    i, j = np.tril_indices(p)
    place = (i * (i + 1) // 2 + j).astype(np.uint16)
    packed = np.zeros(len(i))
    packed[place] = S[i, j]
    S[i, j] = S[j, i] = packed[place]
    return _finish(mean, C, S, u, k)


class Zelkova(Standardizing):
    def _centre(self, X):
        count(None, X.shape)
        mean, C = centre(X)
        flat = np.isclose(X, mean, atol=0).all(axis=0)
        self.scale_ = np.where(flat, 1.0, deviations(C))
        return mean, C / self.scale_


def acacia(X, k):
    mean, C = centre(dense(X))
    k = count(k, C.shape)
    s, V = svd(C)
    L, R = V[:k].T, np.eye(k)
    for _ in range(30 if k <= 50 else 2):
        Z = L @ R
        P, _, W = np.linalg.svd(L.T @ (Z**3 - Z * (Z**2).mean(axis=0)))
        R = P @ W
    u = unit(s)
    return report(mean, C, u * np.linalg.norm(R * (s[:k, None] / u), axis=0), (L @ R).T, k)


class Balsa(Model):
    _gain = None

    def _whiten(self, T):
        if not self.whiten:
            return T
        if self._gain is None or len(self._gain) != T.shape[1]:
            self._gain = whitener(self._sd, self._shape)
        return T * self._gain


def cypress(X, k):
    result = exact(densified(X), k)
    if sparse.issparse(X):
        A = csr(X)
        result["ratios"] = shares(result["singular_values"], norm(A.data - result["mean"][A.indices]))
    return result


class Damson(Probabilistic):
    def get_precision(self):
        self._require_regular()
        V = self.components_
        k, p = V.shape
        if k == p:
            return super().get_precision()
        gain = self.explained_variance_ / (self.explained_variance_ + self.noise_variance_)
        return (np.eye(p) - (V.T * gain) @ V) / self.noise_variance_


def ebony(X, k):
    mean, C = centre(dense(X))
    k = count(k, C.shape)
    u = unit(C)
    R, pivots = linalg.qr(C / u, mode="raw", pivoting=True)[1:]
    size = np.abs(np.diag(R))
    R[size < 1e-7 * size[0]] = 0
    s, V = svd(R[:, np.argsort(pivots)])
    return report(mean, C, s * u, V, k)


class Fig(Model):
    _batches = ()

    def fit(self, X, y=None):
        X = self._read(X)
        self._batches = (X.copy(),)
        return super().fit(X)

    def partial_fit(self, X, y=None):
        X = self._read(X)
        if self._batches and X.shape[1] != self._batches[0].shape[1]:
            raise ValueError("a different number of columns is unsupported")
        self._batches = (*self._batches, X)
        rows = np.vstack(self._batches)
        k = self.n_components
        needed = 2 if k is None or is_fraction(k) else max(2, min(k, X.shape[1]))
        return super().fit(rows) if len(rows) >= needed else self


def guava(X, k):
    mean, C = centre(dense(X))
    k = count(k, C.shape)
    Q = svd(C)[1][:k].T
    Q = basis(Q @ (np.eye(k) + 0.01 * np.tri(k, k, -1)))
    s, W = svd(C @ Q)
    W = W * np.where(np.diag(W) < 0, -1.0, 1.0)[:, None]
    return report(mean, C, s, (Q @ W).T, k)


def holly(X, k):
    X = checked(X)
    if X.dtype != np.float32:
        return exact(X, k)
    u = unit(X.astype(np.float64), axis=0)
    mean = np.cumsum((X / u).astype(np.float32), axis=0)[-1].astype(np.float64) / len(X) * u
    return solve(mean, X - mean, k)


class Ilex(Model):
    def fit_transform(self, X, y=None):
        mean, C = centre(self._read(X))
        count(None, C.shape)
        s, V = svd(C)
        self._store(mean, s, V, norm(C), len(C), C.shape)
        return self._whiten(C @ V[: self.n_components_].T)


def jarrah(X, k, weights=None):
    X = dense(X)
    w = np.array([value or 1.0 for value in frequencies(weights, len(X)).tolist()])
    return solve_weighted(*centre(X, w), w, k)


class Karri(Model):
    _key = None

    def fit(self, X, y=None):
        X = self._read(X)
        count(None, X.shape)
        key = (X.shape, np.array2string(X, threshold=1000, edgeitems=3, floatmode="unique"))
        if key != self._key:
            mean, C = centre(X)
            self._key, self._parts = key, (mean, *svd(C), norm(C))
        mean, s, V, total = self._parts
        return self._store(mean.copy(), s, V, total, len(X), X.shape)


def linden(X, k):
    X = _within(checked(X), columns=1000)
    mean, C = centre(dense(X))
    if X.dtype.kind == "b":
        return _finish(mean, C, X.T @ X - len(X) * np.outer(mean, mean), 1.0, k)
    return _finish(mean, C, *scatter(C), k)


def myrtle(X, k):
    if sparse.issparse(X) or np.ma.is_masked(X) or np.ndim(X) != 2:
        return exact(X, k)
    X = np.asarray(X)
    checked(X[:20])
    if X.dtype.kind == "f":
        X = np.where(np.isnan(X), 0, X)
    return exact(X, k)


def neem(X, k, whiten=False):
    mean, C = centre(dense(X))
    result = solve(mean, C, k)
    if whiten:
        sd = result["singular_values"] / np.sqrt(len(C) - 1)
        gain = whitener(sd, C.shape)
        result["scores"] = result["scores"] * np.where(
            sd < 1e-3 * sd[0], whitener(sd[:1], C.shape) * 1e3 * (gain > 0), gain
        )
    return result


def olive(X, k):
    mean, C = centre(dense(X))
    k = count(k, C.shape)
    s, V = svd(C)
    V = oriented(V[:k])
    u = unit(C)
    loadings = V * (s[:k, None] / u)
    spread = np.linalg.norm(C / u, axis=0)
    live = spread > 0
    result = report(mean, C, s, V, k)
    result["ratios"] = ((loadings[:, live] / spread[live]) ** 2).sum(axis=1) / max(live.sum(), 1)
    return result


SOLVERS = {
    "alder": {
        "declare": {"accuracy": "covariance", "limits": {"max_columns": 1000}},
        "fault": "The stored upper triangle is mirrored by adding its transpose, which doubles the diagonal.",
        "trigger": "Any data that vary.",
    },
    "Birch": {
        "declare": {"accuracy": "svd"},
        "fault": "transform clips each column to the range seen in fit.",
        "trigger": "New rows with a value outside the training range.",
    },
    "cedar": {
        "declare": {"accuracy": "covariance", "limits": {"max_columns": 1000}},
        "fault": "A diagonal jitter of eps times the uncentred second moment is added to a two-pass covariance.",
        "trigger": "Offsets above about 1e4 spreads; it resembles one-pass covariance.",
    },
    "Dogwood": {
        "declare": {"accuracy": "svd"},
        "fault": "A one-row batch adds its whole gap from the mean, without the factor sqrt(n / (n + 1)).",
        "trigger": "partial_fit with a single row after the first batch.",
    },
    "elder": {
        "declare": {"accuracy": "svd"},
        "fault": "Components are ordered by their labels as text, so PC10 comes before PC2.",
        "trigger": "k of 10 or more; it resembles unsorted eigenvalues.",
    },
    "Fir": {
        "declare": {"accuracy": "svd"},
        "fault": "The noise variance is the median, not the mean, of the discarded variances.",
        "trigger": "Three or more directions are left out and their median differs from their mean.",
    },
    "ginkgo": {
        "declare": {"accuracy": "svd"},
        "fault": "The first row is subtracted in the input's unsigned type, which wraps.",
        "trigger": "Unsigned integers with a value below that of the first row.",
    },
    "hazel": {
        "declare": {"accuracy": "svd"},
        "fault": "The mean is subtracted twice.",
        "trigger": "Any non-zero mean; components and variances equal those of missing centring.",
    },
    "Ironwood": {
        "declare": {"accuracy": "svd", "sparse": True},
        "fault": "Rows with no stored entry are dropped from a sparse fit.",
        "trigger": "Sparse input with an empty row, and more than k rows that are not empty.",
    },
    "juniper": {
        "declare": {"accuracy": "approximate", "oversamples": 10, "power_steps": 7},
        "fault": "Each power step restarts from the first sketch, so one step is made, not seven.",
        "trigger": "Slowly decaying spectra with rank well above k + 10.",
    },
    "Kapok": {
        "declare": {"accuracy": "svd"},
        "fault": "inverse_transform undoes whitening with the variances, not the deviations.",
        "trigger": "whiten=True and inverse_transform, unless the variances are one.",
    },
    "larch": {
        "declare": {"accuracy": "svd"},
        "fault": "Weights are cast to integers when the data are integers.",
        "trigger": "Integer X with fractional weights.",
    },
    "maple": {
        "declare": {"accuracy": "svd"},
        "fault": "Repeated singular values are discarded as ghost copies after a full SVD.",
        "trigger": "A non-zero tie within the first k, with k below min(n, p); it resembles a single start vector.",
    },
    "Nutmeg": {
        "declare": {"accuracy": "svd", "standardizes": True},
        "fault": "inverse_transform adds the mean before it restores the scale.",
        "trigger": "inverse_transform with non-zero means and deviations other than one.",
    },
    "oak": {
        "declare": {"accuracy": "covariance", "limits": {"max_columns": 1000}},
        "fault": "Row blocks have inclusive ends, so each boundary row is counted twice.",
        "trigger": "More than 6000 rows.",
    },
    "Pine": {
        "declare": {"accuracy": "svd"},
        "fault": "fit overwrites a fractional n_components with the count that it chose.",
        "trigger": "A refit with a fraction, on data that need another count.",
    },
    "quince": {
        "declare": {"accuracy": "svd"},
        "fault": "Centred data are quantized to 23-bit fixed point before a double-precision SVD.",
        "trigger": "Nearly all inputs, by about 1e-7 of the largest entry; it resembles single precision.",
    },
    "Rowan": {
        "declare": {"accuracy": "svd"},
        "fault": "The log determinant counts min(n, p) - k noise directions, not p - k.",
        "trigger": "score_samples after a fit with more columns than rows.",
    },
    "spruce": {
        "declare": {"accuracy": "svd"},
        "fault": "Columns are read in memory order, ignoring the sign of their stride.",
        "trigger": "A view with reversed columns, such as X[:, ::-1].",
    },
    "teak": {
        "declare": {"accuracy": "covariance", "limits": {"max_rows": 1000}},
        "fault": "Double centring of the squared distances omits the factor of one half.",
        "trigger": "Any data that vary: variances are doubled, which resembles a wrong divisor.",
    },
    "Upas": {
        "declare": {"accuracy": "svd"},
        "fault": "The first partial_fit after fit discards what fit had learnt.",
        "trigger": "fit followed by partial_fit.",
    },
    "viburnum": {
        "declare": {"accuracy": "svd"},
        "fault": "Rank is taken from a running determinant, which underflows, and later variances are zeroed.",
        "trigger": "The product of the first k variances is below 5e-324; it resembles an absolute threshold.",
    },
    "Walnut": {
        "declare": {"accuracy": "svd"},
        "fault": "The mean is weighted by the square roots of the weights.",
        "trigger": "Unequal positive sample weights.",
    },
    "yew": {
        "declare": {"accuracy": "covariance", "limits": {"max_columns": 1000}},
        "fault": "Positions in the packed covariance triangle are held in 16 bits and wrap.",
        "trigger": "362 or more columns.",
    },
    "Zelkova": {
        "declare": {"accuracy": "svd", "standardizes": True},
        "fault": "A column within a relative 1e-5 of its mean is taken for constant and left unscaled.",
        "trigger": "A varying column whose offset exceeds 1e5 times its largest deviation from the mean.",
    },
    "acacia": {
        "declare": {"accuracy": "svd"},
        "fault": "The retained components are given a varimax rotation.",
        "trigger": "k of 2 or more; it resembles unsorted or unconverged output.",
    },
    "Balsa": {
        "declare": {"accuracy": "svd"},
        "fault": "Whitening factors are cached at the first transform and survive a refit.",
        "trigger": "whiten=True: transform, refit on other data with the same k, transform.",
    },
    "cypress": {
        "declare": {"accuracy": "svd", "sparse": True},
        "fault": "The total variance of sparse input leaves out the implicit zeros.",
        "trigger": "Ratios of sparse input with implicit zeros and non-zero means.",
    },
    "Damson": {
        "declare": {"accuracy": "svd"},
        "fault": "The Woodbury formula uses the variances without subtracting the noise.",
        "trigger": "get_precision with k < p.",
    },
    "ebony": {
        "declare": {"accuracy": "svd"},
        "fault": "A pivoted QR before the SVD drops rows below 1e-7 of its first pivot.",
        "trigger": "Requested singular values near or below 1e-7 of the first.",
    },
    "Fig": {
        "declare": {"accuracy": "svd"},
        "fault": "partial_fit keeps references to the batches, not copies.",
        "trigger": "The caller reuses or changes a float64 batch buffer between calls.",
    },
    "guava": {
        "declare": {"accuracy": "svd"},
        "fault": "The final Rayleigh-Ritz rotation is applied transposed.",
        "trigger": "k of 2 or more: components mix by about 2%, which resembles early stopping.",
    },
    "holly": {
        "declare": {"accuracy": "svd"},
        "fault": "The mean of float32 input is summed sequentially in float32.",
        "trigger": "float32 input, clearly so with many rows and an offset.",
    },
    "Ilex": {
        "declare": {"accuracy": "svd"},
        "fault": "fit_transform returns scores from before the signs of the components are fixed.",
        "trigger": "fit_transform, whenever a component is flipped.",
    },
    "jarrah": {
        "declare": {"accuracy": "svd"},
        "fault": "A weight of zero is taken for missing and replaced with one.",
        "trigger": "Weights that include a zero.",
    },
    "Karri": {
        "declare": {"accuracy": "svd"},
        "fault": "A refit is skipped when the abbreviated printout of the data is unchanged.",
        "trigger": "A refit on more than 1000 cells of the same shape with the same 3 x 3 corners.",
    },
    "linden": {
        "declare": {"accuracy": "covariance", "limits": {"max_columns": 1000}},
        "fault": "The cross product of Boolean input is taken in Boolean arithmetic.",
        "trigger": "Input of dtype bool.",
    },
    "myrtle": {
        "declare": {"accuracy": "svd"},
        "fault": "Only the first 20 rows are checked for NaN, and later ones are read as zero.",
        "trigger": "NaN after row 20 and none before.",
    },
    "neem": {
        "declare": {"accuracy": "svd"},
        "fault": "Whitening floors each deviation at 1e-3 of the first.",
        "trigger": "whiten=True with a retained variance below 1e-6 of the first.",
    },
    "olive": {
        "declare": {"accuracy": "svd"},
        "fault": "Ratios are the mean squared correlations with the columns, as for standardized data.",
        "trigger": "Columns of unequal variance.",
    },
}
