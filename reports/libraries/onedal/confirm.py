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


def covariance() -> bool:
    X = np.array([[3.0, 0], [-3, 0], [0, 1], [0, -1]])
    returned = PCA(2, whiten=True).fit(X).get_covariance().diagonal()
    print(f"Diagonal of get_covariance() with whiten=True: expected [6. 0.667], returned {returned.round(3)}")
    return bool(np.allclose(returned, [6, 2 / 3]))


def mle() -> bool:
    X = np.random.RandomState(0).standard_normal((100, 6)) * [9, 7, 5, 1, 1, 1]
    expected, returned = (PCA("mle", svd_solver="full").fit(X * unit).n_components_ for unit in (1, 1e-9))
    print(f"Components for the same data times 1e-9: expected {expected}, returned {returned}")
    return bool(returned == expected)


def very_wide() -> bool:
    X = np.random.RandomState(0).standard_normal((20, 66001))
    returned = np.linalg.norm(PCA(3, svd_solver="full", n_jobs=1).fit(X).components_, axis=1)
    print(f"Lengths of the axes of Gaussian 20 x 66,001 data: expected [1. 1. 1.], returned {returned.round(1)}")
    return bool(np.allclose(returned, 1))


def constant() -> bool:
    try:
        returned = str(PCA(1).fit(np.full((6, 3), 2.5)).explained_variance_)
    except RuntimeError as error:
        returned = f"RuntimeError: {error}"
    print(f"Variance of constant data: expected [0.] or an error that names the cause, returned {returned}")
    return "Unknown status" not in returned


FINDINGS = {
    "small-scale": small_scale,
    "long-sum": long_sum,
    "covariance": covariance,
    "mle": mle,
    "very-wide": very_wide,
    "constant": constant,
}

if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1] not in FINDINGS:
        print("usage: confirm.py", "|".join(FINDINGS), file=sys.stderr)
        sys.exit(2)
    sys.exit(0 if FINDINGS[sys.argv[1]]() else 1)
