"""scikit-learn's answer, for the cross-check."""

from __future__ import annotations

import numpy as np

from ..judge.bounds import bounds_for
from ..judge.truth import Truth
from ..solvers.protocol import Failure, Reply
from ..solvers.worker import read_attributes


def peer_fit(truth: Truth) -> Reply:
    """All components of the full SVD. It is our own dependency on checked input, so it needs no worker."""
    from sklearn.decomposition import PCA

    if not bounds_for(truth, "svd", truth.precision).data_fits:  # LAPACK may not return from infinities
        return Reply(failure=Failure("refused", "the data is out of range"))
    try:
        outputs = read_attributes(PCA(svd_solver="full").fit(truth.X))
    except (ValueError, MemoryError) as error:
        return Reply(failure=Failure("exception", str(error)))
    return Reply({key: np.asarray(outputs[key]) for key in ("components", "variances", "ratios")})
