"""From a recipe to the very bytes that both the solver and the reference get."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from .. import limits
from ..errors import InputError
from .portable import Floats
from .recipe import Recipe
from .sources import read_source, samples
from .table import Matrix, Table, is_sparse

# Later stages import all that they need of a case's matrix from here.
__all__ = ["Case", "Matrix", "RecipeError", "Table", "build", "is_sparse", "standardized"]

_FILLING = ("standardize", "shift", "column_shift", "pad_value")  # these turn zeros into other numbers


class RecipeError(InputError):
    """A mistake that shows only once the matrix is built. The loader adds the line of `key`."""

    def __init__(self, key: str, message: str) -> None:
        super().__init__(message)
        self.key = key


@dataclass(frozen=True, eq=False)
class Case:
    recipe: Recipe
    X: Matrix = field(repr=False)  # read-only; large sparse data is a canonical scipy.sparse.csr_matrix instead
    ks: tuple[int, ...]
    columns: Sequence[str] = ()
    remarks: Sequence[str] = ()
    built_in: bool = False
    weights: Floats | None = field(default=None, repr=False)  # read-only, one for each row of X

    @property
    def id(self) -> str:
        return self.recipe.id

    def result_id(self, k: int) -> str:
        return f"{self.id}/k={k}"


def build(recipe: Recipe, table: Table | None = None, built_in: bool = False) -> Case:
    """`recipe.file` is opened as it stands: the loader has checked where it leads."""
    with np.errstate(all="ignore"):
        table = table or read_source(recipe)
        listed_weights = isinstance(recipe.weights, list)
        if listed_weights and len(recipe.weights or ()) != (n := table.values.shape[recipe.transpose]):
            message = f"'weights' has {len(recipe.weights or ())} values for {n} rows. Give one for each."
            raise RecipeError("weights", message)
        table = samples(table, recipe)
        _check_size(recipe, table.values)
        weights = _weights(recipe, table)
        matrix = _transformed(recipe, table)
    for array in (matrix.data, matrix.indices, matrix.indptr) if is_sparse(matrix) else (matrix,):
        array.setflags(write=False)
    columns = table.columns if len(table.columns) == matrix.shape[1] else ()
    return Case(recipe, matrix, _ks(recipe, matrix), columns, table.account(), built_in, weights)


def standardized(data: Matrix, names: Sequence[str] = ()) -> Floats:
    """Each column centred and divided by its population deviation."""
    result = np.empty(data.shape)
    for index, original in enumerate(data.T):
        column = original.astype(np.float64)
        if column.min() == column.max():
            name = repr(names[index]) if index < len(names) else index + 1
            message = f"column {name} is constant, so it cannot be standardized. Leave it out, or do not standardize."
            raise RecipeError("standardize", message)
        column = np.ldexp(column, -math.frexp(np.abs(column).max())[1])
        for _ in range(2):
            column -= math.fsum(column.tolist()) / len(column)
        result[:, index] = column / math.sqrt(math.fsum((column * column).tolist()) / len(column))
    return result


def _check_size(recipe: Recipe, values: Any) -> None:
    n, p = recipe.final_shape(*values.shape)
    entries = None
    if is_sparse(values):
        repeated = int(np.count_nonzero(values.indices < recipe.repeat_columns)) if recipe.repeat_columns else 0
        entries = (values.nnz + repeated) * recipe.copies
    limits.check_shape(n, p, entries)
    if n < 2 or not values.shape[1]:
        message = f"a PCA needs at least two rows and one column, but the data is {n} x {values.shape[1]}."
        raise RecipeError("rows", message)


def _ks(recipe: Recipe, matrix: Any) -> tuple[int, ...]:
    (n, p), most = matrix.shape, min(matrix.shape)
    last = max(min(limits.LEADING_K, most - 1), 1) if is_sparse(matrix) else most
    ks = sorted({most if k == "all" else k for k in recipe.k or (1, min(2, most), last)})
    if ks[-1] > most:
        raise RecipeError("k", f"k = {ks[-1]} is out of range: {n} x {p} data has {most} components. Use 1 to {most}.")
    if is_sparse(matrix) and ks[-1] > limits.SPARSE_K:
        message = f"k = {ks[-1]} is past the limit of {limits.SPARSE_K} for large sparse data. Use a smaller k."
        raise RecipeError("k", message)
    return tuple(ks)


def _weights(recipe: Recipe, table: Table) -> Floats | None:
    if table.weights is None:
        return None
    if table.weights.min() < 0:
        row = int(np.argmax(table.weights < 0))
        raise RecipeError(
            "weights", f"the weight of row {row + 1} is {table.weights[row]}. Weights cannot be negative."
        )
    weights = np.tile(table.weights + 0.0, recipe.copies)  # adding zero turns -0.0 into 0.0
    if np.count_nonzero(weights) < 2:
        raise RecipeError("weights", "a PCA needs at least two rows with a positive weight.")
    weights.setflags(write=False)
    return weights


def _transformed(recipe: Recipe, table: Table) -> Any:
    data = table.values
    if recipe.repeat_columns > data.shape[1]:
        raise RecipeError("repeat_columns", f"there are only {data.shape[1]} columns to repeat.")
    for key in ("column_scale", "column_shift"):
        value, p = getattr(recipe, key), data.shape[1] + recipe.repeat_columns
        if value is not None and len(value) != p:
            raise RecipeError(key, f"'{key}' has {len(value)} values for {p} columns. Give one for each.")
    arithmetic = any(map(recipe.sets, ("mirror", "scale", "column_scale", *_FILLING)))
    dtype = np.dtype(recipe.dtype or (np.float64 if arithmetic and data.dtype.kind != "f" else data.dtype))
    if is_sparse(data):
        return _sparse(recipe, data.astype(np.float64) if arithmetic else data, dtype)
    if arithmetic:  # the one copy, which the steps below change in place
        data = data.astype(np.float64, order=recipe.order)
    if recipe.mirror:
        data = np.vstack([data, 0 - data])
    if recipe.tile > 1:
        data = np.tile(data, (recipe.tile, 1))
    if recipe.repeat_columns:
        data = np.hstack([data, data[:, : recipe.repeat_columns]])
    if recipe.standardize:
        data = standardized(data, table.columns)
    for key in filter(recipe.sets, ("scale", "column_scale")):
        data *= getattr(recipe, key)
    for key in filter(recipe.sets, ("shift", "column_shift")):
        data += getattr(recipe, key)
    if recipe.pad:
        data = np.hstack([data, np.full((len(data), recipe.pad), recipe.pad_value or 0, dtype=data.dtype)])
    return _converted(recipe, data, dtype)


def _sparse(recipe: Recipe, data: Any, dtype: np.dtype[Any]) -> Any:
    from scipy import sparse

    for key in filter(recipe.sets, (*_FILLING, "order")):
        size = f"sparse data of over {limits.DENSIFIED_CELLS:,} cells stays sparse"
        raise RecipeError(key, f"'{key}' needs a dense matrix, and {size}. Remove it, or save the data as dense.")
    if recipe.copies > 1:
        once = sparse.vstack([data, -data], format="csr") if recipe.mirror else data
        data = once[np.tile(np.arange(once.shape[0]), recipe.tile)]
    if recipe.repeat_columns:
        data = sparse.hstack([data, data[:, : recipe.repeat_columns]], format="csr")
    if recipe.sets("scale"):
        data.data *= recipe.scale
    if recipe.column_scale:
        data.data *= np.array(recipe.column_scale)[data.indices]
    values = _converted(recipe, data.data, dtype) if data.nnz else data.data.astype(dtype)
    shape = (data.shape[0], data.shape[1] + recipe.pad)
    has_zeros = not values.all()  # removing them changes arrays that the source may share
    result = sparse.csr_matrix((values, data.indices, data.indptr), shape=shape, copy=has_zeros)
    if has_zeros:
        result.eliminate_zeros()
    result.sum_duplicates()
    return result


def _converted(recipe: Recipe, data: Matrix, dtype: np.dtype[Any]) -> Matrix:
    if recipe.round and data.dtype.kind == "f":
        data = np.rint(data) + 0.0
    if dtype.kind == "f":
        result = np.asarray(data, dtype=dtype, order=recipe.order)
        if not (np.isfinite(result.min()) and np.isfinite(result.max())):
            raise RecipeError("scale", f"some values overflow {dtype}. Use a smaller scale or shift, or a wider dtype.")
        return result
    low, high = (0, 1) if dtype.kind == "b" else (np.iinfo(dtype).min, np.iinfo(dtype).max)
    if data.dtype.kind == "f" and not (data % 1 == 0).all():
        raise RecipeError("dtype", f"{dtype} cannot hold fractions. Add 'round: true', or use a float type.")
    if int(data.min()) < low or int(data.max()) > high:
        raise RecipeError(
            "dtype", f"{dtype} holds {low} to {high}, but the data runs from {data.min()} to {data.max()}."
        )
    return np.asarray(data, dtype=dtype, order=recipe.order)
