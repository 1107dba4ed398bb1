"""Large shapes for the hunt: random ones, and those on both sides of the constants in a solver's code."""

from __future__ import annotations

import json
import math
import os
import random
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import product
from pathlib import Path
from typing import NamedTuple

from ..solvers.registry import Solver
from ..solvers.toolchains import launch_command

# Within these, a fit and its reference take a few seconds at most.
_MOST_CELLS, _MOST_SHORT_SIDE = 5_000_000, 1100
USUAL_COLUMNS = 2100  # past this, a solver that forms the covariance may rightly run out of time
_MOST_COLUMNS = 10_001
_MOST_CONSTANTS, _MOST_PAIRED = 40, 8  # the first ones found, starting from the solver's own function
_FEW_ROWS, _FEW_COLUMNS, _FEW_COMPONENTS = 41, 6, 3


class Shape(NamedTuple):
    n: int
    p: int
    k: int = _FEW_COMPONENTS  # at most

    @property
    def cost(self) -> float:
        """Roughly, in fits of a tiny matrix: for the cells, an SVD, and the eigenvectors of the covariance."""
        return 1 + self.n * self.p * (1 + min(self.n, self.p) / 100) / 4000 + self.p**3 / 2.5e7

    @property
    def is_feasible(self) -> bool:
        within = self.n * self.p <= _MOST_CELLS and min(self.n, self.p) <= _MOST_SHORT_SIDE
        return within and self.n >= 2 and 1 <= self.p <= _MOST_COLUMNS


def constants_in(solver: Solver, seconds: float) -> list[int]:
    """Read by another process, which loads the solver. If it cannot, the hunt's own start says why."""
    declaration = solver.declaration
    found = [value for value in declaration.options.values() if type(value) is int and value > 2]
    if declaration.python:
        with suppress(OSError, ValueError, subprocess.TimeoutExpired), tempfile.TemporaryDirectory() as folder:
            (python, *arguments), place = launch_command(solver, None)
            answer = Path(folder, "constants.json")
            subprocess.run(
                [python, Path(__file__).with_name("constants.py"), *arguments, answer],
                cwd=place,
                env=os.environ | declaration.env,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                timeout=max(seconds, declaration.startup),
            )
            found += json.loads(answer.read_text())
    return found[:_MOST_CONSTANTS]


def straddling(constants: Sequence[int]) -> list[Shape]:
    """Shapes whose rows, columns, cells or proportions equal a constant, or are one more. The cheapest come first."""
    shapes = [shape for constant in constants for size in (constant, constant + 1) for shape in _having(size)]
    shapes += [Shape(n + 1, p + 1) for n, p in product(constants[:_MOST_PAIRED], repeat=2)]
    return sorted((shape for shape in dict.fromkeys(shapes) if shape.is_feasible), key=lambda shape: shape.cost)


def _having(size: int) -> Iterator[Shape]:
    yield Shape(size, _FEW_COLUMNS)  # rows
    yield Shape(_FEW_ROWS, size)  # columns
    yield Shape(size + _FEW_ROWS, size, size)  # the shorter side, and components
    yield Shape(size * _FEW_COLUMNS, _FEW_COLUMNS)  # rows for each column
    yield Shape(_FEW_COLUMNS, size * _FEW_COLUMNS)  # columns for each row
    for columns in (10, min(math.isqrt(size), 200)):  # cells
        yield Shape(math.ceil(size / columns), columns)


def random_shape(draw: random.Random) -> Shape:
    """From 2,000 to 2,000,000 cells, evenly on a logarithmic axis."""
    cells = 2000 * 1000 ** draw.random()
    p = round(2 * (min(cells / 3, USUAL_COLUMNS) / 2) ** draw.random())
    n = round(cells / p)
    shape = Shape(n, p, draw.choice([_FEW_COMPONENTS, 20, min(n, p)]))
    return shape if shape.is_feasible else random_shape(draw)
