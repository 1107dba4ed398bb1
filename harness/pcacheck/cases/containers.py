"""Files that can hold several matrices: .npz, .mat, HDF5 and Excel. Nothing in them is unpickled or run."""

from __future__ import annotations

import importlib
import math
import warnings
import zipfile
from collections.abc import Collection, Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import IO, Any

import numpy as np

from .. import limits
from ..errors import InputError, suggestion
from ..text import listed, one_line
from .layout import count_numbers
from .recipe import Recipe
from .table import Table, check_array, check_source_size, is_sparse, option
from .textfiles import Line

# MATLAB's classes of numbers. It may store a double in a narrower type, where the values allow.
_MATLAB_TYPES = {
    **{name: name for bits in (8, 16, 32, 64) for name in (f"int{bits}", f"uint{bits}")},
    "double": "float64",
    "sparse": "float64",
    "single": "float32",
    "logical": "bool",
}


def needs(module: str, extra: str) -> Any:
    """Imports a package that only some formats need."""
    try:
        return importlib.import_module(module)
    except ImportError:
        package = module.partition(".")[0]
        message = f"reading this file needs {package}, from the extra 'pcacheck[{extra}]'. Run: pip install {package}"
        raise InputError(message) from None


def npy_header(file: IO[bytes]) -> tuple[tuple[int, ...], np.dtype[Any]]:
    major, _ = np.lib.format.read_magic(file)
    reader = np.lib.format.read_array_header_1_0 if major == 1 else np.lib.format.read_array_header_2_0
    shape, _, dtype = reader(file)
    return shape, dtype


def read_npz(path: Path, recipe: Recipe) -> Table:
    headers = {}
    with zipfile.ZipFile(path) as archive:
        for member in (name for name in archive.namelist() if name.endswith(".npy")):
            with archive.open(member) as file:
                headers[member.removesuffix(".npy")] = npy_header(file)
        _check_unpacked_size(archive)
    with np.load(path, allow_pickle=False) as arrays:
        if headers.keys() >= {"format", "shape", "data"}:
            from scipy import sparse

            n, p = map(int, arrays["shape"])
            check_source_size(recipe, n, p, math.prod(headers["data"][0]))
            return Table(_valid(sparse.load_npz(path)))
        shapes = {name: shape for name, (shape, dtype) in headers.items() if dtype.kind in "biufc"}
        name, remarks = _choose(recipe, headers, _matrices(shapes or {name: headers[name][0] for name in headers}))
        check_array(recipe, *headers[name])
        return Table(arrays[name], remarks=remarks)


def read_mat(path: Path, recipe: Recipe) -> Table:
    from scipy import io

    with path.open("rb") as file:
        if io.matlab.matfile_version(file)[0] == 2:  # MATLAB's -v7.3
            return read_hdf5(path, recipe)
        found = {name: (shape, kind) for name, shape, kind in io.whosmat(file) if kind in _MATLAB_TYPES}
        name, remarks = _choose(recipe, found, _matrices({name: shape for name, (shape, _) in found.items()}))
        shape, kind = found[name]
        check_array(recipe, shape, np.dtype(_MATLAB_TYPES[kind]), 0 if kind in ("sparse", "logical") else None)
        values = io.loadmat(file, variable_names=[name])[name]
    values = _valid(values) if is_sparse(values) else values
    return Table(
        values if values.dtype.kind == "c" else values.astype(_MATLAB_TYPES[kind], copy=False), remarks=remarks
    )


def read_hdf5(path: Path, recipe: Recipe) -> Table:
    """AnnData's .h5ad, MATLAB's -v7.3, or plain HDF5."""
    h5py = needs("h5py", "hdf5")
    with h5py.File(path, "r") as file:
        nodes: dict[str, Any] = {}
        file.visititems(nodes.__setitem__)  # follows no link to another file
        if any(node.external or node.is_virtual for node in nodes.values() if isinstance(node, h5py.Dataset)):
            raise InputError("its data is kept in other files, which pcacheck does not open. Save it as one file.")
        shapes = {name: shape for name in nodes if (shape := _hdf5_shape(nodes, name))}
        matrices = _matrices({name: shape for name, shape in shapes.items() if not name.startswith("#")})
        if path.suffix.lower() == ".h5ad":  # its other matrices are results, such as embeddings and graphs
            matrices = [name for name in shapes if name in ("X", "raw/X") or name.startswith("layers/")]
        name, remarks = _choose(recipe, shapes, matrices)
        node, (n, p) = nodes[name], shapes[name]
        if isinstance(node, h5py.Dataset):
            check_array(recipe, (n, p), node.dtype)
            values = node[()].T if "MATLAB_class" in node.attrs else node[()]
        else:
            values = _hdf5_sparse(nodes, name, (n, p), recipe)
        columns = _anndata_names(nodes, "raw/var" if name == "raw/X" else "var", p) if name in matrices else []
        return Table(values, columns, remarks, _anndata_names(nodes, "obs", n) if recipe.transpose else ())


def read_sheet(path: Path, recipe: Recipe) -> tuple[list[Line], list[str]]:
    """An Excel sheet as tab-separated lines, so that its title, header and totals are found as in a text table."""
    openpyxl = needs("openpyxl", "excel")
    with zipfile.ZipFile(path) as archive:
        _check_unpacked_size(archive)
    # openpyxl warns of styles and other things that it leaves out. A formula gives the value that was saved with it.
    with path.open("rb") as file, warnings.catch_warnings(action="ignore"):
        sheets = {sheet.title: sheet for sheet in openpyxl.load_workbook(file, read_only=True, data_only=True)}
        tables = [name for name, sheet in sheets.items() if _has_numbers(sheet)]
        name, remarks = _choose(recipe, sheets, tables or list(sheets)[:1])
        rows = list(_sheet_rows(sheets[name]))
    width = max(map(len, rows), default=0)
    check_source_size(recipe, len(rows), width)
    return [(number, "\t".join(row + [""] * (width - len(row)))) for number, row in enumerate(rows, 1)], remarks


def _has_numbers(sheet: Any) -> bool:
    """In two rows at least, which sets a table apart from a sheet of notes."""
    rows = (row for row in _sheet_rows(sheet) if count_numbers(cell.strip('"') for cell in row))
    return len(list(islice(rows, 2))) == 2


def _sheet_rows(sheet: Any) -> Iterator[list[str]]:
    sheet.reset_dimensions()  # some programs write a wrong size, which would cut the table short
    for row in sheet.iter_rows(values_only=True):
        cells = ["" if cell is None else " ".join(str(cell).replace('"', '""').split()) for cell in row]
        yield [f'"{text}"' if text and isinstance(cell, str) else text for cell, text in zip(row, cells, strict=True)]


def _check_unpacked_size(archive: zipfile.ZipFile) -> None:
    if sum(member.file_size for member in archive.infolist()) > limits.DATA_FILE_BYTES:
        raise InputError(f"unpacked, the file is past the limit of {limits.DATA_FILE_BYTES // 2**20:,} MB.")


def _matrices(shapes: Mapping[str, tuple[int, ...]]) -> list[str]:
    """A single row or column, such as the labels beside the data, counts only where there is nothing else."""
    flat = [name for name, shape in shapes.items() if len(shape) == 2 and max(shape) > 1]
    return [name for name in flat if min(shapes[name]) > 1] or flat


def _choose(recipe: Recipe, names: Collection[str], matrices: list[str]) -> tuple[str, list[str]]:
    """The name to read, and a remark if the file holds more. Without `matrix`, there must be one of `matrices`."""
    if recipe.matrix is None and not matrices:
        holds = f" It holds {one_line(listed(names, 20))}." if names else ""
        raise InputError(f"the file holds no matrix of numbers.{holds} Save the data with one sample in each row.")
    if recipe.matrix is None and len(matrices) > 1:
        example = option("matrix", matrices[0] if matrices[0].isidentifier() else repr(matrices[0]))
        choices = one_line(listed((f"'{name}'" for name in matrices), 20), 1000)
        raise InputError(f"the file holds several matrices: {choices}. Choose one, for example with {example}.")
    name = matrices[0] if recipe.matrix is None else recipe.matrix
    if name not in names and f"layers/{name}" in names:
        name = f"layers/{name}"
    if name not in names:
        raise InputError(f"the file holds no matrix called '{name}'. {suggestion(name, matrices or names)}")
    return name, [f"Read from the file: '{name}'."] if len(names) > 1 else []


def _valid(matrix: Any) -> Any:
    """SciPy trusts the indices of a compressed matrix, and would crash on a damaged file."""
    if hasattr(matrix, "check_format"):
        matrix.check_format(full_check=True)
    return matrix


def _hdf5_shape(nodes: Mapping[str, Any], name: str) -> tuple[int, ...] | None:
    node = nodes[name]
    if "MATLAB_sparse" in node.attrs:
        return int(node.attrs["MATLAB_sparse"]), len(nodes[f"{name}/jc"]) - 1
    if f"{name}/indptr" in nodes and "shape" in node.attrs:
        return tuple(map(int, node.attrs["shape"]))
    if getattr(node, "ndim", 0) != 2 or node.dtype.kind not in "biuf":
        return None
    if "MATLAB_class" in node.attrs:  # MATLAB stores a matrix column by column
        return node.shape[::-1] if _text(node.attrs["MATLAB_class"]) in _MATLAB_TYPES else None
    return tuple(node.shape)


def _hdf5_sparse(nodes: Mapping[str, Any], name: str, shape: tuple[int, int], recipe: Recipe) -> Any:
    from scipy import sparse

    attributes = nodes[name].attrs
    is_matlab = "MATLAB_sparse" in attributes
    kind = "csc_matrix" if is_matlab else _text(attributes["encoding-type"])
    parts = [nodes[f"{name}/{part}"] for part in (("data", "ir", "jc") if is_matlab else ("data", "indices", "indptr"))]
    check_source_size(recipe, *shape, max(part.size for part in parts))
    maker = {"csr_matrix": sparse.csr_matrix, "csc_matrix": sparse.csc_matrix}[kind]
    return _valid(maker(tuple(part[()] for part in parts), shape=shape))


def _anndata_names(nodes: Mapping[str, Any], frame: str, count: int) -> list[str]:
    if frame not in nodes or "_index" not in nodes[frame].attrs:
        return []
    index = f"{frame}/{_text(nodes[frame].attrs['_index'])}"
    names = nodes.get(f"{index}/values", nodes.get(index, ()))
    return list(map(_text, names[()])) if len(names) == count > 0 else []


def _text(value: Any) -> str:
    return value.decode(errors="replace") if isinstance(value, bytes) else str(value)
