"""Shows one finding with scikit-learn alone: `python confirm.py NAME`. Exits with 1 while the fault exists."""

from __future__ import annotations

import sys

import numpy as np
from sklearn.decomposition import PCA


def offset() -> bool:
    X = (np.tile([[3, 3], [-3, -3], [1, -1], [-1, 1]], (5, 1)) + 1e4).astype(np.float32)
    variances = PCA().fit(X).explained_variance_.astype(float)
    print(f"20 x 2 float32 near 1e4: expected variances [9.474, 1.053]; returned {variances.round(3).tolist()}")
    return bool(np.allclose(variances, [180 / 19, 20 / 19], rtol=1e-2))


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


if __name__ == "__main__":
    checks = {"offset": offset, "long-sum": long_sum, "whitening": whitening, "fit-transform": fit_transform}
    sys.exit(0 if checks[sys.argv[1]]() else 1)
