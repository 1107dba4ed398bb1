"""The steps before and after the decomposition, done carefully once."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Outputs = dict[str, Any]


class Centred:
    """The data less its mean, scaled by a power of two to about 1 so that no square leaves the range."""

    def __init__(self, X: Array) -> None:
        X = X.astype(np.float32 if X.dtype == np.float32 else np.float64)
        first = X.mean(axis=0, dtype=np.float64).astype(X.dtype)
        # A second pass removes what rounding left of a large mean.
        rest = (X - first).mean(axis=0, dtype=np.float64).astype(X.dtype)
        centred = (X - first) - rest
        self.mean = first + rest
        self.exponent = int(np.frexp(np.abs(centred).max())[1])
        self.data = np.ldexp(centred, -self.exponent)

    def covariance(self, ddof: int = 1) -> Array:
        return np.asarray(self.data.T @ self.data / (len(self.data) - ddof))

    def outputs(self, variances: Array, axes: Array, k: int, ddof: int = 1) -> Outputs:
        """The k largest of the scaled data's `variances`, with their `axes` (rows)."""
        order = np.argsort(-variances, kind="stable")[:k]
        kept, axes = np.maximum(variances[order], 0), axes[order]
        signs = np.sign(axes[np.arange(len(axes)), np.abs(axes).argmax(axis=1)])
        total = np.square(self.data, dtype=np.float64).sum() / (len(self.data) - ddof)
        return {
            "components": axes * signs[:, None],
            "variances": np.ldexp(kept, 2 * self.exponent),
            "ratios": kept / total,
            "mean": self.mean,
        }
