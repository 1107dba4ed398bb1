"""Matrix Market files.

scipy.io.mmread stops at the first character that it does not know and pads a short file, so it would read 1.5D+03 and
1,5 as other numbers without a word.
"""

from __future__ import annotations

import re
import warnings
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np

from ..errors import InputError
from ..text import one_line
from .recipe import Recipe
from .table import Matrix, check_source_size
from .textfiles import Line, read_lines

_BANNER = re.compile(
    r"%%?matrixmarket\s+matrix\s+(coordinate|array)\s+(real|double|(?:unsigned-)?integer|pattern|complex)"
    r"\s+(general|symmetric|hermitian|skew-symmetric)\b"
)
_INDEX, _VALUE = r"\+?[0-9]{1,9}", r"[-+]?(([0-9]+\.?[0-9]*|\.[0-9]+)([ed][-+]?[0-9]+)?|nan|inf(inity)?)"
_FIELDS = {"row": np.int32, "column": np.int32, "value": np.float64}


def read_matrix_market(path: Path, recipe: Recipe) -> Any:
    banner = _BANNER.match(next((line for _, line in _lines(path, recipe) if line), "").lower())
    if not banner:
        raise InputError("the first line must be like '%%MatrixMarket matrix coordinate real general'.", path, 1)
    layout, kind, symmetry = banner.groups()
    if kind == "complex":
        raise InputError("the data holds complex numbers, and pcacheck judges real ones only.")
    is_sparse, is_skew = layout == "coordinate", symmetry == "skew-symmetric"
    fields = ["value"]
    if is_sparse:
        fields = ["row", "column"] if kind == "pattern" else list(_FIELDS)
    size_line, text = next(_content(path, recipe), (1, ""))
    sizes = [int(word) for word in text.split() if re.fullmatch("[0-9]{1,18}", word)]
    if not len(sizes) == len(text.split()) == 2 + is_sparse:
        expected = "rows, columns and entries" if is_sparse else "rows and columns"
        raise InputError(f"expected the numbers of {expected} here.", path, size_line)
    n, p = sizes[:2]
    check_source_size(recipe, n, p, sizes[2] if is_sparse else None)
    if symmetry != "general" and n != p:
        raise InputError(f"a {symmetry} matrix must be square, but this is {n} x {p}.", path, size_line)
    stored_cells = n * p if symmetry == "general" else n * (n + 1) // 2 - n * is_skew
    entries = _entries(path, recipe, fields, sizes[2] if is_sparse else stored_cells)
    if not is_sparse and symmetry == "general":
        return entries["value"].reshape(p, n).T
    values = entries["value"] if "value" in fields else np.ones(len(entries))
    if is_sparse:
        rows, columns = entries["row"] - 1, entries["column"] - 1
        if len(outside := np.flatnonzero((rows < 0) | (rows >= n) | (columns < 0) | (columns >= p))):
            message = f"this entry is outside the {n} x {p} matrix. Rows and columns count from 1."
            raise InputError(message, path, _line_of(path, recipe, outside[0]))
    else:
        columns, rows = np.triu_indices(n, int(is_skew))  # the lower triangle, column by column
    from scipy import sparse

    matrix = sparse.csr_matrix((values, (rows, columns)), shape=(n, p))
    if symmetry != "general":
        mirrored = (sparse.tril(matrix, -1) + sparse.triu(matrix, 1)).T
        if matrix.astype(bool).multiply(mirrored.astype(bool)).count_nonzero():
            raise InputError(f"a {symmetry} file holds one triangle, but this has both. Call it 'general'.", path, 1)
        matrix = matrix - mirrored if is_skew else matrix + mirrored
    return matrix if is_sparse else matrix.toarray()


def _lines(path: Path, recipe: Recipe) -> Iterator[Line]:
    return read_lines(path, recipe.encoding, errors="replace")  # only a comment can hold anything but ASCII


def _content(path: Path, recipe: Recipe) -> Iterator[Line]:
    """The line of sizes, and then one line for each entry."""
    return ((number, text) for number, line in _lines(path, recipe) if (text := line.partition("%")[0].strip()))


def _line_of(path: Path, recipe: Recipe, entry: int) -> int:
    return next(islice(_content(path, recipe), entry + 1, None))[0]


def _entries(path: Path, recipe: Recipe, fields: list[str], promised: int) -> Matrix:
    # Fortran writes the exponent of a double with a D.
    lines = (text.replace("D", "e").replace("d", "e") for _, text in islice(_content(path, recipe), 1, promised + 2))
    try:
        with warnings.catch_warnings(action="ignore", category=UserWarning):  # for a matrix without entries
            warnings.simplefilter("error", DeprecationWarning)  # or an old NumPy would cut the index 1.5 to 1
            entries = np.loadtxt(lines, dtype=[(name, _FIELDS[name]) for name in fields], comments=None, ndmin=1)
    except (ValueError, DeprecationWarning):
        valid = re.compile(r"\s+".join(_VALUE if name == "value" else _INDEX for name in fields), re.IGNORECASE)
        for number, text in islice(_content(path, recipe), 1, None):
            if not valid.fullmatch(text):
                remedy = "Write plain numbers with a decimal point, and put spaces between them."
                message = f"expected '{' '.join(fields)}', but this line has '{one_line(text, 60)}'. {remedy}"
                raise InputError(message, path, number) from None
        raise
    if len(entries) != promised:
        found = "more follow from this line on" if len(entries) > promised else f"the file ends after {len(entries):,}"
        message = f"the header promises {promised:,} entries, but {found}. Save or download the file again."
        raise InputError(message, path, _line_of(path, recipe, len(entries) - 1))
    return entries
