"""Exact means and second moments of the values that a matrix's bytes stand for."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .fixed import DIGIT_BITS, EXACT_TERMS, Fixed, Floats, Integers, carry, power_of_two

Matrix = NDArray[Any]
Progress = Callable[[str, float], None]  # a stage's name, and the share of it that is done

_CHUNK_ROWS = 1024


@dataclass(frozen=True)
class Covariance:
    """The true covariance is `scale * (A + E)`, where trace(A) is in [1/4, 1) and |E| <= `error`.

    A is `held` itself, or `held' held` if `factored`, which is how wide data avoids a p x p matrix.
    """

    held: Fixed
    factored: bool
    scale: Fraction
    error: Fraction
    trace: Fraction  # of A + E, exactly
    mean: tuple[Fraction, ...]

    def times(self, vectors: Fixed) -> Fixed:
        product = self.held.times(vectors)
        return self.held.T.times(product) if self.factored else product


def covariance(data: Matrix, places: int, progress: Progress) -> Covariance:
    """Exact, and then rounded once to so many digits after the point."""
    n, p = data.shape
    return (_factored if p > n else _multiplied)(data, places, progress)


def _multiplied(data: Matrix, places: int, progress: Progress) -> Covariance:
    n, p = data.shape
    products, sums, exponents = _sums_and_products(data, progress)
    base = int(exponents.min())
    shifts = (exponents - base).astype(object)
    scatter = (n * products - np.outer(sums, sums)) << (shifts[:, None] + shifts)
    trace = int(scatter.trace())
    size = trace.bit_length()
    return Covariance(
        held=Fixed.from_integers(_shifted(scatter, DIGIT_BITS * places - size), -places),
        factored=False,
        scale=power_of_two(size + 2 * base) / (n * (n - 1)),
        error=p * power_of_two(-DIGIT_BITS * places) * bool(trace),
        trace=trace * power_of_two(-size),
        mean=tuple(total * power_of_two(int(e)) / n for total, e in zip(sums, exponents, strict=True)),
    )


def _factored(data: Matrix, places: int, progress: Progress) -> Covariance:
    n, p = data.shape
    progress("centring", 0.0)
    values, base = _as_integers(data)
    sums = values.sum(axis=0)
    values *= n
    values -= sums
    trace = sum(int(row.dot(row)) for row in values)
    size = (trace.bit_length() + 1) // 2
    values = _shifted(values, DIGIT_BITS * places - size)
    return Covariance(
        held=Fixed.from_integers(values, -places),
        factored=True,
        scale=power_of_two(2 * (size + base)) / (n * n * (n - 1)),
        # The factor has norm below 1 and moves by d <= sqrt(n p) <= p units, so its square moves by less than 3 d.
        error=3 * p * power_of_two(-DIGIT_BITS * places) * bool(trace),
        trace=trace * power_of_two(-2 * size),
        mean=tuple(total * power_of_two(base) / n for total in sums),
    )


def _shifted(values: Integers, bits: int) -> Integers:
    return values << bits if bits >= 0 else values >> -bits


def _as_integers(data: Matrix) -> tuple[Integers, int]:
    """`data == values * 2**base`."""
    if data.dtype.kind != "f":
        return data.astype(object), 0
    fractions, exponents = np.frexp(data.astype(np.float64))
    base = int(exponents.min())
    return np.ldexp(fractions, 53).astype(np.int64).astype(object) << (exponents - base).astype(object), base - 53


def _sums_and_products(data: Matrix, progress: Progress) -> tuple[Integers, Integers, NDArray[np.int64]]:
    """With `data == values * 2**exponents`, column by column: values' values, the column sums, and the exponents."""
    n, p = data.shape
    if data.dtype.kind == "f":
        largest = np.maximum(data.max(axis=0), -data.min(axis=0)).astype(np.float64)
        tops = np.frexp(largest)[1].astype(np.int64)
    else:
        tops = np.full(p, 4 * DIGIT_BITS)
    # Digits run from the least significant, and grow at that end as deeper slices turn up.
    products, sums, depth = np.zeros((4, p, p)), np.zeros((4, p)), 1
    for start in range(0, n, _CHUNK_ROWS):
        progress("covariance", start / n)
        slices = list(_slices(data[start : start + _CHUNK_ROWS], tops))
        if slices and (deeper := slices[-1][0] + 1 - depth) > 0:
            products = np.concatenate([np.zeros((2 * deeper, p, p)), products])
            sums, depth = np.concatenate([np.zeros((deeper, p)), sums]), depth + deeper
        for index, (level, left) in enumerate(slices):
            sums[depth - 1 - level] += left.sum(axis=0)
            for other_level, right in slices[index:]:
                block = left.T @ right
                products[2 * depth - 2 - level - other_level] += block if right is left else block + block.T
            if index % (EXACT_TERMS // (2 * _CHUNK_ROWS)) == 2 or index == len(slices) - 1:
                carry(products)
        carry(sums)
    return Fixed(products, 0).integers(), Fixed(sums, 0).integers(), tops - DIGIT_BITS * depth


def _slices(chunk: Matrix, tops: NDArray[np.int64]) -> Iterator[tuple[int, Floats]]:
    """The levels that are not all zero, where `chunk == sum(slice * 2**(tops - 20 * (level + 1)))`."""
    if chunk.dtype.kind != "f":
        whole = chunk.astype(np.uint64 if chunk.dtype.kind == "u" else np.int64)
        for level in range(4):
            piece = whole >> (DIGIT_BITS * (3 - level))
            piece = piece & 0xFFFFF if level else piece  # the highest level keeps the sign
            if piece.any():
                yield level, piece.astype(np.float64)
        return
    rest, level = chunk.astype(np.float64), 0
    while rest.any():
        exponents = tops - DIGIT_BITS * (level + 1)
        part = np.trunc(_ldexp(rest, -exponents))
        if part.any():
            rest -= _ldexp(part, exponents)
            yield level, part
        level += 1


def _ldexp(values: Floats, exponents: NDArray[np.int64]) -> Floats:
    # A multiplication is several times faster, but needs the power of two to exist.
    return values * np.ldexp(1.0, exponents) if np.abs(exponents).max() < 1022 else np.ldexp(values, exponents)
