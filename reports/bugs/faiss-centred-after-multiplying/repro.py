# Written by pcacheck, checksum ea14407c3ea7
import os
os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1")  # other counts may give other numbers
import numpy as np
import faiss

class PCA:
    def __init__(self, n_components):
        self.k = n_components
        self.matrix = None
    def fit(self, X):
        if self.matrix is None or self.matrix.d_in != X.shape[1]:
            self.matrix = faiss.PCAMatrix(X.shape[1], self.k)
        self.matrix.train(X)
        self.components_ = faiss.vector_to_array(self.matrix.A).reshape(self.k, -1)
        self.explained_variance_ = faiss.vector_to_array(self.matrix.eigenvalues)[:self.k]
        self.mean_ = faiss.vector_to_array(self.matrix.mean)
    def transform(self, X):
        return self.matrix.apply(X)
    def inverse_transform(self, scores):
        return self.matrix.reverse_transform(scores)

X = np.array([[0, 0], [1, 0], [0, 1]], dtype=np.float64)
X = X + 1e4
model = PCA(n_components=2)
model.fit(X)
variances = np.ravel(model.explained_variance_)
expected = np.array([1, 0.3333333333333333])
returned = variances
np.set_printoptions(precision=15)
print("expected:", expected)
print("returned:", returned)
raise SystemExit(0 if np.shape(returned) == np.shape(expected) and np.allclose(returned, expected, rtol=0, atol=0.011) else 1)
