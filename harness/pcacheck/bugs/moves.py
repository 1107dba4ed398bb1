"""The ways in which an input may get simpler. Each yields candidates, the boldest first."""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray

from ..cases.portable import Floats
from .specimen import Specimen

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


def _values(specimen: Specimen) -> Floats:
    return np.asarray(specimen.rows * specimen.scale + specimen.shift, dtype=np.float64)


def _traits(specimen: Specimen) -> tuple[float, float]:
    """The data's scale and its offset, as powers of ten; 1 and 0 where they are unremarkable."""
    values = _values(specimen)
    spread, centre = float(np.ptp(values, axis=0).max()) / 6 or 1.0, values[0][np.abs(values[0]).argmax()]
    scale = 1.0 if 0.03 < spread < 1000 or not math.isfinite(spread) else _power_of_ten(spread)
    return scale, _power_of_ten(float(centre)) if abs(centre) > 10 * spread else 0.0


def leaps(specimen: Specimen) -> Iterator[Specimen]:
    """Small whole numbers that share the input's type, and perhaps its scale, offset or proportions."""
    (n, p), (scale, shift), random = specimen.shape, _traits(specimen), np.random.RandomState(0)
    shapes = [(4, 2), (5, 2), (6, 3), (7, 4), (9, 5), (3, 4), (4, 7)]
    patterns = [np.array(rows, dtype=float) for rows in _PATTERNS]
    patterns += [random.randint(0, 10, shape).astype(float) for shape in shapes for _ in range(2)]
    placements = [(1.0, 0.0), (scale, 0.0), *((scale, shift * factor) for factor in (1, 100, 1e4))]
    found = []
    for rows, (times, plus) in itertools.product(patterns, dict.fromkeys(placements)):
        tiles = {1, *(math.ceil(each * rows.shape[1] / len(rows)) for each in (10, n / p) if each <= min(n / p, 30))}
        for tile, k in itertools.product(tiles, {1, 2, min(rows.shape)}):
            found.append(specimen.but(rows=rows, tile=tile, scale=times, shift=plus, k=k, inherited=False))
    return iter(sorted(found, key=lambda each: (each.shape[0] * each.shape[1], np.abs(each.rows).max() > 9, each.k)))


def factored(specimen: Specimen) -> Iterator[Specimen]:
    """The scale and the offset taken out of the rows, so that those can be rounded."""
    values, (scale, offset) = _values(specimen), _traits(specimen)
    for shift in dict.fromkeys(float(f"{np.median(values):.{digits}g}") if offset else 0.0 for digits in (1, 3, 6)):
        for places in (0, 1, 3):
            yield specimen.but(rows=np.round((values - shift) / scale, places) + 0.0, scale=scale, shift=shift)


def _without_chunks(count: int) -> Iterator[NDArray[np.bool_]]:
    size = count // 2
    while size >= max(count // 32, 1):
        for start in range(0, count, size):
            yield (np.arange(count) < start) | (np.arange(count) >= start + size)
        size //= 2


def fewer_columns(specimen: Specimen) -> Iterator[Specimen]:
    return (specimen.but(rows=specimen.rows[:, kept]) for kept in _without_chunks(specimen.shape[1]))


def fewer_rows(specimen: Specimen) -> Iterator[Specimen]:
    n = specimen.shape[0]
    yield from (
        specimen.but(tile=tile) for tile in sorted({1, specimen.tile // 2, specimen.tile - (specimen.tile < 30)} - {0})
    )
    for count in (2, 3, 4, 5, 8, 10):  # where only the number of rows matters
        yield specimen.but(rows=specimen.rows[:count], tile=max(n // count, 1))
    yield from (specimen.but(tile=specimen.tile - specimen.tile // part) for part in (4, 10))
    yield from (specimen.but(rows=specimen.rows[kept]) for kept in _without_chunks(len(specimen.rows)))


def plainer(specimen: Specimen) -> Iterator[Specimen]:
    yield from (specimen.but(k=k) for k in sorted({1, 2, specimen.k // 2, specimen.k - 1} - {0}))
    yield from (
        specimen.but(**change) for change in ({"dtype": "float64"}, {"order": "C"}, {"scale": 1.0}, {"shift": 0.0})
    )
    yield specimen.but(scale=_power_of_ten(specimen.scale), shift=_power_of_ten(specimen.shift))


def rounder(specimen: Specimen) -> Iterator[Specimen]:
    rows = specimen.rows.astype(np.float64)
    largest = np.abs(rows).max() or 1.0
    for most in (2, 3, 5, 9, 99):
        yield specimen.but(rows=np.rint(rows * (most / largest)) + 0.0)
    for digits in (1, 2, 3, 4, 6, 9, 12) if rows.size <= 10_000 else ():
        yield specimen.but(rows=np.vectorize(lambda x, d=digits: float(f"{x:.{d}g}"))(rows) + 0.0)


def smaller_cells(specimen: Specimen) -> Iterator[Specimen]:
    for place, value in np.ndenumerate(specimen.rows) if specimen.rows.size <= 60 else ():
        for simpler in dict.fromkeys([0.0, 1.0, float(round(value)), float(f"{value:.1g}"), float(f"{value:.3g}")]):
            rows = specimen.rows.astype(np.float64)
            rows[place] = simpler
            yield specimen.but(rows=rows)


def louder(specimen: Specimen) -> Iterator[Specimen]:
    """Not simpler, but perhaps more plainly wrong: further from the origin, or from unit scale."""
    for factor in (10.0, 100.0, 1e3, 1e4, 1e6):
        if specimen.shift:
            yield specimen.but(shift=float(f"{specimen.shift * factor:.12g}"))
        elif (scale := float(f"{specimen.scale * factor ** (1 if specimen.scale > 1 else -1):.12g}")) > 1e-300:
            yield specimen.but(scale=scale)


MOVES: list[Callable[[Specimen], Iterator[Specimen]]] = [
    fewer_columns,
    fewer_rows,
    plainer,
    factored,
    rounder,
    smaller_cells,
]
