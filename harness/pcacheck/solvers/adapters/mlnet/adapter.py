"""ML.NET's PCA transform. It shows nothing but scores, so the axes are read from the scores of probe rows."""

from __future__ import annotations

import os
from typing import Any

import nimbusml
import numpy as np
import pandas as pd
from nimbusml.decomposition import PcaTransformer


def fit(X: Any, k: int, seed: int = 0) -> dict[str, Any]:
    n, p = X.shape
    names = [f"x{column}" for column in range(p)]
    # A unit vector's score would lose its digits to the projected mean. A power of two scales without rounding.
    length = 2.0**64
    table = pd.DataFrame(np.vstack([X, np.zeros(p), length * np.eye(p)]).astype(np.float32), columns=names)
    pipeline = nimbusml.Pipeline([PcaTransformer(rank=k, random_state=seed, columns={"scores": names})])
    pipeline.fit(table[:n], verbose=0)
    try:
        scores = pipeline.transform(table, verbose=0).filter(like="scores").to_numpy(np.float64)
    finally:
        os.remove(pipeline.model)  # nimbusml leaves a temporary file for each fit
    return {"components": (scores[n + 1 :] - scores[n]).T / length, "scores": scores[:n]}
