# Written by pcacheck, checksum 5c50315118b4
import os
os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1")  # other counts may give other numbers
import numpy as np
from importlib import metadata
import sklearnex
from sklearnex.decomposition import PCA

sklearnex.__version__ = metadata.version('scikit-learn-intelex')

X = np.array([[0, 0], [0, 1], [1, 0]], dtype=np.float64)
X = (X * 1e-5).astype(np.float32)
model = PCA(n_components=1)
model.fit(X)
variances = np.ravel(model.explained_variance_)
expected = np.array([4.999999747378755e-11])
returned = variances
np.set_printoptions(precision=15)
print("expected:", expected)
print("returned:", returned)
raise SystemExit(0 if np.shape(returned) == np.shape(expected) and np.allclose(returned, expected, rtol=0, atol=6.7e-15) else 1)
