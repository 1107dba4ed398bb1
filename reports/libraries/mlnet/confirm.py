"""Shows one finding with nimbusml alone: `python confirm.py NAME`. Exits with 1 while the fault exists."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd
from nimbusml import Pipeline
from nimbusml.decomposition import PcaTransformer

CLOUD = np.array([[1, -1], [-1, 1], [2, -2], [-2, 2], [1, 1], [-1, -1]], dtype=float)


def scores(X: Any, rows: Any) -> Any:
    """Of `rows`, after a fit to X that keeps every component."""
    names = [f"x{column}" for column in range(X.shape[1])]
    pipeline = Pipeline([PcaTransformer(rank=len(names), columns={"scores": names})])
    pipeline.fit(pd.DataFrame(X, columns=names, dtype=np.float32), verbose=0)
    try:
        table = pipeline.transform(pd.DataFrame(rows, columns=names, dtype=np.float32), verbose=0)
    finally:
        os.remove(pipeline.model)
    return table.filter(like="scores").to_numpy(float)


def axes(X: Any) -> Any:
    found = scores(X, np.vstack([np.zeros(X.shape[1]), np.eye(X.shape[1])]))
    return (found[1:] - found[0]).T


def lengths(X: Any) -> Any:
    return np.linalg.norm(axes(X), axis=1)


def graded() -> Any:
    """Centred, with deviations in the proportion 1000 : 30 : 1 along oblique axes."""
    half = np.diag([1000, 30, 1]) @ np.array([[1, 2, 2], [2, 1, -2], [2, -2, 1]])
    return np.vstack([half, -half])


FINDINGS: dict[str, tuple[str, list[float], Callable[[], Any]]] = {
    "mean": ("sizes of the mean scores", [0, 0], lambda: np.abs(scores(CLOUD + 10, CLOUD + 10).mean(axis=0))),
    "order": ("score variances", [4, 0.8], lambda: scores(CLOUD + 10, CLOUD + 10).var(axis=0, ddof=1)),
    "small": ("axis lengths", [1, 1], lambda: lengths(CLOUD * 1e-3)),
    "large": ("axis lengths", [1, 1], lambda: lengths(CLOUD * 1e10)),
    "graded": ("axis lengths", [1, 1, 1], lambda: lengths(graded())),
    "null": ("axis lengths", [1, 1, 1], lambda: lengths(np.column_stack([CLOUD, CLOUD[:, 0]]))),
    "tiny": ("axis lengths", [1, 1], lambda: lengths(CLOUD * 1e-12)),
    "far": ("axis lengths", [1, 1], lambda: lengths(np.tile([[3, 3], [-3, -3], [1, -1], [-1, 1]], (5, 1)) + 1e4)),
}


def main(name: str) -> int:
    what, expected, measure = FINDINGS[name]
    try:
        returned = measure()
    except Exception as error:
        print(f"expected {what} {expected}; raised {error}")
        return 1
    print(f"expected {what} {expected}; returned [{', '.join(f'{value:.4g}' for value in returned)}]")
    return 0 if np.allclose(returned, expected, rtol=0, atol=0.01) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
