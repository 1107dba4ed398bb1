"""A matrix with its truth. Each is made once, however many solvers and threads ask for it."""

from __future__ import annotations

import threading
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, TypeVar

import exactpca
import numpy as np
from exactpca.moments import Progress

from ..cases.matrix import Matrix, RecipeError, standardized
from ..judge.truth import Truth
from ..solvers.declaration import Conventions

T = TypeVar("T")


class Memo:
    def __init__(self) -> None:
        self._values: dict[Hashable, Any] = {}
        self._locks: dict[Hashable, threading.Lock] = {}

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        with self._locks.setdefault(key, threading.Lock()):
            if key not in self._values:
                self._values[key] = make()
        return self._values[key]  # type: ignore[no-any-return]


@dataclass(frozen=True, eq=False)
class Subject:
    """`given` goes to the solver, and its answer is held to `truth`."""

    given: Matrix
    truth: Truth
    cache: exactpca.Cache | None = None
    memo: Memo = field(default_factory=Memo)

    @staticmethod
    def of(data: Matrix, cache: exactpca.Cache | None = None, progress: Progress | None = None) -> Subject:
        return Subject(data, Truth(data, exactpca.pca(data, cache=cache, progress=progress)), cache)

    def rescaled(self, exponent: int) -> Subject | None:
        """With a first deviation near 2**exponent; None if that is no change, or overflows."""
        shift, data = exponent - self.truth.exponent, self.given.astype(self.truth.precision)
        scaled = np.ldexp(data, shift)
        exact = np.array_equal(np.ldexp(scaled, -shift), self.given)
        if abs(shift) < 4 or not np.isfinite(scaled).all():
            return None
        return Subject(scaled, self.truth.rescaled(scaled, shift)) if exact else Subject.of(scaled)

    def centred(self) -> Matrix:
        with np.errstate(all="ignore"):
            return np.ldexp(self.truth.centred, self.truth.exponent).astype(self.truth.precision)

    def seen_by(self, conventions: Conventions) -> Subject | str:
        """What a solver with these conventions is given and held to, or why the case is not for it."""
        if conventions.standardizes:
            return self.memo.get("to standardize", self._to_standardize)
        if not conventions.centres:
            return self.memo.get("already centred", self._already_centred)
        return self

    def _already_centred(self) -> Subject | str:
        data = self.centred()
        return Subject.of(data, self.cache) if np.isfinite(data).all() else "declared limit: the centred data overflows"

    def _to_standardize(self) -> Subject | str:
        try:
            subject = Subject(self.given, Subject.of(standardized(self.given), self.cache).truth)
        except RecipeError:
            return "declared limit: it standardizes, and a column is constant"
        with np.errstate(all="ignore"):
            deviations = self.given.std(axis=0, dtype=np.float64)
        limits = np.finfo(self.truth.precision)
        if not (
            (deviations > np.sqrt(limits.tiny) / limits.eps) & (deviations < np.sqrt(limits.max / len(self.given)) / 4)
        ).all():
            return "declared limit: it standardizes, and a column's variance is out of range"
        # The rounding is that of the data as given.
        subject.truth.precision = self.truth.precision
        subject.truth.offsets = subject.truth.scaled(np.abs(self.truth.mean) / deviations)
        return subject
