"""Newton's method on the Lagrangian L(v, l) = (|Xv|^2 - l (v.v - 1)) / 2, with deflation, as it is taught.

It converges to whichever eigenpair is near the start, or to none.
"""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from .common import Array, Outputs

Derivative = Callable[[Array, Array], Array]  # of L, given X'X, at the point (v, l)


def closed_gradient(A: Array, point: Array) -> Array:
    v, multiplier = point[:-1], point[-1]
    return np.append(A @ v - multiplier * v, (1 - v @ v) / 2)


def closed_hessian(A: Array, point: Array) -> Array:
    hessian = np.zeros((len(point), len(point)))
    hessian[:-1, :-1] = A - point[-1] * np.eye(len(A))
    hessian[-1, :-1] = hessian[:-1, -1] = -point[:-1]
    return hessian


def lagrangian(A: Array, points: Array) -> Array:
    v, multiplier = points[..., :-1], points[..., -1]
    return np.asarray((((v @ A) * v).sum(axis=-1) - multiplier * ((v * v).sum(axis=-1) - 1)) / 2)


def difference_gradient(A: Array, points: Array) -> Array:
    """Central differences, at one point or at each of many."""
    sizes = 1e-4 * np.maximum(np.abs(points), 1)
    steps, points = sizes[..., None] * np.eye(len(A) + 1), points[..., None, :]
    return np.asarray((lagrangian(A, points + steps) - lagrangian(A, points - steps)) / (2 * sizes))


def difference_hessian(A: Array, point: Array) -> Array:
    sizes = 1e-4 * np.maximum(np.abs(point), 1)
    above, below = difference_gradient(A, point + np.diag(sizes)), difference_gradient(A, point - np.diag(sizes))
    return np.asarray((above - below) / (2 * sizes[:, None]))


def stationary_point(A: Array, v: Array, gradient: Derivative, hessian: Derivative) -> Array:
    point = np.append(v, v @ A @ v / (v @ v))
    slope = gradient(A, point)
    for _ in range(50):
        if not np.isfinite(norm := np.linalg.norm(slope)):
            break
        if norm < 1e-8:
            return point
        try:
            step = np.linalg.solve(hessian(A, point), -slope)
        except np.linalg.LinAlgError:
            break
        if (np.abs(step) < 1e-8 * np.maximum(np.abs(point), 1)).all():
            return np.asarray(point + step)
        for _ in range(12):  # backtracking
            if np.linalg.norm(slope := gradient(A, trial := point + step)) < norm:
                break
            step = step / 2
        point = trial
    raise RuntimeError("Newton's method did not converge")


def newton(X: Array, k: int, derivatives: str = "closed-form", start: str = "power", seed: int = 0) -> Outputs:
    """`start` is `ones`, `random`, or `power`: a random vector after thirty steps of power iteration."""
    if start not in ("power", "ones", "random"):
        raise NotImplementedError(f"start must be power, ones or random, not {start!r}")
    gradient, hessian = {
        "closed-form": (closed_gradient, closed_hessian),
        "finite-difference": (difference_gradient, difference_hessian),
    }[derivatives]
    X = X - X.mean(axis=0, dtype=np.float64)
    total, random = np.square(X).sum(), np.random.default_rng(seed)
    axes, squares = [], []
    for _ in range(k):
        A = X.T @ X
        v = np.ones(len(A)) if start == "ones" else random.standard_normal(len(A))
        for _ in range(30 if start == "power" else 0):
            v = A @ v
            v = v / np.linalg.norm(v)
        point = stationary_point(A, v, gradient, hessian)
        axes.append(point[:-1])
        squares.append(point[-1])
        X = X - np.outer(X @ axes[-1], axes[-1])
    return {"components": axes, "variances": np.divide(squares, len(X) - 1), "ratios": np.divide(squares, total)}
