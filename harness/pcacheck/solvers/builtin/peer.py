"""scikit-learn's PCA, for a process that serves the comparison and nothing else."""

import sys

# scikit-learn imports pandas where it can, which is a third of its start. The comparison passes only arrays.
sys.modules["pandas"] = None  # type: ignore[assignment]

from sklearn.decomposition import PCA  # noqa: E402

__all__ = ["PCA"]
