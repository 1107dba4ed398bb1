"""Shows one finding on scikit-learn-intelex alone: `python confirm.py NAME`. Exits with 1 while the fault exists."""

import sys

import numpy as np
from sklearnex.decomposition import PCA


def small_scale() -> bool:
    X = (np.random.RandomState(0).standard_normal((100, 2)) * [3e-4, 1e-4]).astype(np.float32)
    expected, returned = np.linalg.eigvalsh(np.cov(X.T))[::-1], PCA(2).fit(X).explained_variance_
    print(f"Variances of float32 data of size 3e-4: expected {expected[0]:.3g}, {expected[1]:.3g}; returned {returned}")
    return bool(np.allclose(returned, expected, rtol=1e-2, atol=0))


def long_sum() -> bool:
    X = (np.random.RandomState(0).standard_normal((20000, 3)) + 12345.6).astype(np.float32)
    expected = np.linalg.eigvalsh(np.cov(X.T))[-1]
    returned = PCA(1, n_jobs=1).fit(X).explained_variance_[0]
    print(f"First variance of 20000 float32 rows near 12345.6, one thread: expected {expected:.3f}; got {returned:.3f}")
    return bool(np.isclose(returned, expected, rtol=1e-2))


FINDINGS = {"small-scale": small_scale, "long-sum": long_sum}

if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1] not in FINDINGS:
        print("usage: confirm.py", "|".join(FINDINGS), file=sys.stderr)
        sys.exit(2)
    sys.exit(0 if FINDINGS[sys.argv[1]]() else 1)
