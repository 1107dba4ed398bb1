# Written by pcacheck, checksum 3e77e694b446
import os
os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1")  # other counts may give other numbers
import numpy as np
import cv2

class PCA:
    def __init__(self, n_components):
        self.size = {'retainedVariance' if n_components < 1 else 'maxComponents': n_components}
    def fit(self, X):
        self.mean_, self.components_, self.explained_variance_ = cv2.PCACompute2(X, mean=None, **self.size)
    def transform(self, X):
        return cv2.PCAProject(X, self.mean_, self.components_)
    def inverse_transform(self, scores):
        return cv2.PCABackProject(scores, self.mean_, self.components_)

X = np.array([[0, 0], [1, 0], [0, 1]], dtype=np.float64)
X = X * 1e-8
model = PCA(n_components=2)
model.fit(X)
variances = np.ravel(model.explained_variance_)
expected = np.array([3.3333333333333335e-17, 1.1111111111111111e-17])
returned = variances
np.set_printoptions(precision=15)
print("expected:", expected)
print("returned:", returned)
raise SystemExit(0 if np.shape(returned) == np.shape(expected) and np.allclose(returned, expected, rtol=0, atol=8.3e-30) else 1)
