"""Generic data with given traits: a random cloud, in which nothing else is special or matches by chance."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ..cases.matrix import Matrix, is_sparse
from ..model.dataset import Dataset
from ..model.truth import Floats
from .traits import Traits

_KEPT_CELLS = 20_000  # datasets up to this size are kept, since every solver is tried on much the same ones
_FEATURE_CELLS = 200_000

WEIGHTS: dict[str, Callable[[Floats], Floats]] = {  # from uniform random numbers
    "weights of 1": np.ones_like,
    "whole weights": lambda u: np.ceil(4 * u),
    "fractional weights": lambda u: 0.2 + u,
    "weights that sum to less than 1": lambda u: (0.2 + u) * 1e-6,
    "weights of zero": lambda u: np.ceil(4 * u) * (np.arange(len(u)) % 4 != 1),
}


class Feature(NamedTuple):
    is_in: Callable[[Matrix], object]
    add: Callable[[Floats], Floats]


def _last_column(X: Floats, values: Floats | float) -> Floats:
    return np.column_stack([X[:, :-1], np.broadcast_to(values, len(X))])


def _second_column(X: Floats, value: float) -> Floats:
    """With columns on both sides of it, so that it shows when one is dropped or moved."""
    return np.where(np.arange(X.shape[1]) == min(1, X.shape[1] - 1), value, X)


def _has_outlier(X: Matrix) -> bool:
    distances = np.abs(X - np.median(X, axis=0)).max(axis=1)
    in_its_column = np.abs(X - X.mean(axis=0)) > 6 * X.std(axis=0)
    return bool(distances.max() > 8 * np.median(distances) or in_its_column.any())


def _has_repeats(X: Matrix) -> bool:
    return len({row.tobytes() for row in X}) < len(X)


def _is_uncorrelated(X: Matrix) -> bool:
    return X.shape[1] > 1 and np.allclose(np.nan_to_num(np.triu(np.corrcoef(X.T), 1)), 0, atol=1e-6)


def _uncorrelated(X: Floats) -> Floats:
    """With the variances rising, so that a solver must still sort them."""
    return np.asarray(X @ np.linalg.eigh(np.atleast_2d(np.cov(X.T)))[1])


FEATURES = {
    "a few zeros": Feature(lambda X: not X.all(), lambda X: X * (np.abs(X) > np.quantile(np.abs(X), 0.03))),
    "a constant column": Feature(lambda X: (X[0] == X).all(axis=0).any(), lambda X: _second_column(X, X[0, -1])),
    "a column of zeros": Feature(lambda X: not X.any(axis=0).all(), lambda X: _second_column(X, 0.0)),
    "two equal columns": Feature(lambda X: _has_repeats(X.T), lambda X: _last_column(X, X[:, 0])),
    "repeated rows": Feature(_has_repeats, lambda X: np.vstack([X[:1], X[:-1]])),
    "a row of zeros": Feature(lambda X: not X.any(axis=1).all(), lambda X: _last_column(X.T, 0.0).T),
    "an outlying row": Feature(_has_outlier, lambda X: _last_column(X.T, 1000 * X[-1]).T),
    "values that are all whole numbers": Feature(lambda X: not (X % 1).any(), np.round),
    "no negative value": Feature(lambda X: X.min() >= 0, np.abs),
    "values that are mostly zero": Feature(
        lambda X: np.mean(X == 0) > 0.5, lambda X: X * (np.abs(X) > np.quantile(np.abs(X), 0.92))
    ),
    "values that are all 0 or 1": Feature(lambda X: np.isin(X, (0, 1)).all(), lambda X: 1.0 * (X.mean(axis=0) < X)),
    "uncorrelated columns": Feature(lambda X: X.shape[1] <= len(X) and _is_uncorrelated(X), _uncorrelated),
    "columns of very different size": Feature(
        lambda X: X.std(axis=0).max() > 100 * X.std(axis=0).min(), lambda X: X * np.geomspace(1, 1e-6, X.shape[1])
    ),
}


def has_features(X: Matrix) -> bool:
    """Whether they are looked for in such data."""
    return X.size <= _FEATURE_CELLS and not is_sparse(X)


def orthonormal(n: int, p: int, seed: int) -> Floats:
    return np.linalg.qr(np.random.default_rng([seed, n, p]).standard_normal((n, p)))[0]


def cloud(n: int, deviations: Floats, axes: Floats, seed: int = 0) -> Floats:
    """Centred rows with exactly these deviations along these axes, which are columns."""
    noise = np.random.default_rng([seed, n]).standard_normal((n, len(deviations)))
    scores = np.linalg.qr(noise - noise.mean(axis=0))[0]
    return np.asarray(scores * (deviations * math.sqrt(n - 1)) @ axes.T)


def dataset_of(X: Matrix, k: int | None = None, weights: Floats | None = None) -> Dataset | None:
    return Dataset(X, weights, k, exact=False) if np.isfinite(X).all() else None


def generic(traits: Traits, seed: int = 0) -> Dataset | None:
    """None where no such data exists."""
    if traits.rows < 2 or not 1 <= traits.k <= traits.side:
        return None
    return (_kept if traits.rows * traits.columns <= _KEPT_CELLS else _generic)(traits, seed)


def _generic(traits: Traits, seed: int) -> Dataset | None:
    n, p, deviations = traits.rows, traits.columns, _deviations(traits)
    X = cloud(n, deviations, orthonormal(p, len(deviations), seed), seed)
    X += 10.0**traits.offset * np.linspace(1, 0.4, p)
    # Each seed has a size of its own, so that a fixed number is not taken for a fixed factor. None is round.
    X *= np.float64(10) ** traits.scale * (1.0371 + seed / 16)
    X = FEATURES[traits.feature].add(X) if traits.feature else X
    if (dtype := np.dtype(traits.dtype)).kind != "f":
        X = np.clip(np.round(np.abs(X) if dtype.kind == "u" else X), np.iinfo(dtype).min, np.iinfo(dtype).max)
    X = X.astype(dtype, order="F" if traits.storage == "F" else "C")
    weights = WEIGHTS[traits.weights](np.random.default_rng(seed).random(n)) if traits.weights else None
    dataset = dataset_of(X, traits.k, weights)
    if dataset and traits.storage == "sparse":
        from scipy import sparse  # slow to import, and seldom needed

        dataset.X = sparse.csr_matrix(X)
    return dataset


_kept = functools.lru_cache(maxsize=512)(_generic)


def _deviations(traits: Traits) -> Floats:
    """Well apart at first, and then a long tail, which a truncated method cannot ignore."""
    k, count = traits.k, min(traits.rows - 1, traits.columns)
    steps = np.arange(count)
    deviations = np.maximum(0.7**steps, np.linspace(0.2, 0.1, count))
    if traits.condition and (last := min(k, count) - 1):
        deviations *= (10.0**-traits.condition / deviations[last]) ** np.minimum(steps / last, 1)
    if traits.gap and (at := k if traits.gap_at_k else 1) < count:
        deviations[at] = deviations[at - 1] * (1 - 10.0**traits.gap)
    return np.asarray(deviations * (steps < (traits.rank or count)))
