"""From a recipe to the very bytes that both the solver and the reference get."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..errors import InputError
from ..limits import check_shape
from ..text import listed
from .portable import Floats
from .recipe import Recipe

Matrix = NDArray[Any]


class RecipeError(InputError):
    """A mistake that shows only once the matrix is built. The loader adds the line of `key`."""

    def __init__(self, key: str, message: str) -> None:
        super().__init__(message)
        self.key = key


@dataclass(frozen=True, eq=False)
class Table:
    values: Matrix
    columns: Sequence[str] = ()
    remarks: Sequence[str] = ()  # what was left out, and why

    def account(self) -> list[str]:
        return [f"Columns used: {listed(self.columns, 40)}."][: len(self.columns)] + list(self.remarks)


@dataclass(frozen=True, eq=False)
class Case:
    recipe: Recipe
    X: Matrix = field(repr=False)
    ks: tuple[int, ...]
    columns: Sequence[str] = ()
    remarks: Sequence[str] = ()
    built_in: bool = False

    @property
    def id(self) -> str:
        return self.recipe.id

    def result_id(self, k: int) -> str:
        return f"{self.id}/k={k}"


def build(recipe: Recipe, table: Table | None = None, built_in: bool = False) -> Case:
    """`recipe.file` is opened as it stands: the loader has checked where it leads."""
    if recipe.generator:
        _check_size(recipe, *recipe.generator.shape())
    with np.errstate(all="ignore"):
        table = table or _source(recipe)
        _check_size(recipe, *table.values.shape)
        matrix = _transformed(recipe, table)
    matrix.setflags(write=False)
    most = min(matrix.shape)
    ks = sorted({most if k == "all" else k for k in recipe.k or (1, min(2, most), most)})
    if ks[-1] > most:
        n, p = matrix.shape
        raise RecipeError("k", f"k = {ks[-1]} is out of range: {n} x {p} data has {most} components. Use 1 to {most}.")
    columns = table.columns if len(table.columns) == matrix.shape[1] else ()
    return Case(recipe, matrix, tuple(ks), columns, table.account(), built_in)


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


def _check_size(recipe: Recipe, n: int, p: int) -> None:
    rows = n * recipe.tile * (1 + recipe.mirror)
    check_shape(rows, p + recipe.repeat_columns + recipe.pad)
    if rows < 2 or not p:
        raise RecipeError("rows", f"a PCA needs at least two rows and one column, but the data is {rows} x {p}.")


def _source(recipe: Recipe) -> Table:
    if recipe.generator:
        return Table(recipe.generator.build())
    if recipe.rows is not None:
        whole = all(isinstance(cell, int) for row in recipe.rows for cell in row) and "int" in (recipe.dtype or "")
        return Table(np.array(recipe.rows or [[]], dtype=object if whole else np.float64))
    if recipe.dataset:
        from sklearn import datasets

        return Table(np.asarray(getattr(datasets, f"load_{recipe.dataset}")().data, dtype=np.float64))
    if recipe.file is None:
        raise RecipeError("id", "the case has no data. Give one of: rows, file, dataset, generator.")
    from .datafiles import read_data

    return read_data(Path(recipe.file), recipe)


def _transformed(recipe: Recipe, table: Table) -> Matrix:
    data = table.values
    if recipe.repeat_columns > data.shape[1]:
        raise RecipeError("repeat_columns", f"there are only {data.shape[1]} columns to repeat.")
    arithmetic = any(
        getattr(recipe, key) != Recipe.model_fields[key].default
        for key in ("mirror", "standardize", "scale", "column_scale", "shift", "column_shift", "pad_value")
    )
    dtype = np.dtype(recipe.dtype or (np.float64 if arithmetic and data.dtype.kind != "f" else data.dtype))
    if arithmetic:
        data = data.astype(np.float64)
    if recipe.mirror:
        data = np.vstack([data, 0 - data])
    if recipe.tile > 1:
        data = np.tile(data, (recipe.tile, 1))
    if recipe.repeat_columns:
        data = np.hstack([data, data[:, : recipe.repeat_columns]])
    if recipe.standardize:
        data = standardized(data, table.columns)
    for key, apply in (
        ("scale", np.multiply),
        ("column_scale", np.multiply),
        ("shift", np.add),
        ("column_shift", np.add),
    ):
        value = getattr(recipe, key)
        if isinstance(value, list) and len(value) != data.shape[1]:
            raise RecipeError(key, f"'{key}' has {len(value)} values for {data.shape[1]} columns. Give one for each.")
        if value != Recipe.model_fields[key].default:
            data = apply(data, value)
    if recipe.pad:
        data = np.hstack([data, np.full((len(data), recipe.pad), recipe.pad_value or 0, dtype=data.dtype)])
    if recipe.round and data.dtype.kind == "f":
        data = np.rint(data) + 0.0
    return _converted(data, dtype, recipe.order)


def _converted(data: Matrix, dtype: np.dtype[Any], order: Any) -> Matrix:
    if dtype.kind == "f":
        result = np.asarray(data, dtype=dtype, order=order)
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
    return np.asarray(data, dtype=dtype, order=order)
