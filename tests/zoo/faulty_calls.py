"""Faults for the checks and conventions that bug scripts must cover, each beside the sound solver that it spoils."""

import numpy as np
import threadpoolctl
from sound import Estimator, centre, plain_eigh, plain_svd


class Gaussian(Estimator):
    def get_covariance(self):
        W = self.components_
        return W.T * (self.explained_variance_ - self.noise_variance_) @ W + self.noise_variance_ * np.eye(W.shape[1])


class CovarianceWithoutNoise(Gaussian):
    def get_covariance(self):
        return self.components_.T * self.explained_variance_ @ self.components_


class ChoosesByEvidence(Estimator):
    def fit(self, X):
        if self.n_components != "mle":
            return super().fit(X)
        self.n_components = self.most_likely(self.dense(X))
        super().fit(X)
        self.n_components = "mle"
        return self

    def most_likely(self, X):
        from sklearn.decomposition import PCA

        return PCA("mle").fit(X).n_components_


class EvidenceOffByOne(ChoosesByEvidence):
    def most_likely(self, X):
        return super().most_likely(X) % (X.shape[1] - 1) + 1


class PickleLosesTheMean(Estimator):
    def __getstate__(self):
        return vars(self) | {"mean_": 0 * self.mean_}


class KeepsItsFirstK(Estimator):
    def fit(self, X):
        self.first = getattr(self, "first", self.n_components)
        self.n_components = self.first
        return super().fit(X)


class HoldsOnToBatches(Estimator):
    def fit(self, X):
        self.batches = []
        return self.partial_fit(X)

    def partial_fit(self, X):
        self.batches, self.count = [*getattr(self, "batches", []), X], 0
        return super().partial_fit(np.vstack([self.dense(each) for each in self.batches]))


class LastDuplicateWins(Estimator):
    def dense(self, X):
        if not hasattr(X, "tocoo"):
            return super().dense(X)
        entries, values = X.tocoo(), np.zeros(X.shape)
        values[entries.row, entries.col] = entries.data
        return values


class NeedsToWrite(Estimator):
    def dense(self, X):
        if isinstance(X, np.ndarray):
            X += 0
        return super().dense(X)


class ReusesItsBuffer(Estimator):
    def transform(self, X):
        scores = super().transform(X)
        if getattr(self, "buffer", scores[:0]).shape != scores.shape:
            self.buffer = scores
        self.buffer[:] = scores
        return self.buffer


class WhitensNullAxes(Estimator):
    def deviations(self):
        kept = self.explained_variance_ > 1e-20 * self.explained_variance_[0]
        return np.sqrt(self.explained_variance_ * kept) if self.whiten else 1.0


class FitTransformNegates(Estimator):
    def fit_transform(self, X):
        self.fit(X).components_ *= -1
        return self.transform(X)


class Opaque:
    """Shows only its scores."""

    def __init__(self, n_components=None):
        self.n_components = n_components

    def fit(self, X):
        self.inner = Estimator(self.n_components).fit(X)
        return self

    def transform(self, X):
        return self.inner.transform(X)

    def inverse_transform(self, Z):
        return self.inner.inverse_transform(Z)


class OpaqueForgetsTheMean(Opaque):
    def inverse_transform(self, Z):
        return Z @ self.inner.components_


class OpaqueShiftsRows(Opaque):
    def transform(self, X):
        return np.roll(self.inner.transform(X), 1, axis=0)


class Weighted:
    def __init__(self, n_components=None):
        self.n_components = n_components

    def weights(self, X, sample_weight):
        return np.ones(len(X)) if sample_weight is None else sample_weight

    def fit(self, X, sample_weight=None):
        weights = self.weights(X, sample_weight)
        self.mean_ = np.average(X, axis=0, weights=weights)
        _, s, Vt = np.linalg.svd(np.sqrt(weights)[:, None] * (X - self.mean_), full_matrices=False)
        self.components_, self.singular_values_ = Vt[: self.n_components], s[: self.n_components]
        self.explained_variance_ = self.singular_values_**2 / self.divisor(weights)
        return self

    def divisor(self, weights):
        return weights.sum() - 1


class KeepsItsWeights(Weighted):
    def weights(self, X, sample_weight):
        self.last = getattr(self, "last", None) if sample_weight is None else sample_weight
        return super().weights(X, self.last)


class WeightedDivisorHalved(Weighted):
    def divisor(self, weights):
        return super().divisor(weights) / 2


def drops_a_share_for_each_thread(X, k):
    threads = max(pool["num_threads"] for pool in threadpoolctl.threadpool_info() if pool["user_api"] == "blas")
    return plain_eigh(X[: len(X) - (threads > 1)], k)


def rejects_nan(X, k):
    return plain_eigh(np.asarray_chkfinite(X), k)


def zeroes_nan(X, k):
    return plain_eigh(np.nan_to_num(X, posinf=0), k)


def sketched(X, k, seed=0, steps=4):
    data, mean = centre(X)
    basis = np.linalg.qr(data @ np.random.default_rng(seed).normal(size=(X.shape[1], min(k + 10, *X.shape))))[0]
    for _ in range(steps):
        basis = np.linalg.qr(data @ np.linalg.qr(data.T @ basis)[0])[0]
    _, s, Vt = np.linalg.svd(basis.T @ data, full_matrices=False)
    return {"components": Vt[:k], "variances": s[:k] ** 2 / (len(X) - 1), "mean": mean}


def loses_power_steps(X, k, seed=0):
    return sketched(X, k, seed, steps=2)


def sketch_loses_a_fifth(X, k, seed=0):
    outputs = sketched(X, k, seed)
    return outputs | {"variances": 0.8 * outputs["variances"]}


def signed(X, k):
    outputs = plain_eigh(X, k)
    return outputs | {"components": outputs["components"] * np.copysign(1, outputs["components"][:, :1])}


def signed_backwards(X, k):
    return signed(X, k) | {"components": -signed(X, k)["components"]}


def standardizing(X, k, ddof=1):
    return plain_svd((X - X.mean(axis=0)) / X.std(axis=0, ddof=ddof), k) | {"mean": X.mean(axis=0)}


def standardizing_doubles_variances(X, k):
    return standardizing(X, k) | {"variances": 2 * standardizing(X, k)["variances"]}


def standardizing_shifts_scores(X, k):
    return standardizing(X, k) | {"scores": 1 + standardizing(X, k)["scores"]}


def truncated(X, k):
    """Reports the variances of its scores, as TruncatedSVD does."""
    Vt = np.linalg.svd(X, full_matrices=False)[2][:k]
    variances = (X @ Vt.T).var(axis=0)
    return {"components": Vt, "scores": X @ Vt.T, "variances": variances, "ratios": variances / X.var(axis=0).sum()}


def truncated_triples_variances(X, k):
    return truncated(X, k) | {"variances": 3 * truncated(X, k)["variances"]}


def truncated_halves_ratios(X, k):
    return truncated(X, k) | {"ratios": truncated(X, k)["ratios"] / 2}


def truncated_centres_scores(X, k):
    return truncated(X, k) | {"scores": centre(truncated(X, k)["scores"])[0]}


def ascending_in_columns(X, k):
    outputs = plain_svd(X, k)
    axes, scores = outputs["components"][::-1].T, outputs["scores"][:, ::-1]
    return {"components": axes, "variances": outputs["variances"][::-1], "scores": scores}


def ascending_with_descending_scores(X, k):
    return ascending_in_columns(X, k) | {"scores": plain_svd(X, k)["scores"]}


class Wrapped:
    """Like a tensor: NumPy can read it, and it has none of an array's methods."""

    def __init__(self, values):
        self.values = values

    def __array__(self, dtype=None, copy=None):
        return self.values


class TakesWrapped(Estimator):
    def dense(self, X):
        return super().dense(X.values if isinstance(X, Wrapped) else X.toarray())

    def transform(self, X):
        return Wrapped(super().transform(X))

    def inverse_transform(self, Z):
        return Wrapped(super().inverse_transform(Z.values))


class WrappedScoresAreDoubled(TakesWrapped):
    def transform(self, X):
        return Wrapped(2 * super().transform(X).values)


class WrappedInputIsCentred(TakesWrapped):
    def fit(self, X):
        super().fit(X)
        X.values -= self.mean_
        return self


def densified(X, k):
    """Takes sparse data too."""
    X = X.toarray() if hasattr(X, "toarray") else X
    return plain_svd(X, k)


def ignores_columns_past_1024(X, k):
    return densified(X * (np.arange(X.shape[1]) < 1024), k)


def ignores_rows_past_a_million(X, k):
    return plain_eigh(X[:1_000_000], k)


def sparse_mean_over_stored_entries(X, k):
    stored = X.getnnz(axis=0).clip(1) if hasattr(X, "getnnz") else len(X)
    return {"mean": np.ravel(X.sum(axis=0)) / stored}


def mean_alone(X, k):
    return {"mean": np.ravel(X.mean(axis=0))}


def whitens(X, k, whiten=False):
    outputs = plain_svd(X, k)
    return outputs | {"scores": outputs["scores"] / np.sqrt(outputs["variances"]) ** whiten}


def rotates_its_white_scores(X, k, whiten=False):
    outputs = whitens(X, k, whiten)
    return outputs | {"scores": outputs["scores"][:, ::-1]} if whiten else outputs


class KeepsItsWhitening(Estimator):
    def deviations(self):
        if self.whiten and len(getattr(self, "kept", ())) != len(self.components_):
            self.kept = super().deviations()
        return self.kept if self.whiten else 1.0


class InvertsWithTheFirstBatch(Estimator):
    def fit(self, X):
        vars(self).pop("shift", None)
        return super().fit(X)

    def inverse_transform(self, Z):
        return Z * self.deviations() @ self.components_ + vars(self).setdefault("shift", self.mean_)


LAST = {}


def caches_by_the_first_rows(X, k):
    if (key := (X.shape, k, X[:1].tobytes())) not in LAST:
        LAST.clear()
        LAST[key] = plain_eigh(X, k)
    return LAST[key]


def ignores_the_row_stride(X, k):
    if X.strides[1] == X.itemsize < X.strides[0]:
        X = np.lib.stride_tricks.as_strided(X, strides=(X.shape[1] * X.itemsize, X.itemsize))
    return plain_eigh(X, k)


def ignores_the_byte_order(X, k):
    return plain_eigh(np.nan_to_num(X.view(X.dtype.newbyteorder("="))).clip(-1e9, 1e9), k)


class LastCoordinateWins(Estimator):
    def dense(self, X):
        values = super().dense(X)
        if getattr(X, "format", "") == "coo":
            values[X.row, X.col] = X.data
        return values


class KeepsTheFirstType(Estimator):
    def partial_fit(self, X):
        X = X.toarray() if hasattr(X, "toarray") else np.asarray(X)
        self.type = self.type if getattr(self, "count", 0) else X.dtype
        return super().partial_fit(X.astype(self.type))


class ClipsToTheFittedRange(Estimator):
    def fit(self, X):
        self.range = self.dense(X).min(axis=0), self.dense(X).max(axis=0)
        return super().fit(X)

    def transform(self, X):
        return super().transform(self.dense(X).clip(*getattr(self, "range", (-np.inf, np.inf))))


def multiplies_booleans(X, k):
    if X.dtype != bool:
        return plain_eigh(X, k)
    scatter = X.T @ X - len(X) * np.outer(X.mean(axis=0), X.mean(axis=0))
    return plain_eigh(X, k) | {"variances": np.linalg.eigvalsh(scatter / (len(X) - 1))[::-1][:k]}
