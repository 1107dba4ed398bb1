"""An input as a bug report shows it: a few rows, tiled, scaled and shifted."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ..cases.matrix import Case, Matrix, Table, build
from ..cases.recipe import Recipe
from ..checks import CHECKS
from ..text import shortest

_CHECK_TAGS = {check.tag for check in CHECKS.values()}
_STRUCTURE = {"rows", "tile", "scale", "shift", "dtype", "order"}
_DESCRIPTION = {"id", "about", "tags", "since", "k", "behaviours"}


@dataclass(frozen=True, eq=False)
class Candidate:
    rows: Matrix
    k: int
    tile: int = 1
    scale: float = 1.0
    shift: float = 0.0
    dtype: str = "float64"
    order: str = "C"
    weights: tuple[float, ...] = ()  # dealt out to the rows in turn
    tags: tuple[str, ...] = ()  # some checks run only on cases with their tag
    inherited: bool = True  # whether its values come from the original input

    @staticmethod
    def of(case: Case, k: int) -> Candidate:
        recipe, weights = case.recipe, () if case.weights is None else tuple(case.weights.tolist())
        kept = {"order": recipe.order, "weights": weights, "tags": tuple(set(recipe.tags) & _CHECK_TAGS)}
        if recipe.rows and case.X.dtype.kind == "f" and recipe.written().keys() <= _STRUCTURE | _DESCRIPTION:
            rows = np.array(recipe.rows, dtype=np.float64)
            return Candidate(rows, k, recipe.tile, recipe.scale, recipe.shift, case.X.dtype.name, **kept)  # type: ignore[arg-type]
        rows = case.X.astype(np.float64) if case.X.dtype.kind == "f" else np.array(case.X)
        return Candidate(rows, k, dtype=case.X.dtype.name, **kept)  # type: ignore[arg-type]

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.rows) * self.tile, self.rows.shape[1]

    def but(self, **changes: Any) -> Candidate:
        changed = replace(self, **changes)
        return replace(changed, k=min(changed.k, *changed.shape))

    def complexity(self) -> tuple[float, ...]:
        """The order in which one input is simpler than another."""
        n, p = self.shape
        few = self.rows.size <= 400
        letters = sum(len(shortest(float(value))) for value in self.rows.ravel().tolist()) if few else math.inf
        extras = len(shortest(self.scale) + shortest(self.shift)) + (self.dtype != "float64") + (self.order != "C")
        size = float(np.abs(self.rows, dtype=np.float64).max())
        return n * p, self.rows.size, self.k, letters + extras, size, float(np.abs(self.rows / (size or 1)).sum())

    def transforms(self) -> dict[str, Any]:
        """As the keys of a case, with defaults left out."""
        plain = Candidate(self.rows, self.k)
        names = ("tile", "scale", "shift", "dtype", "order")
        keys = {name: getattr(self, name) for name in names if getattr(self, name) != getattr(plain, name)}
        keys |= {"weights": np.resize(self.weights, len(self.rows)).tolist()} if self.weights else {}
        return keys | ({"tags": list(self.tags)} if self.tags else {})

    def listed_rows(self) -> list[list[int | float]]:
        def plain(value: float) -> int | float:
            return int(value) if not isinstance(value, float) or (value.is_integer() and abs(value) < 1e15) else value

        return [[plain(value) for value in row] for row in self.rows.tolist()]

    def case(self, behaviours: bool) -> Case:
        keys = {"id": "shrunk", "k": [self.k], "behaviours": behaviours, "dtype": self.dtype, **self.transforms()}
        return build(Recipe.model_validate(keys), Table(self.rows))

    def in_words(self) -> str:
        n, p = self.shape
        steps = [
            f"{len(self.rows)} rows tiled {self.tile} times" * (self.tile > 1),
            f"times {shortest(self.scale)}" * (self.scale != 1),
            f"plus {shortest(self.shift)}" * bool(self.shift),
        ]
        return ", ".join(filter(None, [f"{n} x {p} {self.dtype}", *steps, f"k = {self.k}"]))
