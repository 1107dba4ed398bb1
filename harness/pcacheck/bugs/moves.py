"""The ways in which an input may get simpler. Each yields candidates, the boldest first."""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray

from ..cases.portable import Floats
from .candidate import Candidate

# Symmetries, ties and exact ranks do not survive the deletion of rows, so small inputs that have them are tried whole.
_PATTERNS = [
    [[2, -2], [-2, 2], [1, 1], [-1, -1]],
    [[3, 3], [-3, -3], [1, -1], [-1, 1]],
    [[1, 0], [-1, 0], [0, 2], [0, -2]],
    [[2, 0], [-2, 0], [0, 1], [0, -1]],
    [[1, 0], [-1, 0], [0, 1], [0, -1]],
    *([[size, 0], [-size, 0], [0, size - 1], [0, 1 - size]] for size in (100, 1000, 100_000)),
    *([[size, size], [-size, -size], [1, -1], [-1, 1]] for size in (1000, 10**6, 10**9)),
    [[1, 2], [3, 1], [6, 7]],
    [[1, 2], [2, 4], [4, 8]],
    [[1, 2, 0], [3, 1, 1], [6, 7, 2], [2, 5, 9], [8, 3, 4]],
    [[1, 0, 0], [-1, 0, 0], [0, 2, 0], [0, -2, 0], [0, 0, 2], [0, 0, -2]],
    [[1, 2, 0, 4, 1], [3, 1, 1, 0, 5], [6, 7, 2, 2, 0]],
]


def _power_of_ten(value: float) -> float:
    return math.copysign(float(f"1e{min(round(math.log10(abs(value))), 307)}"), value) if value else 0.0


def _values(candidate: Candidate) -> Floats:
    return np.asarray(candidate.rows * candidate.scale + candidate.shift, dtype=np.float64)


def _traits(candidate: Candidate) -> tuple[float, float]:
    """The data's scale and its offset, as powers of ten; 1 and 0 where they are unremarkable."""
    values = _values(candidate)
    spread, centre = float(np.ptp(values, axis=0).max()) / 6 or 1.0, values[0][np.abs(values[0]).argmax()]
    scale = 1.0 if 0.03 < spread < 1000 or not math.isfinite(spread) else _power_of_ten(spread)
    return scale, _power_of_ten(float(centre)) if abs(centre) > 10 * spread else 0.0


def leaps(candidate: Candidate) -> Iterator[Candidate]:
    """Small whole numbers that share the input's type, and perhaps its scale, offset or proportions."""
    (n, p), (scale, shift), random = candidate.shape, _traits(candidate), np.random.RandomState(0)
    shapes = [(4, 2), (5, 2), (6, 3), (7, 4), (9, 5), (3, 4), (4, 7)]
    patterns = [np.array(rows, dtype=float) for rows in _PATTERNS]
    patterns += [random.randint(0, 10, shape).astype(float) for shape in shapes for _ in range(2)]
    placements = [(1.0, 0.0), (scale, 0.0), *((scale, shift * factor) for factor in (1, 100, 1e4))]
    found = []
    for rows, (times, plus) in itertools.product(patterns, dict.fromkeys(placements)):
        tiles = {1, *(math.ceil(each * rows.shape[1] / len(rows)) for each in (10, n / p) if each <= min(n / p, 30))}
        for tile, k in itertools.product(tiles, {1, 2, min(rows.shape)}):
            found.append(candidate.but(rows=rows, tile=tile, scale=times, shift=plus, k=k, inherited=False))
    return iter(sorted(found, key=lambda each: (each.shape[0] * each.shape[1], np.abs(each.rows).max() > 9, each.k)))


def factored(candidate: Candidate) -> Iterator[Candidate]:
    """The scale and the offset taken out of the rows, so that those can be rounded."""
    values, (scale, offset) = _values(candidate), _traits(candidate)
    for shift in dict.fromkeys(float(f"{np.median(values):.{digits}g}") if offset else 0.0 for digits in (1, 3, 6)):
        for places in (0, 1, 3):
            yield candidate.but(rows=np.round((values - shift) / scale, places) + 0.0, scale=scale, shift=shift)


def _without_chunks(count: int) -> Iterator[NDArray[np.bool_]]:
    size = count // 2
    while size >= max(count // 32, 1):
        for start in range(0, count, size):
            yield (np.arange(count) < start) | (np.arange(count) >= start + size)
        size //= 2


def fewer_columns(candidate: Candidate) -> Iterator[Candidate]:
    return (candidate.but(rows=candidate.rows[:, kept]) for kept in _without_chunks(candidate.shape[1]))


def fewer_rows(candidate: Candidate) -> Iterator[Candidate]:
    n = candidate.shape[0]
    yield from (
        candidate.but(tile=tile)
        for tile in sorted({1, candidate.tile // 2, candidate.tile - (candidate.tile < 30)} - {0})
    )
    for count in (2, 3, 4, 5, 8, 10):  # where only the number of rows matters
        yield candidate.but(rows=candidate.rows[:count], tile=max(n // count, 1))
    yield from (candidate.but(tile=candidate.tile - candidate.tile // part) for part in (4, 10))
    yield from (candidate.but(rows=candidate.rows[kept]) for kept in _without_chunks(len(candidate.rows)))


def plainer(candidate: Candidate) -> Iterator[Candidate]:
    yield from (candidate.but(k=k) for k in sorted({1, 2, candidate.k // 2, candidate.k - 1} - {0}))
    yield from (
        candidate.but(**change) for change in ({"dtype": "float64"}, {"order": "C"}, {"scale": 1.0}, {"shift": 0.0})
    )
    yield candidate.but(scale=_power_of_ten(candidate.scale), shift=_power_of_ten(candidate.shift))


def rounder(candidate: Candidate) -> Iterator[Candidate]:
    rows = candidate.rows.astype(np.float64)
    largest = np.abs(rows).max() or 1.0
    for most in (2, 3, 5, 9, 99):
        yield candidate.but(rows=np.rint(rows * (most / largest)) + 0.0)
    for digits in (1, 2, 3, 4, 6, 9, 12) if rows.size <= 10_000 else ():
        yield candidate.but(rows=np.vectorize(lambda x, d=digits: float(f"{x:.{d}g}"))(rows) + 0.0)


def smaller_cells(candidate: Candidate) -> Iterator[Candidate]:
    for place, value in np.ndenumerate(candidate.rows) if candidate.rows.size <= 60 else ():
        for simpler in dict.fromkeys([0.0, 1.0, float(round(value)), float(f"{value:.1g}"), float(f"{value:.3g}")]):
            rows = candidate.rows.astype(np.float64)
            rows[place] = simpler
            yield candidate.but(rows=rows)


def louder(candidate: Candidate) -> Iterator[Candidate]:
    """Not simpler, but perhaps more plainly wrong: further from the origin, or from unit scale."""
    for factor in (10.0, 100.0, 1e3, 1e4, 1e6):
        if candidate.shift:
            yield candidate.but(shift=float(f"{candidate.shift * factor:.12g}"))
        elif (scale := float(f"{candidate.scale * factor ** (1 if candidate.scale > 1 else -1):.12g}")) > 1e-300:
            yield candidate.but(scale=scale)


MOVES: list[Callable[[Candidate], Iterator[Candidate]]] = [
    fewer_columns,
    fewer_rows,
    plainer,
    factored,
    rounder,
    smaller_cells,
]
