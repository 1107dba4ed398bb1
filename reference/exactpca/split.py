"""Products in float64 with a proved error that does not grow with the length of their sums.

Each factor is split into a head of 26 bits and a tail. The product of the heads is exact in any order of summation, and
the products with a tail are so small that the textbook bound on their rounding hardly counts.
"""

from __future__ import annotations

import copy
import math
from typing import Any

import numpy as np

from .fixed import Floats
from .inputs import is_sparse

ROUNDING = 2.0**-53  # the largest relative error of one operation
# Every bound is multiplied by this. It covers terms of second order, and the rounding of the bound's own arithmetic.
SLACK = 1.01
# Data is scaled to about 1, so this is far below every bound, and its square is far above underflow.
NEGLIGIBLE = 2.0**-300
_HEAD_BITS = 26
CACHED_CELLS = 2**15  # a few arrays of this size fit in the processor's cache


def nearest_multiples(values: Floats, step: Any) -> Floats:
    """Rounds to a grid whose step is a power of two, and is at least 2**-51 of every value."""
    shift = step * (1.5 * 2.0**52)
    rounded: Floats = values + shift
    rounded -= shift
    return rounded


def heads(values: Floats, squares: Any) -> Floats:
    """`squares` bounds the squared norm of each vector that will enter a dot product.

    A head's norm is then about 2**26 steps at most, so by Cauchy and Schwarz no partial sum reaches 2**53 steps.
    """
    return nearest_multiples(values, np.ldexp(1.0, np.frexp(np.sqrt(squares) + NEGLIGIBLE)[1] - _HEAD_BITS))


def column_squares(matrix: Floats) -> Floats:
    return np.asarray(np.einsum("ij,ij->j", matrix, matrix))


def frobenius(values: Floats) -> float:
    return float(np.linalg.norm(values))


def norm_bound(matrix: Floats) -> float:
    """An upper bound on the 2-norm: the root of the Frobenius norm of A'A, which is far closer than that of A."""
    gram = matrix.T @ matrix if len(matrix) > matrix.shape[1] else matrix @ matrix.T
    return math.sqrt(frobenius(gram) + max(matrix.shape) * ROUNDING * float(gram.trace()))


def times(left: Any, right: Floats) -> Floats:
    """The plain product, laid out along its longer side, where NumPy's loops are quick."""
    if is_sparse(left) or left.shape[0] <= right.shape[1]:
        return np.asarray(left @ right)
    return np.asarray(right.T @ left.T).T


class Split:
    """A dense or CSR matrix, ready for accurate products with it and with its transpose."""

    def __init__(self, matrix: Any) -> None:
        sparse = is_sparse(matrix)
        values = matrix.data if sparse else matrix

        def shaped(entries: Floats) -> Any:
            return type(matrix)((entries, matrix.indices, matrix.indptr), matrix.shape) if sparse else entries

        if sparse:
            n, p = matrix.shape
            squared = shaped(values * values)
            largest = max((squared @ np.ones(p)).max(), (np.ones(n) @ squared).max())
            del squared
        else:
            largest = max(column_squares(matrix).max(), column_squares(matrix.T).max())
        head = heads(values, largest)
        self._head, self._head_norm = matrix, frobenius(head)
        self._tail, self._tail_norm = None, 0.0  # as with counts
        if not np.array_equal(head, values):
            tail = values - head
            self._head, self._tail, self._tail_norm = shaped(head), shaped(tail), frobenius(tail)

    @property
    def T(self) -> Split:
        other = copy.copy(self)
        other._head = self._head.T
        other._tail = None if self._tail is None else self._tail.T
        return other

    def times(self, columns: Floats) -> tuple[Floats, float]:
        """The product, and a bound on the Frobenius norm of its error."""
        squares, count = column_squares(columns), columns.shape[1]
        head = heads(columns, squares.max())
        tail = columns - head
        if is_sparse(self._head):  # one pass over the entries serves both
            both = times(self._head, np.hstack([head, tail]))
            exact, product = both[:, :count], both[:, count:]
        else:
            exact, product = times(self._head, head), times(self._head, tail)
        if self._tail is not None:
            product += times(self._tail, columns)
        product += exact
        small = self._head_norm * frobenius(tail) + self._tail_norm * math.sqrt(squares.sum())
        return product, ROUNDING * (frobenius(product) + (len(columns) + 1) * small)


class Gram:
    """Y'Y, from Y's rows a block at a time. Small columns keep their relative accuracy."""

    def __init__(self, width: int) -> None:
        self._high, self._low = np.zeros((width, width)), np.zeros((width, width))
        self._blocks, self._longest = 0, 0

    def add(self, rows: Floats) -> None:
        head = heads(rows, column_squares(rows))
        tail = rows - head
        exact = head.T @ head
        step = max(CACHED_CELLS // len(exact), 1)
        for start in range(0, len(exact), step):
            # Knuth's two-sum keeps what the addition rounds away.
            high, new = self._high[start : start + step], exact[start : start + step]
            total = high + new
            added = total - high
            self._low[start : start + step] += (high - (total - added)) + (new - added)
            high[:] = total
        head += rows
        self._low += np.matmul(head.T, tail, out=exact)  # its symmetric part is what the heads leave out
        self._blocks, self._longest = self._blocks + 1, max(self._longest, len(rows))

    def less_identity(self, multiple: float) -> Floats:
        result = self._low + self._low.T
        result /= 2
        diagonal = (self._high.diagonal() - multiple) + result.diagonal()
        result += self._high
        np.fill_diagonal(result, diagonal)
        return result

    @property
    def error(self) -> float:
        """Entry (i, j) is off by at most this times |y_i| |y_j|, before its own last rounding."""
        tail = math.sqrt(self._longest) * 2.0**-_HEAD_BITS  # of a column's norm
        return ROUNDING * (self._longest + 2 * self._blocks + 2) * (2 * tail + self._blocks * ROUNDING)


def orthonormality(axes: Floats) -> tuple[Floats, float]:
    """V V' - I for axes in rows, and a bound on the 2-norm of that matrix's own error."""
    gram, step = Gram(len(axes)), 4096  # a longer block would add to the error
    for start in range(0, axes.shape[1], step):
        gram.add(axes[:, start : start + step].T)
    difference = gram.less_identity(1.0)
    return difference, gram.error * (len(axes) + float(difference.trace()))
