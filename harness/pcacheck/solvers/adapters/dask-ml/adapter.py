from __future__ import annotations

from typing import Any

from dask.array import from_array
from dask_ml import decomposition

OUTPUTS = [
    "components_",
    "explained_variance_",
    "explained_variance_ratio_",
    "singular_values_",
    "mean_",
    "noise_variance_",
]


def in_chunks(X: Any) -> Any:
    """Two blocks of rows. Left to itself, dask would make one, and call NumPy's SVD in place of its own."""
    return from_array(X, chunks=((len(X) + 1) // 2, -1))


class PCA:
    """Not a subclass, because the library's own model behaves differently once it has a `_fit_svd_solver`."""

    def __init__(self, n_components: float, whiten: bool = False, random_state: int = 0, svd_solver: str = "auto"):
        self.model = decomposition.PCA(n_components, whiten=whiten, random_state=random_state, svd_solver=svd_solver)

    def fit(self, X: Any) -> None:
        self.model.fit(in_chunks(X))
        for name in OUTPUTS:
            setattr(self, name, getattr(self.model, name))
        # Under scikit-learn's name for it, so that a fit which turned randomized is judged as approximate.
        self._fit_svd_solver = self.model._get_solver(X, self.model.n_components)

    def fit_transform(self, X: Any) -> Any:
        return self.model.fit_transform(in_chunks(X))

    def transform(self, X: Any) -> Any:
        return self.model.transform(in_chunks(X))

    def inverse_transform(self, scores: Any) -> Any:
        return self.model.inverse_transform(in_chunks(scores))
