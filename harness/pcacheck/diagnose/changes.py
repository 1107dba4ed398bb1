"""One change each to the data of an example. None stands for data that its type cannot hold."""

from __future__ import annotations

import numpy as np

from ..cases.matrix import Matrix
from ..model.dataset import Dataset
from .generic import dataset_of, orthonormal

PLACEBO = 0.9371  # a factor near 1 whose products all need rounding


def with_values(dataset: Dataset, X: Matrix, dtype: str | None = None) -> Dataset | None:
    """Stored as the dataset is, and in its precision unless a type is given."""
    order = "C" if dataset.X.flags.c_contiguous else "F"
    return dataset_of(np.asarray(X, dtype or dataset.truth.precision, order), dataset.most, dataset.weights)  # type: ignore[call-overload]


def centred(dataset: Dataset) -> Dataset | None:
    return with_values(dataset, dataset.centred())


def scaled_to(dataset: Dataset, exponent: int) -> Dataset | None:
    """With a first deviation near 2**exponent. A power of two changes no rounding."""
    shift = exponent - dataset.truth.exponent
    other = with_values(dataset, np.ldexp(dataset.X.astype(dataset.truth.precision), shift))
    if other and np.array_equal(np.ldexp(other.X, -shift), dataset.X):
        other.truth = dataset.truth.rescaled(other.X, shift)
    return other


def rounded_anew(dataset: Dataset) -> Dataset | None:
    """A placebo: the rounding changes, and next to nothing else. Where this cures a fault, no other cure counts."""
    return with_values(dataset, dataset.X * PLACEBO)


def nudged(dataset: Dataset) -> Dataset | None:
    """Changed in the last few bits of float64; by one factor for each column, which no long sum averages away."""
    return with_values(dataset, dataset.X * (1 + 2.0**-46 * np.linspace(1, 2, dataset.X.shape[1])))


def rotated(dataset: Dataset, seed: int = 1) -> Dataset | None:
    """By two reflections, which need no p x p matrix."""
    X = dataset.X.astype(np.float64)
    for mirror in (orthonormal(X.shape[1], 1, 2 * seed + each)[:, 0] for each in range(2)):
        X = X - 2 * np.outer(X @ mirror, mirror)
    return with_values(dataset, X)


def shuffled(dataset: Dataset) -> Dataset | None:
    order = np.random.default_rng(1).permutation(len(dataset.X))
    other = with_values(dataset, dataset.X[order], dataset.X.dtype.name)
    if other and dataset.weights is not None:
        other.weights = dataset.weights[order]
    return other


def columns_reversed(dataset: Dataset) -> Dataset | None:
    return with_values(dataset, dataset.X[:, ::-1], dataset.X.dtype.name)


def with_noise(dataset: Dataset) -> Dataset | None:
    noise = np.random.default_rng(0).standard_normal(dataset.X.shape)
    return with_values(dataset, dataset.X + 0.01 * dataset.truth.unscaled(noise * (dataset.truth.deviations[0] or 1)))


def row_doubled(dataset: Dataset, row: int) -> Dataset | None:
    X = dataset.X.astype(np.float64)
    X[row] *= 2
    return with_values(dataset, X, dataset.X.dtype.name)


def as_type(dataset: Dataset, dtype: str, factor: int = 1) -> Dataset | None:
    fits = dataset.X.dtype.kind == "f" or dataset.truth.largest_entry * factor < 2**53
    return with_values(dataset, dataset.X.astype(dtype) * factor, dtype) if fits else None


def halved(dataset: Dataset) -> Dataset | None:
    """Of integers, in their own type."""
    return with_values(dataset, dataset.X // 2, dataset.X.dtype.name)


def gap_widened(dataset: Dataset, at: int) -> Dataset | None:
    """The same axes, with every deviation after component `at` a hundred times smaller."""
    truth, axes = dataset.truth, dataset.truth.axes[: at + 1]
    leading = truth.project(axes) @ axes
    return with_values(dataset, truth.unscaled(leading + (truth.centred - leading) / 100) + truth.mean)
