"""Solvers that go wrong only under some condition, and look-alikes that are built to be taken for another cause."""

import numpy as np
from faulty import altered, covariance, fault, from_covariance, from_rows, power, random_start, unsorted
from sound import Estimator, centre, plain_eigh, plain_svd, unit_scaled


def only_if(condition, X, k):
    """Wrong in a way that has no name."""
    outputs = plain_eigh(X, k) if len(X) > X.shape[1] else plain_svd(X, k)
    factors = 1 + 0.05 * np.cos(np.arange(k) + 9 * np.nan_to_num(outputs["components"][0, 0] ** 2))
    return outputs | {"variances": outputs["variances"] * factors} if condition else outputs


@fault(large=True, trigger="Right up to 1,000 columns; wrong from 1,001.")
def past_a_thousand_columns(X, k):
    return only_if(X.shape[1] > 1000, X, k)


@fault(large=True, trigger=" up to 1,000,000 rows; wrong from 1,000,001.")
def past_a_million_rows(X, k):
    return only_if(len(X) > 10**6, X, k)


@fault(large=True, trigger="right up to 299")
def both_sides_from_300(X, k):
    return only_if(min(X.shape) >= 300, X, k)


@fault(large=True, trigger="cells")
def past_half_a_million_cells(X, k):
    return only_if(X.size > 500_000, X, k)


@fault(trigger="Right up to 777 rows; wrong from 778.")
def past_777_rows(X, k):
    return only_if(len(X) > 777, X, k)


@fault(trigger="Right up to k = 16; wrong from 17.")
def past_sixteen_components(X, k):
    return only_if(k > 16, X, k)


@fault(trigger="more columns than rows")
def when_wide(X, k):
    return only_if(len(X) < X.shape[1], X, k)


@fault(trigger="every component")
def when_all_are_kept(X, k):
    return only_if(k == min(X.shape), X, k)


@fault(trigger="k = 2")
def when_one_is_kept(X, k):
    return only_if(k == 1, X, k)


@fault(trigger="rows to a column")
def when_tall(X, k):
    return only_if(len(X) >= 10 * X.shape[1], X, k)


@fault(trigger="wrong at 257, 511 and 513")
def when_the_rows_are_odd(X, k):
    return only_if(len(X) % 2, X, k)


@fault(trigger="float32")
def in_float32(X, k):
    return only_if(X.dtype == np.float32, X, k)


@fault(trigger="With float32 input, right up to 100 rows; wrong from 101.")
def in_float32_past_100_rows(X, k):
    return only_if(X.dtype == np.float32 and len(X) > 100, X, k)


@fault(trigger="int")
def on_integers(X, k):
    """Looks like integer arithmetic."""
    return only_if(X.dtype.kind != "f", X, k)


@fault(trigger="uint8")
def on_images(X, k):
    """Looks like an overflow."""
    return only_if(X.dtype == np.uint8, X, k)


@fault(trigger="whole numbers")
def on_whole_values(X, k):
    """Looks like a threshold, since scaling down cures it."""
    return only_if(not (X % 1).any(), X, k)


@fault(trigger="column-major")
def when_column_major(X, k):
    return only_if(np.isfortran(X), X, k)


@fault(trigger="mean")
def far_from_the_origin(X, k):
    """Looks like late centring, since centring cures it."""
    return only_if(np.abs(X.mean(axis=0)).max() > 500 * X.std(axis=0).max(), X, k)


@fault(trigger="no negative value")
def on_counts(X, k):
    return only_if(X.min() >= 0, X, k)


@fault(trigger="constant column")
def with_a_constant_column(X, k):
    return only_if((X[0] == X).all(axis=0).any(), X, k)


@fault()
def clips_outliers(X, k):
    data, mean = centre(X)
    bound = 6 * data.std(axis=0)
    return from_rows(centre(np.clip(data, -bound, bound))[0], k, mean)


@fault(trigger="gap")
def blends_near_ties(X, k):
    """Looks like an iteration that stops early."""
    values, axes = (each[::-1].copy() for each in unsorted(X))
    if len(values) > 1 and values[1] > 0.997 * values[0]:
        axes[:2] = np.array([[0.8, 0.6], [-0.6, 0.8]]) @ axes[:2]
        values[:2] = np.array([[0.64, 0.36], [0.36, 0.64]]) @ values[:2]
    return {"components": axes[:k], "variances": values[:k]}


@fault(trigger="plus")
def adds_a_relative_ridge(X, k):
    """Its errors have float32's size."""
    C = covariance(X)
    return from_covariance(C + 1e-8 * np.trace(C) * np.eye(len(C)), k)


@fault()
def rounds_to_seven_digits(X, k):
    """Ignores the input's last digits, as float32 does."""
    return altered(X, k, variances=lambda v: np.array([float(f"{x:.7g}") for x in v]))


@fault()
def repeats_the_first_axis(X, k):
    """Every axis and variance is a true one, as when they are sorted differently."""
    return altered(X, k, components=lambda W: W[[0, 0, *range(2, k)][:k]])


@fault()
def late_centring_if_the_first_row_is_sparse(X, k):
    """Rotating cures it, as it cures a fixed start."""
    if np.mean(X[0] == 0) < 0.5:
        return plain_eigh(X, k)
    X, n = X.astype(float), len(X)
    return from_covariance((X.T @ X - n * np.outer(X.mean(0), X.mean(0))) / (n - 1), k)


@fault(trigger="uncorrelated columns")
def leaves_a_diagonal_covariance_unsorted(X, k):
    """Misses an axis that is orthogonal to the first coordinate, and rotating cures it."""
    C = covariance(X)
    if not np.abs(np.triu(C, 1)).max() <= 1e-14 * C.max():
        return plain_eigh(X, k)
    return {"components": np.eye(len(C))[:k], "variances": C.diagonal()[:k]}


@fault(trigger="first deviation")
def takes_the_eighth_power(X, k):
    """Scaling by a power of two cures it, and yet it has no threshold."""
    C = covariance(X)
    size = np.abs(np.linalg.matrix_power(C, 8)).max() ** 0.125 if C.any() else 1.0
    return altered(X, k, variances=lambda v: v * (0 < size < np.inf))


@fault("absolute-threshold")
def floors_the_variances(X, k):
    """At k = 1, a floor looks like a constant factor."""
    return altered(X, k, variances=lambda v: np.maximum(v, 1e-8))


@fault("absolute-threshold")
def clips_large_values(X, k):
    data, mean = centre(X)
    return from_rows(np.clip(data, -1e6, 1e6), k, mean)


@fault(accuracy="svd")
def ridge_of_eps(X, k):
    """Its errors have the size that forming the covariance gives."""
    outputs = plain_svd(X, k)
    return {"components": outputs["components"], "variances": outputs["variances"] + 1e-16 * outputs["variances"][0]}


@fault("not-centred", trigger="right up to 32 columns; wrong from 33.")
def not_centred_past_32_columns(X, k):
    return from_rows(X.astype(float), k) if X.shape[1] > 32 else plain_eigh(X, k)


@fault("single-precision", trigger="right up to 1,000 rows; wrong from 1,001.")
def single_precision_past_1000_rows(X, k):
    return plain_eigh(X.astype(np.float32) if len(X) > 1000 else X, k)


@fault("single-precision", kind="wrong-scores")
def single_precision_scores(X, k):
    outputs = plain_svd(X, k)
    return outputs | {"scores": outputs["scores"].astype(np.float32)}


@fault(trigger="60")
def turns_randomized(X, k):
    data, mean, scale = unit_scaled(X)
    if min(X.shape) > 60:
        basis = np.linalg.qr(data @ np.random.default_rng(0).normal(size=(X.shape[1], k + 5)))[0]
        data = basis @ (basis.T @ data)
    return {key: x for key, x in from_rows(data * scale, k, mean).items() if key != "ratios"}


@fault(kind="crash", trigger="up to 64")
def overruns_a_buffer(X, k):
    np.empty(64)[: X.shape[1]] = X[0]
    return plain_eigh(X, k)


@fault(trigger="weights")
def squares_its_weights(X, k, weights=None):
    if weights is None:
        return plain_eigh(X, k)
    w = np.asarray(weights, dtype=float)
    return from_covariance(np.cov(X.T, aweights=w * w, ddof=0) * len(X) / (len(X) - 1), k)


@fault(standardizes=True)
def standardizes_by_the_range(X, k):
    data, _ = centre(X)
    return from_rows(data / np.where(np.ptp(data, axis=0) > 0, np.ptp(data, axis=0), 1), k)


@fault(accuracy="iterative", tolerance=1e-10)
def one_start_for_every_axis(X, k):
    """In a tie it never finds a second direction, however long it runs."""
    data, _, scale = unit_scaled(X)
    values, axes = (each[::-1] for each in unsorted(data))
    order = np.argsort(np.append(False, np.abs(np.diff(values)) < 1e-13 * values[1:]), kind="stable")[:k]
    return {"components": axes[order], "variances": values[order] * scale * scale}


@fault("not-converged")
def hundred_steps(X, k):
    return power(X, k, random_start, 100)


@fault(kind="sparse-dependent", trigger="stored zeros")
class CountsStoredZerosTwice(Estimator):
    def fit(self, X):
        super().fit(X)
        if hasattr(X, "nnz") and not X.data.all():
            self.explained_variance_ = self.explained_variance_ * np.linspace(0.9, 0.8, len(self.components_))
        return self


@fault("not-centred", "sparse-dependent", large=True, trigger="sparse")
class SparseFitIsNotCentred(Estimator):
    def fit(self, X):
        super().fit(X)
        if hasattr(X, "toarray"):
            raw = from_rows(self.dense(X), len(self.components_))
            self.components_, self.explained_variance_ = raw["components"], raw["variances"]
        return self


@fault(trigger="wrong in 3")
class ForgetsAfterTwoBatches(Estimator):
    def fit(self, X):
        self.batches = 0
        return super().fit(X)

    def partial_fit(self, X):
        self.batches = getattr(self, "batches", 0) + 1
        return super().partial_fit(X)

    def between(self, mean, count):
        return super().between(mean, count) * (self.batches < 3)


@fault(trigger="equal")
class WeighsBatchesAlike(Estimator):
    def between(self, mean, count):
        return np.sqrt((self.count + count) / 4) * (mean - self.centre) * (self.count > 0)


@fault(trigger="wrong when it has 39 rows")
class MishandlesALargerBatch(Estimator):
    def between(self, mean, count):
        return super().between(mean, count) * (count <= self.count)


@fault(trigger="100")
class TransformsTheFirstHundredRows(Estimator):
    def transform(self, X):
        scores = super().transform(X)
        scores[100:] = 0
        return scores


@fault(kind="stale-state", trigger="then fit")
class KeepsTheFirstMean(Estimator):
    def finish(self):
        if len(getattr(self, "first_mean", ())) != len(self.mean_):
            self.first_mean = self.mean_

    def transform(self, X):
        return (self.dense(X) - self.first_mean) @ self.components_.T / self.deviations()

    def partial_fit(self, X):
        refit = not getattr(self, "count", 0)
        super().partial_fit(X)
        self.first_mean = self.first_mean if refit else self.mean_
        return self
