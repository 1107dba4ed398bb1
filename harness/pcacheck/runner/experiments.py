"""Fits on changed data, which confirm or rule out a cause. judge/causes.py reads them by name."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable
from typing import Any

import exactpca
import numpy as np

from ..cases.matrix import Matrix
from ..judge.trace import Fit
from ..judge.truth import Truth
from ..solvers.protocol import Reply
from .driver import Driver
from .subjects import Subject

_FRESH_PROCESSES = 2  # for each solver: each costs a start
_LEAST_SIDE, _MOST_SIDE = 5, 128  # of a control's shorter side
_CONTROL_DIGITS = 20  # controls are well conditioned


def _orthonormal(n: int, p: int, seed: int) -> Matrix:
    return np.linalg.qr(np.random.RandomState(seed).standard_normal((n, p)))[0]


def _cloud(n: int, p: int, deviations: Matrix, seed: int) -> Matrix:
    noise = np.random.RandomState(seed).standard_normal((n, len(deviations)))
    scores = np.linalg.qr(noise - noise.mean(axis=0))[0]
    return np.asarray(scores * (deviations * math.sqrt(n - 1)) @ _orthonormal(p, len(deviations), seed + 1).T)


@functools.lru_cache(maxsize=1024)
def _control(name: str, n: int, p: int, precision: str) -> Subject:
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
    given = data.astype(precision)
    return Subject(given, Truth(given, exactpca.pca(given, _CONTROL_DIGITS)))


def _finite(subject: Subject, data: Matrix) -> Subject | None:
    return Subject.of(data, subject.cache) if np.isfinite(data).all() else None


def _rotated(subject: Subject, seed: int) -> Subject | None:
    data = subject.given.astype(subject.truth.precision)
    mirror = _orthonormal(data.shape[1], 1, seed)[:, 0]
    return _finite(subject, np.asarray(data - 2 * np.outer(data @ mirror, mirror), dtype=data.dtype))


def _toward(subject: Subject, bits: int) -> Subject | None:
    """So many bits from unit scale, on the side where it is now."""
    return subject.rescaled(bits if subject.truth.exponent > 0 else -bits)


_CHANGES: dict[str, Callable[[Subject], Subject | None]] = {
    "as-float": lambda subject: _finite(subject, subject.given.astype(np.float64)),
    "centred": lambda subject: _finite(subject, subject.centred()),
    "unit-scale": lambda subject: subject.rescaled(0),
    "enlarged": lambda subject: subject.rescaled(16 if subject.truth.precision == "float32" else 60),
    "inside-single": lambda subject: _toward(subject, 100),
    "outside-single": lambda subject: _toward(subject, 160),
    "edge-of-range": lambda subject: _toward(subject, 220),
    "rotated": lambda subject: _rotated(subject, 4),
    "rotated-again": lambda subject: _rotated(subject, 5),
}


def _alike(one: Reply, other: Reply) -> bool:
    """To six digits, and whatever the signs."""
    return one.outputs.keys() == other.outputs.keys() and all(
        values.shape == other.outputs[key].shape
        and np.allclose(
            np.abs(values), np.abs(other.outputs[key]), atol=1e-6 * np.abs(values).max(initial=0), equal_nan=True
        )
        for key, values in one.outputs.items()
    )


class Laboratory:
    """One solver's experiments. Controls depend only on the shape, so their fits serve many results."""

    def __init__(self, driver: Driver) -> None:
        self.driver = driver
        self._controls: dict[Any, Fit | None] = {}
        self._fresh_left = _FRESH_PROCESSES
        self._changed_by_restart: Fit | None = None

    def experiments(self, subject: Subject, k: int) -> Callable[[str], Fit | None]:
        @functools.cache
        def experiment(name: str) -> Fit | None:
            change, _, reordered = name.partition(", ")
            if change in _CHANGES:
                if subject.given is not subject.truth.X:  # it standardizes, which undoes these changes
                    return None
                return self._fit(subject.memo.get(change, lambda: _CHANGES[change](subject)), k, bool(reordered))
            if name.startswith("reordered-"):
                return Fit(subject.truth, k, self.driver.shuffled(subject.given, k, int(name[-1])))
            if name == "again":
                return Fit(subject.truth, k, self.driver.fit(subject.given, k))
            if name == "row-major":
                return (
                    None
                    if subject.given.flags.c_contiguous
                    else Fit(subject.truth, k, self.driver.fit(subject.given, k, "C"))
                )
            if name == "fresh-process":
                return self._in_fresh_process(experiment, subject, k)
            if name == "changed-by-a-fresh-process":
                return self._changed_by_restart
            return self._on_control(name, subject, k)

        return experiment

    def _fit(self, subject: Subject | None, k: int, reordered: bool = False) -> Fit | None:
        seen = subject and subject.seen_by(self.driver.declaration)
        if not isinstance(seen, Subject) or self.driver.declaration.limits.excludes(seen.given.shape, k):
            return None
        return Fit(
            seen.truth, k, self.driver.shuffled(seen.given, k, 3) if reordered else self.driver.fit(seen.given, k)
        )

    def _in_fresh_process(self, experiment: Callable[[str], Fit | None], subject: Subject, k: int) -> Fit | None:
        connection = self.driver.connection
        # Only the user's Python code is both in doubt and cheap enough to start again.
        solver = connection.solver
        if not self._fresh_left or connection.in_process or solver.declaration.command or solver.bundled:
            return None
        self._fresh_left -= 1
        before, again = experiment("again"), self.driver.fit(subject.given, k)
        connection.close()
        fresh = Fit(subject.truth, k, self.driver.fit(subject.given, k))
        if before and _alike(before.reply, again) and not _alike(again, fresh.reply):
            self._changed_by_restart = fresh
        return fresh

    def _on_control(self, name: str, subject: Subject, k: int) -> Fit | None:
        """In the case's proportions, so that it takes the same path through the solver; but neither tiny nor huge."""
        n, p = subject.given.shape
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
        precision = "float64" if "-double" in name else subject.truth.precision
        key = (name := name.replace("-double", ""), n, p, k, precision)
        if key not in self._controls:
            self._controls[key] = self._fit(_control(name, n, p, precision), k)
        return self._controls[key]
