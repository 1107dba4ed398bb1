# Written by pcacheck, checksum 105efdd458d2
import os
os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1")  # other counts may give other numbers
import numpy as np
from sklearn.decomposition import PCA

X = np.array([[0, 0], [0, 0], [0, 1], [1, 0]], dtype=np.float64)
X = np.tile(X, (5, 1)) + 1e11
model = PCA(n_components=1)
model.fit(X)
variances = np.ravel(model.explained_variance_)
expected = np.array([0.2631578947368421])
returned = variances
np.set_printoptions(precision=15)
print("expected:", expected)
print("returned:", returned)
raise SystemExit(0 if np.shape(returned) == np.shape(expected) and np.allclose(returned, expected, rtol=0, atol=0.0028) else 1)
