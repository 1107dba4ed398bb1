"""Solvers with one realistic fault each. `FAULTY` holds what each must be caught for."""

from dataclasses import dataclass, field

import numpy as np
import scipy.linalg
from sound import answer, centre, plain_eigh, unit_scaled


@dataclass(frozen=True)
class Fault:
    cause: str | None = None  # the one cause that may be named; it must be
    kind: str | None = None
    declared: dict = field(default_factory=dict)
    module: str = ""
    also: int = 0  # further problems without a cause, where one mistake does two kinds of harm
    large: bool = False  # whether it takes the ladder of sizes to show it
    own_process: bool = False  # whether it takes a second process to show it
    trigger: str = ""  # words that its trigger must hold


FAULTY = {}


def fault(cause=None, kind=None, also=0, large=False, own_process=False, trigger="", **declared):
    def register(solver):
        about = Fault(cause, kind, declared, solver.__module__, also, large, own_process, trigger)
        FAULTY.setdefault(solver.__name__, about)
        return solver

    return register


def from_rows(rows, k, mean=None):
    _, s, Vt = np.linalg.svd(rows, full_matrices=False)
    return answer(s.astype(np.float64) ** 2 / (len(rows) - 1), Vt, k, mean)


def from_covariance(C, k, mean=None):
    values, vectors = np.linalg.eigh(C)
    return answer(values, vectors.T, k, mean)


def covariance(X):
    data, _ = centre(X)
    return data.T @ data / (len(X) - 1)


def altered(X, k, **changes):
    outputs = plain_eigh(X, k)
    return outputs | {key: change(outputs[key]) for key, change in changes.items()}


def power(X, k, start, steps, stop=0.0):
    """Sound apart from its arguments: scaled, and kept orthogonal to the axes found."""
    data, mean, scale = unit_scaled(X)
    C, axes = data.T @ data / (len(X) - 1), np.zeros((0, X.shape[1]))
    for index in range(k):
        v, last = start(X.shape[1], index), 0.0
        for _ in range(steps):
            for _ in range(2):
                v = v - axes.T @ (axes @ v)
            if np.linalg.norm(v) < 1e-14 * np.trace(C) or not v.any():
                v = scipy.linalg.null_space(axes)[:, 0] if index else np.eye(len(v))[0]
            kept = v / np.linalg.norm(v)
            v = C @ kept
            if abs((value := kept @ v) - last) < stop * value:
                break
            last = value
        axes = np.vstack([axes, kept])
    values = ((axes @ C) * axes).sum(axis=1)
    return {"components": axes, "variances": values * scale * scale, "ratios": values / np.trace(C), "mean": mean}


def random_start(p, index):
    return np.random.default_rng(index).normal(size=p)


@fault("ratios-over-kept-variance", "wrong-ratio")
def ratios_over_kept(X, k):
    return altered(X, k, ratios=lambda r: r / r.sum())


@fault("ratios-of-singular-values", "wrong-ratio")
def ratios_of_singular_values(X, k):
    s = np.linalg.svd(centre(X)[0], compute_uv=False)
    return plain_eigh(X, k) | {"ratios": s[:k] / s.sum()}


@fault("percent-ratios")
def ratios_in_percent(X, k):
    return altered(X, k, ratios=lambda r: 100 * r)


@fault("cumulative-ratios")
def ratios_cumulative(X, k):
    return altered(X, k, ratios=np.cumsum)


@fault(kind="wrong-ratio")
def total_over_n(X, k):
    return altered(X, k, ratios=lambda r: r * len(X) / (len(X) - 1))


@fault(kind="wrong-ratio")
def ratios_rounded(X, k):
    return altered(X, k, ratios=lambda r: r.round(8))


@fault("wrong-divisor", "wrong-variance")
def divides_by_n(X, k):
    return altered(X, k, variances=lambda v: v * (len(X) - 1) / len(X))


@fault("wrong-divisor")
def divides_by_columns(X, k):
    return altered(X, k, variances=lambda v: v * (len(X) - 1) / X.shape[1])


@fault("wrong-divisor")
def divides_by_k_less_one(X, k):
    return altered(X, k, variances=lambda v: v * (len(X) - 1) / np.float64(k - 1))


@fault("wrong-divisor")
def sums_of_squares(X, k):
    return altered(X, k, variances=lambda v: v * (len(X) - 1))


@fault("wrong-divisor")
def slight_factor(X, k):
    return altered(X, k, variances=lambda v: v * (1 + 1e-9))


@fault("wrong-divisor")
def wide_path_divides_by_columns(X, k):
    return altered(X, k, variances=lambda v: v * (len(X) - 1) / (max(X.shape) - 1))


@fault("roots-for-variances")
def singular_values_for_variances(X, k):
    return altered(X, k, variances=lambda v: np.sqrt(np.abs(v) * (len(X) - 1)))


@fault("not-centred")
def not_centred(X, k):
    return from_rows(X.astype(float), k)


@fault("not-centred")
def not_centred_axes_only(X, k):
    return {"components": not_centred(np.asarray_chkfinite(X), k)["components"]}


@fault("wrong-centre")
def median_centred(X, k):
    return from_rows(X - np.median(X.astype(float), axis=0), k)


@fault("wrong-centre")
def centred_on_all_cells(X, k):
    return from_rows(X - X.astype(float).mean(), k)


@fault("not-centred", trigger="first deviation")
def skips_centring_if_nearly_centred(X, k):
    data, mean = centre(X)
    return from_rows(X.astype(float) if np.abs(mean).max() < 1e-8 else data, k)


@fault("centred-after-multiplying")
def centred_after_multiplying(X, k):
    X, n = X.astype(float), len(X)
    return from_covariance((X.T @ X - n * np.outer(X.mean(0), X.mean(0))) / (n - 1), k)


@fault("careless-mean")
def running_mean(X, k):
    mean = np.cumsum(X if X.dtype.kind == "f" else X.astype(float), axis=0)[-1] / len(X)
    return from_rows(X.astype(float) - mean, k)


@fault("careless-mean")
def mean_in_single_precision(X, k):
    scale = 2.0 ** np.frexp(np.abs(X.astype(float)).max(axis=0))[1]
    return from_rows(X - (X / scale).mean(axis=0, dtype=np.float32) * scale, k)


@fault("wrong-centre")
def mean_over_n_less_one(X, k):
    mean = X.sum(axis=0, dtype=float) / (len(X) - 1)
    return from_rows(X - mean, k, mean)


@fault("standardized-silently")
def standardizes(X, k):
    data, mean = centre(X)
    return from_rows(data / np.where(data.std(axis=0) > 0, data.std(axis=0), 1), k, mean)


@fault("single-precision")
def single_precision_input(X, k):
    return plain_eigh(X.astype(np.float32), k)


@fault("single-precision")
def single_precision_covariance(X, k):
    return from_covariance(covariance(X).astype(np.float32).astype(float), k)


@fault("single-precision")
def single_precision_axes(X, k):
    return altered(X, k, components=lambda W: W.astype(np.float32))


@fault()
def rounds_axes(X, k):
    return altered(X, k, components=lambda W: W.round(7))


@fault("integer-arithmetic")
def centres_in_own_type(X, k):
    return from_rows(centre(X)[0] if X.dtype.kind == "f" else (X - X.mean(axis=0).astype(X.dtype)).astype(float), k)


@fault("absolute-threshold")
def zeroes_small_variances(X, k):
    return altered(X, k, variances=lambda v: np.where(v < 1e-12, 0, v))


@fault("absolute-threshold")
def adds_a_ridge(X, k):
    return from_covariance(covariance(X) + 1e-10 * np.eye(X.shape[1]), k)


@fault("absolute-threshold")
def zeroes_small_covariances(X, k):
    C = covariance(X)
    return from_covariance(np.where(np.abs(C) < 1e-15, np.diag(C.diagonal()), C), k)


@fault("absolute-threshold", "wrong-ratio")
def guards_the_total(X, k):
    outputs = plain_eigh(X, k)
    return outputs | {"ratios": outputs["variances"] / (np.trace(covariance(X)) + 1e-12)}


@fault("squares-out-of-range")
def normalizes_by_frobenius(X, k):
    C = covariance(X)
    norm = np.sqrt((C * C).sum()) if C.any() else 1.0
    outputs = from_covariance(np.nan_to_num(C / norm), k)
    return outputs | {"variances": outputs["variances"] * norm}


def unsorted(X):
    values, vectors = np.linalg.eigh(covariance(X))
    return values, vectors.T


@fault("ascending-order", "wrong-order")
def smallest_first(X, k):
    values, axes = unsorted(X)
    return {"components": axes[:k], "variances": values[:k], "ratios": values[:k] / values.sum()}


@fault("ascending-order", "wrong-order")
def right_ones_ascending(X, k):
    return altered(X, k, components=np.flipud, variances=np.flipud, ratios=np.flipud)


@fault("sorted-differently", "wrong-order")
def values_reversed_only(X, k):
    values, axes = unsorted(X)
    return {"components": axes[:k], "variances": values[::-1][:k]}


@fault(kind="wrong-order")
def swaps_a_pair(X, k):
    order = [1, 0, *range(2, k)] if k > 1 else [0]
    return altered(X, k, **dict.fromkeys(("components", "variances", "ratios"), lambda x: x[order]))


@fault(kind="wrong-order")
def sorts_after_rounding(X, k):
    values, axes = unsorted(X)
    order = np.argsort(-(values / (values[-1] or 1)).round(5), kind="stable")[:k]
    return {"components": axes[order], "variances": values[order]}


@fault("absolute-threshold", "wrong-order", also=1)  # six decimal places; but 13.3 also sorts below 3.3
def sorts_as_text(X, k):
    values, axes = unsorted(X)
    order = sorted(range(len(values)), key=lambda index: f"{values[index]:f}")[::-1][:k]
    return {"components": axes[order], "variances": values[order]}


@fault("axes-transposed")
def rows_for_columns(X, k):
    values, axes = unsorted(X)
    return {"components": axes[::-1].T[:k], "variances": values[::-1][:k]}


@fault("axes-transposed", "wrong-shape")
def axes_in_columns(X, k):
    return altered(X, k, components=np.transpose)


@fault(kind="repeated-component")
def looks_vectors_up_by_value(X, k):
    values, axes = unsorted(X)
    kept = values[::-1][:k]
    return {"components": axes[[list(values).index(value) for value in kept]], "variances": kept}


@fault()
def general_eigensolver(X, k):
    data, _, scale = unit_scaled(X)
    values, vectors = np.linalg.eig(data.T @ data / (len(X) - 1))
    return answer(values.real, vectors.real.T, k, None, scale)


@fault(kind="complex-values")
def complex_type(X, k):
    return altered(X, k, variances=lambda v: v + 0j)


@fault()
def axes_from_gram(X, k):
    data, mean, scale = unit_scaled(X)
    if len(X) >= X.shape[1]:
        return plain_eigh(X, k)
    values, vectors = np.linalg.eigh(data @ data.T)
    return answer(values / (len(X) - 1), vectors.T @ data / np.sqrt(values)[:, None], k, mean, scale)


@fault(kind="not-orthonormal")
def loadings_for_axes(X, k):
    outputs = plain_eigh(X, k)
    return outputs | {"components": outputs["components"] * np.sqrt(np.abs(outputs["variances"]))[:, None]}


@fault(kind="non-finite")
def root_of_negative(X, k):
    return altered(X, k, variances=lambda v: np.sqrt(v) ** 2)


@fault(kind="wrong-subspace")
def absolute_axes(X, k):
    return altered(X, k, components=lambda W: W * np.where(np.arange(W.shape[1]), 1, -1))


@fault("stuck-at-start")
def starts_from_ones(X, k):
    """Converges fully, but only inside the space that its start can reach."""
    data, _, scale = unit_scaled(X)
    values, axes = unsorted(data)
    for tie in np.split(np.arange(len(values)), np.flatnonzero(np.diff(values) > 1e-14 * values.max()) + 1):
        # Of a tie it reaches one direction: the one nearest to its start.
        axes[tie] = np.linalg.qr(axes[tie].sum(axis=1, keepdims=True), mode="complete")[0].T @ axes[tie]
    reachable = np.abs(axes.sum(axis=1)) > 1e-12
    order = np.lexsort((-values, ~reachable))[:k]
    return {"components": axes[order], "variances": values[order] * scale * scale}


@fault("not-converged")
def thirty_steps(X, k):
    return power(X, k, random_start, 30)


@fault("not-converged")
def stops_on_the_value(X, k):
    return power(X, k, random_start, 200, stop=1e-6)


@fault("squared-condition-number", accuracy="svd")
def covariance_sold_as_svd(X, k):
    return plain_eigh(X, k)


@fault(accuracy="svd")
def cuts_the_rank(X, k):
    outputs = from_rows(centre(X)[0], k)
    return outputs | {"variances": np.where(outputs["ratios"] < 1e-16, 0, outputs["variances"])}


@fault()
def drops_the_last_batch(X, k):
    return plain_eigh(X[: len(X) - len(X) % 256] if len(X) > 256 else X, k)


@fault()
def skips_the_first_row(X, k):
    data, _ = centre(X)
    return from_covariance(data[1:].T @ data[1:] / (len(X) - 1), k)


@fault(kind="crash")
def feeds_nan_to_lapack(X, k):
    data, _, scale = unit_scaled(X)
    sizes = np.abs(data).max(axis=0)
    _, s, Vt = np.linalg.svd(data / sizes * sizes, full_matrices=False)
    return answer(s**2 / (len(X) - 1), Vt, k, None, scale)


@fault()
def subsamples(X, k):
    return plain_eigh(X[:10000], k)


@fault()
def removes_duplicate_rows(X, k):
    unique = np.unique(X, axis=0)
    return plain_eigh(unique if len(unique) > 1 else X, k)


@fault(kind="wrong-shape", also=1)  # it drops a column that holds NaN, too
def drops_constant_columns(X, k):
    varying = X.max(axis=0) > X.min(axis=0)
    return plain_eigh(X[:, varying] if varying.any() else X, k)


@fault(kind="crash")
def trips_on_one_column(X, k):
    return from_covariance(np.cov(X.astype(float), rowvar=False), k)


@fault(kind="wrong-mean")
def reports_the_sum(X, k):
    return altered(X, k, mean=lambda mean: mean * len(X) / (len(X) - 1))


@fault(kind="input-modified")
def centres_in_place(X, k):
    outputs = plain_eigh(X, k)
    if X.dtype == np.float64:
        X -= X.mean(axis=0)
    return outputs


@fault(kind="input-modified")
def lets_lapack_overwrite(X, k):
    outputs = plain_eigh(X, k)
    if X.shape[1] > 1:
        scipy.linalg.qr(X, overwrite_a=True, mode="r")
    return outputs


@fault()
def reads_raw_memory(X, k):
    return plain_eigh(X.ravel(order="K").reshape(X.shape), k)


@fault(kind="layout-dependent")
def ignores_strides(X, k):
    contiguous = X.flags.forc
    return plain_eigh(X if contiguous else np.lib.stride_tricks.as_strided(X, strides=X.copy().strides), k)


@fault(kind="not-deterministic")
def ignores_its_seed(X, k, seed=0):
    return altered(X, k, components=lambda W: W * np.random.choice([-1, 1], (k, 1)))


_COVARIANCES = {}


@fault("kept-between-calls", own_process=True)
def caches_by_shape(X, k):
    return from_covariance(_COVARIANCES.setdefault(X.shape, covariance(X)), k)
