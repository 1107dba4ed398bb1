"""A third set of forty PCA solvers with one fault each."""

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

# isort: split
from base import (
    EPS,
    Model,
    Probabilistic,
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
    signs,
    sketch,
    solve,
    solve_weighted,
    svd,
    unit,
    variances,
    whitener,
)


def prepared(X, k):
    X = dense(X)
    k = count(k, X.shape)
    return *centre(X), k


def narrow(C, most):
    if C.shape[1] > most:
        raise ValueError(f"more than {most} columns are unsupported")
    return C


def acacia(X, k):
    mean, C, k = prepared(X, k)
    n, p = C.shape
    if n <= 4096 or p > 256:
        return solve(mean, C, k)
    blocks = [C[i : i + 4096] for i in range(0, n, 4096)]
    R = np.vstack([np.linalg.qr(block, mode="r") for block in blocks if len(block) >= p])
    return report(mean, C, *svd(R), k)


class Alder(Model):
    def inverse_transform(self, T):
        return (self._colour(dense(T)) + self.components_ @ self.mean_) @ self.components_


def almond(X, k):
    mean, C, k = prepared(X, k)
    S, u = scatter(narrow(C, 1000))
    S[np.diag_indices_from(S)] *= 1.003
    V = roots(S)[1][:k]
    s = u * np.linalg.norm((C / u) @ V.T, axis=0)
    order = np.argsort(-s, kind="stable")
    return report(mean, C, s[order], V[order], k)


def aspen(X, k):
    if not sparse.issparse(X):
        return exact(X, k)
    A = csr(X).tocsc()
    mean, C, k = prepared(A.toarray(), k)
    u = unit(np.append(A.data, 0.0))
    sums = np.add.reduceat(np.append(A.data / u, 0.0), A.indptr[:-1])
    few = np.diff(A.indptr) < A.shape[0] / 2
    mean[few] = sums[few] / A.shape[0] * u
    C[:, few] = A[:, np.flatnonzero(few)].toarray() - mean[few]
    return solve(mean, C, k)


class Balsa(Streaming):
    def _link(self, gap, seen, m):
        pairs = np.array([seen, m], dtype=np.uint32).prod(dtype=np.uint32)
        return gap * np.sqrt(float(pairs) / (seen + m))


def banyan(X, k):
    mean, C, k = prepared(X, k)
    s, V = svd(C)
    result = report(mean, C, s, V, k)
    energy = (s / unit(s)) ** 2
    total = np.cumsum(energy[::-1])[::-1]
    live = whitener(s / unit(s), C.shape) > 0
    result["ratios"] = np.divide(energy, total, out=np.zeros_like(s), where=live)[:k]
    return result


def baobab(X, k):
    mean, C, k = prepared(X, k)
    level = np.abs(C).max(axis=0) <= 1e-7 * np.abs(mean)
    C[:, level] = 0
    return solve(mean, C, k)


class Beech(Probabilistic):
    def get_covariance(self):
        V = self.components_
        return (V.T * self.explained_variance_) @ V + self.noise_variance_ * np.eye(V.shape[1])


def birch(X, k, weights=None):
    X = checked(X)
    k = count(k, X.shape)
    w = frequencies(weights, len(X))
    w = frequencies(w.astype(np.float64 if X.dtype.kind == "f" else np.int64), len(X))
    return solve_weighted(*centre(dense(X), w), w, k)


def boxwood(X, k, seed=0):
    mean, C, k = prepared(X, k)
    n, p = C.shape
    if n >= p:
        return report(mean, C, *sketch(C, k, seed), k)
    A = C / unit(C)
    Q = basis(A.T @ np.random.default_rng(seed).standard_normal((n, min(k + 10, n))))
    return report(mean, C, *ritz(C, Q), k)


class Carob(Model):
    _gain = None

    def _whiten(self, T):
        if not self.whiten:
            return T
        if self._gain is None or len(self._gain) != self.n_components_:
            self._gain = whitener(self._sd, self._shape)
        return T * self._gain


def cedar(X, k):
    mean, C, k = prepared(X, k)
    s, V = svd(C)
    labels = [np.format_float_positional(value) for value in variances(s[:k], len(C))]
    order = sorted(range(k), key=labels.__getitem__, reverse=True)
    return report(mean, C, s[order], V[order], k)


def cherry(X, k):
    X = checked(X)
    n, p = X.shape
    if X.strides[1] == X.itemsize and X.strides[0] > p * X.itemsize:
        X = np.lib.stride_tricks.as_strided(X, (n, p), (p * X.itemsize, X.itemsize), writeable=False)
    return exact(X, k)


class Chestnut(Standardizing):
    def _scale(self, C):
        sd = deviations(C)
        moving = C.any(axis=0)
        return np.where(sd > 1e-6 * sd[moving].max(initial=0), sd, 1.0)


def cypress(X, k):
    mean, C, k = prepared(X, k)
    return report(mean, C, *svd(C[1:] if k < len(C) else np.vstack([C[1:], np.zeros_like(mean)])), k)


class Dogwood(Model):
    def _choose(self, ratios, shape):
        k = super()._choose(ratios, shape)
        return min(k, 50) if is_fraction(self.n_components) else k


def ebony(X, k):
    mean, C, k = prepared(X, k)
    S, u = scatter(narrow(C, 1000))
    size = np.sqrt(np.diag(S))
    groups, label = connected_components(np.abs(S) > 16 * EPS * np.outer(size, size), directed=False)
    values, vectors = [], []
    for group in np.argsort(-np.bincount(label, np.diag(S), groups), kind="stable"):
        columns = np.flatnonzero(label == group)
        s, W = roots(S[np.ix_(columns, columns)])
        V = np.zeros((len(s), len(S)))
        V[:, columns] = W
        values.extend(s)
        vectors.extend(V)
        if len(values) >= k:
            break
    order = np.argsort(-np.array(values), kind="stable")
    return report(mean, C, u * np.array(values)[order], np.array(vectors)[order], k)


def elder(X, k):
    X = checked(X)
    count(k, X.shape)
    if X.dtype.kind not in "iu":
        return exact(X, k)
    mean, C = centre((X - X[0]).astype(np.float64))
    return solve(mean + X[0], C, k)


class Elm(Probabilistic):
    def score_samples(self, X):
        k, p = self.components_.shape
        self._require_regular()
        C = self._shift(X)
        T = C @ self.components_.T
        distance = ((T / self._sd) ** 2).sum(axis=1)
        if k < p:
            distance += (((C - T @ self.components_) / self._noise_sd) ** 2).sum(axis=1)
        return -0.5 * (distance + self._log_determinant() + k * np.log(2 * np.pi))


def fig(X, k, whiten=False):
    result = exact(X, k)
    if whiten:
        T, V = result["scores"], result["components"]
        T = T * whitener(result["singular_values"] / np.sqrt(len(T) - 1), (len(T), V.shape[1]))
        result["scores"] = T @ V if V.shape[0] == V.shape[1] else T
    return result


def ginkgo(X, k):
    mean, C, k = prepared(X, k)
    C = C - mean
    return solve(mean, C, k)


class Guava(Weighted):
    def fit(self, X, y=None, sample_weight=None):
        X = self._read(X)
        w = frequencies(sample_weight, len(X))
        return super().fit(X, sample_weight=None if len(X) > 1 and np.ptp(w) == 0 else w)


def hawthorn(X, k):
    mean, C, k = prepared(X, k)
    s, V = svd(C)
    keys = np.round(s / unit(s), 12)
    order = [int(np.argmax(keys == key)) if key > 1e-6 else i for i, key in enumerate(keys[:k])]
    return report(mean, C, s, V[order], k)


def hazel(X, k):
    result = exact(X, k)
    result["scores"] = result["scores"] * signs(result["scores"].T)
    return result


class Hemlock(Model):
    def _centre(self, X):
        mean, C = centre(X)
        if X.flags.f_contiguous and not X.flags.c_contiguous and X.flags.writeable:
            X[...] = C
        return mean, C


def hickory(X, k):
    mean, C, k = prepared(X, k)
    S, u = scatter(narrow(C, 1000))
    shift = (len(C) - 1) / np.clip(u, 1e-100, 1e100) ** 2
    values, vectors = np.linalg.eigh(S + shift * np.eye(len(S)))
    return report(mean, C, u * np.sqrt(np.maximum(values[::-1] - shift, 0)), vectors.T[::-1], k)


class Holly(Standardizing):
    def _centre(self, X):
        count(None, X.shape)
        mean, C = centre(X)
        self.scale_ = self._scale(X)
        return mean, C / self.scale_


def juniper(X, k):
    if sparse.issparse(X):
        A = csr(X).toarray()
        if X.format == "coo":
            A[X.row, X.col] = X.data
        X = A
    return exact(X, k)


def kapok(X, k):
    mean, C, k = prepared(X, k)
    s, V = svd(C)
    columns = np.arange(C.shape[1]).astype(np.uint16)
    return report(mean, C, s, V[:k, columns], k)


class Larch(Streaming):
    def _link(self, gap, seen, m):
        return super()._link(gap, seen, m) if m > 1 else np.zeros_like(gap)


def laurel(X, k):
    mean, C, k = prepared(X, k)
    R = np.linalg.qr(narrow(C, 400), mode="r")
    text = " ".join(f"{value:g}" for value in R.ravel().tolist())
    R = np.array(text.split(), dtype=np.float64).reshape(R.shape)
    return report(mean, C, *svd(R), k)


def linden(X, k, seed=0):
    mean, C, k = prepared(X, k)
    A = C / unit(C)
    Y = A @ np.random.default_rng(seed).standard_normal((C.shape[1], min(k + 10, *C.shape)))
    for _ in range(5):
        Y = A @ (A.T @ Y)
        Y /= unit(Y, axis=0)
    return report(mean, C, *ritz(C, basis(A.T @ basis(Y))), k)


class Magnolia(Model):
    def _shift(self, X):
        X = self._read_like(X)
        return X - (self.mean_[:, None] if len(X) == len(self.mean_) else self.mean_)


def maple(X, k):
    mean, C, k = prepared(X, k)
    s, V = svd(C)
    u, p = unit(s), C.shape[1]
    energy = (s / u) ** 2
    return report(mean, C, u * np.sqrt(0.99 * energy + 0.01 * energy.sum() / p), V, k)


def myrtle(X, k):
    if sparse.issparse(X) or np.ma.is_masked(X):
        return exact(X, k)
    X = np.asarray(X)
    if X.ndim == 2 and X.dtype.kind == "f":
        checked(X[:100])
        X = np.where(np.isnan(X), 0, X)
    return exact(X, k)


class Olive(Probabilistic):
    def _log_determinant(self):
        k, p = self.components_.shape
        spectrum = np.concatenate([self._sd, np.full(p - k, self._noise_sd)])
        with np.errstate(all="ignore"):
            return np.log(np.prod(spectrum**2))


def poplar(X, k):
    mean, C, k = prepared(X, k)
    s, V = svd(C)
    keep = np.arange(len(s))
    if 0.8 * len(s) <= k < len(s):
        keep = np.delete(keep, np.arange(k - 1, len(s) - 1))
    return report(mean, C, s[keep], V[keep], k)


RECENT = {}


def quince(X, k):
    X = dense(X)
    k = count(k, X.shape)
    key = (X.shape, k, X[:3].tobytes(), X[-3:].tobytes())
    if key not in RECENT:
        RECENT.clear()
        RECENT[key] = exact(X, k)
    return {name: value.copy() for name, value in RECENT[key].items()}


def rowan(X, k):
    X = checked(X)
    count(k, X.shape)
    if X.dtype != np.float32:
        return exact(X, k)
    u = unit(dense(X), axis=0)
    mean = u * (np.cumsum(X / u, axis=0, dtype=np.float32)[-1].astype(np.float64) / len(X))
    return solve(mean, X - mean, k)


def willow(X, k):
    mean, C, k = prepared(X, k)
    L = svd(narrow(C, 400))[1][:k].T
    B = L
    for _ in range(10):
        U, _, W = np.linalg.svd(L.T @ (B**3 - B * (B**2).mean(axis=0)))
        B = L @ U @ W
    s = np.array([norm(column) for column in (C @ B).T])
    order = np.argsort(-s, kind="stable")
    return report(mean, C, s[order], B.T[order], k)


SOLVERS = {
    "acacia": {
        "declare": {"accuracy": "svd"},
        "fault": "The blocked QR leaves out a last block that has fewer rows than there are columns.",
        "trigger": "More than 4096 rows, at most 256 columns, and 0 < n mod 4096 < p.",
    },
    "Alder": {
        "declare": {"accuracy": "svd"},
        "fault": (
            "inverse_transform adds the mean before leaving component space, so only its projection is restored."
        ),
        "trigger": "inverse_transform with k < p and a mean outside the span of the components: most inputs.",
    },
    "almond": {
        "declare": {"accuracy": "covariance", "limits": {"max_columns": 1000}},
        "fault": (
            "The covariance's diagonal is multiplied by 1.003 before a fully converged eigendecomposition, "
            "which looks like early stopping."
        ),
        "trigger": "Correlated columns of unequal variance: most inputs.",
    },
    "aspen": {
        "declare": {"accuracy": "svd", "sparse": True},
        "fault": (
            "Sparse column sums use reduceat, which gives an empty column the next stored value instead of zero."
        ),
        "trigger": (
            "Sparse input with a column that stores nothing, followed by a column that stores a non-zero value."
        ),
    },
    "Balsa": {
        "declare": {"accuracy": "svd"},
        "fault": (
            "The product of the rows seen and the batch's rows wraps in 32 unsigned bits in the mean- correction term."
        ),
        "trigger": (
            "partial_fit with rows seen times batch rows at least 2**32 (two batches of 70,000) and differing "
            "batch means."
        ),
    },
    "banyan": {
        "declare": {"accuracy": "svd"},
        "fault": "Each ratio is over the variance left after deflating the earlier components, not over the total.",
        "trigger": "k >= 2 and rank >= 2: most inputs.",
    },
    "baobab": {
        "declare": {"accuracy": "svd"},
        "fault": (
            "A column whose deviations are all within 1e-7 of its mean's size is zeroed as constant, which "
            "looks like one-pass cancellation."
        ),
        "trigger": "A varying column whose mean is at least 1e7 times its largest deviation.",
    },
    "Beech": {
        "declare": {"accuracy": "svd", "limits": {"max_columns": 2000}},
        "fault": (
            "get_covariance adds the noise to the kept directions without first taking it out of their variances."
        ),
        "trigger": "get_covariance with k < p and non-zero noise: most inputs.",
    },
    "birch": {
        "declare": {"accuracy": "svd"},
        "fault": "Weights are cast to integers when the data are not floating point.",
        "trigger": "Integer or boolean data together with weights that are not whole numbers.",
    },
    "boxwood": {
        "declare": {"accuracy": "approximate", "oversamples": 10, "power_steps": 4},
        "fault": "The branch for wide data does no power steps.",
        "trigger": "p > n and k + 10 below the rank, most visibly with a slowly decaying spectrum.",
    },
    "Carob": {
        "declare": {"accuracy": "svd"},
        "fault": "The whitening factors are cached at the first transform and survive a refit.",
        "trigger": (
            "whiten=True: fit, transform, refit the same object on other data with the same k, then transform."
        ),
    },
    "cedar": {
        "declare": {"accuracy": "svd"},
        "fault": (
            "The kept components are sorted by their variances as decimal strings, which looks like unsorted output."
        ),
        "trigger": (
            "Kept variances whose text order is not their numeric order, such as 9.1 and 25.3: needs a "
            "variance of 10 or more and another with fewer digits before the point."
        ),
    },
    "cherry": {
        "declare": {"accuracy": "svd"},
        "fault": "The row stride of a view with contiguous rows is ignored, as if the leading dimension were p.",
        "trigger": (
            "A view with adjacent columns and gaps between rows, such as A[:, :p] or A[::2] of a C-ordered array."
        ),
    },
    "Chestnut": {
        "declare": {"accuracy": "svd", "standardizes": True},
        "fault": "Columns whose deviation is at most 1e-6 of the largest are taken for constant and left unscaled.",
        "trigger": "Varying columns whose standard deviations differ by a factor of a million or more.",
    },
    "cypress": {
        "declare": {"accuracy": "svd"},
        "fault": (
            "The first centred row is left out of the decomposition, which lowers variances by about 1/n like "
            "a wrong divisor."
        ),
        "trigger": "The first row differs from the mean: most inputs, most visibly with few rows.",
    },
    "Dogwood": {
        "declare": {"accuracy": "svd"},
        "fault": "A fractional n_components is silently capped at 50 components.",
        "trigger": "n_components is a fraction that needs more than 50 components.",
    },
    "ebony": {
        "declare": {"accuracy": "covariance", "limits": {"max_columns": 1000}},
        "fault": (
            "Uncorrelated groups of columns are solved in order of total variance only until k components "
            "exist, which misses leading directions like a fixed start vector."
        ),
        "trigger": (
            "Exactly uncorrelated groups of columns (a designed experiment), where the groups of largest "
            "total variance hold k or more columns and a later group holds one of the top k components."
        ),
    },
    "elder": {
        "declare": {"accuracy": "svd"},
        "fault": "The first row is subtracted in the input's own integer type, which wraps.",
        "trigger": (
            "Unsigned input with a value below the first row's in its column, or signed input whose "
            "differences overflow."
        ),
    },
    "Elm": {
        "declare": {"accuracy": "svd", "limits": {"max_columns": 2000}},
        "fault": "score_samples counts k rather than p dimensions in the log(2 pi) constant.",
        "trigger": "score_samples with k < p: most inputs.",
    },
    "fig": {
        "declare": {"accuracy": "svd"},
        "fault": "With all p components kept, whitened scores are rotated back to the original axes (ZCA).",
        "trigger": "whiten=True and k = p > 1.",
    },
    "ginkgo": {
        "declare": {"accuracy": "svd"},
        "fault": "The mean is subtracted twice, which gives exactly the spectrum and components of uncentred data.",
        "trigger": "A non-zero mean: most inputs.",
    },
    "Guava": {
        "declare": {"accuracy": "svd"},
        "fault": (
            "Weights that are all equal are discarded, although as frequencies they change the number of observations."
        ),
        "trigger": "sample_weight is constant and not one.",
    },
    "hawthorn": {
        "declare": {"accuracy": "svd"},
        "fault": "Vectors are looked up by singular value, so tied values all get the first one's vector.",
        "trigger": (
            "Two of the first k singular values agree to 12 decimals of the largest and exceed about 1e-6 of it."
        ),
    },
    "hazel": {
        "declare": {"accuracy": "svd"},
        "fault": (
            "The signs of the scores are fixed by their own largest entries, independently of the components' signs."
        ),
        "trigger": "A component whose largest score in magnitude is negative: most inputs.",
    },
    "Hemlock": {
        "declare": {"accuracy": "svd"},
        "fault": (
            "fit centres column-major input in the caller's array, so that fit_transform and later calls see "
            "changed data."
        ),
        "trigger": "Writeable, Fortran-ordered float64 input with a non-zero mean.",
    },
    "hickory": {
        "declare": {"accuracy": "covariance", "limits": {"max_columns": 1000}},
        "fault": (
            "The identity is added to the covariance and one subtracted from its eigenvalues, and the "
            "cancellation looks like an absolute threshold."
        ),
        "trigger": (
            "Small units: variances have an absolute error near 1e-16, so all is lost at deviations of 1e-8 and below."
        ),
    },
    "Holly": {
        "declare": {"accuracy": "svd", "standardizes": True},
        "fault": (
            "Columns are scaled by the root mean square of the uncentred data instead of the standard deviation."
        ),
        "trigger": "Non-zero column means: most inputs.",
    },
    "juniper": {
        "declare": {"accuracy": "svd", "sparse": True},
        "fault": "Repeated COO entries overwrite each other instead of being summed.",
        "trigger": "Sparse COO input that stores a cell more than once.",
    },
    "kapok": {
        "declare": {"accuracy": "svd"},
        "fault": ("Column indices are held in 16 unsigned bits, so later columns get the loadings of the first ones."),
        "trigger": "More than 65,536 columns.",
    },
    "Larch": {
        "declare": {"accuracy": "svd"},
        "fault": "The mean-correction term is skipped for a batch of one row, so that the row adds no scatter.",
        "trigger": "partial_fit with a one-row batch after the first batch.",
    },
    "laurel": {
        "declare": {"accuracy": "svd", "limits": {"max_columns": 400}},
        "fault": (
            "The triangular factor passes through text with six significant digits, which looks like single precision."
        ),
        "trigger": "Nearly all inputs, by about 1e-6 relative.",
    },
    "linden": {
        "declare": {"accuracy": "approximate", "oversamples": 10, "power_steps": 5},
        "fault": "The power steps only rescale the sketch's columns and never orthogonalize them.",
        "trigger": "k + 10 below the rank or below p, and a kept singular value under about 1/30 of the first.",
    },
    "Magnolia": {
        "declare": {"accuracy": "svd"},
        "fault": "transform subtracts the mean along the wrong axis when the batch is square.",
        "trigger": "transform or fit_transform of exactly p rows, with unequal column means.",
    },
    "maple": {
        "declare": {"accuracy": "svd"},
        "fault": "The covariance is silently shrunk by one per cent towards a multiple of the identity.",
        "trigger": "Any spectrum that is not flat: most inputs.",
    },
    "myrtle": {
        "declare": {"accuracy": "svd"},
        "fault": "Only the first 100 rows are checked for NaN, and later ones silently become zero.",
        "trigger": "NaN after row 100 and none in the first 100 rows.",
    },
    "Olive": {
        "declare": {"accuracy": "svd", "limits": {"max_columns": 2000}},
        "fault": "The log-determinant is the logarithm of a product, which overflows or underflows.",
        "trigger": (
            "score_samples when the product of the model's p variances leaves the float64 range, such as 200 "
            "columns of deviation 10."
        ),
    },
    "poplar": {
        "declare": {"accuracy": "svd"},
        "fault": (
            "The branch that discards trailing components is off by one, and returns the very last in place "
            "of the k-th."
        ),
        "trigger": "0.8 min(n, p) <= k < min(n, p).",
    },
    "quince": {
        "declare": {"accuracy": "svd"},
        "fault": ("The last result is cached under a key made of the shape, k and only the first and last three rows."),
        "trigger": "Consecutive calls with the same shape and k on data that differ only in interior rows.",
    },
    "rowan": {
        "declare": {"accuracy": "svd"},
        "fault": "The mean of float32 input is accumulated row by row in float32.",
        "trigger": (
            "float32 input with many rows and an offset, such as 200,000 rows near 1000; at rounding level on "
            "short input."
        ),
    },
    "willow": {
        "declare": {"accuracy": "svd", "limits": {"max_columns": 400}},
        "fault": "The kept components are varimax-rotated, and the variances are those of the rotated axes.",
        "trigger": "k >= 2: most inputs.",
    },
}
