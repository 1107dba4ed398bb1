"""Binary data files, arrays and data frames."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import numpy as np

from .. import limits
from ..errors import InputError
from ..files import check_readable
from ..text import listed, one_line
from .matrix import Matrix, Table
from .recipe import TableOptions

_UNREAD = (".xlsx", ".xls", ".ods", ".parquet", ".npz", ".pkl", ".pickle", ".mat", ".h5", ".gz", ".zip", ".json")


def read_data(path: Path, options: TableOptions) -> Table:
    check_readable(path, limits.DATA_FILE_BYTES)
    suffix = path.suffix.lower()
    if suffix in _UNREAD:
        raise InputError(f"pcacheck does not read {suffix} files. Save the data as CSV, .npy or Matrix Market.", path)
    if suffix not in (".npy", ".mtx", ".mm"):
        from .tables import read_table

        return read_table(path, options)
    try:
        values = _npy(path) if suffix == ".npy" else _matrix_market(path)
    except InputError as error:
        raise InputError(str(error), path) from None
    except (ValueError, OSError, EOFError, OverflowError) as error:
        reason = "it holds Python objects, which could run code" if "object" in str(error) else one_line(str(error))
        raise InputError(f"cannot be read as {suffix}: {reason}. Save a plain array of numbers.", path) from None
    if options.columns and values.ndim == 2:
        from .tables import chosen_columns

        values = values[:, chosen_columns(options.columns, [""] * values.shape[1], path)]
    return Table(_checked(values, path))


def from_object(values: Any, name: str) -> Table:
    if hasattr(values, "toarray"):
        limits.check_shape(*values.shape)
        values = values.toarray()
    if hasattr(values, "select_dtypes"):
        return _from_frame(values, name)
    if np.ma.is_masked(values):
        raise InputError("some cells are masked, and a PCA needs them all. Fill them in or remove their rows.", name)
    try:
        array = np.asarray(values)
    except ValueError:
        raise InputError("ragged rows. Give every row the same length.", name) from None
    return Table(_checked(array, name))


def _from_frame(frame: Any, name: str) -> Table:
    import pandas as pd

    from .tables import mostly_numbers

    numeric = frame.select_dtypes(include=["number", "bool"], exclude=["timedelta"])
    others = frame.drop(columns=numeric.columns)
    for column, cells in others.select_dtypes(include=["object", "string"]).items():
        if mostly_numbers(int(pd.to_numeric(cells, errors="coerce").notna().sum()), int(cells.notna().sum())):
            raise InputError(f"column '{column}' holds numbers as text. Convert it with to_numeric, or drop it.", name)
    types = {getattr(dtype, "numpy_dtype", dtype) for dtype in numeric.dtypes}
    complete = not numeric.isna().any(axis=None)
    dtype = types.pop() if len(types) == 1 and complete else np.result_type(np.float64, *types)
    values = numeric.to_numpy(dtype=dtype) if complete else numeric.to_numpy(dtype=dtype, na_value=np.nan)
    remarks = [f"Text columns left out: {listed(others.columns, 40)}."] if len(others.columns) else []
    return Table(_checked(values, name), [str(column) for column in numeric.columns], remarks)


def _npy(path: Path) -> Matrix:
    return np.lib.format.open_memmap(path, mode="r")  # type: ignore[no-untyped-call, no-any-return, unused-ignore]


def _matrix_market(path: Path) -> Matrix:
    from scipy import io

    n, p, entries, *_ = io.mminfo(path)
    limits.check_shape(n, p)
    if entries > n * p:
        raise InputError(f"the header promises {entries} entries in a {n} x {p} matrix.")
    matrix = io.mmread(path)
    values = matrix.toarray() if hasattr(matrix, "toarray") else matrix
    return np.asarray(values, dtype=np.result_type(values, np.float64))


def _checked(values: Matrix, source: object) -> Matrix:
    """A private copy in native byte order."""
    if values.ndim != 2:
        raise InputError(f"the data has shape {values.shape}, but must be a matrix with one sample a row.", source)
    if values.dtype.kind not in "biuf" or values.dtype.itemsize > 8:
        raise InputError(f"the data holds {values.dtype}, not real numbers of at most 64 bits. Convert it.", source)
    limits.check_shape(*values.shape)
    dtype = np.float32 if values.dtype.name == "float16" else values.dtype.newbyteorder("=")
    array = np.array(values, dtype=dtype, order="C")
    if array.size and not (np.isfinite(array.min()) and np.isfinite(array.max())):
        row, column = np.argwhere(~np.isfinite(array))[0]
        cell = f"row {row + 1}, column {column + 1} is {'NaN' if np.isnan(array[row, column]) else 'infinite'}"
        raise InputError(f"{cell}, and a PCA needs finite numbers. Fill it in or remove the row.", source)
    return array
