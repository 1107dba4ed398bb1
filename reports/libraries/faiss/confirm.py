"""Shows one finding on faiss alone: `python confirm.py NAME`. Exits with 1 while the fault exists."""

import sys
from typing import Any

import faiss
import numpy as np

CLOUD = np.array([[1, -1], [-1, 1], [2, -2], [-2, 2], [1, 1], [-1, -1]], dtype=np.float32)


def trained(k: int, *datasets: Any) -> Any:
    matrix = faiss.PCAMatrix(datasets[0].shape[1], k)
    for X in datasets:
        matrix.train(X)
    return matrix


def read(matrix: Any, name: str) -> Any:
    """The matrix owns its vectors, so it must stay alive while one is copied."""
    return faiss.vector_to_array(getattr(matrix, name))


def axes(matrix: Any) -> Any:
    return read(matrix, "A").reshape(matrix.d_out, matrix.d_in)


def noise(n: int, p: int, seed: int = 0) -> Any:
    return np.random.RandomState(seed).standard_normal((n, p)).astype(np.float32)


def offset() -> bool:
    found = read(trained(2, CLOUD + 1e4), "eigenvalues")
    print(f"Sums of squares of six points around (1e4, 1e4): expected [20. 4.], returned {found}")
    return bool(np.allclose(found, [20, 4], rtol=0.01))


def long_sum() -> bool:
    X = noise(3000, 3) * np.float32(0.01) + np.float32(12345.6)  # 3000 rows, so that none is left out
    expected, found = X[:, 0].mean(dtype=np.float64), read(trained(1, X), "mean")[0]
    print(f"Mean of 3000 values of deviation 0.01: expected {expected:.3f}, returned {found:.3f}")
    return bool(abs(found - expected) < 0.01)


def wide() -> bool:
    W = axes(trained(5, noise(5, 12) + 1))
    found = np.abs(W @ W.T - np.eye(5)).max()
    print(f"Largest entry of |W W' - I| for five axes of 5 x 12 data: expected 0, returned {found:.3g}")
    return bool(found < 1e-3)


def subsample() -> bool:
    X = np.tile(CLOUD, (1000, 1))
    found = read(trained(2, X), "eigenvalues")
    print(f"Sums of squares of 6000 rows: expected [20000. 4000.], returned {found}")
    return bool(np.allclose(found, [20000, 4000], rtol=0.01))


def reconstruction() -> bool:
    X = np.array([[-1, 10], [0, 10], [1, 10]], dtype=np.float32)
    matrix = trained(1, X)
    found = matrix.reverse_transform(matrix.apply(X))
    print(f"A point of a line, through one component and back: expected {X[0]}, returned {found[0]}")
    return bool(np.allclose(found, X, atol=1e-3))


def retraining() -> bool:
    X = noise(5, 12)
    fresh, reused = axes(trained(1, X))[0], axes(trained(1, noise(5, 12, seed=1), X))[0]
    degrees = np.degrees(np.arccos(min(abs(float(fresh @ reused)), 1)))
    print(f"Angle between the first axes of a fresh and a retrained model: expected 0, returned {degrees:.1f} degrees")
    return bool(degrees < 0.1)


FINDINGS = {
    "offset": offset,
    "long-sum": long_sum,
    "wide": wide,
    "subsample": subsample,
    "reconstruction": reconstruction,
    "retraining": retraining,
}

if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1] not in FINDINGS:
        print("usage: confirm.py", "|".join(FINDINGS), file=sys.stderr)
        sys.exit(2)
    sys.exit(0 if FINDINGS[sys.argv[1]]() else 1)
