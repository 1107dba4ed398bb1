# Written by pcacheck
import cv2
import numpy as np


class PCA:
    def __init__(self, n_components):
        self.size = {"retainedVariance" if n_components < 1 else "maxComponents": n_components}

    def fit(self, X):
        self.mean_, self.components_, self.explained_variance_ = cv2.PCACompute2(X, mean=None, **self.size)

    def transform(self, X):
        return cv2.PCAProject(X, self.mean_, self.components_)

    def inverse_transform(self, scores):
        return cv2.PCABackProject(scores, self.mean_, self.components_)


X = np.array([[0, 0], [1, 0], [0, 1]], dtype=np.float64)
X = X * 1e-8
model = PCA(n_components=1)
model.fit(X)
expected = np.array([3.3333333333333335e-17])
returned = np.ravel(model.explained_variance_)
np.set_printoptions(precision=15)
print("expected:", expected)
print("returned:", returned)
right = np.shape(returned) == np.shape(expected) and (abs(returned - expected) <= 8.3e-30).all()
raise SystemExit(0 if right else 1)
