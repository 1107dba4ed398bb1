from __future__ import annotations

from typing import Any

import mlpack


def fit(X: Any, k: int, decomposition_method: str = "exact", copy_all_inputs: bool = False) -> dict[str, Any]:
    result = mlpack.pca(
        input_=X, new_dimensionality=k, decomposition_method=decomposition_method, copy_all_inputs=copy_all_inputs
    )
    # The binding returns nothing but the scores. Every other method is randomized.
    return {"scores": result["output"], "accuracy": None if decomposition_method == "exact" else "approximate"}
