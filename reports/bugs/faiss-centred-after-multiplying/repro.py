# Written by pcacheck
import faiss
import numpy as np


class PCA:
    def __init__(self, n_components):
        self.k = n_components
        self.matrix = None

    def fit(self, X):
        if self.matrix is None:
            self.matrix = faiss.PCAMatrix(X.shape[1], self.k)
        self.matrix.train(X)
        self.components_ = faiss.vector_to_array(self.matrix.A).reshape(self.k, -1)
        self.explained_variance_ = faiss.vector_to_array(self.matrix.eigenvalues)[: self.k]
        self.mean_ = faiss.vector_to_array(self.matrix.mean)

    def transform(self, X):
        return self.matrix.apply(X)

    def inverse_transform(self, scores):
        return self.matrix.reverse_transform(scores)


X = np.array([[0, 0], [1, 0], [0, 1]], dtype=np.float64)
X = X + 1e4
model = PCA(n_components=1)
model.fit(X)
expected = np.array([1])
returned = np.ravel(model.explained_variance_)
np.set_printoptions(precision=15)
print("expected:", expected)
print("returned:", returned)
right = np.shape(returned) == np.shape(expected) and (abs(returned - expected) <= 0.011).all()
raise SystemExit(0 if right else 1)
