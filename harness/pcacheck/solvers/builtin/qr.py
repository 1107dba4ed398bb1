"""The QR iteration with Wilkinson's shift, on the tridiagonal form of the covariance."""

from __future__ import annotations

import math

import numpy as np
from scipy.linalg import hessenberg

from .common import Array, Centred, Outputs


def shifted_qr(X: Array, k: int) -> Outputs:
    centred = Centred(X)
    T, vectors = hessenberg(centred.covariance().astype(np.float64), calc_q=True)
    negligible = np.finfo(np.float64).eps * np.abs(T).max()
    last = len(T) - 1
    for _ in range(40 * len(T)):
        while last and abs(T[last, last - 1]) <= negligible:
            last -= 1
        if not last:
            return centred.outputs(T.diagonal(), vectors.T, k)
        first = last - 1
        while first and abs(T[first, first - 1]) > negligible:
            first -= 1
        half, corner = (T[last - 1, last - 1] - T[last, last]) / 2, T[last, last - 1]
        shift = T[last, last] - corner**2 / (half + math.copysign(math.hypot(half, corner), half))
        active, shifted = slice(first, last + 1), shift * np.eye(last + 1 - first)
        Q, R = np.linalg.qr(T[active, active] - shifted)
        T[active, active] = R @ Q + shifted
        vectors[:, active] = vectors[:, active] @ Q
    raise RuntimeError("the QR iteration did not converge")
