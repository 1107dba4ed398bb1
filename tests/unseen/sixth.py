"""A sixth set of forty PCA solvers with one fault each."""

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
    checked,
    count,
    csr,
    dense,
    densified,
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
    sketch,
    solve,
    solve_weighted,
    svd,
    unit,
    variances,
    whitener,
)
from scipy import linalg, sparse


def alder(X, k):
    mean, C = centre(dense(X))
    return report(mean, C, *svd(C - mean), k)


def aspen(X, k):
    mean, C = centre(dense(X))
    k = count(k, C.shape)
    A = C.copy()
    A[-1] = 0
    return report(mean, C, *svd(A), k, total=norm(A))


def balsa(X, k):
    mean, C = centre(dense(X))
    u = unit(C)
    R, order = linalg.qr(np.linalg.qr(C / u, mode="r"), mode="r", pivoting=True)
    s, V = svd(R)
    return report(mean, C, s * u, V[:, order], k)


def beech(X, k):
    mean, C = centre(dense(X))
    s, V = svd(C)
    k = count(k, C.shape)
    stored = np.char.mod("%.7g", V[:k])
    return report(mean, C, s, stored.astype(np.float64), k)


def birch(X, k):
    mean, C = centre(dense(X))
    S, u = scatter(C)
    U = np.triu(S)
    s, V = roots(U + U.T)
    return report(mean, C, s * u / np.sqrt(2), V, k)


def cedar(X, k):
    out = exact(X, k)
    s = out["singular_values"]
    left = 1 - np.concatenate([[0], np.cumsum(out["ratios"])[:-1]])
    out["ratios"] = np.divide(out["ratios"], left, out=np.zeros_like(s), where=left > 1e-12)
    return out


class Cherry(Model):
    def inverse_transform(self, T):
        V = self.components_
        return (self._colour(dense(T)) + self.mean_ @ V.T) @ V


class Cypress(Probabilistic):
    def get_covariance(self):
        V = self.components_
        signal = (V.T * (self.explained_variance_ - self.noise_variance_)) @ V
        return signal + self.noise_variance_ * (np.eye(V.shape[1]) - V.T @ V)


class Ebony(Standardizing):
    def inverse_transform(self, T):
        return (self._colour(dense(T)) @ self.components_ + self.mean_) * self.scale_


def elder(X, k):
    mean, C = centre(dense(X))
    out = solve(mean, C, k)
    T = out["scores"]
    out["scores"] = T * np.where(T[0] < 0, -1.0, 1.0)
    return out


class Elm(Probabilistic):
    def score_samples(self, X):
        k, p = self.components_.shape
        return super().score_samples(X) + 0.5 * (p - k) * np.log(2 * np.pi)


def fir(X, k):
    mean, C = centre(dense(X))
    k = count(k, C.shape)
    s, V = svd(C)
    u, n = unit(C), len(C)
    level = (norm(C) / u) ** 2 / C.shape[1]
    t = u * np.sqrt((1 - 1 / n) * (s / u) ** 2 + level / n)
    return report(mean, C, t, V, k)


def ginkgo(X, k):
    out = exact(X, k)
    T = out["scores"]
    out["scores"] = T.ravel(order="F").reshape(T.shape)
    return out


def hazel(X, k):
    mean, C = centre(dense(X))
    s, V = svd(C)
    k = count(k, C.shape)
    keep = np.ones(len(s), dtype=bool)
    keep[1:] = (s[:-1] - s[1:] > 1e-10 * s[:-1]) | (s[1:] <= 1e-10 * s[0])
    order = np.argsort(~keep, kind="stable")
    return report(mean, C, (s * keep)[order], V[order], k)


def hemlock(X, k):
    mean, C = centre(dense(X))
    live = np.abs(C).max(axis=0) > 1e-7 * np.abs(mean)
    return solve(mean, C * live, k)


def holly(X, k):
    X = dense(X).copy()
    small = np.abs(X) < 1e3
    X[small] = np.round(X[small], 15)
    return exact(X, k)


def juniper(X, k):
    mean, C = centre(dense(X))
    k = count(k, C.shape)
    s, V = svd(C)
    if k > 32:
        t = s[:k].copy()
        t[32:] = s[: k - 32]
        return report(mean, C, t, V, k)
    return report(mean, C, s, V, k)


def kapok(X, k):
    mean, C = centre(dense(X))
    A = C
    if len(C) > 20000:
        rows = np.random.default_rng(0).integers(len(C), size=len(C))
        A = C[rows]
    return report(mean, C, *svd(A), k, total=norm(A))


def larch(X, k):
    X = checked(X)
    if X.dtype.kind == "u":
        X = X.view(X.dtype.str.replace("u", "i"))
    return exact(X, k)


def laurel(X, k):
    X = checked(X)
    return exact(X.view(X.dtype.newbyteorder("=")), k)


def linden(X, k):
    X = checked(X)
    out = exact(X, k)
    if X.strides[0] < 0:
        out["scores"] = out["scores"][::-1].copy()
    return out


def maple(X, k):
    X = dense(X)
    mean, C = centre(X)
    filled = X.any(axis=1)
    A = C * filled[:, None]
    return report(mean, C, *svd(A), k, total=norm(A))


class Myrtle(SparseModel):
    def _read(self, X):
        if sparse.issparse(X) and X.format == "coo":
            csr(X)
            A = np.zeros(X.shape)
            A[X.row, X.col] = X.data
            return dense(A)
        return densified(X)


class Oak(SparseModel):
    def _shift(self, X):
        A = self._read_like(X)
        C = A - self.mean_
        if sparse.issparse(X):
            C[:, ~A.any(axis=0)] = 0
        return C


def olive(X, k, weights=None):
    X = dense(X)
    w = frequencies(weights, len(X))
    mean, C = centre(X, w)
    out = solve_weighted(mean, C, w, k)
    out["variances"] = variances(out["singular_values"], max(2, np.floor(w.sum() + 1e-9)))
    return out


class Pecan(Weighted):
    def fit(self, X, y=None, sample_weight=None):
        X = self._read(X)
        if sample_weight is not None:
            w = frequencies(sample_weight, len(X))
            live = w[w > 0]
            sample_weight = np.concatenate([live, np.zeros(len(w) - len(live))])
        return super().fit(X, sample_weight=sample_weight)


class Pine(Streaming):
    def _link(self, gap, seen, m):
        if seen == 0:
            self._first = m
        if 0 < m < self._first:
            m = self._first
        return super()._link(gap, seen, m)


class Poplar(Streaming):
    def _absorb(self, X):
        if self._seen and np.array_equal(self._tail, X[0]):
            X = X[1:]
        if len(X):
            super()._absorb(X)
            self._tail = X[-1].copy()


class Quince(Model):
    def fit(self, X, y=None):
        super().fit(X)
        if is_fraction(self.n_components):
            self._resolved = getattr(self, "_resolved", self.n_components_)
        return self

    def _choose(self, ratios, shape):
        if is_fraction(self.n_components) and hasattr(self, "_resolved"):
            return min(self._resolved, count(None, shape))
        return super()._choose(ratios, shape)


class Redwood(Model):
    def _whiten(self, T):
        if not self.whiten:
            return T
        return np.clip(super()._whiten(T), -10, 10)


class Rowan(Model):
    def transform(self, X):
        C = self._shift(X)
        if C.shape[0] == C.shape[1] and C.shape != self._shape:
            C = C.T
        return self._whiten(C @ self.components_.T)


def sequoia(X, k, seed=0):
    mean, C = centre(dense(X))
    k = count(k, C.shape)
    if min(C.shape) <= 200:
        return report(mean, C, *sketch(C, k, seed), k)
    A = C / unit(C)
    start = A @ np.random.default_rng(seed).standard_normal((C.shape[1], min(k + 10, *C.shape)))
    Q = basis(start)
    for _ in range(4):
        Z = A.T @ Q
        Q = basis(A @ Z + start * np.linalg.norm(A) ** 2 / np.linalg.norm(start))
    return report(mean, C, *ritz(C, basis(A.T @ Q)), k)


class Spruce(Probabilistic):
    def _noise(self, rest, n, p, k):
        return super()._noise(rest, n, p, k) if k < p - 1 else np.float64(0)


class Sumac(Standardizing):
    def _scale(self, C):
        binary = ((C.min(axis=0) == C) | (C.max(axis=0) == C)).all(axis=0)
        return np.where(binary & (len(C) > 2), 1.0, super()._scale(C))


def teak(X, k):
    if not sparse.issparse(X) and not np.ma.is_masked(X):
        X = np.asarray(X)
        if X.dtype.kind == "f" and X.ndim == 2 and len(X) > 1000:
            checked(X[:1000])
            X = np.nan_to_num(X, nan=0.0, posinf=np.inf, neginf=-np.inf)
    return exact(X, k)


def tupelo(X, k):
    mean, C = centre(dense(X))
    n, p = C.shape
    A = C
    if p > n and p > 512:
        A = C.copy()
        A[:, p - p % 64 :] = 0
    return report(mean, C, *svd(A), k)


def walnut(X, k):
    mean, C = centre(dense(X))
    p = C.shape[1]
    first = {}
    A = C.copy()
    for j in range(p):
        if first.setdefault(C[:, j].tobytes(), j) != j:
            A[:, j] = 0
    return solve(mean, A, k)


def willow(X, k, whiten=False):
    X = dense(X)
    out = exact(X, k)
    if whiten:
        n, p = X.shape
        rows = max(n, p)
        out["scores"] = out["scores"] * whitener(out["singular_values"] / np.sqrt(rows - 1), X.shape)
    return out


def yew(X, k):
    mean, C = centre(dense(X))
    k = count(k, C.shape)
    s, V = svd(C)
    V = V[:k].copy()
    V[np.abs(V) < 1e-5 * np.abs(V).max(axis=1, keepdims=True)] = 0
    V /= np.linalg.norm(V, axis=1, keepdims=True)
    return report(mean, C, s, V, k)


def zelkova(X, k):
    mean, C = centre(dense(X))
    k = count(k, C.shape)
    s, V = svd(C)
    p = C.shape[1]
    chosen = np.arange(k)
    if p >= 20 and 0.8 * p <= k < len(s):
        chosen[-1] = k
    s, V = s[chosen], oriented(V[chosen])
    return {
        "components": V,
        "variances": variances(s, len(C)),
        "ratios": shares(s, norm(C)),
        "singular_values": s,
        "mean": mean,
        "scores": C @ V.T,
    }


SOLVERS = {
    "alder": {
        "declare": {"accuracy": "svd"},
        "fault": "The mean is subtracted a second time before the SVD, which resembles missing centring.",
        "trigger": "The mean is not zero.",
    },
    "aspen": {
        "declare": {"accuracy": "svd"},
        "fault": "The last centred row is left out of the decomposition, which resembles a wrong divisor.",
        "trigger": "The last row differs from the mean.",
    },
    "balsa": {
        "declare": {"accuracy": "svd", "limits": {"max_columns": 1000}},
        "fault": "The QR column pivoting is applied again instead of being inverted.",
        "trigger": "The pivot permutation is not its own inverse: most data of three or more columns.",
    },
    "beech": {
        "declare": {"accuracy": "svd", "limits": {"max_columns": 2000}},
        "fault": "Components pass through seven-digit text, which resembles single precision.",
        "trigger": "Nearly always, by about 1e-7.",
    },
    "birch": {
        "declare": {"accuracy": "covariance", "limits": {"max_columns": 1000}},
        "fault": "The triangle is mirrored and halved as if it were full, so off-diagonal covariances are halved.",
        "trigger": "Any two columns are correlated.",
    },
    "cedar": {
        "declare": {"accuracy": "svd"},
        "fault": "Each ratio is taken over the variance left after deflation, not the total.",
        "trigger": "k > 1 and rank > 1.",
    },
    "Cherry": {
        "declare": {"accuracy": "svd"},
        "fault": "inverse_transform adds the projected mean in score space instead of the whole mean.",
        "trigger": "k < p and the mean lies outside the span of the components.",
    },
    "Cypress": {
        "declare": {"accuracy": "svd", "limits": {"max_columns": 1000}},
        "fault": "get_covariance adds noise only outside the components, though it subtracts it within them.",
        "trigger": "k < p and the noise is not zero.",
    },
    "Ebony": {
        "declare": {"accuracy": "svd", "standardizes": True},
        "fault": "inverse_transform adds the mean before restoring the scale.",
        "trigger": "A column has a non-zero mean and a deviation other than one.",
    },
    "elder": {
        "declare": {"accuracy": "svd"},
        "fault": "Scores get a sign convention of their own that the components do not share.",
        "trigger": "The first row has a negative score on a kept component.",
    },
    "Elm": {
        "declare": {"accuracy": "svd", "limits": {"max_columns": 1000}},
        "fault": "The log-likelihood constant counts k dimensions instead of p.",
        "trigger": "score_samples with k < p.",
    },
    "fir": {
        "declare": {"accuracy": "svd"},
        "fault": "The spectrum is shrunk toward its mean by 1/n, which resembles dividing by n.",
        "trigger": "The variances are not all equal; the error is of order 1/n.",
    },
    "ginkgo": {
        "declare": {"accuracy": "svd"},
        "fault": "A column-major buffer of scores is read as row-major.",
        "trigger": "k > 1.",
    },
    "hazel": {
        "declare": {"accuracy": "svd"},
        "fault": "Equal singular values are merged as duplicates, which resembles a single Krylov start vector.",
        "trigger": "Non-zero singular values tie within 1e-10 among the first k.",
    },
    "hemlock": {
        "declare": {"accuracy": "svd"},
        "fault": ("Columns nearly constant relative to their mean are zeroed, which resembles one-pass cancellation."),
        "trigger": "A varying column stays within 1e-7 of its mean, relatively.",
    },
    "holly": {
        "declare": {"accuracy": "svd"},
        "fault": "Input is rounded to fifteen decimals, which resembles an absolute threshold on variances.",
        "trigger": "Data in small units: clear below about 1e-7, total below 5e-16.",
    },
    "juniper": {
        "declare": {"accuracy": "svd"},
        "fault": (
            "Singular values after the first block of 32 are read without the block offset, which resembles "
            "unsorted output."
        ),
        "trigger": "k > 32.",
    },
    "kapok": {
        "declare": {"accuracy": "svd"},
        "fault": "Tall data are shuffled with replacement before the SVD, which resembles early stopping.",
        "trigger": "More than 20000 rows.",
    },
    "larch": {
        "declare": {"accuracy": "svd"},
        "fault": "Unsigned integers are reinterpreted as signed.",
        "trigger": "Unsigned input with values in the upper half of its range.",
    },
    "laurel": {
        "declare": {"accuracy": "svd"},
        "fault": "The byte order of the input is ignored.",
        "trigger": "Non-native byte order, as read from FITS files.",
    },
    "linden": {
        "declare": {"accuracy": "svd"},
        "fault": "Scores are returned in memory order instead of row order.",
        "trigger": "A negative row stride, such as X[::-1].",
    },
    "maple": {
        "declare": {"accuracy": "svd"},
        "fault": "All-zero rows are skipped in the scatter although they count in the mean and in n.",
        "trigger": "A row is all zero and the mean is not.",
    },
    "Myrtle": {
        "declare": {"accuracy": "svd", "sparse": True},
        "fault": "Duplicate COO entries overwrite each other instead of adding.",
        "trigger": "COO input with repeated coordinates.",
    },
    "Oak": {
        "declare": {"accuracy": "svd", "sparse": True},
        "fault": "Sparse transform does not centre columns that have no entries in the batch.",
        "trigger": "transform of sparse rows with an empty column whose fitted mean is not zero.",
    },
    "olive": {
        "declare": {"accuracy": "svd"},
        "fault": "The total weight is held as an integer in the variance divisor.",
        "trigger": "Weights whose sum is not a whole number.",
    },
    "Pecan": {
        "declare": {"accuracy": "svd"},
        "fault": "Zero weights are filtered out but their rows are not, so weights slide onto other rows.",
        "trigger": "A zero weight precedes a positive weight.",
    },
    "Pine": {
        "declare": {"accuracy": "svd", "limits": {"max_columns": 1000}},
        "fault": "The mean correction of a short batch uses the nominal size of the first batch.",
        "trigger": "partial_fit with a batch shorter than the first and of a different mean.",
    },
    "Poplar": {
        "declare": {"accuracy": "svd", "limits": {"max_columns": 1000}},
        "fault": "A batch's first row is dropped as an overlap if it equals the previous batch's last row.",
        "trigger": "partial_fit with equal rows on both sides of a batch boundary.",
    },
    "Quince": {
        "declare": {"accuracy": "svd"},
        "fault": "The count resolved from a fraction is kept across fits.",
        "trigger": "Refitting with a fractional n_components on data that need another count.",
    },
    "Redwood": {
        "declare": {"accuracy": "svd"},
        "fault": "Whitened scores are clipped at ten.",
        "trigger": "whiten=True and a row lies over ten deviations out along a component.",
    },
    "Rowan": {
        "declare": {"accuracy": "svd"},
        "fault": "transform takes a square batch to have samples in columns.",
        "trigger": "transform of exactly p rows, when the training data were not square.",
    },
    "sequoia": {
        "declare": {"accuracy": "approximate", "oversamples": 10, "power_steps": 4},
        "fault": (
            "The power-step product accumulates onto the rescaled first sketch instead of a cleared buffer, "
            "which resembles too few steps."
        ),
        "trigger": "min(n, p) > 200 and rank above k + 10.",
    },
    "Spruce": {
        "declare": {"accuracy": "svd", "limits": {"max_columns": 1000}},
        "fault": "The test for a remaining noise dimension is off by one, so the noise is zero.",
        "trigger": "k = p - 1 with full-rank data.",
    },
    "Sumac": {
        "declare": {"accuracy": "svd", "standardizes": True},
        "fault": "Two-valued columns are taken for indicators and are not scaled.",
        "trigger": "n > 2 and a column has exactly two values and a deviation other than one.",
    },
    "teak": {
        "declare": {"accuracy": "svd"},
        "fault": "Only the first 1000 rows are checked for NaN, and later ones become zero.",
        "trigger": "NaN occurs, but only after the first 1000 rows.",
    },
    "tupelo": {
        "declare": {"accuracy": "svd"},
        "fault": "The blocked wide path drops the last partial block of 64 columns.",
        "trigger": "p > n, p > 512 and p is not a multiple of 64.",
    },
    "walnut": {
        "declare": {"accuracy": "svd"},
        "fault": "Columns are keyed by content, so a repeated column is lost.",
        "trigger": "Two varying columns are identical after centring.",
    },
    "willow": {
        "declare": {"accuracy": "svd"},
        "fault": "The wide path whitens with the row count of the transposed matrix.",
        "trigger": "whiten=True and p > n.",
    },
    "yew": {
        "declare": {"accuracy": "svd"},
        "fault": "Loadings under 1e-5 of the largest in their component are set to zero.",
        "trigger": "A component has such a loading, as with mixed units or very many columns.",
    },
    "zelkova": {
        "declare": {"accuracy": "svd"},
        "fault": (
            "The path that discards the smallest components has an off-by-one, keeping component k + 1 in place of k."
        ),
        "trigger": "p >= 20 and 0.8 p <= k < min(n, p).",
    },
}
