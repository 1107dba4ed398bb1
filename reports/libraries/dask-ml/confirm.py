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


def null_whitening() -> bool:
    X = from_array(np.array([[1.0, 0], [2, 0], [4, 0]]))
    returned = PCA(2, whiten=True).fit(X).transform(X).compute()[:, 1]
    print(f"Whitened scores of a column of zeros: expected finite numbers, returned {returned}")
    return bool(np.isfinite(returned).all())


def sketch() -> bool:
    X = np.random.RandomState(0).standard_normal((600, 600)) / np.sqrt(np.arange(1, 601))
    expected = np.linalg.eigvalsh(np.cov(X.T))[-10]
    rough, refined = (
        PCA(10, iterated_power=steps, random_state=0).fit(from_array(X, chunks=(300, -1))).explained_variance_[9]
        for steps in (0, 2)
    )
    print(f"Variance 10 of 600 x 600 data: expected {expected:.3f}, returned {rough:.3f}; with two steps {refined:.3f}")
    return bool(rough > expected / 2)


FINDINGS = {"transform": transform, "long-sum": long_sum, "null-whitening": null_whitening, "sketch": sketch}

if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1] not in FINDINGS:
        print("usage: confirm.py", "|".join(FINDINGS), file=sys.stderr)
        sys.exit(2)
    sys.exit(0 if FINDINGS[sys.argv[1]]() else 1)
