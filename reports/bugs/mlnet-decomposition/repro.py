# Written by pcacheck, checksum 7210c1cc14f7
import os
os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1")  # other counts may give other numbers
import numpy as np
import nimbusml
import pandas as pd
from nimbusml.decomposition import PcaTransformer

def fit(X, k, seed=0):
    n, p = X.shape
    names = [f'x{column}' for column in range(p)]
    length = 2.0 ** 64
    table = pd.DataFrame(np.vstack([X, np.zeros(p), length * np.eye(p)]).astype(np.float32), columns=names)
    pipeline = nimbusml.Pipeline([PcaTransformer(rank=k, random_state=seed, columns={'scores': names})])
    pipeline.fit(table[:n], verbose=0)
    try:
        scores = pipeline.transform(table, verbose=0).filter(like='scores').to_numpy(np.float64)
    finally:
        os.remove(pipeline.model)
    return {'components': (scores[n + 1:] - scores[n]).T / length, 'scores': scores[:n]}

X = np.array([[2, -2], [-2, 2], [1, 1]], dtype=np.float64)
X = X + 10
model = fit(X, 1, seed=0)
components = np.asarray(model["components"])
expected = np.array(8)
returned = np.square((X - X.mean(axis=0, dtype=float)) @ components[0]).sum() / (len(X) - 1)
np.set_printoptions(precision=15)
print("expected:", expected)
print("returned:", returned)
raise SystemExit(0 if np.shape(returned) == np.shape(expected) and np.allclose(returned, expected, rtol=0, atol=4.2) else 1)
