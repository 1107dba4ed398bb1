# Written by pcacheck, checksum d0138ef34212
import os
os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1")  # other counts may give other numbers
import numpy as np
from sklearn.decomposition import PCA

X = np.array([[0, 0], [1, 0], [0, 1]], dtype=np.float64)
model = PCA(n_components=1, whiten=True)
model.fit(X)
covariance = np.asarray(model.get_covariance())
expected = np.array([
    [0.33333333333333337, -0.16666666666666657],
    [-0.16666666666666657, 0.33333333333333337],
])
returned = covariance
np.set_printoptions(precision=15)
print("expected:", expected)
print("returned:", returned)
raise SystemExit(0 if np.shape(returned) == np.shape(expected) and np.allclose(returned, expected, rtol=0, atol=2.6e-13) else 1)
