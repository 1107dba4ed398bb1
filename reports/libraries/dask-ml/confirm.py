"""Shows one finding on dask-ml alone: `python confirm.py NAME`. Exits with 1 while the fault exists."""

import sys

import numpy as np
from dask.array import from_array
from dask_ml.decomposition import PCA


def transform() -> bool:
    X = from_array(np.random.RandomState(0).standard_normal((20, 5)))
    try:
        returned = str(PCA(2, svd_solver="randomized").fit(X).transform(X).shape)
    except AttributeError as error:
        returned = f"AttributeError: {error}"
    print(f"Shape of the scores of 20 x 5 data: expected (20, 2), returned {returned}")
    return returned == "(20, 2)"


def long_sum() -> bool:
    X = (np.random.RandomState(0).standard_normal((20000, 3)) + 12345.6).astype(np.float32)
    expected = np.linalg.eigvalsh(np.cov(X.T))[-1]
    returned = PCA(3).fit(from_array(X, chunks=(10000, -1))).explained_variance_[0]
    print(f"First variance of 20000 float32 rows near 12345.6: expected {expected:.3f}, returned {returned:.3f}")
    return bool(np.isclose(returned, expected, rtol=1e-2))


FINDINGS = {"transform": transform, "long-sum": long_sum}

if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1] not in FINDINGS:
        print("usage: confirm.py", "|".join(FINDINGS), file=sys.stderr)
        sys.exit(2)
    sys.exit(0 if FINDINGS[sys.argv[1]]() else 1)
