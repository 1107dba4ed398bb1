"""What callers give, as arrays that hold exactly the same values, or an error."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .fixed import Floats
from .moments import Matrix

LARGEST_EXACT_INTEGER = 2**53  # in float64


def is_sparse(X: Any) -> bool:
    return hasattr(X, "tocsr")  # asking SciPy would mean importing it


def checked_dense(X: ArrayLike) -> Matrix:
    if is_sparse(X):
        raise ValueError("X is sparse. Use exactpca.bounded, or pass X.toarray()")
    data = _exact_array(X, "X")
    _check_shape(data.shape)
    if not _all_finite(data):
        row, column = np.argwhere(~np.isfinite(data))[0]
        raise ValueError(f"X[{row}, {column}] is {data[row, column]}")
    return data


def canonical(X: Any) -> Any:
    """A CSR array with no cell stored twice. It may share memory with X, which is never changed."""
    from scipy.sparse import csr_array

    data = csr_array(X)
    if not data.has_canonical_format:
        data = data.copy()
        data.sum_duplicates()
    return data


def checked_sparse(X: Any) -> Any:
    _check_shape(X.shape)
    data = canonical(X)
    values = _exact_array(data.data, "X")
    if not _all_finite(values):
        index = np.flatnonzero(~np.isfinite(values))[0]
        row = np.searchsorted(data.indptr, index, side="right") - 1
        raise ValueError(f"X[{row}, {data.indices[index]}] is {values[index]}")
    if has_long_integers(values):
        raise ValueError("X is sparse and holds whole numbers past 2**53. Pass X.toarray()")
    return data


def checked_weights(weights: ArrayLike, n: int) -> Matrix:
    values = _exact_array(weights, "weights")
    if values.shape != (n,):
        raise ValueError(f"weights must hold one number for each of the {n} rows, but its shape is {values.shape}")
    if not _all_finite(values) or values.min() < 0 or not values.any():
        raise ValueError("weights must be finite, none may be negative, and one at least must be positive")
    return values


def has_long_integers(values: Matrix) -> bool:
    """Whether float64 might round some of them."""
    if values.dtype.kind not in "iu" or values.dtype.itemsize < 8:
        return False
    return max(int(values.max(initial=0)), -int(values.min(initial=0))) > LARGEST_EXACT_INTEGER


def _exact_array(given: Any, name: str) -> Matrix:
    rows = given if isinstance(given, list | tuple) else ()
    if any(isinstance(item, np.ma.MaskedArray) and np.ma.is_masked(item) for item in (given, *rows)):
        raise ValueError(f"{name} has masked values. Fill them in, or remove their rows")
    data = np.asarray(given)
    if data.dtype.kind not in "biuf" or data.dtype.itemsize > 8:
        raise ValueError(f"{name} must hold real numbers of at most 64 bits, not {data.dtype}")
    # NumPy and pandas round whole numbers without a word when they share an array with floats.
    if data.dtype == np.float64 and not isinstance(given, np.ndarray):
        suspects = np.isfinite(data) & (np.abs(data) >= LARGEST_EXACT_INTEGER)
        if suspects.any():
            originals = given.astype(object) if hasattr(given, "astype") else given
            for original, value in zip(np.asarray(originals, dtype=object)[suspects], data[suspects], strict=True):
                if int(original) != int(value):
                    raise ValueError(
                        f"{name} holds {original}, which float64 would round. "
                        "Pass an int64 or uint64 array, or convert to float64 first"
                    )
    return data


def _check_shape(shape: tuple[int, ...]) -> None:
    if len(shape) != 2 or shape[0] < 2 or shape[1] < 1:
        raise ValueError(f"X must be a matrix of at least two rows and one column, but its shape is {shape}")


def _all_finite(values: Floats) -> bool:
    return bool(np.isfinite(values.max(initial=0)) and np.isfinite(values.min(initial=0)))
