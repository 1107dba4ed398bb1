"""Shows one finding on statsmodels alone: `python confirm.py NAME`. Exits with 1 while the fault exists."""

import sys
import warnings
from typing import Any

import numpy as np
from statsmodels.multivariate.pca import PCA


def fitted(X: Any, k: int, method: str) -> Any:
    return PCA(X, ncomp=k, standardize=False, normalize=False, method=method)


def mirrored(*rows: list[float]) -> Any:
    return np.vstack([rows, np.negative(rows)])


def start() -> bool:
    found = fitted(mirrored([5, 0, 0], [0, 4, 4], [0, 1, -1]), 1, "nipals").eigenvals[0]
    print(f"First sum of squares, with the column of most variance off the first axis: expected 64, returned {found:g}")
    return bool(abs(found - 64) < 1e-3)


def unconverged() -> bool:
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        axis = fitted(mirrored([1.0001, 1.0001], [1, -1]), 1, "nipals").loadings[:, 0]
    print(f"First axis of a near tie: expected [0.7071 0.7071] or a warning, returned {axis}, {len(caught)} warnings")
    return bool(caught) or bool(np.allclose(np.abs(axis), np.sqrt(0.5), atol=1e-3))


def beyond_rank() -> bool:
    V = fitted(np.random.RandomState(0).standard_normal((5, 12)), 5, "nipals").loadings
    found = np.abs(V.T @ V - np.eye(V.shape[1])).max()
    print(f"Largest entry of |V'V - I| for five axes of 5 x 12 data: expected 0, returned {found:.3g}")
    return bool(found < 1e-4)


def constant() -> bool:
    found = fitted(np.ones((4, 2)), 1, "nipals").eigenvals
    print(f"Sums of squares of constant data: expected [0.] or none, returned {found}")
    return bool(np.isfinite(found).all())


def huge() -> bool:
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        axis = np.abs(fitted(mirrored([2e200, 0], [0, 1e200]), 1, "svd").loadings[:, 0])
    print(f"First axis of data of size 1e200: expected [1. 0.], returned {axis}, {len(caught)} warnings")
    return bool(np.allclose(axis, [1, 0]))


def tiny() -> bool:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        found = fitted(mirrored([2e-200, 0], [0, 1e-200]), 2, "svd").loadings.shape[1]
    print(f"Number of axes for data of size 1e-200 and rank 2: expected 2, returned {found}")
    return bool(found == 2)


FINDINGS = {
    "start": start,
    "unconverged": unconverged,
    "beyond-rank": beyond_rank,
    "constant": constant,
    "huge": huge,
    "tiny": tiny,
}

if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1] not in FINDINGS:
        print("usage: confirm.py", "|".join(FINDINGS), file=sys.stderr)
        sys.exit(2)
    sys.exit(0 if FINDINGS[sys.argv[1]]() else 1)
