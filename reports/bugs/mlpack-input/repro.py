# Written by pcacheck
import mlpack
import numpy as np


def fit(X, k, decomposition_method="exact", copy_all_inputs=False):
    result = mlpack.pca(
        input_=X, new_dimensionality=k, decomposition_method=decomposition_method, copy_all_inputs=copy_all_inputs
    )
    return {"scores": result["output"], "accuracy": None if decomposition_method == "exact" else "approximate"}


X = np.array([[0, 0], [1, 0], [0, 1]], dtype=np.float64)
before = X.copy()
model = fit(X, 1)
expected = before
returned = X
np.set_printoptions(precision=15)
print("expected:", expected)
print("returned:", returned)
right = np.shape(returned) == np.shape(expected) and (abs(returned - expected * 1.0) <= 0).all()
raise SystemExit(0 if right else 1)
