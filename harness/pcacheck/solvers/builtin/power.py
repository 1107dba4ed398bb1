"""Power iteration with deflation: as often written, and repaired."""

from __future__ import annotations

import numpy as np

from .common import Array, Centred, Outputs


def power_deflation(X: Array, k: int) -> Outputs:
    """Our implementation of the method described for the Rust crate IX, faults included."""
    X = X.astype(np.float64)
    centred = X - X.mean(axis=0)
    C = centred.T @ centred / (len(X) - 1)
    axes, variances = [], []
    for _ in range(k):
        v, value = np.ones(len(C)) / np.sqrt(len(C)), 0.0
        for _ in range(1000):
            product = C @ v
            previous, value, norm = value, v @ product, np.sqrt(product @ product)
            if norm < 1e-15:
                break
            v = product / norm
            if abs(value - previous) < 1e-10:
                break
        axes.append(v)
        variances.append(value)
        C = C - value * np.outer(v, v)
    return {"components": axes, "variances": variances, "ratios": np.divide(variances, sum(variances))}


def power_repaired(X: Array, k: int, seed: int = 0, tolerance: float = 1e-12, rounds: int = 60) -> Outputs:
    """Either right, or says that it did not converge."""
    centred = Centred(X)
    C, random = centred.covariance().astype(np.float64), np.random.default_rng(seed)
    slack = tolerance * (C.diagonal().max() or 1.0)
    rest, axes = np.eye(len(C)), []
    for _ in range(k):
        # Working in the complement of the axes found so far keeps every iterate orthogonal to them.
        v = dominant(rest.T @ C @ rest, random.standard_normal(rest.shape[1]), slack, rounds)
        axes.append(rest @ v)
        rest = rest @ np.linalg.qr(v[:, None], mode="complete")[0][:, 1:]
    found = np.array(axes)
    return centred.outputs(((found @ C) * found).sum(axis=1), found, k)


def dominant(C: Array, v: Array, slack: float, rounds: int) -> Array:
    identity = np.eye(len(C))
    power = C + slack * identity  # never maps the start to zero
    for _ in range(rounds):
        for _ in range(4):  # each squaring doubles the number of power steps that one product stands for
            power = power / np.abs(power).max()
            power = power @ power
        v = power @ v
        trial = v = v / np.linalg.norm(v)
        try:
            for _ in range(5):
                value = trial @ C @ trial
                if np.linalg.norm(C @ trial - value * trial) <= slack:
                    # Rayleigh-quotient steps find any nearby pair; this fails unless no variance is larger.
                    np.linalg.cholesky((value + 2 * slack) * identity - C)
                    return trial
                trial = np.linalg.solve(C - (value + slack / 8) * identity, trial)
                trial = trial / np.linalg.norm(trial)
        except np.linalg.LinAlgError:
            continue
    raise RuntimeError("the power iteration did not converge")
