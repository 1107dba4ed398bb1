# Written by pcacheck, checksum b1f7afc2cde9
import os
os.environ.update(OPENBLAS_NUM_THREADS="1")  # other counts may give other numbers
import numpy as np
from scipy.sparse.linalg import svds

class Centred:
    def __init__(self, X):
        X = X.astype(np.float32 if X.dtype == np.float32 else np.float64)
        first = X.mean(axis=0, dtype=np.float64).astype(X.dtype)
        rest = (X - first).mean(axis=0, dtype=np.float64).astype(X.dtype)
        centred = X - first - rest
        self.mean = first + rest
        self.exponent = int(np.frexp(np.abs(centred).max())[1])
        self.data = np.ldexp(centred, -self.exponent)
    def covariance(self, ddof=1):
        return np.asarray(self.data.T @ self.data / (len(self.data) - ddof))
    def outputs(self, variances, axes, k, ddof=1):
        order = np.argsort(-variances, kind='stable')[:k]
        kept, axes = (np.maximum(variances[order], 0), axes[order])
        signs = np.sign(axes[np.arange(len(axes)), np.abs(axes).argmax(axis=1)])
        total = np.square(self.data, dtype=np.float64).sum() / (len(self.data) - ddof)
        return {'components': axes * signs[:, None], 'variances': np.ldexp(kept, 2 * self.exponent), 'ratios': kept / total, 'mean': self.mean}

def scipy_svds(X, k, solver='arpack', maxiter=None, seed=0):
    centred = Centred(X)
    _, singular, axes = svds(centred.data, k, solver=solver, maxiter=maxiter, rng=seed)
    return centred.outputs(singular ** 2 / (len(X) - 1), axes, k)

X = np.array([[0, 0], [0, 1]], dtype=np.float64)
model = scipy_svds(X, 2, seed=0, solver='propack')
components = np.asarray(model["components"])
expected = np.eye(2)
returned = components @ components.T
np.set_printoptions(precision=15)
print("expected:", expected)
print("returned:", returned)
raise SystemExit(0 if np.shape(returned) == np.shape(expected) and np.allclose(returned, expected, rtol=0, atol=3.2e-7) else 1)
