"""Forty more PCA solvers with one fault each."""

import numpy as np
from base import (
    EPS,
    Model,
    Probabilistic,
    Streaming,
    centre,
    checked,
    csr,
    dense,
    deviations,
    exact,
    frequencies,
    norm,
    report,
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
from scipy import sparse


def population(X, k):
    mean, C = centre(dense(X))
    out = solve(mean, C, k)
    out["variances"] = (out["singular_values"] / np.sqrt(len(C))) ** 2
    return out


def direct_svd(X, k):
    X = dense(X)
    return solve(centre(X)[0], X, k)


def eigen_rows(X, k):
    mean, C = centre(dense(X))
    S, u = scatter(C)
    values, vectors = np.linalg.eigh(S)
    return report(mean, C, u * np.sqrt(np.maximum(values[::-1], 0)), vectors[:, ::-1], k)


def eigen_head(X, k):
    mean, C = centre(dense(X))
    S, u = scatter(C)
    values, vectors = np.linalg.eigh(S)
    return report(mean, C, u * np.sqrt(np.maximum(values, 0)), vectors.T, k)


def kept_shares(X, k):
    out = exact(X, k)
    out["ratios"] = shares(out["singular_values"], norm(out["singular_values"]))
    return out


def linear_shares(X, k):
    mean, C = centre(dense(X))
    s, V = svd(C)
    out = report(mean, C, s, V, k)
    out["ratios"] = s[:k] / (s.sum() or 1.0)
    return out


def normalised(X, k):
    mean, C = centre(dense(X))
    return solve(mean, C / deviations(C), k)


def projected(X, k):
    out = exact(X, k)
    out["scores"] = dense(X) @ out["components"].T
    return out


def capped(X, k):
    mean, C = centre(dense(X))
    head = C[:20_000]
    s, V = svd(head)
    gain = np.sqrt((len(C) - 1) / max(len(head) - 1, 1))
    return report(mean, C, s * gain, V, k, total=norm(head) * gain)


def economical(X, k):
    X = dense(X)
    if X.shape[1] > 512:
        u = unit(X)
        X = (X / u).astype(np.float32).astype(np.float64) * u
    return exact(X, k)


def either_way(X, k):
    mean, C = centre(dense(X))
    n, p = C.shape
    U, s, V = np.linalg.svd(C if n > p else C.T, full_matrices=False)
    return report(mean, C, s, U.T if n < p else V, k)


def numpy_cov(X, k):
    mean, C = centre(dense(X))
    u = unit(C)
    s, V = roots(np.cov(C / u, rowvar=False))
    return report(mean, C, s * u * np.sqrt(len(C) - 1), V, k)


def typed_mean(X, k):
    X = checked(X)
    mean, C = centre(dense(X))
    if X.dtype.kind in "iu":
        mean = mean.astype(X.dtype).astype(np.float64)
        C = X - mean
    return solve(mean, C, k)


def flat_buffer(X, k):
    X = dense(X)
    return exact(X.ravel(order="K").reshape(X.shape), k)


def active_columns(X, k):
    mean, C = centre(dense(X))
    order = np.argsort(~C.any(axis=0), kind="stable").astype(np.uint16)
    s, W = svd(C[:, order])
    V = np.zeros_like(W)
    V[:, order] = W
    return report(mean, C, s, V, k)


def shifted(X, k):
    X = checked(X)
    if X.dtype.kind != "u":
        X = dense(X)
    mean, C = centre((X - X[0]).astype(np.float64))
    return solve(mean + X[0], C, k)


def denoised(X, k):
    mean, C = centre(dense(X))
    s, V = svd(C)
    return report(mean, C, np.where(variances(s, len(C)) < EPS, 0.0, s), V, k)


def native_total(X, k):
    X = checked(X)
    mean, C = centre(dense(X))
    total = np.sqrt(np.sum(C.astype(np.float32) ** 2)) if X.dtype == np.float32 else norm(C)
    return report(mean, C, *svd(C), k, total=total)


def borrowed(X, k):
    A = dense(X)
    mean, C = centre(A)
    saved = A.copy()
    A[:] = C
    try:
        return solve(mean, A, k)
    finally:
        A[:] = saved


def distinct_rows(X, k):
    mean, C = centre(dense(X))
    rows = np.array(list({row.tobytes(): row for row in C}.values()))
    s, V = svd(np.vstack([rows, np.zeros((max(min(C.shape) - len(rows), 0), C.shape[1]))]))
    return report(mean, C, s, V, k)


class LazyProjector(Streaming):
    _projector = None

    def _reset(self):
        super()._reset()
        self._projector = None

    def transform(self, X):
        if self._projector is None:
            self._projector = self.components_.T.copy()
        return self._whiten(self._shift(X) @ self._projector)


class SeparatePaths(Streaming):
    def fit(self, X, y=None):
        self._reset()
        return Model.fit(self, X)


class Squeezing(Model):
    def transform(self, X):
        return np.squeeze(super().transform(X))


def paired(X, k):
    mean, C = centre(dense(X))
    s, V = svd(C)
    first = [np.isclose(s, value, rtol=1e-9, atol=0).argmax() for value in s[:k]]
    return report(mean, C, s, V[first], k)


def occupied_rows(X, k):
    if not sparse.issparse(X):
        return exact(X, k)
    X = csr(X)
    mean, C = centre(X.toarray())
    return report(mean, C, *svd(C), k, n=np.count_nonzero(np.diff(X.indptr)))


def triplets(X, k):
    if not sparse.issparse(X):
        return exact(X, k)
    X = X.tocoo()
    A = np.zeros(X.shape, dtype=np.result_type(X.dtype, np.float64))
    A[X.row, X.col] = X.data
    return exact(A, k)


def varying_columns(X, k):
    mean, C = centre(dense(X))
    order = np.argsort(~C.any(axis=0), kind="stable")
    return solve(mean, C[:, order], k)


def unbiased(X, k):
    out = exact(X, k)
    n = len(out["scores"])
    out["variances"] = out["variances"] * (n / (n - 1))
    return out


def blocked(X, k):
    mean, C = centre(dense(X))
    R = C[:0]
    for start in range(0, len(C), 1024):
        R = np.linalg.qr(np.vstack([R, C[start : start + 1025]]), mode="r")
    s, V = svd(R)
    return report(mean, C, s, V, k, total=norm(s))


def dual(X, k):
    mean, C = centre(dense(X))
    return report(mean, C, *svd(C), k, n=max(C.shape))


def ridged(X, k):
    mean, C = centre(dense(X))
    S, u = scatter(C)
    S += 1e-4 * np.trace(S) / len(S) * np.eye(len(S))
    s, V = roots(S)
    return report(mean, C, s * u, V, k, total=u * np.sqrt(np.trace(S)))


def robust_centre(X, k):
    X = dense(X)
    middle = np.median(X, axis=0)
    return solve(middle, X - middle, k)


class RememberedMean(Model):
    def _centre(self, X):
        if len(getattr(self, "mean_", ())) == X.shape[1]:
            return self.mean_, X - self.mean_
        return centre(X)


def already_centred(X, k):
    X = dense(X)
    mean, C = centre(X)
    return solve(mean, X if np.allclose(mean, 0) else C, k)


def compact_mean(X, k):
    X = dense(X)
    mean = centre(X)[0]
    u = unit(mean)
    mean = (mean / u).astype(np.float32).astype(np.float64) * u
    return solve(mean, X - mean, k)


def sphered(X, k, whiten=False):
    out = exact(X, k)
    if whiten:
        out["scores"] = out["scores"] * whitener(out["singular_values"], np.shape(X))
    return out


class ThinNoise(Probabilistic):
    def _noise(self, rest, n, p, k):
        return norm(rest) / np.sqrt((n - 1) * p)


def counted(X, k, weights=None):
    X = checked(X)
    w = frequencies(weights, len(X))
    if X.dtype.kind in "iu":
        w = w.astype(np.int64).astype(np.float64)
    return solve_weighted(*centre(dense(X), w), w, k)


def clipped(X, k):
    mean, C = centre(dense(X))
    bound = 6 * deviations(C)
    return solve(mean, np.clip(C, -bound, bound), k)


def forgiving(X, k):
    if not sparse.issparse(X) and np.asarray(X).dtype.kind == "f":
        X = np.where(np.isnan(X), 0, X) if not np.ma.is_masked(X) else X
    return exact(X, k)


SOLVERS = {
    "population": {
        "declare": {"accuracy": "svd"},
        "fault": "Variances are divided by n instead of n - 1.",
        "trigger": "always",
    },
    "direct_svd": {
        "declare": {"accuracy": "svd"},
        "fault": "The mean is computed but never subtracted.",
        "trigger": "a non-zero mean",
    },
    "eigen_rows": {
        "declare": {"accuracy": "covariance", "limits": {"max_columns": 250}},
        "fault": "Rows of the eigenvector matrix are returned as components instead of its columns.",
        "trigger": "always (p >= 2, unless the eigenvector matrix happens to be symmetric up to signs)",
    },
    "eigen_head": {
        "declare": {"accuracy": "covariance", "limits": {"max_columns": 250}},
        "fault": "The ascending order of eigh is not reversed, so the smallest components are returned.",
        "trigger": "always (p >= 2)",
    },
    "kept_shares": {
        "declare": {"accuracy": "svd"},
        "fault": "Ratios are normalised over the kept components only.",
        "trigger": "k below the rank",
    },
    "linear_shares": {
        "declare": {"accuracy": "svd"},
        "fault": "Ratios are shares of the singular values instead of their squares.",
        "trigger": "always (rank two or more, with unequal variances)",
    },
    "normalised": {
        "declare": {"accuracy": "svd"},
        "fault": "Columns are standardized although the solver does not declare it.",
        "trigger": "always (unless every column has unit variance)",
    },
    "projected": {
        "declare": {"accuracy": "svd"},
        "fault": "Scores are projections of the uncentred data.",
        "trigger": "a non-zero mean",
    },
    "capped": {
        "declare": {"accuracy": "svd"},
        "fault": "The decomposition is estimated from the first 20,000 rows only.",
        "trigger": "n > 20,000",
    },
    "economical": {
        "declare": {"accuracy": "svd"},
        "fault": "Data with many columns are rounded to float32 before centring to save memory.",
        "trigger": "p > 512 and values that need more than float32 (gross with a large offset)",
    },
    "either_way": {
        "declare": {"accuracy": "svd"},
        "fault": (
            "The tests for transposing and for transposing back disagree on square data, so left singular vectors"
            " are returned."
        ),
        "trigger": "n = p",
    },
    "numpy_cov": {
        "declare": {"accuracy": "covariance", "limits": {"max_columns": 250}},
        "fault": "np.cov returns a scalar for one column, on which eigh crashes.",
        "trigger": "p = 1",
    },
    "typed_mean": {
        "declare": {"accuracy": "svd"},
        "fault": "The mean is cast to the input's integer type and so truncated.",
        "trigger": "integer input with non-integer column means",
    },
    "flat_buffer": {
        "declare": {"accuracy": "svd"},
        "fault": "The data are flattened in memory order and read back as row-major.",
        "trigger": "column-major input (Fortran order, transposed views, most DataFrames) with p >= 2",
    },
    "active_columns": {
        "declare": {"accuracy": "svd"},
        "fault": "Column indices are held in sixteen bits and wrap around.",
        "trigger": "p > 65,536",
    },
    "shifted": {
        "declare": {"accuracy": "svd"},
        "fault": "The first row is subtracted in the unsigned input type, where negative differences wrap around.",
        "trigger": "unsigned integer input with a value below the first row's",
    },
    "denoised": {
        "declare": {"accuracy": "svd"},
        "fault": "Variances below machine epsilon are zeroed by an absolute rather than a relative test.",
        "trigger": "a kept variance below 2.2e-16 (data scale under about 1e-8)",
    },
    "native_total": {
        "declare": {"accuracy": "svd"},
        "fault": (
            "The total sum of squares of float32 data is formed in float32 without scaling, so the ratios "
            "collapse to zero."
        ),
        "trigger": "float32 input with scale above about 1e18 or below about 1e-21",
    },
    "borrowed": {
        "declare": {"accuracy": "svd"},
        "fault": "The input is used as work space and then restored, which crashes if it cannot be written to.",
        "trigger": "read-only float64 input (including memory maps and pandas views)",
    },
    "distinct_rows": {
        "declare": {"accuracy": "svd", "limits": {"max_rows": 200000}},
        "fault": "Repeated rows are collapsed before the decomposition without being weighted by their counts.",
        "trigger": "duplicate rows",
    },
    "LazyProjector": {
        "declare": {"accuracy": "svd"},
        "fault": "The projection matrix cached by transform is cleared by fit but not by partial_fit.",
        "trigger": "transform, then partial_fit, then transform",
    },
    "SeparatePaths": {
        "declare": {"accuracy": "svd"},
        "fault": "fit does not record the running statistics, so a later partial_fit starts from nothing.",
        "trigger": "partial_fit after fit",
    },
    "Squeezing": {
        "declare": {"accuracy": "svd"},
        "fault": "transform squeezes its result and so loses an axis of length one.",
        "trigger": "transform with k = 1 or a single row",
    },
    "paired": {
        "declare": {"accuracy": "svd"},
        "fault": "Each component is looked up by its singular value, so tied values all get the same vector.",
        "trigger": "two kept singular values are equal to within 1e-9",
    },
    "occupied_rows": {
        "declare": {"accuracy": "svd", "sparse": True},
        "fault": "The sample count behind the variances is the number of sparse rows with stored entries.",
        "trigger": "sparse input with an all-zero row",
    },
    "triplets": {
        "declare": {"accuracy": "svd", "sparse": True},
        "fault": "Duplicate sparse entries overwrite each other instead of being summed.",
        "trigger": "sparse input that stores the same position more than once",
    },
    "varying_columns": {
        "declare": {"accuracy": "svd"},
        "fault": "Constant columns are moved to the end and the loadings are not moved back.",
        "trigger": "a constant column that comes before a varying one",
    },
    "unbiased": {
        "declare": {"accuracy": "svd"},
        "fault": "Bessel's correction is applied to variances that already have it.",
        "trigger": "always",
    },
    "blocked": {
        "declare": {"accuracy": "svd"},
        "fault": "Blocks of rows overlap by one, so the row at each boundary is counted twice.",
        "trigger": "n > 1,024",
    },
    "dual": {
        "declare": {"accuracy": "svd"},
        "fault": "The variances are divided by the longer side minus one, which is p - 1 for wide data.",
        "trigger": "n < p",
    },
    "ridged": {
        "declare": {"accuracy": "covariance", "limits": {"max_columns": 250}},
        "fault": "A ridge of 1e-4 times the mean variance is added for stability and never removed.",
        "trigger": "always (most visible in small variances)",
    },
    "robust_centre": {
        "declare": {"accuracy": "svd"},
        "fault": "The data are centred on the median instead of the mean.",
        "trigger": "column medians differ from column means",
    },
    "RememberedMean": {
        "declare": {"accuracy": "svd"},
        "fault": "A refit reuses the mean of the first fit.",
        "trigger": "a second fit on data with the same number of columns and another mean",
    },
    "already_centred": {
        "declare": {"accuracy": "svd"},
        "fault": "Centring is skipped when the mean is close to zero by an absolute tolerance.",
        "trigger": "every column mean is under 1e-8 in size yet not small against the spread (tiny-scale data)",
    },
    "compact_mean": {
        "declare": {"accuracy": "svd"},
        "fault": "The mean is stored in float32 before it is subtracted.",
        "trigger": (
            "an offset large against the spread (slight from 1e3 times, gross from 1e7); the mean is always off "
            "by about 1e-8 relative"
        ),
    },
    "sphered": {
        "declare": {"accuracy": "svd"},
        "fault": "Whitening divides by the singular values, so scores have unit length instead of unit variance.",
        "trigger": "whiten with n > 2",
    },
    "ThinNoise": {
        "declare": {"accuracy": "svd", "limits": {"max_columns": 1000}},
        "fault": "The left-over variance is averaged over all p directions instead of the p - k left out.",
        "trigger": "k below the rank",
    },
    "counted": {
        "declare": {"accuracy": "svd"},
        "fault": "The weights are cast to integers when the data are integers.",
        "trigger": "integer input with fractional weights",
    },
    "clipped": {
        "declare": {"accuracy": "svd"},
        "fault": "Values more than six standard deviations from the mean are silently clipped.",
        "trigger": "an outlier or heavy tail beyond six standard deviations (needs n >= 38)",
    },
    "forgiving": {
        "declare": {"accuracy": "svd"},
        "fault": "NaN is silently replaced by zero.",
        "trigger": "input with NaN",
    },
}
