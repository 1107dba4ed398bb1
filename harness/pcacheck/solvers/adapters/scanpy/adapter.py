from __future__ import annotations

from typing import Any

import scanpy
from dask.array import from_array


def fit(X: Any, k: int, seed: int = 0, route: str = "default") -> dict[str, Any]:
    settings: dict[str, Any] = {"random_state": seed}
    half = max(k, (X.shape[0] + 1) // 2)  # the first chunk needs k rows
    if route == "chunked":
        settings = {"chunked": True, "chunk_size": half}
    elif route == "dask":
        X, settings = from_array(X, chunks=(half, -1)), {"svd_solver": "covariance_eigh"}
    elif route != "default":
        raise ValueError(f"route is '{route}'. Choose default, chunked or dask.")
    # By default it would round the scores, and nothing else, to float32.
    scores, axes, ratios, variances = scanpy.pp.pca(X, k, return_info=True, dtype="float64", **settings)
    return {"components": axes, "variances": variances, "ratios": ratios, "scores": scores}
