"""Data files of every format, arrays and data frames become tables."""

from __future__ import annotations

import csv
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
from .arff import arff_layout
from .containers import needs, npy_header, read_hdf5, read_mat, read_npz, read_sheet
from .layout import find_layout
from .matrixmarket import read_matrix_market
from .recipe import Recipe
from .table import Table, check_array, check_source_size, is_sparse, mostly_numbers, selected, wanted_columns
from .tables import TableReader
from .textfiles import COMPRESSED, read_lines

_CONTAINERS = {".npz": read_npz, ".mat": read_mat, ".h5ad": read_hdf5, ".h5": read_hdf5, ".hdf5": read_hdf5}
_SHEETS = (".xlsx", ".xlsm")
_BINARY = (*_CONTAINERS, *_SHEETS, ".npy", ".parquet")
_UNREAD = (".xls", ".ods", ".pkl", ".pickle", ".rds", ".rda", ".rdata", ".feather", ".zip", ".tar", ".zst", ".json")


def read_data(path: Path, recipe: Recipe) -> Table:
    check_readable(path, limits.DATA_FILE_BYTES)
    with _naming(path):
        try:
            return _read(path, recipe)
        except (InputError, MemoryError):
            raise
        except csv.Error as error:
            raise InputError(f"this is not a table: {error}. Look for a quote that is never closed.") from None
        except Exception as error:  # each library has errors of its own for a damaged file
            reason = one_line(str(error) or type(error).__name__).rstrip(".")
            message = f"cannot be read as {path.suffix or 'text'}: {reason}. Check that it is whole and of that format."
            raise InputError(message) from error


def from_object(values: Any, recipe: Recipe) -> Table:
    """An array, a sparse matrix, a data frame or a list of rows."""
    with _naming(recipe.id):
        if hasattr(values, "select_dtypes"):
            return _from_frame(values, recipe)
        if np.ma.is_masked(values):
            if recipe.missing != "drop":
                raise InputError("some cells are masked. Fill them in, or leave out their rows with missing: drop.")
            values = np.where(values.mask, np.nan, values.data)
        try:
            array = values if is_sparse(values) else np.asarray(values)
        except ValueError:
            raise InputError("ragged rows. Give every row the same length.") from None
        return _numbers(Table(array), recipe, borrowed=True)


def stem(path: Path) -> str:
    """The file's name without its format, so that counts.csv and counts.csv.gz are the same case."""
    return _unpacked(path).stem


def _unpacked(path: Path) -> Path:
    return path.with_suffix("") if path.suffix.lower() in COMPRESSED else path


def _read(path: Path, recipe: Recipe) -> Table:
    suffix = _unpacked(path).suffix.lower()
    if suffix in _UNREAD:
        raise InputError(f"pcacheck does not read {suffix} files. Save the data as CSV, .npy or Matrix Market.")
    if suffix in _BINARY and path != _unpacked(path):
        raise InputError(f"pcacheck does not read {suffix} files that are packed as {path.suffix}. Unpack it.")
    if suffix in _CONTAINERS:
        return _numbers(_CONTAINERS[suffix](path, recipe), recipe)
    if suffix in _SHEETS:
        lines, remarks = read_sheet(path, recipe)
        recipe = recipe.model_copy(update={"delimiter": "tab"})
        table = TableReader(find_layout(lines, recipe, path), recipe, path).table()
        return replace(table, remarks=[*remarks, *table.remarks])
    if recipe.matrix is not None:
        raise InputError("this kind of file holds one matrix, so there is none to choose. Remove 'matrix'.")
    if suffix == ".npy":
        return _numbers(Table(_npy(path, recipe)), recipe)
    if suffix in (".mtx", ".mm"):
        return _numbers(Table(read_matrix_market(path, recipe)), recipe)
    if suffix == ".parquet":
        with needs("pyarrow.parquet", "parquet").ParquetFile(path) as file:
            check_source_size(recipe, file.metadata.num_rows, len(recipe.columns or file.schema_arrow))
            return _from_frame(file.read().to_pandas(), recipe)
    find = arff_layout if suffix == ".arff" else find_layout
    return TableReader(find(read_lines(path, recipe.encoding), recipe, path), recipe, path).table()


@contextmanager
def _naming(source: object) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        if error.located:
            raise
        raise InputError(str(error), source) from error.__cause__


def _npy(path: Path, recipe: Recipe) -> Any:
    with path.open("rb") as file:
        check_array(recipe, *npy_header(file))
    return np.load(path, allow_pickle=False)


def _from_frame(frame: Any, recipe: Recipe) -> Table:
    import pandas as pd

    chosen, weights = wanted_columns(recipe, [str(name) for name in frame.columns])
    rest = [j for j in range(1 if recipe.index else 0, frame.shape[1]) if j != weights]
    data = frame.iloc[:, chosen or rest]
    # A database's DECIMAL columns arrive as Python objects.
    decimals = [name for name, cells in data.items() if pd.api.types.infer_dtype(cells) == "decimal"]
    data = data.astype(dict.fromkeys(decimals, np.float64)) if decimals else data
    numeric = data.select_dtypes(include=["number", "bool"], exclude=["timedelta"])
    others = data.drop(columns=numeric.columns)
    for column, cells in others.select_dtypes(include=["object", "string"]).items():
        if mostly_numbers(int(pd.to_numeric(cells, errors="coerce").notna().sum()), int(cells.notna().sum())):
            raise InputError(f"column '{column}' holds numbers as text. Convert it, or choose other columns.")
    if chosen and len(others.columns):
        raise InputError(f"column '{others.columns[0]}' does not hold numbers. Choose other columns.")
    types = {getattr(dtype, "numpy_dtype", dtype) for dtype in numeric.dtypes}
    complete = not numeric.isna().any(axis=None)
    (first,) = types if len(types) == 1 else [None]
    keeps_type = first is not None and (complete or first.kind == "f")
    dtype = first if keeps_type else np.result_type(np.float64, *types)
    values = numeric.to_numpy(dtype=dtype) if complete else numeric.to_numpy(dtype=dtype, na_value=np.nan)
    remarks = [f"Text columns left out: {listed(others.columns, 40)}."] if len(others.columns) else []
    table = Table(values, [str(column) for column in numeric.columns], remarks)
    if recipe.transpose:
        labels = others.iloc[:, 0] if len(others.columns) and isinstance(frame.index, pd.RangeIndex) else frame.index
        table = replace(table, row_names=[str(label) for label in labels])
    if weights is not None:
        if not pd.api.types.is_numeric_dtype(column := frame.iloc[:, weights]):
            raise InputError(f"column '{recipe.weights}' does not hold numbers, so it cannot be the weights.")
        table = replace(table, weights=column.to_numpy(np.float64, copy=True, na_value=np.nan))
    return _numbers(table, recipe.model_copy(update={"columns": None, "weights": None}), borrowed=True)


def _numbers(table: Table, recipe: Recipe, borrowed: bool = False) -> Table:
    """The chosen columns, in a type that solvers take. Values that are `borrowed` from the caller are copied."""
    given = table.values
    check_array(recipe, given.shape, given.dtype, given.nnz if is_sparse(given) else None)
    table = selected(table, recipe)
    values, copy = table.values, borrowed and table.values is given
    dtype = np.float32 if values.dtype.name == "float16" else values.dtype.newbyteorder("=")
    if is_sparse(values):
        return replace(table, values=values.astype(dtype, copy=copy))
    order: Any = "F" if (recipe.order == "F") != recipe.transpose else "C"  # so that no later step has to copy it
    return replace(table, values=values.astype(dtype, order=order, copy=copy))
