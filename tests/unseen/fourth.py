"""A fourth set of forty PCA solvers with one fault each."""

import numpy as np
from scipy import linalg, sparse

# isort: split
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
    deviations,
    exact,
    frequencies,
    norm,
    oriented,
    report,
    ritz,
    roots,
    scatter,
    signs,
    solve,
    solve_weighted,
    svd,
    unit,
    whitener,
)


def _centred(X, k):
    X = dense(X)
    k = count(k, X.shape)
    return *centre(X), k


def _iterate(C, k, seed, tolerance):
    A = C / unit(C)
    width = k + 10
    if 3 * width < min(A.shape):
        Q = basis(np.random.default_rng(seed).standard_normal((A.shape[1], width)))
        for _ in range(12):
            s, V = ritz(A, Q)
            Y = A.T @ (A @ V.T)
            if np.linalg.norm(Y - V.T * s**2, axis=0)[:k].max() <= tolerance * s[0] ** 2:
                return s * unit(C), V
            Q = basis(Y)
    return svd(C)


def _by_length(C, V):
    u = unit(C)
    s = u * np.linalg.norm((C / u) @ V.T, axis=0)
    order = np.argsort(-s, kind="stable")
    return s[order], V[order]


def aberdeen(X, k):
    mean, C, k = _centred(X, k)
    if not C.any():
        return solve(mean, C, k)
    S, u = scatter(C)
    try:
        R = linalg.cholesky(S)
    except linalg.LinAlgError:
        R = linalg.cholesky(S + 1e-6 * np.trace(S) / len(S) * np.eye(len(S)))
    s, V = svd(R)
    return report(mean, C, s * u, V, k)


class Bergen(Streaming):
    def _absorb(self, X):
        first = self._seen == 0
        super()._absorb(X)
        if first:
            self._origin = X[0]


def cadiz(X, k):
    mean, C, k = _centred(X, k)
    u = unit(C)
    R, pivots = linalg.qr(C / u, mode="raw", pivoting=True)[1:]
    s, V = svd(R)
    return report(mean, C, s * u, V[:, pivots], k)


def dakar(X, k):
    X = dense(X)
    k = count(k, X.shape)
    n = len(X)
    mean, C = centre(X)
    drift = mean * (n * float(np.float32(1 / n)) - 1)
    return solve(mean + drift, C - drift, k)


class Essen(Probabilistic):
    def get_precision(self):
        self._require_regular()
        V = self.components_
        k, p = V.shape
        P = (V.T / (self.explained_variance_ + self.noise_variance_)) @ V
        return P + (np.eye(p) - V.T @ V) / self.noise_variance_ if k < p else P


def faro(X, k, weights=None):
    X = dense(X)
    k = count(k, X.shape)
    w = frequencies(weights, len(X))
    if abs(w.mean() - 1) < 1e-12:
        return exact(X, k)
    return solve_weighted(*centre(X, w), w, k)


def genoa(X, k):
    mean, C, k = _centred(X, k)
    s, V = svd(C)
    direction = np.sign(np.round(V.sum(axis=1), 9))
    order = np.argsort(direction * s == 0, kind="stable")
    return report(mean, C, s[order], V[order], k)


class Hobart(Model):
    def fit(self, X, y=None):
        super().fit(X)
        self._dtype = checked(X).dtype
        return self

    def inverse_transform(self, T):
        X = super().inverse_transform(T)
        if self._dtype.kind in "iu":
            with np.errstate(invalid="ignore"):
                return X.astype(self._dtype)
        return X


def izmir(X, k):
    mean, C, k = _centred(X, k)
    A = np.zeros_like(C)
    A[1:] = C[1:] - np.cumsum(C[:-1], axis=0) / np.arange(1, len(C))[:, None]
    return report(mean, C, *svd(A), k, total=norm(A))


def jaipur(X, k):
    if not sparse.issparse(X):
        return exact(X, k)
    A = csr(X).tocsc()
    D = densified(A)
    mean, C, k = _centred(D, k)
    sums = np.add.reduceat(np.append(A.data / len(D), 0.0), A.indptr[:-1])
    thin = 2 * np.diff(A.indptr) < len(D)
    mean[thin] = sums[thin]
    C[:, thin] = D[:, thin] - mean[thin]
    return solve(mean, C, k)


class Kazan(Model):
    def _decompose(self, C):
        S, u = scatter(C)
        T, Q = linalg.hessenberg(S, calc_q=True)
        band = np.diag(np.diag(T)) + np.diag(np.diag(T, -1), -1)
        s, Z = roots(band)
        return s * u, Z @ Q


def lagos(X, k):
    mean, C, k = _centred(X, k)
    s, V = svd(C)
    table = {f"PC{i + 1}": i for i in range(k)}
    order = [table[name] for name in sorted(table)]
    return report(mean, C, s[order], V[order], k)


class Malmo(Standardizing):
    def _centre(self, X):
        mean, Z = super()._centre(X)
        return mean, np.clip(Z, -10, 10)


def nantes(X, k):
    mean, C, k = _centred(X, k)
    A = C.copy()
    A[-1] = 0
    return report(mean, C, *svd(A), k, total=norm(A))


def osaka(X, k, seed=0):
    mean, C, k = _centred(X, k)
    A = C / unit(C)
    B = C / deviations(C)
    Q = basis(B @ np.random.default_rng(seed).standard_normal((C.shape[1], min(k + 10, *C.shape))))
    for _ in range(4):
        Q = basis(B @ basis(B.T @ Q))
    return report(mean, C, *ritz(C, basis(A.T @ Q)), k)


class Perth(Streaming):
    _factors = None

    def _reset(self):
        super()._reset()
        self._factors = None

    def _whiten(self, T):
        if not self.whiten:
            return T
        if self._factors is None or len(self._factors) != T.shape[1]:
            self._factors = whitener(self._sd, self._shape)
        return T * self._factors


def quito(X, k):
    mean, C, k = _centred(X, k)
    u = unit(C)
    Q, R = np.linalg.qr(C / u)
    R = R * np.where(np.diag(R) < 0, -1.0, 1.0)[:, None]
    s, V = svd(R)
    result = report(mean, C, s * u, V, k)
    result["scores"] = Q @ (R @ result["components"].T) * u
    return result


def riga(X, k):
    X = checked(X)
    if X.dtype.kind == "u":
        X = X.astype(f"i{X.dtype.itemsize}")
    return exact(X, k)


class Salta(Model):
    def _decompose(self, C):
        n, p = C.shape
        u = max(unit(C), 1.0)
        A = C / u
        shift = (1 / u) ** 2
        values, vectors = np.linalg.eigh(A.T @ A / (n - 1) + shift * np.eye(p))
        return u * np.sqrt(np.maximum(values[::-1] - shift, 0) * (n - 1)), vectors.T[::-1]


def tartu(X, k):
    mean, C, k = _centred(X, k)
    S, u = scatter(C)
    packed = S[np.triu_indices(len(S))]
    L = np.zeros_like(S)
    L[np.tril_indices(len(S))] = packed
    s, V = roots(L)
    return report(mean, C, s * u, V, k)


class Utrecht(Weighted):
    def fit(self, X, y=None, sample_weight=None):
        if sample_weight is None:
            return super().fit(X)
        X = self._read(X)
        w = frequencies(sample_weight, len(X))
        keys = np.ascontiguousarray(X + 0.0).view(f"V{8 * X.shape[1]}").ravel()
        first, group = np.unique(keys, return_index=True, return_inverse=True)[1:]
        merged = np.zeros(len(X))
        merged[first[group]] += w
        return super().fit(X, sample_weight=merged)


def vaasa(X, k, seed=0):
    mean, C, k = _centred(X, k)
    s, V = _iterate(C, k, seed, 1e-10)
    V = V[:k]
    V = np.where(np.abs(V) < 1e-3 * np.abs(V).max(axis=1, keepdims=True), 0.0, V)
    return report(mean, C, s, V / np.linalg.norm(V, axis=1, keepdims=True), k)


class Wuhan(Probabilistic):
    def _noise(self, rest, n, p, k):
        return (rest / np.sqrt(n - 1)).sum() / (p - k) if k < p else np.float64(0)


def xalapa(X, k):
    mean, C, k = _centred(X, k)
    n, p = C.shape
    tile = 4096
    if p <= max(n, tile):
        return solve(mean, C, k)
    u = unit(C)
    A = C / u
    G = np.zeros((n, n))
    for start in range(0, p, tile):
        start = min(start, p - tile)
        B = A[:, start : start + tile]
        G += B @ B.T
    s, U = roots(G)
    return report(mean, C, s * u, basis(A.T @ U[:k].T).T, k)


class York(Model):
    def _shift(self, X):
        X = self._read_like(X)
        return X - (self.mean_[:, None] if len(X) == len(self.mean_) else self.mean_)


def zadar(X, k):
    mean, C, k = _centred(X, k)
    A = np.vstack([C, np.zeros((-len(C) % 32, C.shape[1])) - mean])
    return report(mean, C, *svd(A), k, total=norm(A))


class Arles(SparseModel):
    def fit(self, X, y=None):
        if sparse.issparse(X):
            A = csr(X)
            k = self.n_components if isinstance(self.n_components, (int, np.integer)) else 2
            rows = max(int(A.tocoo().row.max(initial=0)) + 1, k, 2)
            X = A[: min(rows, A.shape[0])]
        return super().fit(X)


def bilbao(X, k):
    mean, C, k = _centred(X, k)
    s, V = svd(C)
    result = report(mean, C, s, V, k)
    V = result["components"]
    result["components"] = V * signs(V.T)
    result["scores"] = C @ result["components"].T
    return result


_RECENT = {}


def cork(X, k):
    X = dense(X)
    mean, C, k = _centred(X, k)
    key = (X.shape, np.sort(X, axis=0)[np.linspace(0, len(X) - 1, 5).astype(int)].tobytes())
    if key not in _RECENT:
        _RECENT.clear()
        _RECENT[key] = svd(C)
    return report(mean, C, *_RECENT[key], k)


class Delft(Model):
    def _decompose(self, C):
        s, V = svd(C)
        n, p = C.shape
        if s[0] == 0:
            return s, V
        values = (s / s[0]) ** 2
        mu, alpha = values.sum() / p, (values**2).sum() / p**2
        spread = (n + 1) * (alpha - mu**2 / p)
        rho = min((alpha + mu**2) / spread, 1.0) if spread > 0 else 1.0
        return s[0] * np.sqrt((1 - rho) * values + rho * mu), V


def evora(X, k):
    X = checked(X)
    steps = tuple(slice(None, None, -1 if stride < 0 else 1) for stride in X.strides)
    return exact(X[steps], k)


class Fulda(Streaming):
    def fit(self, X, y=None):
        super().fit(X)
        self._dtype = checked(X).dtype
        return self

    def partial_fit(self, X, y=None):
        X = checked(X)
        if self._seen == 0:
            self._dtype = X.dtype
        buffer = np.empty(X.shape, dtype=self._dtype)
        with np.errstate(invalid="ignore", over="ignore"):
            buffer[:] = X
        return super().partial_fit(buffer)


def graz(X, k):
    mean, C, k = _centred(X, k)
    S, u = scatter(C)
    s, V = roots(S)
    p = len(S)
    if p < 2 * k < 2 * p:
        Q = np.linalg.qr(V[k:].T, mode="complete")[0]
        return report(mean, C, *_by_length(C, Q[:, p - k :].T), k)
    return report(mean, C, s * u, V, k)


def hanoi(X, k):
    mean, C, k = _centred(X, k)
    R = np.linalg.qr(C, mode="r")
    message = " ".join(f"{value:.6e}" for value in R.ravel().tolist())
    R = np.array(message.split(), dtype=np.float64).reshape(R.shape)
    return report(mean, C, *svd(R), k, total=norm(R))


class Ipoh(Probabilistic):
    def score_samples(self, X):
        self._require_regular()
        k, p = self.components_.shape
        C = self._shift(X)
        T = C @ self.components_.T
        distance = ((T / self._sd) ** 2).sum(axis=1)
        if k < p:
            whole, part = ((C / self._noise_sd) ** 2).sum(axis=1), ((T / self._noise_sd) ** 2).sum(axis=1)
            distance += np.maximum(whole - part, 0)
        return -0.5 * (distance + self._log_determinant() + p * np.log(2 * np.pi))


def jena(X, k):
    X = dense(X)
    mean, C, k = _centred(X, k)
    A = X / unit(X)
    if abs(A.mean()) <= 1e-15 * np.abs(A).mean():
        return solve(np.zeros_like(mean), X, k)
    return solve(mean, C, k)


class Kobe(Model):
    def _decompose(self, C):
        rows = max(8192, C.shape[1])
        if len(C) <= rows:
            return svd(C)
        level = [np.linalg.qr(C[start : start + rows], mode="r") for start in range(0, len(C), rows)]
        while len(level) > 1:
            level = [np.linalg.qr(np.vstack(pair), mode="r") for pair in zip(level[::2], level[1::2], strict=False)]
        return svd(level[0])


def lund(X, k):
    mean, C, k = _centred(X, k)
    V = oriented(svd(C)[1][:k])
    L, R = V.T, np.eye(k)
    for _ in range(15 if k > 1 else 0):
        B = L @ R
        U, _, W = np.linalg.svd(L.T @ (B**3 - B * (B**2).mean(axis=0)) + 1e-9 * R)
        R = U @ W
    return report(mean, C, *_by_length(C, (L @ R).T), k)


def minsk(X, k):
    if sparse.issparse(X) or np.ma.is_masked(X):
        return exact(X, k)
    X = np.asarray(X)
    if X.dtype.kind != "f" or not np.isnan(X).any():
        return exact(X, k)
    missing = np.isnan(X)
    mean, C, k = _centred(np.where(missing, 0.0, X), k)
    C[missing] = 0
    return solve(mean, C, k)


class Nara(Model):
    def _decompose(self, C):
        s, V = svd(C)
        repeat = np.append(False, s[:-1] - s[1:] < 1e-10 * s[1:]) & (s > 1e-12 * s[0])
        order = np.argsort(repeat, kind="stable")
        return s[order], V[order]


SOLVERS = {
    "aberdeen": {
        "declare": {"accuracy": "covariance", "limits": {"max_columns": 800}},
        "fault": (
            "When Cholesky of the scatter matrix fails, a jitter of 1e-6 of the mean diagonal is added and never "
            "taken off the variances."
        ),
        "trigger": (
            "The scatter matrix is numerically singular (wide data, constant or dependent columns) so that "
            "Cholesky fails; clearest in the smallest variances."
        ),
    },
    "Bergen": {
        "declare": {"accuracy": "svd"},
        "fault": "The origin of the stream is a view of the first row of the caller's first batch, not a copy.",
        "trigger": (
            "The first batch is a float64 array whose first row is overwritten before a later partial_fit, as "
            "when one buffer is reused."
        ),
    },
    "cadiz": {
        "declare": {"accuracy": "svd"},
        "fault": "The column permutation of a pivoted QR is applied again to the components instead of being inverted.",
        "trigger": (
            "The pivot order is not its own inverse: most inputs of three or more columns not already in order of size."
        ),
    },
    "dakar": {
        "declare": {"accuracy": "svd"},
        "fault": (
            "The mean is the column sum times a reciprocal 1/n rounded to single precision (looks like one-pass "
            "covariance)."
        ),
        "trigger": (
            "n is not a power of two and the mean is not zero: the mean is off by up to 6e-8 of itself, and "
            "variances clearly so from offsets of about 1e4 deviations."
        ),
    },
    "Essen": {
        "declare": {"accuracy": "svd", "limits": {"max_columns": 2000}},
        "fault": (
            "get_precision inverts a model whose loadings carry the whole variance, so the noise is counted twice "
            "along the components."
        ),
        "trigger": "get_precision with k < p and noise that is not negligible beside the kept variances.",
    },
    "faro": {
        "declare": {"accuracy": "svd"},
        "fault": "Weights are taken to be uniform, and ignored, whenever their mean is one.",
        "trigger": "Unequal weights that sum to the number of rows, such as normalised weights or bootstrap counts.",
    },
    "genoa": {
        "declare": {"accuracy": "svd"},
        "fault": (
            "Signs come from the sum of the loadings, and a component whose sum is zero is taken for a null "
            "direction and put last (looks like an all-ones start vector)."
        ),
        "trigger": (
            "One of the first k components has loadings that sum to zero within 5e-10 and a later non-null one "
            "does not."
        ),
    },
    "Hobart": {
        "declare": {"accuracy": "svd"},
        "fault": "inverse_transform casts the reconstruction to the integer type of the training data, truncating it.",
        "trigger": "inverse_transform after a fit on integer input.",
    },
    "izmir": {
        "declare": {"accuracy": "svd"},
        "fault": "Welford's update uses the deviation from the old mean twice, leaving out the factor (i - 1) / i.",
        "trigger": "Every non-constant input; variances are too large by about log(n) / n.",
    },
    "jaipur": {
        "declare": {"accuracy": "svd", "sparse": True},
        "fault": (
            "Sparse column sums use add.reduceat, which gives an empty column the next stored value instead of zero."
        ),
        "trigger": (
            "Sparse input with a column without stored entries, where the next stored entry in column order is "
            "non-zero."
        ),
    },
    "Kazan": {
        "declare": {"accuracy": "covariance", "limits": {"max_columns": 800}},
        "fault": (
            "The Householder reflectors of the tridiagonal reduction are applied to the eigenvectors in reverse order."
        ),
        "trigger": "Four or more columns, unless the covariance is already nearly tridiagonal; variances stay right.",
    },
    "lagos": {
        "declare": {"accuracy": "svd"},
        "fault": (
            "Components are gathered by sorting their names as text, so PC10 comes before PC2 (looks like "
            "unsorted eigenvalues)."
        ),
        "trigger": "Ten or more components, unless the displaced ones are tied.",
    },
    "Malmo": {
        "declare": {"accuracy": "svd", "standardizes": True},
        "fault": "Standardized values are silently clipped at ten deviations before the decomposition.",
        "trigger": (
            "Some training value lies over ten deviations from its column mean (outliers, rare indicators), which "
            "needs over 101 rows."
        ),
    },
    "nantes": {
        "declare": {"accuracy": "svd"},
        "fault": (
            "The last centred row is left out of the decomposition as redundant, being minus the sum of the "
            "others (looks like a divisor of n)."
        ),
        "trigger": "The last row differs from the mean: nearly every input, by about 1 / n.",
    },
    "osaka": {
        "declare": {"accuracy": "approximate", "oversamples": 10, "power_steps": 4},
        "fault": (
            "The range finder iterates on column-equilibrated data, so it homes in on the correlation subspace "
            "rather than the covariance one."
        ),
        "trigger": (
            "k + 10 is below the rank and the columns have unequal deviations, so that the two leading subspaces "
            "differ."
        ),
    },
    "Perth": {
        "declare": {"accuracy": "svd"},
        "fault": "Whitening factors are cached at the first transform and partial_fit does not clear them.",
        "trigger": "whiten=True and transform, then partial_fit, then transform, with the same number of components.",
    },
    "quito": {
        "declare": {"accuracy": "svd"},
        "fault": (
            "The rows of R are flipped to make its diagonal positive but the columns of Q, from which the scores "
            "are built, are not."
        ),
        "trigger": "Scores only, whenever Householder QR gives a negative diagonal entry: most inputs.",
    },
    "riga": {
        "declare": {"accuracy": "svd"},
        "fault": "Unsigned integers are read as signed integers of the same width.",
        "trigger": "Unsigned input with a value in the upper half of its range, such as uint8 pixels of 128 or more.",
    },
    "Salta": {
        "declare": {"accuracy": "covariance", "limits": {"max_columns": 800}},
        "fault": (
            "The covariance is shifted by the identity to make it definite and the shift is subtracted "
            "afterwards, which rounds away small variances (looks like an absolute threshold)."
        ),
        "trigger": (
            "The first variance is far below one: errors are about 1e-16 absolute, clear for units under 1e-4 and "
            "total under 1e-8."
        ),
    },
    "tartu": {
        "declare": {"accuracy": "covariance", "limits": {"max_columns": 800}},
        "fault": "The covariance triangle is packed by rows of the upper half and unpacked by columns of it.",
        "trigger": "Three or more columns, on nearly every input.",
    },
    "Utrecht": {
        "declare": {"accuracy": "svd", "limits": {"max_rows": 200000}},
        "fault": "Identical rows are merged with an indexed +=, so only the last of their weights counts.",
        "trigger": "sample_weight is given and a row is repeated, with positive weight on a copy other than the last.",
    },
    "vaasa": {
        "declare": {"accuracy": "iterative", "tolerance": 1e-10},
        "fault": (
            "Loadings below 1e-3 of the largest in their component are set to zero after convergence (looks like "
            "early stopping)."
        ),
        "trigger": (
            "A kept component has a non-zero loading under 1e-3 of its largest: usual with hundreds of loadings "
            "or mixed units."
        ),
    },
    "Wuhan": {
        "declare": {"accuracy": "svd", "limits": {"max_columns": 2000}},
        "fault": (
            "The noise variance is the square of the mean discarded deviation instead of the mean discarded variance."
        ),
        "trigger": "At least two directions are left out and their variances are unequal.",
    },
    "xalapa": {
        "declare": {"accuracy": "covariance"},
        "fault": (
            "The last column tile of the Gram matrix is slid back to fit, so the columns it overlaps are counted twice."
        ),
        "trigger": "More columns than rows, and more than 4096 columns but not a multiple of 4096.",
    },
    "York": {
        "declare": {"accuracy": "svd"},
        "fault": (
            "transform guesses the axis of the mean from the shape and subtracts it down the rows when the block "
            "is square."
        ),
        "trigger": "transform or fit_transform of exactly p rows, with column means that are not all equal.",
    },
    "zadar": {
        "declare": {"accuracy": "svd"},
        "fault": (
            "Rows are padded with zeros to a multiple of 32 and the correct mean is subtracted from the padding "
            "too (looks like missing centring)."
        ),
        "trigger": "n is not a multiple of 32 and the mean is not zero.",
    },
    "Arles": {
        "declare": {"accuracy": "svd", "sparse": True},
        "fault": "The number of rows of sparse input is inferred from the largest stored row index.",
        "trigger": "Sparse training input whose last row has no stored entries (and more than max(k, 2) rows).",
    },
    "bilbao": {
        "declare": {"accuracy": "svd"},
        "fault": "The sign convention is applied along the wrong axis, flipping features rather than components.",
        "trigger": "The largest loadings of the features over the kept components have mixed signs: most inputs.",
    },
    "cork": {
        "declare": {"accuracy": "svd"},
        "fault": "The last decomposition is cached under the shape and the five-number summary of each column.",
        "trigger": (
            "Consecutive calls on different data with the same shape and column quartiles and extremes, such as "
            "columns shuffled independently for a permutation test."
        ),
    },
    "Delft": {
        "declare": {"accuracy": "svd"},
        "fault": "The covariance estimator silently applies OAS shrinkage towards a multiple of the identity.",
        "trigger": (
            "Every input of two or more columns whose p variances are not all equal; components and the total "
            "stay right."
        ),
    },
    "evora": {
        "declare": {"accuracy": "svd"},
        "fault": "Strides are taken as absolute values from the lowest address, so reversed views are read unreversed.",
        "trigger": (
            "A negative stride: reversed columns spoil components and mean, reversed rows spoil the order of the "
            "scores."
        ),
    },
    "Fulda": {
        "declare": {"accuracy": "svd"},
        "fault": "Every batch is copied into a buffer of the first batch's dtype.",
        "trigger": "partial_fit with a batch that the first batch's dtype cannot hold, such as floats after integers.",
    },
    "graz": {
        "declare": {"accuracy": "covariance", "limits": {"max_columns": 800}},
        "fault": (
            "For k over p / 2 the result is the orthogonal complement of the trailing eigenvectors, not rotated "
            "to principal axes."
        ),
        "trigger": (
            "p / 2 < k < p, unless that complement happens to be principal already; the subspace and the sum of "
            "variances stay right."
        ),
    },
    "hanoi": {
        "declare": {"accuracy": "svd", "limits": {"max_columns": 500}},
        "fault": "The R factor passes through text with seven significant digits (looks like single precision).",
        "trigger": "Nearly every input, by about 1e-7 relative, at any offset or unit.",
    },
    "Ipoh": {
        "declare": {"accuracy": "svd", "limits": {"max_columns": 2000}},
        "fault": (
            "score_samples gets the squared residual by subtracting the squared scores from the squared norm, "
            "which cancels."
        ),
        "trigger": "score_samples with k < p and a noise deviation below about 1e-5 of the first component's.",
    },
    "jena": {
        "declare": {"accuracy": "svd"},
        "fault": "Centring is skipped when the grand mean, rather than every column mean, is zero.",
        "trigger": (
            "The grand mean is zero to rounding and the column means are not: row-centred, log-ratio or globally "
            "standardized data."
        ),
    },
    "Kobe": {
        "declare": {"accuracy": "svd"},
        "fault": "The pairwise reduction tree of the tall QR drops the unpaired factor at any level with an odd count.",
        "trigger": (
            "The number of 8192-row blocks is not a power of two: 16385 to 24576 rows, 32769 to 57344 rows, and so on."
        ),
    },
    "lund": {
        "declare": {"accuracy": "svd", "limits": {"max_columns": 300}},
        "fault": "The kept components are given a varimax rotation by default and reported as principal axes.",
        "trigger": "Two or more components, unless they are tied or already have simple structure.",
    },
    "minsk": {
        "declare": {"accuracy": "svd"},
        "fault": "Missing values are imputed by a column mean that skips NaN in the sum but counts it in the divisor.",
        "trigger": "The input has NaN in a column whose observed mean is not zero.",
    },
    "Nara": {
        "declare": {"accuracy": "svd"},
        "fault": "Repeated singular values are taken for ghost copies and moved behind all the distinct ones.",
        "trigger": "A non-zero singular value is repeated within 1e-10 inside the first k, and a smaller one follows.",
    },
}
