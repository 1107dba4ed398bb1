"""Data files of every format, arrays and data frames become tables."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from .. import limits
from ..errors import InputError
from ..files import check_readable
from ..text import listed, one_line
from .recipe import Recipe
from .table import Table, check_source_size, is_sparse, selected, wanted_columns
from .tables import mostly_numbers, read_table

_UNREAD = (".xlsx", ".xls", ".ods", ".parquet", ".npz", ".pkl", ".pickle", ".mat", ".h5", ".gz", ".zip", ".json")


def read_data(path: Path, recipe: Recipe) -> Table:
    check_readable(path, limits.DATA_FILE_BYTES)
    suffix = path.suffix.lower()
    if suffix in _UNREAD:
        raise InputError(f"pcacheck does not read {suffix} files. Save the data as CSV, .npy or Matrix Market.", path)
    with _naming(path):
        if suffix not in (".npy", ".mtx", ".mm"):
            return read_table(path, recipe)
        try:
            values = np.lib.format.open_memmap(path, mode="r") if suffix == ".npy" else _matrix_market(path, recipe)
        except InputError:
            raise
        except (ValueError, OSError, EOFError, OverflowError) as error:
            reason = "it holds Python objects, which could run code" if "object" in str(error) else one_line(str(error))
            raise InputError(f"cannot be read as {suffix}: {reason}. Save a plain array of numbers.") from None
        return _numbers(Table(values), recipe, borrowed=suffix == ".npy")


def from_object(values: Any, recipe: Recipe) -> Table:
    """An array, a sparse matrix, a data frame or a list of rows."""
    with _naming(recipe.id):
        if hasattr(values, "select_dtypes"):
            return _from_frame(values, recipe)
        if np.ma.is_masked(values):
            raise InputError("some cells are masked, and a PCA needs them all. Fill them in or remove their rows.")
        try:
            array = values if is_sparse(values) else np.asarray(values)
        except ValueError:
            raise InputError("ragged rows. Give every row the same length.") from None
        return _numbers(Table(array), recipe, borrowed=True)


@contextmanager
def _naming(source: object) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise error if error.located else InputError(str(error), source) from None


def _from_frame(frame: Any, recipe: Recipe) -> Table:
    import pandas as pd

    chosen, weights = wanted_columns(recipe, [str(name) for name in frame.columns])
    data = frame.iloc[:, chosen or [j for j in range(frame.shape[1]) if j != weights]]
    numeric = data.select_dtypes(include=["number", "bool"], exclude=["timedelta"])
    others = data.drop(columns=numeric.columns)
    for column, cells in others.select_dtypes(include=["object", "string"]).items():
        if mostly_numbers(int(pd.to_numeric(cells, errors="coerce").notna().sum()), int(cells.notna().sum())):
            raise InputError(f"column '{column}' holds numbers as text. Convert it with to_numeric, or drop it.")
    types = {getattr(dtype, "numpy_dtype", dtype) for dtype in numeric.dtypes}
    complete = not numeric.isna().any(axis=None)
    dtype = types.pop() if len(types) == 1 and complete else np.result_type(np.float64, *types)
    values = numeric.to_numpy(dtype=dtype) if complete else numeric.to_numpy(dtype=dtype, na_value=np.nan)
    remarks = [f"Text columns left out: {listed(others.columns, 40)}."] if len(others.columns) else []
    table = Table(values, [str(column) for column in numeric.columns], remarks)
    if weights is not None:
        table = replace(table, weights=pd.to_numeric(frame.iloc[:, weights], errors="coerce").to_numpy(np.float64))
    return _numbers(table, recipe.model_copy(update={"columns": None, "weights": None}), borrowed=True)


def _matrix_market(path: Path, recipe: Recipe) -> Any:
    from scipy import io

    n, p, entries, layout, *_ = io.mminfo(path)
    check_source_size(recipe, n, p, entries if layout == "coordinate" else None)
    if entries > n * p:
        raise InputError(f"the header promises {entries} entries in a {n} x {p} matrix.")
    matrix = io.mmread(path)
    return matrix.astype(np.result_type(matrix.dtype, np.float64), copy=False)


def _numbers(table: Table, recipe: Recipe, borrowed: bool) -> Table:
    """The chosen columns, in a type that solvers take. Values that belong to someone else are copied."""
    given = table.values
    if given.ndim != 2:
        raise InputError(f"the data has shape {given.shape}, but must be a matrix with one sample a row.")
    if given.dtype.kind not in "biuf" or given.dtype.itemsize > 8:
        raise InputError(f"the data holds {given.dtype}, not real numbers of at most 64 bits. Convert it.")
    table = selected(table, recipe)
    values, copy = table.values, borrowed and table.values is given
    check_source_size(recipe, values.shape[0], values.shape[1], values.nnz if is_sparse(values) else None)
    dtype = np.float32 if values.dtype.name == "float16" else values.dtype.newbyteorder("=")
    if is_sparse(values):
        return replace(table, values=values.astype(dtype, copy=copy))
    order: Any = "F" if (recipe.order == "F") != recipe.transpose else "C"  # so that no later step has to copy it
    return replace(table, values=np.asarray(values).astype(dtype, order=order, copy=copy))
