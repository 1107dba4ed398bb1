"""Arithmetic that gives the same bytes on every machine.

IEEE 754 fixes + - * / and the square root, but not the order of a sum, nor log or pow. So sums here run left to right,
powers come from `decimal`, and nothing calls BLAS.
"""

from __future__ import annotations

import math
from decimal import Context, Decimal

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
_DECIMAL = Context(prec=30)
_ROOT_3 = math.sqrt(3)


def total(values: Floats, axis: int = 0) -> Floats:
    return np.asarray(np.add.accumulate(values, axis=axis).take(-1, axis=axis))


def product(left: Floats, right: Floats) -> Floats:
    result = np.zeros((len(left), right.shape[1]))
    for column, row in zip(left.T, right, strict=True):
        result += column[:, None] * row
    return result


def power(base: float, exponent: float) -> float:
    return float(_DECIMAL.power(Decimal(base), Decimal(exponent)))


def orthonormal_rows(rows: Floats) -> Floats:
    """Gram-Schmidt, twice over."""
    basis = rows.copy()
    for index, row in enumerate(basis):
        for _ in range(2 if index else 0):
            row -= total(total(basis[:index] * row, axis=1)[:, None] * basis[:index])
        row /= np.sqrt(total(row * row))
    return basis


class Stream:
    """Random numbers from NumPy's legacy Mersenne Twister, whose uniform stream is frozen."""

    def __init__(self, seed: int) -> None:
        self._state = np.random.RandomState(seed)

    def uniform(self, *shape: int) -> Floats:
        return self._state.random_sample(shape)

    def bell(self, *shape: int) -> Floats:
        """Mean 0 and variance 1, from four uniform numbers."""
        return (self.uniform(*shape) + self.uniform(*shape) - self.uniform(*shape) - self.uniform(*shape)) * _ROOT_3

    def normal(self, *shape: int) -> Floats:
        """NumPy's legacy `normal`: the polar method, here with a logarithm that is the same everywhere."""
        values: list[float] = []
        while len(values) < math.prod(shape):
            x, y = (2 * self.uniform(2) - 1).tolist()
            radius = x * x + y * y
            if 0 < radius < 1:
                factor = math.sqrt(-2 * float(_DECIMAL.ln(Decimal(radius))) / radius)
                values += [factor * y, factor * x]
        return np.array(values[: math.prod(shape)]).reshape(shape)
