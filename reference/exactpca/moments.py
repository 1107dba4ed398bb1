"""Exact means and second moments of the values that a matrix's bytes stand for."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .fixed import DIGIT_BITS, EXACT_TERMS, Fixed, Floats, Integers, carry, power_of_two

Matrix = NDArray[Any]
Progress = Callable[[str, float], None]  # a stage's name, and the share of it that is done

_CHUNK_ROWS = 1024


def no_progress(stage: str, share: float) -> None:
    """For a caller that shows none."""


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


def covariance(
    data: Matrix, places: int, progress: Progress, centre: bool = True, weights: Matrix | None = None
) -> Covariance:
    """The scatter over n - 1: exact, and then rounded once to so many digits after the point."""
    n, p = data.shape
    # Weights become whole numbers of a unit. The unit cancels in the mean, and multiplies the scatter.
    counts, exponent = (None, 0) if weights is None else _as_integers(weights)
    found = (_factored if p > n else _multiplied)(data, counts, centre, places, progress)
    return replace(found, scale=found.scale * power_of_two(exponent) / (n - 1))


def _multiplied(data: Matrix, counts: Integers | None, centre: bool, places: int, progress: Progress) -> Covariance:
    n, p = data.shape
    if counts is None:
        mass, (products, sums, exponents) = n, _sums_and_products(data, progress)
    else:
        mass, (products, sums, exponents) = counts.sum(), _weighted_sums_and_products(data, counts, progress)
    if not centre:
        sums[:] = 0
    base = int(exponents.min())
    shifts = (exponents - base).astype(object)
    scatter = (mass * products - np.outer(sums, sums)) << (shifts[:, None] + shifts)
    trace = int(scatter.trace())
    size = trace.bit_length()
    return Covariance(
        held=Fixed.from_integers(_shifted(scatter, DIGIT_BITS * places - size), -places),
        factored=False,
        scale=power_of_two(size + 2 * base) / mass,
        error=p * power_of_two(-DIGIT_BITS * places) * bool(trace),
        trace=trace * power_of_two(-size),
        mean=_quotients(sums << shifts, mass, base),
    )


def _factored(data: Matrix, counts: Integers | None, centre: bool, places: int, progress: Progress) -> Covariance:
    n, p = data.shape
    progress("centring", 0.0)
    values, base = _as_integers(data)
    mass, sums = (n, values.sum(axis=0)) if counts is None else (counts.sum(), counts.dot(values))
    if not centre:
        sums[:] = 0
    values *= mass
    values -= sums
    squares = np.array([row.dot(row) for row in values], dtype=object)
    trace = int(squares.sum() if counts is None else counts.dot(squares))
    size, guard = (trace.bit_length() + 1) // 2, 0
    if counts is not None:
        # Each row takes the root of its weight, cut off so far down that the factor moves by less than half a unit.
        guard = DIGIT_BITS * places + 1
        values *= np.array([[math.isqrt(count << 2 * guard)] for count in counts], dtype=object)
    return Covariance(
        held=Fixed.from_integers(_shifted(values, DIGIT_BITS * places - size - guard), -places),
        factored=True,
        scale=power_of_two(2 * (size + base)) / (mass * mass),
        # The factor has norm below 1 and moves by d <= sqrt(n p) + 1/2 <= p units, so its square by less than 3 d.
        error=3 * p * power_of_two(-DIGIT_BITS * places) * bool(trace),
        trace=trace * power_of_two(-2 * size),
        mean=_quotients(sums, mass, base),
    )


def _quotients(sums: Integers, divisor: int, exponent: int) -> tuple[Fraction, ...]:
    """`sums * 2**exponent / divisor`."""
    divisor <<= max(-exponent, 0)
    return tuple(Fraction(total, divisor) for total in sums << max(exponent, 0))


def _shifted(values: Integers, bits: int) -> Integers:
    return values << bits if bits >= 0 else values >> -bits


def _as_integers(data: Matrix) -> tuple[Integers, int]:
    """`data == values * 2**base`."""
    if data.dtype.kind != "f":
        return (data.astype(np.uint8) if data.dtype.kind == "b" else data).astype(object), 0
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


def _weighted_sums_and_products(
    data: Matrix, counts: Integers, progress: Progress
) -> tuple[Integers, Integers, NDArray[np.int64]]:
    """As above, with each row counted so many times."""
    n, p = data.shape
    values, base = _as_integers(data)
    products, sums = np.zeros((p, p), dtype=object), np.zeros(p, dtype=object)
    for start in range(0, n, _CHUNK_ROWS):
        progress("covariance", start / n)
        rows = values[start : start + _CHUNK_ROWS]
        counted = rows * counts[start : start + _CHUNK_ROWS, None]
        product = Fixed.from_integers(counted.T, 0).times(Fixed.from_integers(rows, 0))
        products += product.integers() << (DIGIT_BITS * product.low)
        sums += counted.sum(axis=0)
    return products, sums, np.full(p, base)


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
        part = np.trunc(ldexp_columns(rest, -exponents))
        if part.any():
            rest -= ldexp_columns(part, exponents)
            yield level, part
        level += 1


def ldexp_columns(values: Floats, exponents: NDArray[np.int64]) -> Floats:
    # A multiplication is several times faster, but needs the power of two to exist.
    return values * np.ldexp(1.0, exponents) if np.abs(exponents).max() < 1022 else np.ldexp(values, exponents)
