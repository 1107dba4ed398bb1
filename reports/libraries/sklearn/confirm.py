"""Shows one finding with scikit-learn alone: `python confirm.py NAME`. Exits with 1 while the fault exists."""

from __future__ import annotations

import sys

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.decomposition import PCA


def offset() -> bool:
    random = np.random.RandomState(0)
    X = np.column_stack([1.7e9 + random.uniform(0, 60, 1000), random.normal(20, 5, 1000)])
    expected, returned = (PCA(svd_solver=name).fit(X).explained_variance_.round(1) for name in ("full", "auto"))
    print(f"Variances of a minute of Unix times and temperatures: expected {expected}, returned {returned}")
    return bool(np.allclose(returned, expected, rtol=1e-2))


def long_sum() -> bool:
    X = (np.random.RandomState(0).standard_normal((20000, 3)) + 12345.6).astype(np.float32)
    expected, returned = (PCA(1, svd_solver="full").fit(data).explained_variance_[0] for data in (X.astype(float), X))
    print(f"20000 x 3 float32 near 12345.6: expected a first variance of {expected:.3f}; returned {returned:.3f}")
    return bool(np.isclose(expected, returned, rtol=1e-2))


def whitening() -> bool:
    random = np.random.RandomState(0)
    X = random.standard_normal((200, 6)) * np.geomspace(1, 1e-11, 6) @ np.linalg.qr(random.standard_normal((6, 6)))[0]
    deviations = PCA(whiten=True).fit_transform(X).std(axis=0, ddof=1)
    print(f"200 x 6 of condition 1e11: expected whitened deviations of 1; the largest is {deviations.max():.1e}")
    return bool(deviations.max() < 10)


def fit_transform() -> bool:
    X, model = np.random.RandomState(0).standard_normal((600, 100)), PCA(3, random_state=0)
    at_once, afterwards = model.fit_transform(X), model.transform(X)
    apart = np.linalg.norm(at_once - afterwards) / np.linalg.norm(afterwards)
    print(f"Gaussian 600 x 100, k = 3: expected fit_transform to equal transform; they are {apart:.1%} apart")
    return bool(apart < 1e-6)


def covariance() -> bool:
    X = np.array([[3.0, 0], [-3, 0], [0, 1], [0, -1]])
    returned = PCA(2, whiten=True).fit(X).get_covariance().diagonal()
    print(f"Diagonal of get_covariance() with whiten=True: expected [6. 0.667], returned {returned.round(3)}")
    plain, whitened = (PCA(2, whiten=whiten).fit(X).score(X) for whiten in (False, True))
    print(f"Mean log-likelihood: {plain:.3f} without whitening, and {whitened:.3f} with it")
    return bool(np.allclose(returned, [6, 2 / 3]))


def mle() -> bool:
    X = np.random.RandomState(0).standard_normal((100, 6)) * [9, 7, 5, 1, 1, 1]
    expected, returned = (PCA("mle", svd_solver="full").fit(X * unit).n_components_ for unit in (1, 1e-9))
    print(f"Components for the same data times 1e-9: expected {expected}, returned {returned}")
    return bool(returned == expected)


def duplicates() -> bool:
    plain = csr_matrix([[4.0, 1], [0, 2], [1, 0], [7, 1]])
    halves = csr_matrix((plain.data.repeat(2) / 2, plain.indices.repeat(2), 2 * plain.indptr))
    expected, returned = (PCA(1).fit(X).explained_variance_ratio_[0] for X in (halves.toarray(), halves))
    print(f"First ratio, with each entry stored as two halves: expected {expected:.4f}, returned {returned:.4f}")
    return bool(np.isclose(returned, expected))


def null_whitening() -> bool:
    X = np.array([[1.0, 0], [2, 0], [4, 0]])
    returned = PCA(2, whiten=True).fit(X).transform(X)[:, 1]
    print(f"Whitened scores of a column of zeros: expected finite numbers, returned {returned}")
    return bool(np.isfinite(returned).all())


FINDINGS = {
    "offset": offset,
    "long-sum": long_sum,
    "whitening": whitening,
    "fit-transform": fit_transform,
    "covariance": covariance,
    "mle": mle,
    "duplicates": duplicates,
    "null-whitening": null_whitening,
}

if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1] not in FINDINGS:
        print("usage: confirm.py", "|".join(FINDINGS), file=sys.stderr)
        sys.exit(2)
    sys.exit(0 if FINDINGS[sys.argv[1]]() else 1)
