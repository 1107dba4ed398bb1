"""Replace the body of `fit` with a call to your library. Leave out any output that it does not have."""

from __future__ import annotations

from typing import Any

import numpy as np


def fit(X: Any, k: int) -> dict[str, Any]:
    """X has one sample a row."""
    X = X.astype(np.float64)
    mean = X.mean(axis=0)
    _, singular, axes = np.linalg.svd(X - mean, full_matrices=False)
    variances = singular**2 / (len(X) - 1)
    return {
        "components": axes[:k],  # k x p
        "variances": variances[:k],
        "ratios": variances[:k] / variances.sum(),
        "mean": mean,
        "scores": (X - mean) @ axes[:k].T,  # n x k
    }
