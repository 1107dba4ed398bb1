"""Exact fixed-point arrays whose products run on float64 BLAS.

A number is a sum of signed 20-bit digits, each held in a float64. Sums of up to 8000 products of two digits stay below
2**53, so BLAS computes them without rounding, in whatever order it likes.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Integers = NDArray[Any]  # Python integers, in an array of objects

DIGIT_BITS = 20
EXACT_TERMS = 8000
_CACHED_ENTRIES = 1024
_FEW_ENTRIES = 100  # up to here a call to NumPy costs more than its arithmetic, so all digits are multiplied at once
_FEW_DIGITS = 32  # and past this many, adding them up by a matrix would be slow
_BASE = float(1 << DIGIT_BITS)
_WORD_UNITS = 1 << DIGIT_BITS * np.arange(3, dtype=np.int64)


def power_of_two(exponent: int) -> Fraction:
    return Fraction(1 << exponent) if exponent >= 0 else Fraction(1, 1 << -exponent)


def places_for(bits: int) -> int:
    """The number of digits that hold so many bits."""
    return -(-bits // DIGIT_BITS)


def carry(digits: Floats) -> None:
    """Bring digits below 2**53 back to about 2**19, in place. The two highest places must start empty."""
    flat = digits.reshape(len(digits), -1)
    for start in range(0, flat.shape[1], _CACHED_ENTRIES):
        block = flat[:, start : start + _CACHED_ENTRIES]
        lower, upper = block[:-1], block[1:]
        for _ in range(2):
            over = lower * (1 / _BASE)
            np.rint(over, out=over)
            upper += over
            over *= _BASE
            lower -= over


@cache
def _place_sums(mine: int, theirs: int) -> Floats:
    """The matrix that adds the product of digits i and j into place i + j, and leaves two places empty."""
    return np.equal.outer(np.arange(mine + theirs + 1), np.add.outer(range(mine), range(theirs)).ravel()) * 1.0


def _gathered(products: Floats, skipped: int = 0) -> Floats:
    """Digits from `products[i, j]`, less the lowest so many places."""
    mine, theirs, *shape = products.shape
    digits = _place_sums(mine, theirs)[skipped:] @ products.reshape(mine * theirs, -1)
    return digits.reshape(len(digits), *shape)


@dataclass(frozen=True, eq=False)
class Fixed:
    """The array `sum(digits[i] * 2**(20 * (low + i)))`."""

    digits: Floats
    low: int

    @staticmethod
    def carried(digits: Floats, low: int) -> Fixed:
        carry(digits)
        (used,) = np.nonzero(digits.reshape(len(digits), -1).any(axis=1))
        if not len(used):
            return Fixed(digits[:1], 0)
        return Fixed(digits[used[0] : used[-1] + 1], low + int(used[0]))

    @staticmethod
    def from_floats(values: Floats, places: int | None = None) -> Fixed:
        """Keeps so many digits after the point, or else at least 60 bits below the largest entry."""
        high = places_for(math.frexp(np.abs(values).max(initial=0.0))[1])
        count = 4 if places is None else max(high + places, 1)
        digits = np.zeros((count + 2, *values.shape))
        rest = np.ldexp(values, -DIGIT_BITS * (high - 1))
        for place in reversed(range(count)):
            digits[place] = np.rint(rest)
            rest = (rest - digits[place]) * _BASE
        return Fixed.carried(digits, high - count)

    @staticmethod
    def from_integers(values: Integers, low: int) -> Fixed:
        """`values * 2**(20 * low)`, exactly."""
        words = int(np.abs(values).max(initial=0)).bit_length() // 60 + 1
        digits = np.zeros((3 * words + 2, *values.shape))
        for index in range(words):
            last = index == words - 1  # keeps the sign
            word = (values if last else values & ((1 << 60) - 1)).astype(np.int64)
            digits[3 * index] = word & 0xFFFFF
            digits[3 * index + 1] = (word >> 20) & 0xFFFFF
            digits[3 * index + 2] = word >> 40
            values = values if last else values >> 60
        return Fixed.carried(digits, low)

    @staticmethod
    def side_by_side(left: Fixed, right: Fixed) -> Fixed:
        low, high = min(left.low, right.low), max(left.high, right.high)
        return Fixed(np.concatenate([left._spread(low, high), right._spread(low, high)], axis=-1), low)

    @property
    def shape(self) -> tuple[int, ...]:
        return self.digits.shape[1:]

    @property
    def high(self) -> int:
        return self.low + len(self.digits)

    @property
    def unit(self) -> Fraction:
        """What one step of `integers()` is worth."""
        return power_of_two(DIGIT_BITS * self.low)

    @property
    def T(self) -> Fixed:
        return Fixed(self.digits.swapaxes(1, 2), self.low)

    def __getitem__(self, index: Any) -> Fixed:
        return Fixed(self.digits[(slice(None), *np.index_exp[index])], self.low)

    def floats(self) -> Floats:
        units = np.array([math.ldexp(1.0, DIGIT_BITS * place) for place in range(self.low, self.high)])
        return np.asarray(np.einsum("i,i...->...", units, self.digits))

    def integers(self) -> Integers:
        total: Any = 0
        for start in reversed(range(0, len(self.digits), 3)):
            group = self.digits[start : start + 3].astype(np.int64)
            word = np.einsum("i,i...->...", _WORD_UNITS[: len(group)], group)
            total = (total << 60) + word.astype(object)
        return np.asarray(total, dtype=object)

    def norm_bound(self) -> Fraction:
        """An upper bound on the Frobenius norm."""
        flat = self.digits.reshape(len(self.digits), -1)
        # The factor covers the rounding of a sum of fewer than 2**32 squares, and of its root.
        norms = np.ceil(np.sqrt(np.einsum("ij,ij->i", flat, flat)) * (1 + 2.0**-20))
        return sum(int(norm) << (DIGIT_BITS * place) for place, norm in enumerate(norms)) * self.unit

    def rounded(self, places: int) -> Fixed:
        """Keeps so many digits after the point."""
        drop = max(-places - self.low, 0)
        if drop >= len(self.digits):
            return Fixed(np.zeros((1, *self.shape)), 0)
        return Fixed(self.digits[drop:], self.low + drop)

    def _spread(self, low: int, high: int, shape: tuple[int, ...] | None = None) -> Floats:
        digits = np.zeros((high - low, *(shape or self.shape)))
        digits[self.low - low : self.high - low] = self.digits
        return digits

    def plus(self, other: Fixed, sign: float = 1.0) -> Fixed:
        low, high = min(self.low, other.low), max(self.high, other.high) + 2
        digits = self._spread(low, high, tuple(map(max, self.shape, other.shape)))
        digits[other.low - low : other.high - low] += sign * other.digits
        return Fixed.carried(digits, low)

    __add__ = plus

    def __sub__(self, other: Fixed) -> Fixed:
        return self.plus(other, -1.0)

    def scaled(self, factors: Fixed) -> Fixed:
        """Each column times its factor, exactly."""
        if self.digits[0].size <= _FEW_ENTRIES and max(len(self.digits), len(factors.digits)) <= _FEW_DIGITS:
            return Fixed.carried(_gathered(self.digits[:, None] * factors.digits[:, None]), self.low + factors.low)
        digits = np.zeros((len(self.digits) + len(factors.digits) + 1, *self.shape))
        for place, digit in enumerate(factors.digits):
            digits[place : place + len(self.digits)] += self.digits * digit
        return Fixed.carried(digits, self.low + factors.low)

    def times(self, other: Fixed, places: int | None = None) -> Fixed:
        """The matrix product: exact, or good to about so many digits after the point."""
        mine, theirs, low = len(self.digits), len(other.digits), self.low + other.low
        skipped = 0 if places is None else min(max(-places - 2 - low, 0), mine + theirs - 1)
        if max(self.digits[0].size, other.digits[0].size) <= _FEW_ENTRIES and max(mine, theirs) <= _FEW_DIGITS:
            digits = _gathered(self.digits[:, None] @ other.digits, skipped)
        else:
            digits = self._long_product(other, skipped)
        product = Fixed.carried(digits, low + skipped)
        return product if places is None else product.rounded(places)

    def _long_product(self, other: Fixed, skipped: int) -> Floats:
        mine, theirs = len(self.digits), len(other.digits)
        digits = np.zeros((mine + theirs + 1 - skipped, self.shape[0], other.shape[1]))
        step = EXACT_TERMS // min(mine, theirs)
        for start in range(0, self.shape[1], step):
            if start:
                carry(digits)
            inner = slice(start, start + step)
            for place in range(max(skipped - theirs + 1, 0), mine):
                first = max(skipped - place, 0)
                target = digits[place + first - skipped : place + theirs - skipped]
                target += self.digits[place, :, inner] @ other.digits[first:, inner]
        return digits

    def gram_error(self, places: int | None = None) -> Fixed:
        """A'A - I."""
        return self.T.times(self, places) - Fixed(np.eye(self.shape[1])[None], 0)
