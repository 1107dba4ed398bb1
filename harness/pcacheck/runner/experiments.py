"""Fits on changed data, which confirm or rule out a cause. judge/causes.py reads them by name."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable
from typing import Any

import numpy as np

from ..cases.matrix import Matrix
from ..judge.trace import Fit
from .driver import Driver
from .subjects import Subject

_FRESH_PROCESSES = 3  # for each solver: each costs a start
_CONTROL_SIDE = 5


def _orthonormal(n: int, p: int, seed: int) -> Matrix:
    return np.linalg.qr(np.random.RandomState(seed).standard_normal((n, p)))[0]


def _cloud(n: int, p: int, deviations: Matrix, seed: int) -> Matrix:
    noise = np.random.RandomState(seed).standard_normal((n, len(deviations)))
    scores = np.linalg.qr(noise - noise.mean(axis=0))[0]
    return np.asarray(scores * (deviations * math.sqrt(n - 1)) @ _orthonormal(p, len(deviations), seed + 1).T)


@functools.lru_cache(maxsize=256)
def _control(name: str, n: int, p: int, precision: str) -> Subject:
    """Generic data: well separated, of unit scale, with unequal columns and a mean that is not zero."""
    rank = min(n - 1, p)
    deviations = {
        "narrow-gaps": 3.0 * (1 - 2e-4) ** np.arange(rank),
        "wide-gaps": 3.0 * 0.03 ** np.minimum(np.arange(rank), 3),
    }.get(name, 3.0 * np.maximum(0.7 ** np.arange(rank), np.linspace(0.2, 0.1, rank)))
    data = _cloud(n, p, deviations, 11 if name == "control-other" else 1) + np.linspace(0.6, 1.7, p)
    if name == "control-nudged":
        data *= 1 + 2.0**-46 * np.random.RandomState(3).choice([-1, 1], data.shape)
    elif name == "control-enlarged":
        data *= 2.0**12
    elif name == "control-shifted":
        data += 0.3 / math.sqrt(p * np.finfo(precision).eps)
    return Subject.of(data.astype(precision))


def _finite(subject: Subject, data: Matrix) -> Subject | None:
    return Subject.of(data, subject.cache) if np.isfinite(data).all() else None


def _rotated(subject: Subject, seed: int) -> Subject | None:
    data = subject.centred()
    mirror = _orthonormal(data.shape[1], 1, seed)[:, 0]
    return _finite(subject, np.asarray(data - 2 * np.outer(data @ mirror, mirror), dtype=data.dtype))


_CHANGES: dict[str, Callable[[Subject], Subject | None]] = {
    "as-float": lambda subject: _finite(subject, subject.given.astype(np.float64)),
    "centred": lambda subject: _finite(subject, subject.centred()),
    "unit-scale": lambda subject: subject.rescaled(0),
    "enlarged": lambda subject: subject.rescaled(16 if subject.truth.precision == "float32" else 60),
    "edge-of-range": lambda subject: subject.rescaled(220 if subject.truth.exponent > 0 else -220),
    "rotated": lambda subject: _rotated(subject, 4),
    "rotated-again": lambda subject: _rotated(subject, 5),
}


class Laboratory:
    """One solver's experiments. Controls depend only on the shape, so their fits serve many results."""

    def __init__(self, driver: Driver) -> None:
        self.driver = driver
        self._controls: dict[Any, Fit | None] = {}
        self._fresh_left = _FRESH_PROCESSES

    def experiments(self, subject: Subject, k: int) -> Callable[[str], Fit | None]:
        @functools.cache
        def experiment(name: str) -> Fit | None:
            if name in _CHANGES:
                if subject.given is not subject.truth.X:  # it standardizes, which undoes these changes
                    return None
                return self._fit(subject.memo.get(name, lambda: _CHANGES[name](subject)), k)
            if name.startswith("reordered-"):
                return Fit(subject.truth, k, self.driver.shuffled(subject.given, k, int(name[-1])))
            if name in ("again", "fresh-process"):
                return self._repeated(subject, k, fresh=name == "fresh-process")
            return self._on_control(name, subject, k)

        return experiment

    def _fit(self, subject: Subject | None, k: int) -> Fit | None:
        seen = subject and subject.seen_by(self.driver.declaration)
        if not isinstance(seen, Subject) or self.driver.declaration.limits.excludes(*seen.given.shape, k, False):
            return None
        return Fit(seen.truth, k, self.driver.fit(seen.given, k))

    def _repeated(self, subject: Subject, k: int, fresh: bool) -> Fit | None:
        connection = self.driver.connection
        # Only Python code is cheap enough to start again, and a debugger's process cannot be.
        if (
            not self._fresh_left
            or connection.in_process
            or connection.solver.declaration.command
            or connection.solver.bundled
        ):
            return None
        if fresh:
            self._fresh_left -= 1
            connection.close()
        return Fit(subject.truth, k, self.driver.fit(subject.given, k))

    def _on_control(self, name: str, subject: Subject, k: int) -> Fit | None:
        """In the case's proportions, so that it takes the same path through the solver; but neither tiny nor huge."""
        n, p = subject.given.shape
        whole, factor = k == min(n, p), math.ceil(_CONTROL_SIDE / min(n, p))
        n, p = n * factor + (factor > 1 and n > p), min(p * factor, 2000)
        n = min(n, max(2000, 10 * p))
        k = min(n, p) if whole else min(max(k, 3), min(n, p) - 1)
        if name.endswith("-gaps"):
            n, p, k = 41, 6, 1
        key = (name, n, p, k, subject.truth.precision)
        if key not in self._controls:
            self._controls[key] = self._fit(_control(name, n, p, subject.truth.precision), k)
        return self._controls[key]
