# Written by pcacheck, checksum 9f9a85089831
import os
os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1")  # other counts may give other numbers
import numpy as np
import mlpack

def fit(X, k, decomposition_method='exact', copy_all_inputs=False):
    result = mlpack.pca(input_=X, new_dimensionality=k, decomposition_method=decomposition_method, copy_all_inputs=copy_all_inputs)
    return {'scores': result['output'], 'accuracy': None if decomposition_method == 'exact' else 'approximate'}

X = np.array([[0, 0], [1, 0], [0, 1]], dtype=np.float64)
rows = X.copy("K")
before = np.asarray(rows).copy()
model = fit(rows, 1)
rows = np.asarray(rows).copy()
expected = before
returned = rows
np.set_printoptions(precision=15)
print("expected:", expected)
print("returned:", returned)
raise SystemExit(0 if np.shape(returned) == np.shape(expected) and np.allclose(returned, expected, rtol=0, atol=0, equal_nan=True) else 1)
