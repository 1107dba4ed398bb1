"""A'A for centred data A, as an operator that never fills in a sparse matrix."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from .centred import Centred
from .fixed import Floats
from .inputs import is_sparse
from .split import ROUNDING, Split, frobenius, times

# A column with fewer zeros than this share is stored whole, and centred. The mean of any other is at most three
# deviations, so little cancels when it is subtracted after a product.
_FEW_ZEROS = 0.1


class Scatter:
    """The operator's own matrix is B = M - 1 c', with c the means still left in M. `error` bounds |A - B|."""

    def __init__(self, centred: Centred) -> None:
        self.n, self.p = centred.n, centred.p
        self._matrix, self._means, self.trace = (_sparse if is_sparse(centred.data) else _dense)(centred)
        self._means_norm = math.sqrt(self.n) * frobenius(self._means)
        self.error = centred.error(self.trace) + 2 * ROUNDING * self._means_norm
        self._split = Split(self._matrix)
        self._split_means, self._split_ones = Split(self._means[None]), Split(np.ones((1, self.n)))

    def scores(self, columns: Floats) -> Floats:
        """B times the columns, in plain arithmetic."""
        return np.asarray(times(self._matrix, columns) - self._means @ columns)

    def loadings(self, scores: Floats) -> Floats:
        """B' times the scores, in plain arithmetic."""
        return np.asarray(times(self._matrix.T, scores) - np.outer(self._means, scores.sum(axis=0)))

    def accurate_times(self, columns: Floats, norm: float) -> tuple[Floats, float]:
        """B'B times the columns, and a bound on the Frobenius norm of its error. `norm` bounds |B|."""
        scores, error = self._split.times(columns)
        shifts, shift_error = self._split_means.times(columns)
        scores = scores - shifts
        error += math.sqrt(self.n) * shift_error + ROUNDING * frobenius(scores)

        product, product_error = self._split.T.times(scores)
        sums, sum_error = self._split_ones.times(scores)
        product = product - np.outer(self._means, sums)
        of_means = frobenius(self._means) * (sum_error + ROUNDING * frobenius(sums))
        return product, norm * error + product_error + of_means + ROUNDING * frobenius(product)


def _dense(centred: Centred) -> tuple[Any, Floats, float]:
    matrix, squares = np.empty((centred.n, centred.p)), []
    for start, block in centred.blocks():
        matrix[start : start + len(block)] = block
        squares.append(np.square(block).sum())
    return matrix, np.zeros(centred.p), math.fsum(squares)


def _sparse(centred: Centred) -> tuple[Any, Floats, float]:
    from scipy.sparse import csr_array

    data = centred.data
    means = -centred.entries(np.zeros(centred.p), slice(None))
    whole = centred.zeros < _FEW_ZEROS * centred.n
    entries, start = np.empty(data.nnz), 0
    squares = [(centred.zeros * means**2).sum()]
    for values, columns in centred.stored():
        squares.append(np.square(centred.entries(values, columns)).sum())
        entries[start : start + len(values)] = np.where(whole[columns], 0.0, centred.scaled(values, columns))
        start += len(values)
    matrix = csr_array((entries, data.indices[: data.nnz], data.indptr), data.shape)
    if whole.any():
        (chosen,) = np.nonzero(whole)
        part = csr_array(centred.entries(data[:, chosen].toarray().astype(np.float64), chosen))
        matrix = matrix + csr_array(
            (part.data, chosen[part.indices].astype(part.indices.dtype), part.indptr), data.shape
        )
    return matrix, np.where(whole, 0.0, means), math.fsum(squares)
