"""PCA by one call to NumPy or SciPy."""

from __future__ import annotations

import numpy as np

from .common import Array, Centred, Outputs


def numpy_svd(X: Array, k: int) -> Outputs:
    centred = Centred(X)
    _, singular, axes = np.linalg.svd(centred.data, full_matrices=False)
    return centred.outputs(singular**2 / (len(X) - 1), axes, k)


def covariance_svd(X: Array, k: int) -> Outputs:
    """The tutorial recipe: the SVD of the covariance over n."""
    centred = Centred(X)
    vectors, variances, _ = np.linalg.svd(centred.covariance(ddof=0))
    return centred.outputs(variances, vectors.T, k, ddof=0)
