from __future__ import annotations

from typing import Any

from statsmodels.multivariate.pca import PCA


def fit(X: Any, k: int, method: str = "svd", max_iter: int = 1000) -> dict[str, Any]:
    # By default it would standardize the columns, and scale the scores to unit length.
    model = PCA(X, ncomp=k, standardize=False, normalize=False, method=method, max_iter=max_iter)
    return {"components": model.loadings, "variances": model.eigenvals, "scores": model.factors}
