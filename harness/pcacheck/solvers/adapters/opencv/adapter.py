from __future__ import annotations

from typing import Any

import cv2


class PCA:
    """A class, so that projecting, projecting back and the choice of k for a fraction are checked too."""

    def __init__(self, n_components: float) -> None:
        self.size = {"retainedVariance" if n_components < 1 else "maxComponents": n_components}

    def fit(self, X: Any) -> None:
        self.mean_, self.components_, self.explained_variance_ = cv2.PCACompute2(X, mean=None, **self.size)

    def transform(self, X: Any) -> Any:
        return cv2.PCAProject(X, self.mean_, self.components_)

    def inverse_transform(self, scores: Any) -> Any:
        return cv2.PCABackProject(scores, self.mean_, self.components_)
