from __future__ import annotations

from typing import Any

import faiss


class PCA:
    """A class, so that one PCAMatrix is trained twice, and its transforms are checked."""

    def __init__(self, n_components: int) -> None:
        self.k = n_components
        self.matrix: Any = None

    def fit(self, X: Any) -> None:
        if self.matrix is None or self.matrix.d_in != X.shape[1]:  # it is made for one number of columns
            self.matrix = faiss.PCAMatrix(X.shape[1], self.k)
        self.matrix.train(X)
        self.components_ = faiss.vector_to_array(self.matrix.A).reshape(self.k, -1)
        self.explained_variance_ = faiss.vector_to_array(self.matrix.eigenvalues)[: self.k]
        self.mean_ = faiss.vector_to_array(self.matrix.mean)

    def transform(self, X: Any) -> Any:
        return self.matrix.apply(X)

    def inverse_transform(self, scores: Any) -> Any:
        return self.matrix.reverse_transform(scores)
