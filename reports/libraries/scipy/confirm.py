"""Shows one finding with SciPy alone: `python confirm.py NAME`. Exits with 1 while the fault exists."""

from __future__ import annotations

import sys

import numpy as np
from scipy.sparse.linalg import svds


def repeated() -> bool:
    A = np.outer([1, -1, 2, -2], [1.0, 2, 3])
    _, singular, axes = svds(A, 2, solver="propack", rng=0)
    print(f"rank one: expected singular values [0, 11.832]; returned {singular.round(3).tolist()}")
    print(f"expected orthogonal vectors; their dot product is {axes[0] @ axes[1]:.3f}")
    return bool(abs(axes[0] @ axes[1]) < 1e-6)


def zeros() -> bool:
    _, _, axes = svds(np.zeros((6, 3)), 1, solver="propack", rng=0)
    print(f"a zero matrix: expected a vector of length 1; returned {axes[0].tolist()}")
    return bool(np.isclose(np.linalg.norm(axes), 1))


def residual() -> bool:
    A = np.random.RandomState(0).standard_normal((90, 12))
    expected, errors = np.linalg.svd(A, compute_uv=False)[2::-1], {}
    for solver in ("arpack", "propack"):
        left, singular, axes = svds(A, 3, solver=solver, rng=0)
        errors[solver], apart = np.abs(singular / expected - 1).max(), np.abs(A @ axes.T / singular - left).max()
        print(
            f"Gaussian 90 x 12, {solver}: singular values off by {errors[solver]:.0e}, and A v / s - u is {apart:.0e}"
        )
    return bool(errors["propack"] < 1e-12)


FINDINGS = {"repeated": repeated, "zeros": zeros, "residual": residual}

if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1] not in FINDINGS:
        print("usage: confirm.py", "|".join(FINDINGS), file=sys.stderr)
        sys.exit(2)
    sys.exit(0 if FINDINGS[sys.argv[1]]() else 1)
