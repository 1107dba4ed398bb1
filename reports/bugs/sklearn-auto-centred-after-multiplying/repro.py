# Written by pcacheck
import numpy as np
from sklearn.decomposition import PCA

X = np.array([[0, 0], [0, 0], [0, 1], [1, 0]], dtype=np.float64)
X = (np.tile(X, (5, 1)) + 1e4).astype(np.float32)
model = PCA(n_components=1)
model.fit(X)
expected = np.array([0.2631578947368421])
returned = np.ravel(model.explained_variance_)
np.set_printoptions(precision=15)
print("expected:", expected)
print("returned:", returned)
right = np.shape(returned) == np.shape(expected) and (abs(returned - expected) <= 0.0036).all()
raise SystemExit(0 if right else 1)
