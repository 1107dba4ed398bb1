"""What every source of data becomes, and the steps that all readers share."""

from __future__ import annotations

import math
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .. import limits
from ..errors import InputError, suggestion
from ..text import listed
from .portable import Floats
from .recipe import Recipe

Matrix = NDArray[Any]


@dataclass(frozen=True, eq=False)
class Table:
    values: Any  # an array, or a SciPy sparse matrix
    columns: Sequence[str] = ()
    remarks: Sequence[str] = ()  # what was left out, and why
    row_names: Sequence[str] = ()  # they name the columns once the table is transposed
    weights: Floats | None = None  # the column that the case names as its weights
    source_cells: int = 0  # before `columns` was applied, if it was

    def account(self) -> list[str]:
        used = [f"Columns used: {listed(self.columns, 40)}."] if self.columns else []
        return [*used, *self.remarks]


def is_sparse(values: Any) -> bool:
    """As scipy.sparse.issparse, without the time that its import takes."""
    return hasattr(values, "tocsr")


def option(name: str, value: str | bool) -> str:
    """How to set a reading option, on the command line and in a case file."""
    flag = name.replace("_", "-")
    if isinstance(value, bool):
        return f"--{flag if value else 'no-' + flag} (in a case file, {name}: {str(value).lower()})"
    return f"--{flag} {value} (in a case file, {name}: {value})"


def check_source_size(recipe: Recipe, n: int, p: int, entries: int | None = None) -> None:
    """For a reader to call as soon as it knows the size. `entries` is given for sparse data."""
    limits.check_shape(*((p, n) if recipe.transpose else (n, p)), entries)


def check_array(recipe: Recipe, shape: tuple[int, ...], dtype: np.dtype[Any], entries: int | None = None) -> None:
    """Whether an array of this shape and type can be data. A reader calls it before it loads the array."""
    if len(shape) != 2:
        raise InputError(f"the data has shape {shape}, but must be a matrix with one sample a row.")
    if dtype.hasobject and recipe.file:
        raise InputError("it holds Python objects, which could run code. Save a plain array of numbers.")
    if dtype.kind not in "biuf" or dtype.itemsize > 8:
        raise InputError(f"the data holds {dtype}, not real numbers of at most 64 bits. Convert it.")
    check_source_size(recipe, shape[0], shape[1], entries)


def mostly_numbers(numbers: int, cells: int) -> bool:
    """Whether a column is numeric with stray cells, rather than text that sometimes holds a number."""
    return numbers > 0 and 4 * numbers >= cells


def positions(wanted: Sequence[str], names: Sequence[str]) -> list[int]:
    """Finds columns by name, or by position from 1. A column without a name has the name ''."""
    found: dict[str, list[int]] = {}
    for position, name in enumerate(names):
        if name:
            found.setdefault(unicodedata.normalize("NFC", name), []).append(position)
    chosen = []
    for name in (unicodedata.normalize("NFC", name.strip()) for name in wanted):
        if len(found.get(name, ())) > 1:
            raise InputError(f"two columns are called '{name}'. Choose by position, counted from 1.")
        if name in found:
            chosen += found[name]
        elif name.isdecimal() and len(name) < 10 and 1 <= int(name) <= len(names):
            chosen.append(int(name) - 1)
        else:
            hint = suggestion(name, found) if found else f"Without a header, count them from 1 to {len(names)}."
            raise InputError(f"there is no column '{name}'. {hint}")
    return chosen


def wanted_columns(recipe: Recipe, names: Sequence[str]) -> tuple[list[int] | None, int | None]:
    """The positions of the columns that the case chooses, and of its column of weights."""
    chosen = positions(recipe.columns, names) if recipe.columns else None
    weights = positions([recipe.weights], names)[0] if isinstance(recipe.weights, str) else None
    if chosen and weights in chosen:
        chosen = [position for position in chosen if position != weights]
        if not chosen:
            raise InputError(f"column '{recipe.weights}' holds the weights. Choose other columns as the data.")
    return chosen, weights


def selected(table: Table, recipe: Recipe) -> Table:
    """Applies `columns`, and splits off the column of weights."""
    if not recipe.columns and not isinstance(recipe.weights, str):
        return table
    values = table.values.tocsr() if is_sparse(table.values) else table.values
    chosen, weights = wanted_columns(recipe, table.columns or [""] * values.shape[1])
    chosen = chosen or [position for position in range(values.shape[1]) if position != weights]
    if weights is not None:
        column = values[:, [weights]].toarray() if is_sparse(values) else values[:, weights]
        table = replace(table, weights=np.array(column, dtype=np.float64).ravel())
    names = [table.columns[position] for position in chosen] if table.columns else ()
    kept = values[:, chosen] if is_sparse(values) else values.take(chosen, 1)
    return replace(table, values=kept, columns=names, source_cells=math.prod(values.shape))
