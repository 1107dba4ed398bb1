"""From the source that a recipe names to a table of finite numbers with one sample in each row."""

from __future__ import annotations

import importlib.util
import math
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from typing import Any

import numpy as np

from .. import limits
from ..errors import InputError
from ..text import counted
from .datafiles import read_data
from .generators import SparseCounts
from .recipe import Recipe
from .table import Matrix, Table, is_sparse, option, selected

# Each data set's file in scikit-learn, and the number of lines above its data. The last column holds the class.
_DATASETS = {
    "iris": ("iris.csv", 1),
    "wine": ("wine_data.csv", 1),
    "breast_cancer": ("breast_cancer.csv", 1),
    "digits": ("digits.csv.gz", 0),
}


def read_source(recipe: Recipe) -> Table:
    if recipe.file is not None:
        return read_data(Path(recipe.file), recipe)
    if generator := recipe.generator:
        n, p = generator.shape()
        entries = None
        if isinstance(generator, SparseCounts) and n * p > limits.DENSIFIED_CELLS:
            entries = n * max(round(Fraction(generator.density) * p), 1) * recipe.copies
        limits.check_shape(*recipe.final_shape(*((p, n) if recipe.transpose else (n, p))), entries)
        values = generator.build()
    elif recipe.rows is not None:
        whole = all(isinstance(cell, int) for row in recipe.rows for cell in row) and "int" in (recipe.dtype or "")
        values = np.array(recipe.rows or [[]], dtype=object if whole else np.float64)
    elif recipe.dataset:
        values = _dataset(recipe.dataset)
    else:
        raise InputError("the case has no data. Give one of: rows, file, dataset, generator.")
    return selected(Table(values), recipe)


def samples(table: Table, recipe: Recipe) -> Table:
    """Applies `transpose`, a list of `weights` and `missing`. Small sparse data becomes dense here."""
    if is_sparse(table.values) and (table.source_cells or math.prod(table.values.shape)) <= limits.DENSIFIED_CELLS:
        table = replace(table, values=table.values.toarray())
    if recipe.transpose:
        remarks = [*table.remarks, "Transposed: each column of the source is a sample."]
        table = Table(table.values.T, table.row_names, remarks)
    if is_sparse(table.values):
        table = replace(table, values=_canonical(table.values))
    if isinstance(recipe.weights, list):
        table = replace(table, weights=np.array(recipe.weights))
    if recipe.generator:  # an overflow is a mistake in its parameters, which the transforms report
        return table
    return _complete(table, recipe)


def _dataset(name: str) -> Matrix:
    """Reads scikit-learn's own file, since importing scikit-learn takes a second."""
    file, titles = _DATASETS[name]
    package = importlib.util.find_spec("sklearn")
    if package is None or package.origin is None:
        raise InputError(f"the data set '{name}' comes with scikit-learn. Install it.")
    return np.loadtxt(Path(package.origin).parent / "datasets" / "data" / file, delimiter=",", skiprows=titles)[:, :-1]


def _canonical(values: Any) -> Any:
    """CSR with sorted indices and no repeated entry. It shares the source's arrays where they are that already."""
    values = values.tocsr()
    if not values.has_canonical_format:
        values = values.copy()
        values.sum_duplicates()
    return values


def _not_finite(values: Any) -> tuple[Matrix, Matrix, Matrix]:
    """The rows, columns and values of the cells that are NaN or infinite."""
    stored = values.data if is_sparse(values) else values
    if stored.dtype.kind != "f" or not stored.size or np.isfinite([stored.min(), stored.max()]).all():
        return np.empty(0, int), np.empty(0, int), np.empty(0)
    places = np.nonzero(~np.isfinite(stored))
    if is_sparse(values):
        return np.searchsorted(values.indptr, places[0], side="right") - 1, values.indices[places], stored[places]
    return places[0], places[1], stored[places]


def _complete(table: Table, recipe: Recipe) -> Table:
    rows, columns, cells = _not_finite(table.values)
    sample, variable = ("column", "row") if recipe.transpose else ("row", "column")
    if len(refused := np.flatnonzero(np.isinf(cells) | (recipe.missing != "drop"))):
        first = refused[0]
        cell = f"{sample} {rows[first] + 1}, {variable} {columns[first] + 1}"
        if np.isinf(cells[first]):
            raise InputError(f"{cell} is infinite, and a PCA needs finite numbers. Mend it or remove the {sample}.")
        remedy = f"Fill it in, or leave out such {sample}s with {option('missing', 'drop')}."
        raise InputError(f"{cell} is NaN, and a PCA needs finite numbers. {remedy}")
    keep = np.ones(table.values.shape[0], dtype=bool)
    keep[rows] = False
    if table.weights is not None:
        for row in np.flatnonzero(np.isinf(table.weights) | (np.isnan(table.weights) & (recipe.missing != "drop"))):
            raise InputError(f"the weight of row {row + 1} is {table.weights[row]}. Give it a finite number.")
        keep &= ~np.isnan(table.weights)
    if keep.all():
        return table
    if np.count_nonzero(keep) < 2:
        gone = f"{np.count_nonzero(~keep):,} of the {counted(len(keep), sample)} have a missing cell"
        raise InputError(f"{gone}, which leaves too few. Leave out the {variable}s that are mostly empty.")
    remark = f"Left out for missing cells: {np.count_nonzero(~keep):,} of {counted(len(keep), sample)}."
    weights = None if table.weights is None else table.weights[keep]
    return Table(table.values[keep], table.columns, [*table.remarks, remark], weights=weights)
