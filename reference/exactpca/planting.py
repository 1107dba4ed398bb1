"""Large matrices with a chosen spectrum, whose bytes are the same on every machine and every BLAS."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import svd
from .centred import Centred
from .fixed import Floats
from .moments import no_progress
from .result import Bounded
from .routes import checked, usual_error
from .split import nearest_multiples

_SLICES = 3  # of 19 bits or more each, which is past float64's 53
_BLOCK_CELLS = 2**20
_TAYLOR_TERMS = 12  # the next is below 1e-21 at a right angle


@dataclass(frozen=True, eq=False)
class Planted:
    """Centred data with these deviations. Its scores and its axes are shuffled cosine waves, which are orthogonal."""

    n: int
    p: int
    deviations: tuple[float, ...]
    seed: int

    @cached_property
    def axes(self) -> Floats:
        """One a row, in the order of the deviations."""
        random = np.random.RandomState([self.seed, 0])  # NumPy keeps the legacy streams frozen
        axes = _waves(2 * random.permutation(self.p)[: len(self.deviations)] + 1, self.p, random)
        # A random reflection makes the entries differ in size, so that each axis has one largest entry.
        normal = random.random_sample((1, self.p)) - 0.5
        return np.asarray(axes - _product(axes, normal.T) * (2 / _product(normal, normal.T)) * normal)

    def matrix(self) -> Floats:
        random = np.random.RandomState([self.seed, 1])
        rank = np.count_nonzero(self.deviations)
        # Even frequencies above zero are orthogonal to the vector of ones, so the mean is zero.
        scores = _waves(2 * random.permutation(self.n - 1)[:rank] + 2, self.n, random)
        return _product(scores.T * (np.array(self.deviations[:rank]) * math.sqrt(self.n - 1)), self.axes[:rank])

    def bounded(self, X: Any) -> Bounded | None:
        """The PCA of any X, proved from the planted axes with no eigensolve, or None if they are not X's axes.

        They stay its axes when the matrix is scaled, or shifted by about its own size, but not in float32.
        """
        data = checked(X)
        n, p = data.shape
        if p != self.p or n < len(self.deviations):
            return None
        with np.errstate(under="ignore"):
            answer = svd.certified(Centred(data, centre=True), self.axes, "planted", no_progress)
        return answer if answer.data_error <= usual_error(answer, n, p) / 8 else None


def planted(n: int, p: int, deviations: Sequence[float], seed: int = 0) -> Planted:
    """An n x p matrix whose principal deviations are those given, up to rounding, and otherwise zero.

    Its answer lists one component for each deviation, so add zeros to get axes from the null space too.

    >>> plan = planted(300, 200, [3, 2, 1])
    >>> answer = plan.bounded(plan.matrix())
    >>> (answer.variances * 4**answer.exponent).round(9).tolist()
    [9.0, 4.0, 1.0]
    """
    sizes = sorted(map(float, deviations), reverse=True)
    if not (sizes and all(0 <= size <= 1e100 for size in sizes) and sizes[0] >= 1e-100):
        raise ValueError("deviations must not be negative, and the largest must lie between 1e-100 and 1e100")
    if len(sizes) > min(n, p) or np.count_nonzero(sizes) >= n:
        raise ValueError(f"centred {n} x {p} data has rank {min(n - 1, p)} at most, so there are too many deviations")
    return Planted(n, p, tuple(sizes), seed)


def _waves(frequencies: NDArray[Any], size: int, random: np.random.RandomState) -> Floats:
    """Rows of the orthonormal cosine transform, of type II for even frequencies and IV for odd, in shuffled columns."""
    # The C library's cosine differs between machines, but a polynomial does not.
    squares = np.square(np.arange(2 * size + 1) * (math.pi / (4 * size)))
    quarter = np.ones(len(squares))
    for term in range(_TAYLOR_TERMS, 0, -1):
        quarter = 1 - quarter * squares / (2 * term * (2 * term - 1))
    half = np.concatenate([quarter, -quarter[-2:0:-1]]) * math.sqrt(2 / size)
    steps = np.outer(frequencies.astype(np.int64), 2 * random.permutation(size) + 1)
    return np.asarray(np.concatenate([half, -half])[steps % (8 * size)])


def _product(left: Floats, right: Floats) -> Floats:
    """BLAS gets only slices whose products it cannot round, so its order of summation does not matter."""
    inner = len(right)
    bits = (53 - (_SLICES * inner).bit_length()) // 2
    rights = np.vstack(_slices(right, bits)[::-1])
    result = np.zeros((len(left), right.shape[1]))
    step = max(_BLOCK_CELLS // max(right.shape), 1)
    for start in range(0, len(left), step):
        lefts = np.hstack(_slices(left[start : start + step], bits))
        for count in range(_SLICES, 0, -1):  # all pairs of slices with the same grid, the finest first
            result[start : start + step] += lefts[:, : count * inner] @ rights[-count * inner :]
    return result


def _slices(values: Floats, bits: int) -> list[Floats]:
    top, slices = math.frexp(np.abs(values).max())[1], []
    for level in range(1, _SLICES + 1):
        slices.append(nearest_multiples(values, math.ldexp(1.0, top - level * bits)))
        values = values - slices[-1]
    return slices
