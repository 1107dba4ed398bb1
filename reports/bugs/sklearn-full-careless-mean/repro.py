# Written by pcacheck
import numpy as np
from sklearn.decomposition import PCA

X = np.array([[0, 0], [0, 1], [1, 0]], dtype=np.float64)
X = (np.tile(X, (1125, 1)) + 12346.1).astype(np.float32)
model = PCA(n_components=1, svd_solver="full")
model.fit(X)
expected = np.array([0.33343212803793715])
returned = np.ravel(model.explained_variance_)
np.set_printoptions(precision=15)
print("expected:", expected)
print("returned:", returned)
right = np.shape(returned) == np.shape(expected) and (abs(returned - expected) <= 0.0051).all()
raise SystemExit(0 if right else 1)
