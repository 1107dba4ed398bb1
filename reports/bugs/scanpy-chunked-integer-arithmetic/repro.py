# Written by pcacheck, checksum 763830b96de9
import os
os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1")  # other counts may give other numbers
import numpy as np
import scanpy
from dask.array import from_array

def fit(X, k, seed=0, route='default'):
    settings = {'random_state': seed}
    half = max(k, (X.shape[0] + 1) // 2)
    if route == 'chunked':
        settings = {'chunked': True, 'chunk_size': half}
    elif route == 'dask':
        X, settings = (from_array(X, chunks=(half, -1)), {'svd_solver': 'covariance_eigh'})
    elif route != 'default':
        raise ValueError(f"route is '{route}'. Choose default, chunked or dask.")
    scores, axes, ratios, variances = scanpy.pp.pca(X, k, return_info=True, dtype='float64', **settings)
    return {'components': axes, 'variances': variances, 'ratios': ratios, 'scores': scores}

X = np.array([[0, 0], [1, 0], [0, 2]], dtype=np.uint8)
model = fit(X, 1, route='chunked')
scores = np.asarray(model["scores"])
expected = np.array([0])
returned = scores.mean(axis=0)
np.set_printoptions(precision=15)
print("expected:", expected)
print("returned:", returned)
raise SystemExit(0 if np.shape(returned) == np.shape(expected) and np.allclose(returned, expected, rtol=0, atol=7e-13) else 1)
