"""Shows one finding on OpenCV alone: `python confirm.py NAME`. Exits with 1 while the fault exists."""

import sys
from typing import Any

import cv2
import numpy as np

CLOUD = np.array([[1, -1], [-1, 1], [2, -2], [-2, 2], [1, 1], [-1, -1]], dtype=np.float64)


def on_the_axes(*deviations: float) -> Any:
    """Two opposite points on each coordinate axis."""
    return np.vstack([np.diag(deviations), -np.diag(deviations)])


def small_scale() -> bool:
    expected = np.array([20, 4]) / 6 * 1e-16
    found = cv2.PCACompute2(CLOUD * 1e-8, mean=None)[2].ravel()
    print(f"Variances of six points of size 1e-8: expected {expected}, returned {found}")
    return bool(np.allclose(found, expected, rtol=1e-6, atol=0))


def fraction() -> bool:
    found = len(cv2.PCACompute2(on_the_axes(4.0, 3.0, 2.0, 1.0), mean=None, retainedVariance=0.9)[1])
    print(f"Components to keep 90%, where two keep 83% and three 97%: expected 3, returned {found}")
    return found == 3


def at_least_two() -> bool:
    found = len(cv2.PCACompute2(on_the_axes(4.0, 1.0, 1.0), mean=None, retainedVariance=0.5)[1])
    print(f"Components to keep 50%, where one keeps 89%: expected 1, returned {found}")
    return found == 1


def wide() -> bool:
    W = cv2.PCACompute2(np.random.RandomState(0).standard_normal((5, 12)) + 1, mean=None)[1]
    found = np.abs(W @ W.T - np.eye(len(W))).max()
    print(f"Largest entry of |W W' - I| for the axes of 5 x 12 data: expected 0, returned {found:.3g}")
    return bool(found < 1e-8)


def long_sum() -> bool:
    X = (np.random.RandomState(0).standard_normal((20000, 2)) + 12345.6).astype(np.float32)
    expected = np.linalg.eigvalsh(np.cov(X.astype(np.float64).T, ddof=0))[-1]
    found = cv2.PCACompute2(X, mean=None)[2][0, 0]
    print(f"First variance of 20000 float32 rows around 12345.6: expected {expected:.4g}, returned {found:.4g}")
    return bool(abs(found / expected - 1) < 0.01)


def small_integers() -> bool:
    found = float(cv2.PCACompute2((CLOUD + 2).astype(np.uint8), mean=None)[2][0, 0])
    print(f"First variance of uint8 data: expected {20 / 6:.15f}, returned {found:.15f}")
    return abs(found - 20 / 6) < 1e-12


def nan() -> bool:
    X = on_the_axes(1.0, 2.0, 3.0)
    X[0, 2] = np.nan
    found = cv2.PCACompute2(X, mean=None, maxComponents=2)[2].ravel()
    print(f"Variances with a NaN in the column of most variance: expected NaN or an error, returned {found.round(3)}")
    return not np.isfinite(found).all()


FINDINGS = {
    "small-scale": small_scale,
    "fraction": fraction,
    "at-least-two": at_least_two,
    "wide": wide,
    "long-sum": long_sum,
    "small-integers": small_integers,
    "nan": nan,
}

if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1] not in FINDINGS:
        print("usage: confirm.py", "|".join(FINDINGS), file=sys.stderr)
        sys.exit(2)
    sys.exit(0 if FINDINGS[sys.argv[1]]() else 1)
