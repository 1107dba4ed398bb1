"""Data less its mean, scaled to about 1, with each entry right to a few roundings however large the mean is."""

from __future__ import annotations

import math
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

import numpy as np

from .fixed import Floats
from .inputs import has_long_integers, is_sparse
from .moments import Matrix, ldexp_columns
from .split import CACHED_CELLS, ROUNDING, frobenius, nearest_multiples

_BLOCK_ROWS = 1024  # fewer would slow BLAS down on wide blocks
_SPARSE_CHUNK = 2**20
# Sums are exact down to this many bits below a column's largest value. A column that is not constant has a deviation of
# at least 2**-54 / sqrt(n) of that value, so what is dropped is less than a rounding of the deviation.
_SUM_BITS = 128

Piece = tuple[Floats, Any]  # values, and the column of each; for a dense block that is a slice of all columns


class Centred:
    """A = (X - mean) / 2**exponent, of checked dense or CSR data. No whole copy is made."""

    def __init__(self, data: Any, centre: bool) -> None:
        self.data = data
        self.n, self.p = data.shape
        self._pivots: Matrix | None = None
        if centre and not is_sparse(data) and has_long_integers(data):
            self._pivots, fractions = self._integer_mean()
        lowest, highest = self._ranges()
        # Each column is centred in its own units, where nothing overflows or underflows.
        self._tops = np.frexp(np.maximum(highest, -lowest))[1].astype(np.int64)
        lowest, highest = np.ldexp(lowest, -self._tops), np.ldexp(highest, -self._tops)
        self._mean, self._rest = np.zeros(self.p), np.zeros(self.p)
        if self._pivots is not None:
            self._rest = np.ldexp(fractions, -self._tops)
        else:
            if centre:
                self._mean, self._rest = self._float_mean()
            self.mean, self.mean_rest = np.ldexp(self._mean, self._tops), np.ldexp(self._rest, self._tops)
        reach = np.maximum(highest - self._mean, self._mean - lowest)
        varies = reach > 0
        sizes = (np.frexp(reach)[1] + self._tops)[varies]
        self.exponent = int(sizes.max()) if len(sizes) else math.frexp(np.abs(self.mean).max())[1]
        self._factors = np.ldexp(varies.astype(np.float64), (self._tops - self.exponent) * varies)

    def blocks(self) -> Iterator[tuple[int, Floats]]:
        """A's rows, in new dense arrays, each with the number of its first row."""
        for start, block in self._dense_blocks():
            yield start, self.entries(block, slice(None))

    def entries(self, values: Floats, columns: Any) -> Floats:
        """What A holds where X has these values in these columns."""
        result = ldexp_columns(values, -self._tops[columns])
        result -= self._mean[columns]
        result -= self._rest[columns]
        result *= self._factors[columns]
        return result

    def scaled(self, values: Floats, columns: Any) -> Floats:
        """The same with the mean left in, which is exact."""
        return np.asarray(ldexp_columns(values, -self._tops[columns]) * self._factors[columns])

    def error(self, squares: float) -> float:
        """A bound on the Frobenius norm of the error in `entries` over all of A, whose sum of squares is given."""
        # Two subtractions round each entry. The mean's rest adds one rounding to the first, and has 12 at most itself.
        of_mean = 13 * ROUNDING * frobenius(self._rest * self._factors) + 2.0**-_SUM_BITS * frobenius(self._factors)
        return 2 * ROUNDING * math.sqrt(squares) + math.sqrt(self.n) * of_mean

    def stored(self) -> Iterator[Piece]:
        """X's values as float64, some at a time, without the zeros that a sparse matrix leaves out."""
        if not is_sparse(self.data):
            yield from ((block, slice(None)) for _, block in self._dense_blocks())
            return
        for start in range(0, self.data.nnz, _SPARSE_CHUNK):
            chunk = slice(start, min(start + _SPARSE_CHUNK, self.data.nnz))
            yield self.data.data[chunk].astype(np.float64), self.data.indices[chunk].astype(np.intp)

    def column_sums(self, values: Floats, columns: Any) -> Floats:
        return np.asarray(values.sum(axis=0) if values.ndim == 2 else np.bincount(columns, values, self.p))

    def _dense_blocks(self) -> Iterator[tuple[int, Floats]]:
        step = max(CACHED_CELLS // self.p, _BLOCK_ROWS)
        for start in range(0, self.n, step):
            block = self.data[start : start + step]
            if is_sparse(block):
                block = block.toarray()
            if self._pivots is not None:
                # The distance between two 64-bit integers always fits 64 bits without a sign.
                distances = (np.maximum(block, self._pivots) - np.minimum(block, self._pivots)).astype(np.uint64)
                block = distances * np.where(block < self._pivots, -1.0, 1.0)
            yield start, np.asarray(block, dtype=np.float64, order="F" if len(block) > self.p else "C")

    def _ranges(self) -> tuple[Floats, Floats]:
        lowest, highest, counts = np.full(self.p, np.inf), np.full(self.p, -np.inf), np.zeros(self.p)
        for values, columns in self.stored():
            if values.ndim == 2:
                lowest, highest = np.minimum(lowest, values.min(axis=0)), np.maximum(highest, values.max(axis=0))
                counts += len(values)
            else:
                np.minimum.at(lowest, columns, values)
                np.maximum.at(highest, columns, values)
                counts += np.bincount(columns, minlength=self.p)
        self.zeros = self.n - counts  # in each column, the cells that are not stored
        full = self.zeros == 0
        return np.where(full, lowest, np.minimum(lowest, 0)), np.where(full, highest, np.maximum(highest, 0))

    def _float_mean(self) -> tuple[Floats, Floats]:
        """The float nearest to each column's mean, and what it lacks, in the column's own units."""
        bits = min(52 - self.n.bit_length(), 50)  # so that n slices, less n others, add up exactly
        sums = np.zeros((-(-_SUM_BITS // bits), self.p))
        for values, columns in self.stored():
            for level, piece in enumerate(_slices(ldexp_columns(values, -self._tops[columns]), bits)):
                sums[level] += self.column_sums(piece, columns)

        def lack(guess: Floats) -> Floats:
            differences = sums.copy()
            for level, piece in enumerate(_slices(guess.copy(), bits)):
                differences[level] -= self.n * piece
            # From the largest level down, an addition is exact until the later levels are too small to cancel it.
            return np.asarray(sum(differences) / self.n)

        guess = sums.sum(axis=0) / self.n
        mean = guess + lack(guess)
        return mean, lack(mean)

    def _integer_mean(self) -> tuple[Matrix, Floats]:
        """For values that float64 would round: the whole number nearest to each mean, and what it lacks."""
        means = [Fraction(total, self.n) for total in self.data.sum(axis=0, dtype=object)]
        self.mean = np.array([float(mean) for mean in means])
        self.mean_rest = np.array([float(mean - Fraction(float(mean))) for mean in means])
        pivots = np.array([round(mean) for mean in means], dtype=self.data.dtype)
        return pivots, np.array([float(mean - round(mean)) for mean in means])


def _slices(rest: Floats, bits: int) -> Iterator[Floats]:
    """Cuts values of size 1 at most into multiples of 2**-bits, of 2**(-2 bits), and so on. Uses `rest` up."""
    for depth in range(bits, _SUM_BITS + bits, bits):
        piece = nearest_multiples(rest, 2.0**-depth)
        yield piece
        rest -= piece
        if not rest.any():
            return
