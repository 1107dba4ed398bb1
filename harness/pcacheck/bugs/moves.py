"""The ways in which an input may get simpler. Each yields candidates, the boldest first."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray

from ..cases.matrix import is_sparse
from .candidate import FEW_CELLS, Candidate
from .synthetic import magnitudes, power_of_ten, values_of


def factored(candidate: Candidate) -> Iterator[Candidate]:
    """The scale and the offset taken out of the rows, so that those can be rounded."""
    values, (scale, offset) = values_of(candidate), magnitudes(candidate)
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
        yield candidate.but(rows=candidate.rows[:count], tile=math.ceil(n / count))
    yield from (candidate.but(tile=candidate.tile - candidate.tile // part) for part in (4, 10))
    yield from (candidate.but(rows=candidate.rows[kept]) for kept in _without_chunks(candidate.rows.shape[0]))


def plainer(candidate: Candidate) -> Iterator[Candidate]:
    yield from (candidate.but(k=k) for k in sorted({1, 2, candidate.k // 2, candidate.k - 1} - {0}))
    yield from (
        candidate.but(**change) for change in ({"dtype": "float64"}, {"order": "C"}, {"scale": 1.0}, {"shift": 0.0})
    )
    yield from (candidate.but(weights=weights) for weights in ((), (1.0, 2.0)) if candidate.weights)
    if candidate.sparse and not is_sparse(candidate.rows):
        yield candidate.but(sparse=False)
    yield candidate.but(scale=power_of_ten(candidate.scale), shift=power_of_ten(candidate.shift))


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


def more_extreme(candidate: Candidate) -> Iterator[Candidate]:
    """Not simpler, but perhaps more plainly wrong: further from the origin, or from unit scale."""
    for factor in (10.0, 100.0, 1e3, 1e4, 1e6):
        if candidate.shift:
            yield candidate.but(shift=float(f"{candidate.shift * factor:.12g}"))
        elif (scale := float(f"{candidate.scale * factor ** (1 if candidate.scale > 1 else -1):.12g}")) > 1e-300:
            yield candidate.but(scale=scale)


def smaller_pattern(candidate: Candidate) -> Iterator[Candidate]:
    """Libraries change their method just past a round size. Small sizes come first, since they are quick to judge."""
    assert candidate.pattern
    for side in sorted("np", key=lambda name: getattr(candidate.pattern, name)):
        size = getattr(candidate.pattern, side)
        round_sizes = {*(2**power for power in range(28)), *(x * 10**power for x in (1, 5) for power in range(9))}
        for smaller in sorted({*(each + 1 for each in round_sizes), size - size // 8} - {size}):
            if smaller < size:
                yield candidate.but(pattern=candidate.pattern._replace(**{side: smaller}))


def moves_for(candidate: Candidate) -> list[Callable[[Candidate], Iterator[Candidate]]]:
    if candidate.pattern and candidate.cells > FEW_CELLS:
        return [smaller_pattern, plainer]
    if is_sparse(candidate.rows):
        return [fewer_columns, fewer_rows, plainer]
    return [fewer_columns, fewer_rows, plainer, factored, rounder, smaller_cells]
