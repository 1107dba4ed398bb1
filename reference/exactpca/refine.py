"""The fast route: refine float64 eigenvectors in fixed point (after Ogita and Aishima)."""

from __future__ import annotations

import math

import numpy as np

from .fixed import DIGIT_BITS, Fixed, Floats, power_of_two
from .moments import Progress

# Corrections are computed in float64, whose range ends soon after 2**-1000.
MOST_PLACES = 46

# Eigenvalues closer than this many residuals are solved together. A pass then gains at least 24 bits: between clusters
# a correction is below 2**-24, and inside one float64 leaves 2**-53 of a width of about 2**24 residuals.
_CLUSTER_WIDTH = 2.0**24
_HALF = Fixed.from_floats(np.array([0.5]))


def eigenpairs(matrix: Fixed, places: int, progress: Progress) -> tuple[Fixed, Fixed]:
    """Eigenvalues, and eigenvectors in columns, of a symmetric matrix with norm below 1, in no particular order."""
    first_values, first_vectors = np.linalg.eigh(matrix.floats())
    values, vectors = Fixed.from_floats(first_values), Fixed.from_floats(first_vectors)
    goal = math.ldexp(8.0 * len(first_values), -DIGIT_BITS * places)
    size = 2.0**-50
    for _ in range(2 * places + 4):
        progress("eigenvectors", min(math.log2(size) / math.log2(goal), 1.0))
        # Digits far below the present residual would be wasted work.
        working = min(places + 1, int(-math.log2(size)) // DIGIT_BITS + 5)
        residual = (matrix.times(vectors, working) - vectors.scaled(values)).floats()
        size = max(float(np.abs(residual).max()), math.ldexp(1.0, -DIGIT_BITS * working))
        if size <= goal:
            break
        values, vectors = _corrected(values, vectors, residual, working)
        vectors = _straightened(vectors, vectors.gram_error(working), working)
        size *= 2.0**-50
    return values.rounded(places), orthonormalized(vectors, places)


def orthonormalized(vectors: Fixed, places: int) -> Fixed:
    """Newton-Schulz steps on columns that are nearly orthonormal."""
    goal = vectors.shape[1] * power_of_two(-DIGIT_BITS * places)
    for _ in range(places.bit_length() + 4):
        error = vectors.gram_error(places + 1)
        if error.norm_bound() <= goal:
            break
        vectors = _straightened(vectors, error, places + 1)
    return vectors.rounded(places)


def _straightened(vectors: Fixed, gram_error: Fixed, places: int) -> Fixed:
    return vectors - vectors.times(gram_error.scaled(_HALF), places)


def _corrected(values: Fixed, vectors: Fixed, residual: Floats, places: int) -> tuple[Fixed, Fixed]:
    coupling = vectors.floats().T @ residual
    gaps = (values[None, :] - values[:, None]).floats()
    order = np.argsort((gaps > 0).sum(axis=0), kind="stable")
    apart = gaps[order[:-1], order[1:]] > _CLUSTER_WIDTH * np.abs(coupling).max()
    labels = np.empty(len(order), dtype=np.int64)
    labels[order] = np.concatenate([[0], np.cumsum(apart)])

    correction = np.divide(coupling, gaps, out=np.zeros_like(gaps), where=labels[:, None] != labels)
    # A narrow gap makes a large correction, beside which the small ones still count.
    vectors = vectors + vectors.times(Fixed.from_floats(correction, places), places)
    steps = coupling.diagonal().copy()
    if not apart.all():
        rotation = np.eye(len(order))
        for label in np.flatnonzero(np.bincount(labels) > 1):
            members = np.flatnonzero(labels == label)
            block, offsets = np.ix_(members, members), gaps[members[0], members]
            shifted = (coupling[block] + coupling[block].T) / 2 + np.diag(offsets)
            unit = np.abs(shifted).max() or 1.0
            found, rotation[block] = np.linalg.eigh(shifted / unit)
            steps[members] = found * unit - offsets
        vectors = vectors.times(Fixed.from_floats(rotation), places)
    return values + Fixed.from_floats(steps, places), vectors
