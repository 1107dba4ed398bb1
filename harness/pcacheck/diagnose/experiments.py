"""Fits on changed data, which confirm or rule out a cause. causes.py reads them by name."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from ..cases.matrix import Matrix
from ..checks.check import Trial
from ..model.answer import Answer
from ..model.dataset import Dataset
from ..model.truth import Truth
from ..solvers.protocol import Reply
from ..solvers.registry import Solver
from .defect import Experiment

_MOST_CELLS = 400_000  # of a case that is changed for an experiment, which then needs a reference of its own
_FRESH_PROCESSES = 2  # for each solver: each costs a start
_LEAST_SIDE, _MOST_SIDE = 5, 128  # of a control's shorter side


def _orthonormal(n: int, p: int, seed: int) -> Matrix:
    return np.linalg.qr(np.random.RandomState(seed).standard_normal((n, p)))[0]


def _cloud(n: int, p: int, deviations: Matrix, seed: int) -> Matrix:
    noise = np.random.RandomState(seed).standard_normal((n, len(deviations)))
    scores = np.linalg.qr(noise - noise.mean(axis=0))[0]
    return np.asarray(scores * (deviations * math.sqrt(n - 1)) @ _orthonormal(p, len(deviations), seed + 1).T)


@functools.lru_cache(maxsize=1024)
def _control(name: str, n: int, p: int, precision: str) -> Dataset:
    """Generic data: well separated, of unit scale, with unequal columns and a mean that is not zero."""
    rank = min(n - 1, p)
    variant = name.partition("-")[2]
    steps = np.maximum(np.arange(rank) - 1, 0) if variant == "tied" else np.arange(rank)
    deviations = {
        "narrow-gaps": 3.0 * (1 - 2e-4) ** steps,
        "wide-gaps": 3.0 * 0.03 ** np.minimum(steps, 3),
    }.get(name, 3.0 * np.maximum(0.7**steps, np.linspace(0.2, 0.1, rank)))
    data = _cloud(n, p, deviations, 11 if variant == "other" else 1) + np.linspace(1.5, 4, p) / math.sqrt(p)
    if variant == "nudged":
        data *= 1 + 2.0**-46 * np.random.RandomState(3).choice([-1, 1], data.shape)
    elif variant.startswith("shifted"):
        less = (0.05 if precision == "float32" else 0.002) if variant.endswith("less") else 1
        data += 0.3 * less / math.sqrt(p * np.finfo(precision).eps)
    data *= {"enlarged": 2.0**12, "huge": 2.0**490, "minute": 2.0**-490}.get(variant, 1)
    return Dataset(data.astype(precision))


def _finite(dataset: Dataset, data: Matrix) -> Dataset | None:
    return Dataset(data) if np.isfinite(data).all() else None


def _rotated(dataset: Dataset, seed: int) -> Dataset | None:
    data = dataset.X.astype(dataset.truth.precision)
    mirror = _orthonormal(data.shape[1], 1, seed)[:, 0]
    return _finite(dataset, np.asarray(data - 2 * np.outer(data @ mirror, mirror), dtype=data.dtype))


def _rescaled(dataset: Dataset, exponent: int) -> Dataset | None:
    """With a first deviation near 2**exponent; None if that is no change, or overflows."""
    shift = exponent - dataset.truth.exponent
    scaled = np.ldexp(dataset.X.astype(dataset.truth.precision), shift)
    if abs(shift) < 4 or not np.isfinite(scaled).all():
        return None
    other = Dataset(scaled)
    if np.array_equal(np.ldexp(scaled, -shift), dataset.X):
        other.truth = dataset.truth.rescaled(scaled, shift)
    return other


def _toward(dataset: Dataset, bits: int) -> Dataset | None:
    """So many bits from unit scale, on the side where it is now."""
    return _rescaled(dataset, bits if dataset.truth.exponent > 0 else -bits)


_CHANGES: dict[str, Callable[[Dataset], Dataset | None]] = {
    "as-float": lambda dataset: _finite(dataset, dataset.X.astype(np.float64)),
    "centred": lambda dataset: _finite(dataset, dataset.centred()),
    "unit-scale": lambda dataset: _rescaled(dataset, 0),
    "enlarged": lambda dataset: _rescaled(dataset, 16 if dataset.truth.precision == "float32" else 60),
    "inside-single": lambda dataset: _toward(dataset, 100),
    "outside-single": lambda dataset: _toward(dataset, 160),
    "edge-of-range": lambda dataset: _toward(dataset, 220),
    "rotated": lambda dataset: _rotated(dataset, 4),
    "rotated-again": lambda dataset: _rotated(dataset, 5),
}


def _reordered(truth: Truth, seed: int) -> Truth:
    rows = truth.X[np.random.RandomState(seed).permutation(truth.n)]
    return replace(truth, X=np.asarray(rows, order="C" if truth.X.flags.c_contiguous else "F"))


def _alike(one: Reply, other: Reply) -> bool:
    """To six digits, and whatever the signs."""
    return one.outputs.keys() == other.outputs.keys() and all(
        values.shape == other.outputs[key].shape
        and np.allclose(
            np.abs(values), np.abs(other.outputs[key]), atol=1e-6 * np.abs(values).max(initial=0), equal_nan=True
        )
        for key, values in one.outputs.items()
    )


class Experiments:
    """One solver's experiments. Controls depend only on the shape, so their fits serve many results."""

    def __init__(self, solver: Solver, trial: Callable[[Truth, int], Trial], restart: Callable[[], bool]) -> None:
        self._declaration, self._trial, self._restart = solver.declaration, trial, restart
        self._controls: dict[Any, Answer | None] = {}
        self._fresh_left = _FRESH_PROCESSES
        self._changed_by_restart: Answer | None = None

    def on(self, dataset: Dataset, trial: Trial) -> Experiment:
        truth, k = trial.truth, trial.k

        @functools.cache
        def experiment(name: str) -> Answer | None:
            change, _, reordered = name.partition(", ")
            if name == "changed-by-a-fresh-process":
                return self._changed_by_restart
            if name.startswith(("control", "tall")) or name.endswith("-gaps"):
                return self._on_control(name, truth, k)
            if truth.X.size > _MOST_CELLS:
                return None
            if change in _CHANGES:
                if truth.column_deviations is not None:  # it standardizes, which undoes these changes
                    return None
                given = dataset if truth.X is dataset.X else dataset.once(("given", truth), lambda: Dataset(truth.X))
                return self._fit(given.once(change, lambda: _CHANGES[change](given)), k, 3 if reordered else 0)
            if name.startswith("reordered-"):
                return self._trial(_reordered(truth, int(name[-1])), k).answer
            if name == "row-major":
                other = None if truth.X.flags.c_contiguous else replace(truth, X=np.ascontiguousarray(truth.X))
                return self._trial(other, k).answer if other else None
            return (
                self._in_fresh_process(experiment, truth, k)
                if name == "fresh-process"
                else self._trial(truth, k).answer
            )

        return experiment

    def _fit(self, dataset: Dataset | None, k: int, order: int = 0) -> Answer | None:
        if dataset is None or self._declaration.limits.excludes(dataset.X.shape, k):
            return None
        truth = dataset.truth_for(self._declaration)
        return None if isinstance(truth, str) else self._trial(_reordered(truth, order) if order else truth, k).answer

    def _in_fresh_process(self, experiment: Experiment, truth: Truth, k: int) -> Answer | None:
        if not self._fresh_left:
            return None
        self._fresh_left -= 1
        before, again = experiment("again"), self._trial(truth, k).answer.reply
        if not self._restart():
            return None
        fresh = self._trial(truth, k).answer
        if before and _alike(before.reply, again) and not _alike(again, fresh.reply):
            self._changed_by_restart = fresh
        return fresh

    def _on_control(self, name: str, truth: Truth, k: int) -> Answer | None:
        """In the case's proportions, so that it takes the same path through the solver; but neither tiny nor huge."""
        n, p = truth.X.shape
        whole, part = k == min(n, p), math.ceil(min(n, p) / _MOST_SIDE)
        n, p, k = n // part, p // part, k // part
        factor = math.ceil(_LEAST_SIDE / min(n, p))
        n, p = n * factor + (factor > 1 and n > p), min(p * factor, 2000)
        n = min(n, max(2000, 10 * p))
        k = min(n, p) if whole else min(max(k, 3), min(n, p) - 1)
        if name.endswith("-gaps"):
            n, p, k = 41, 6, 1
        elif name.startswith("tall"):
            n, p, k = 81, 16, 3
        precision = "float64" if "-double" in name else truth.precision
        key = (name := name.replace("-double", ""), n, p, k, precision)
        if key not in self._controls:
            self._controls[key] = self._fit(_control(name, n, p, precision), k)
        return self._controls[key]
