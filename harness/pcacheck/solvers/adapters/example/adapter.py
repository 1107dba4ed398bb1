"""Replace the bodies of `fit` and `transform` with calls to your library. Leave out whatever it does not have."""

from __future__ import annotations

from typing import Any

import numpy as np


class PCA:
    def __init__(self, n_components: int) -> None:
        self.k = n_components

    def fit(self, X: Any) -> None:
        """X has one sample a row. `singular_values_` and `noise_variance_` are checked too, if they are set."""
        X = X.astype(np.float64)
        self.mean_ = X.mean(axis=0)
        _, singular, axes = np.linalg.svd(X - self.mean_, full_matrices=False)
        variances = singular**2 / (len(X) - 1)
        self.components_ = axes[: self.k]  # k x p
        self.explained_variance_ = variances[: self.k]
        self.explained_variance_ratio_ = variances[: self.k] / variances.sum()

    def transform(self, X: Any) -> Any:
        """The scores of any rows, k for each."""
        return (X - self.mean_) @ self.components_.T
