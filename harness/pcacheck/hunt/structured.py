"""Small matrices as geometry and hand-typed tests have them, with exact zeros and ties that random data never has."""

from __future__ import annotations

import itertools
import random
from collections.abc import Callable, Sequence

import numpy as np

from ..cases.portable import Floats, product


def _cells(draw: random.Random, n: int, p: int, values: Sequence[float]) -> Floats:
    return np.array(draw.choices(values, k=n * p), dtype=np.float64).reshape(n, p)


def _tiny(draw: random.Random) -> float:
    return float(f"1e-{draw.randint(2, 17)}")


def _mirrored(rows: Floats) -> Floats:
    """The mean is then zero, and the covariance is in proportion to `rows.T @ rows`."""
    return np.vstack([rows, -rows])


def _digits(draw: random.Random, n: int, p: int) -> Floats:
    return _cells(draw, n, p, draw.choice([(0, 1), (-1, 0, 1), (0, 0, 0, 1, 2), (-1, 1), range(10)]))


def _low_rank(draw: random.Random, n: int, p: int) -> Floats:
    rank = draw.randint(1, max(min(n - 1, p - 1), 1))
    return product(_cells(draw, n, rank, range(-3, 4)), _cells(draw, rank, p, range(-2, 3)))


def _nearly_ones(draw: random.Random, n: int, p: int) -> Floats:
    rows = np.ones((n, p))
    for _ in range(draw.randint(1, 3)):
        start = draw.randrange(p)
        cell_or_row = draw.choice([slice(start, start + 1), slice(p)])
        rows[draw.randrange(n), cell_or_row] = draw.choice([0, 2, -1])
    return rows


def _rotated_ties(draw: random.Random, n: int, p: int) -> Floats:
    """A reflection in a vector of whole numbers is exact, once it is multiplied by that vector's squared length."""
    gap = draw.choice([0, _tiny(draw)])
    sizes = _cells(draw, p, 1, draw.choice([(1,), (1, 2), (0, 1, 3), (1, 1000)])) * (1 + gap * np.arange(p)[:, None])
    normal = _cells(draw, 1, p, range(-2, 4))
    return _mirrored(sizes * (np.eye(p) * max(np.square(normal).sum(), 1) - 2 * normal.T * normal))


def _nearly_diagonal(draw: random.Random, n: int, p: int) -> Floats:
    return _mirrored(np.eye(p) * _cells(draw, p, 1, range(1, 5)) + _tiny(draw) * _cells(draw, p, p, (-1, 0, 0, 1, 2)))


def _banded(draw: random.Random, n: int, p: int) -> Floats:
    """Circulant, or symmetric with constant diagonals."""
    first, steps = _cells(draw, 1, p, (0, 0, 1, 2, 3, -1))[0], np.arange(p) - np.arange(p)[:, None]
    rows = first[draw.choice([steps % p, np.abs(steps)])]
    return draw.choice([rows, _mirrored(rows)])


def _separate_blocks(draw: random.Random, n: int, p: int) -> Floats:
    groups = _cells(draw, 1, p, (0, 1, 2))
    return _mirrored(_cells(draw, p, p, (1, 2, 3, -1)) * (groups == groups.T))


def _corners(draw: random.Random, n: int, p: int) -> Floats:
    """Of a box, perhaps without the last few."""
    rows = np.array(list(itertools.product((0.0, 1.0), repeat=min(p, 4)))) * _cells(draw, 1, min(p, 4), (1, 1, 2, 3))
    return np.asarray(rows[: len(rows) - draw.choice([0, 0, 1, 2])])


def _counting(draw: random.Random, n: int, p: int) -> Floats:
    powers = np.multiply.accumulate(np.tile(np.arange(n, dtype=np.float64)[:, None], p), axis=1)
    return draw.choice([powers, np.arange(n * p, dtype=np.float64).reshape(n, p), np.tri(n, p), np.eye(n, p)])


PATTERNS: dict[str, Callable[[random.Random, int, int], Floats]] = {
    "digits": _digits,
    "low-rank": _low_rank,
    "nearly-ones": _nearly_ones,
    "rotated-ties": _rotated_ties,
    "nearly-diagonal": _nearly_diagonal,
    "banded": _banded,
    "separate-blocks": _separate_blocks,
    "corners": _corners,
    "counting": _counting,
}


def structured(pattern: str, seed: int) -> Floats:
    """Two to six columns, of which one may be dominant, tiny, constant, or another's copy or opposite."""
    draw = random.Random(seed)
    rows = PATTERNS[pattern](draw, draw.randint(2, 10), draw.randint(2, 6))
    if draw.random() < 0.4:
        at, other = draw.sample(range(rows.shape[1]), 2)
        own, size = rows[:, at], _tiny(draw)
        rows[:, at] = draw.choice([own / size, own * size, own * 0, own * 0 + 1, rows[:, other], -rows[:, other]])
    return (rows / 10 if draw.random() < 0.15 else rows) + 0.0
