"""The hard directions, and the problems that lie along them."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from ..cases.matrix import Case, build
from ..cases.recipe import Recipe
from ..solvers.declaration import ORDINARY, Declaration
from ..text import shortest

Shape = tuple[int, int]

# Libraries often take one route for tall data (from ten rows a column) and another for wide data.
TALL, WIDE = (60, 5), (10, 16)
LONG = (20_000, 3)  # enough rows for a running sum to drift
_MOST_K = 5
_STEP = 0.7  # of each deviation over the one before it: far from a tie, and far from ill-conditioned
_ORDINARY_SIZES = {"max_rows": 200.0, "max_columns": 20.0}


@dataclass(frozen=True)
class Direction:
    name: Any  # one of those that report.model.Sweep lists
    label: str
    key: str  # of `limits`
    ladder: Sequence[float]  # the values that are tried before bisecting, from the mildest
    shapes: Sequence[Shape] = (TALL, WIDE)
    float32_ladder: Sequence[float] = ()

    @property
    def is_size(self) -> bool:
        return self.key in _ORDINARY_SIZES

    @property
    def ordinary(self) -> float:
        """A failure up to here is a defect, and no limit."""
        return (ORDINARY | _ORDINARY_SIZES)[self.key]

    def between(self, one: float, other: float) -> float:
        """Halfway on a logarithmic axis: a whole number for a size, and otherwise one digit."""
        middle = math.sqrt(one) * math.sqrt(other)
        return round(middle) if self.is_size else float(f"{middle:.0e}")


def _powers(*exponents: int) -> list[float]:
    return [float(f"1e{exponent}") for exponent in exponents]


DIRECTIONS = (
    Direction(
        "offset",
        "offset over spread",
        "max_offset",
        _powers(0, 1, 2, 3, 4, 6, 8, 10, 12, 14),
        (TALL, WIDE, LONG),
        _powers(0, 1, 2, 3, 4, 5, 6),
    ),
    Direction(
        "small-scale",
        "small scale",
        "min_scale",
        _powers(0, -2, -6, -12, -30, -70, -110, -150, -200, -300),
        float32_ladder=_powers(0, -2, -5, -8, -12, -18, -30),
    ),
    Direction(
        "large-scale",
        "large scale",
        "max_scale",
        _powers(0, 3, 8, 15, 30, 70, 110, 150, 200, 300),
        float32_ladder=_powers(0, 3, 6, 9, 13, 17, 30),
    ),
    Direction(
        "condition",
        "condition",
        "max_condition",
        [4, *_powers(2, 3, 4, 6, 8, 10, 12, 14)],
        float32_ladder=[4, 30, *_powers(2, 3, 4, 5, 6)],
    ),
    Direction(
        "gap",
        "relative gap",
        "min_gap",
        [0.3, *_powers(-1, -2, -3, -4, -6, -8, -10, -12, -14)],
        float32_ladder=[0.3, *_powers(-1, -2, -3, -4, -5, -6)],
    ),
    # Each size is just past a usual switch, and no multiple of a usual block.
    Direction("rows", "rows", "max_rows", [60, 211, 1031, 10_007, 131_101], [TALL]),
    Direction("columns", "columns", "max_columns", [5, 21, 67, 521, 2053], [TALL]),
)


@dataclass(frozen=True)
class Line:
    """The problems of one shape and seed, along one direction."""

    direction: Direction
    dtype: str
    shape: Shape
    seed: int
    declaration: Declaration

    def fitting(self) -> Line:
        """With the nearest shape that the solver declares that it takes."""
        limits, (n, p) = self.declaration.limits, self.shape
        n = min(max(n, limits.min_rows), limits.max_rows or math.inf)  # type: ignore[assignment]
        p = min(max(p, limits.min_columns), limits.max_columns or math.inf)  # type: ignore[assignment]
        return replace(self, shape=(n, p))

    def case(self, value: float) -> Case:
        name = self.direction.name
        n, p = int(value) if name == "rows" else self.shape[0], int(value) if name == "columns" else self.shape[1]
        rank = max(min(n - 1, p, _MOST_K), 1)
        k = rank - 1 if rank == min(n, p) > 1 and not self.declaration.limits.full else rank
        step = value ** (-1 / max(k - 1, 1)) if name == "condition" else _STEP
        deviations = [step**index for index in range(rank)]
        if name == "gap":
            deviations = [1.0, *((1 - value) * size for size in deviations[:-1])]
        scale = value if name.endswith("scale") else 1.0
        # Ordinary data is not centred. To a raw decomposition, though, a mean is one more component.
        offset = value if name == "offset" else float(self.declaration.decomposes == "centred")
        keys = {
            "id": f"{name}-{shortest(float(value))}-{self.dtype}-{n}x{p}-{self.seed}",
            "about": f"Ordinary data, except that {self.direction.label} = {shortest(float(value))}.",
            "generator": {"name": "spectrum", "n": n, "p": p, "deviations": deviations, "seed": self.seed},
            "scale": scale,
            "shift": offset * scale / math.sqrt(p),
            "dtype": self.dtype,
            "k": [k],
            "behaviours": False,
        }
        return build(Recipe.model_validate(keys))
