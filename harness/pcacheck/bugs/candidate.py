"""An input as a bug report shows it: a few rows or a pattern, tiled, scaled and shifted."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from .. import limits
from ..cases.matrix import Case, Table, build, is_sparse
from ..cases.recipe import Recipe
from ..checks import CHECKS
from ..text import shortest
from .patterns import Pattern

FEW_CELLS = 400  # nobody reads a longer listing, so a pattern is better
MOST_CELLS = 1500  # written out in a script: at 25 characters each, they leave room for the rest of an issue
_PATTERN_CELLS = 40  # a pattern is about as hard to read as this many cells
_CHECK_TAGS = {check.tag for check in CHECKS.values()}
_STRUCTURE = {"rows", "tile", "scale", "shift", "dtype", "order"}
_DESCRIPTION = {"id", "about", "tags", "since", "k", "behaviours"}


@dataclass(frozen=True, eq=False)
class Candidate:
    rows: Any  # an array, or a CSR matrix where sparse data is too large to list
    k: int
    tile: int = 1
    scale: float = 1.0
    shift: float = 0.0
    dtype: str = "float64"
    order: str = "C"
    weights: tuple[float, ...] = ()  # repeated until every row has one
    tags: tuple[str, ...] = ()  # some checks run only on cases with their tag
    sparse: bool = False  # whether the solver gets a sparse matrix
    pattern: Pattern | None = None  # the formula that makes the rows, if there is one
    inherited: bool = True  # whether its values come from the original input

    @staticmethod
    def of(case: Case, k: int) -> Candidate:
        recipe, weights = case.recipe, () if case.weights is None else tuple(case.weights.tolist())
        rows = case.X.astype(np.float64) if case.X.dtype.kind == "f" else case.X.copy()
        tags = tuple(sorted(set(recipe.tags) & _CHECK_TAGS))
        whole = Candidate(rows, k, 1, 1.0, 0.0, case.X.dtype.name, recipe.order, weights, tags, is_sparse(rows))
        if recipe.rows and case.X.dtype.kind == "f" and recipe.written().keys() <= _STRUCTURE | _DESCRIPTION:
            rows = np.array(recipe.rows, dtype=np.float64)
            return whole.but(rows=rows, tile=recipe.tile, scale=recipe.scale, shift=recipe.shift)
        return whole

    @property
    def shape(self) -> tuple[int, int]:
        return self.rows.shape[0] * self.tile, self.rows.shape[1]

    @property
    def cells(self) -> int:
        """Before tiling."""
        return math.prod(self.rows.shape)

    @property
    def in_a_file(self) -> bool:
        return self.cells > MOST_CELLS and self.pattern is None

    def but(self, **changes: Any) -> Candidate:
        if "pattern" in changes:
            changes["rows"] = changes["pattern"].matrix()
        elif "rows" in changes:
            changes["pattern"] = None
        changed = replace(self, **changes)
        rows = changed.rows.toarray() if is_sparse(changed.rows) and changed.cells <= MOST_CELLS else changed.rows
        return replace(changed, rows=rows, k=min(changed.k, *changed.shape))

    def complexity(self) -> tuple[float, ...]:
        """The order in which one input is simpler than another."""
        n, p = self.shape
        written = _PATTERN_CELLS if self.pattern else self.cells
        extras = len(shortest(self.scale) + shortest(self.shift)) + len(self.weights)
        extras += (self.dtype != "float64") + (self.order != "C") + self.sparse
        head = written > FEW_CELLS, n * p, written, self.k
        if self.pattern or self.cells > FEW_CELLS:
            return *head, extras
        letters = sum(len(shortest(float(value))) for value in self.rows.ravel().tolist())
        size = float(np.abs(self.rows, dtype=np.float64).max())
        return *head, letters + extras, size, float(np.abs(self.rows / (size or 1)).sum())

    def key(self) -> object:
        """Equal for equal candidates."""
        values = self.pattern or hash((self.rows.data if is_sparse(self.rows) else self.rows).tobytes())
        return values, self.rows.shape, self.k, self.sparse, self.inherited, hash(repr(self.transforms()))

    def transforms(self) -> dict[str, Any]:
        """As the keys of a case, with defaults left out."""
        plain = Candidate(self.rows, self.k)
        names = ("tile", "scale", "shift", "dtype", "order")
        keys = {name: getattr(self, name) for name in names if getattr(self, name) != getattr(plain, name)}
        keys |= {"weights": np.resize(self.weights, self.rows.shape[0]).tolist()} if self.weights else {}
        return keys | ({"tags": list(self.tags)} if self.tags else {})

    def listed_rows(self) -> list[list[int | float]]:
        def plain(value: float) -> int | float:
            return int(value) if not isinstance(value, float) or (value.is_integer() and abs(value) < 1e15) else value

        return [[plain(value) for value in row] for row in self.rows.tolist()]

    def case(self, behaviours: bool) -> Case:
        keys = {"id": "shrunk", "k": [self.k], "behaviours": behaviours, "dtype": self.dtype, **self.transforms()}
        table = Table(self.rows)
        if self.sparse:
            from scipy.sparse import csr_matrix

            # As a part of a large source, it stays sparse however small it gets.
            table = Table(csr_matrix(self.rows), source_cells=limits.DENSIFIED_CELLS + 1)
        return build(Recipe.model_validate(keys), table)

    def in_words(self, values: bool = True) -> str:
        """Without `values`, it tells only the size and the type."""
        n, p = self.shape
        words = [f"{n:,} x {p:,} {self.dtype}"]
        optional = {
            "sparse": self.sparse,
            "weighted": self.weights,
            f"{self.rows.shape[0]} rows tiled {self.tile:,} times": values and self.tile > 1,
            f"times {shortest(self.scale)}": values and self.scale != 1,
            f"plus {shortest(self.shift)}": values and self.shift,
        }
        return ", ".join([*words, *(text for text, applies in optional.items() if applies), f"k = {self.k}"])
