"""Made-up inputs that may show the same defect. Of the original they keep sizes, types and orders of magnitude."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from ..cases.matrix import is_sparse
from ..cases.portable import Floats
from ..model.truth import Truth
from .candidate import Candidate
from .patterns import CELLS, Pattern

# Symmetries, ties and exact ranks do not survive the deletion of rows, so small inputs that have them are tried whole.
_SMALL = [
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
_WEIGHTS = ((1.0, 2.0, 3.0), (0.0, 1.0, 1.0, 2.0), (0.5, 0.25, 0.125))  # counts, a zero, and fractions


def power_of_ten(value: float) -> float:
    if not value or not math.isfinite(value):
        return 0.0
    return math.copysign(float(f"1e{min(round(math.log10(abs(value))), 307)}"), value)


def values_of(candidate: Candidate) -> Floats:
    return np.asarray(candidate.rows * candidate.scale + candidate.shift, dtype=np.float64)


def magnitudes(candidate: Candidate) -> tuple[float, float]:
    """The data's scale and its offset, as powers of ten; 1 and 0 where they are unremarkable."""
    if is_sparse(candidate.rows):
        spread, centre = float(abs(candidate.rows).max()) * candidate.scale / 6, 0.0
    else:
        values = values_of(candidate)
        spread, centre = float(np.ptp(values, axis=0).max()) / 6 or 1.0, values[0][np.abs(values[0]).argmax()]
    scale = 1.0 if 0.03 < spread < 1000 else power_of_ten(spread) or 1.0
    return scale, power_of_ten(float(centre)) if abs(centre) > 10 * spread else 0.0


def small(candidate: Candidate) -> Iterator[Candidate]:
    """Small whole numbers that share the input's type, and perhaps its scale, offset or proportions."""
    (n, p), (scale, shift), random = candidate.shape, magnitudes(candidate), np.random.RandomState(0)
    shapes = [(4, 2), (5, 2), (6, 3), (7, 4), (9, 5), (3, 4), (4, 7), (15, 2)]
    inputs = [np.array(rows, dtype=float) for rows in _SMALL]
    inputs += [random.randint(0, 10, shape).astype(float) for shape in shapes for _ in range(2)]
    placements = [(1.0, 0.0), (scale, 0.0), *((scale, shift * factor) for factor in (1, 100, 1e4))]
    found = []
    for rows, (times, plus) in itertools.product(inputs, dict.fromkeys(placements)):
        tiles = {1, *(math.ceil(each * rows.shape[1] / len(rows)) for each in (10, n / p) if each <= min(n / p, 30))}
        for tile, k in itertools.product(tiles, {1, 2, min(rows.shape)}):
            found += _made_up(candidate, rows=rows, tile=tile, scale=times, shift=plus, k=k)
    return iter(sorted(found, key=lambda each: (each.shape[0] * each.shape[1], np.abs(each.rows).max() > 9, each.k)))


def patterned(candidate: Candidate) -> Iterator[Candidate]:
    """Of the input's own size."""
    (n, p), placements = candidate.shape, [magnitudes(candidate)]
    if "int" in candidate.dtype:  # sums of whole numbers overflow only where those fill their type
        placements.insert(0, (2.0 ** max(math.frexp(float(candidate.rows.max()))[1] - 4, 0), 0.0))
    each = math.ceil(candidate.rows.nnz / candidate.rows.shape[0]) if is_sparse(candidate.rows) else 0
    for (scale, shift), cell in itertools.product(dict.fromkeys(placements), CELLS):
        yield from _made_up(candidate, pattern=Pattern(cell, n, p, each), tile=1, scale=scale, shift=shift)


def lookalikes(candidate: Candidate, truth: Truth) -> Iterator[Candidate]:
    """Random numbers of the input's own size: in columns as large as its own, and with variances as far apart."""
    if is_sparse(truth.X):
        return
    X, random = truth.X.astype(np.float64), np.random.RandomState(0)
    rounded = np.vectorize(power_of_ten)
    spreads, noise = rounded(np.ptp(X, axis=0) / 6), random.standard_normal(X.shape).round(3)
    zeros = random.random_sample(X.shape) < np.round((X == 0).mean(axis=0), 1)
    inputs = [np.where(zeros, 0.0, rounded(truth.mean) + spreads * noise)]
    deviations = truth.unscaled(np.exp2(np.rint(np.log2(truth.deviations[: truth.n - 1]))))
    scores = np.linalg.qr(noise[:, : len(deviations)] - noise[:, : len(deviations)].mean(axis=0))[0]
    axes = np.linalg.qr(random.standard_normal((truth.p, len(deviations))))[0]
    inputs.append(scores * (deviations * math.sqrt(truth.n - 1)) @ axes.T + rounded(truth.mean))
    for rows in (each for each in inputs if np.isfinite(each).all()):
        if truth.X.dtype.kind != "f":
            limits = (0, 1) if truth.X.dtype.kind == "b" else (np.iinfo(truth.X.dtype).min, np.iinfo(truth.X.dtype).max)
            rows = np.clip(np.rint(rows), *limits)
        yield from _made_up(candidate, rows=rows, tile=1, scale=1.0, shift=0.0)


def _made_up(candidate: Candidate, **changes: Any) -> list[Candidate]:
    made = candidate.but(inherited=False, weights=(), **changes)
    return [made.but(weights=weights) for weights in _WEIGHTS] if candidate.weights else [made]
