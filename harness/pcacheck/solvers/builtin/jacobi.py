"""Jacobi's methods: plane rotations until nothing is left off the diagonal."""

from __future__ import annotations

import math
from itertools import combinations

import numpy as np

from .common import Array, Centred, Outputs


def rotation(first: float, second: float, between: float) -> Array:
    """J such that J [[first, between], [between, second]] J' is diagonal, by the smaller of the two angles."""
    ratio = (second - first) / (2 * between)
    tangent = math.copysign(1, ratio) / (abs(ratio) + math.hypot(1, ratio))
    cosine = 1 / math.hypot(1, tangent)
    return np.array([[cosine, -tangent * cosine], [tangent * cosine, cosine]])


def two_sided(X: Array, k: int) -> Outputs:
    """The classical method: always rotate away the covariance's largest off-diagonal entry."""
    centred = Centred(X)
    C, p = centred.covariance().astype(np.float64), X.shape[1]
    axes, upper = np.eye(p), np.triu(np.ones((p, p)), 1)
    negligible = np.finfo(np.float64).eps * C.diagonal().max()
    for _ in range(30 * p * p):
        i, j = divmod(int(np.abs(C * upper).argmax()), p)
        if i == j or abs(C[i, j]) <= negligible:
            return centred.outputs(C.diagonal(), axes, k)
        J, pair = rotation(C.item(i, i), C.item(j, j), C.item(i, j)), slice(i, j + 1, j - i)
        C[pair] = J @ C[pair]
        C[:, pair] = C[:, pair] @ J.T
        axes[pair] = J @ axes[pair]
    raise RuntimeError("the rotations did not converge")


def one_sided(X: Array, k: int) -> Outputs:
    """Hestenes' method: rotate pairs of columns until all are orthogonal. The covariance is never formed."""
    centred = Centred(X)
    # A QR factorization first leaves the same axes and much shorter columns.
    columns = np.transpose(np.linalg.qr(centred.data.astype(np.float64), mode="r")).copy()
    axes, eps = np.eye(len(columns)), np.finfo(np.float64).eps
    noise = eps**2 * np.square(columns).sum()
    for _ in range(60):
        settled = True
        for i, j in combinations(range(len(columns)), 2):
            pair = slice(i, j + 1, j - i)
            (first, between), (_, second) = (columns[pair] @ columns[pair].T).tolist()
            if min(first, second) > noise and abs(between) > 8 * eps * math.sqrt(first * second):
                J, settled = rotation(first, second, between), False
                columns[pair] = J @ columns[pair]
                axes[pair] = J @ axes[pair]
        if settled:
            return centred.outputs(np.square(columns).sum(axis=1) / (len(X) - 1), axes, k)
    raise RuntimeError("the sweeps did not converge")
