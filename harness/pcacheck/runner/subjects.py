"""A matrix with its truth. Each is made once, however many solvers and threads ask for it."""

from __future__ import annotations

import threading
from collections.abc import Callable, Hashable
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


class Subject:
    """`given` goes to the solver, and its answer is held to `truth`."""

    def __init__(
        self,
        given: Matrix,
        cache: exactpca.Cache | None = None,
        progress: Progress | None = None,
        *,
        judged: Matrix | None = None,
    ) -> None:
        self.given, self.cache, self.memo = given, cache, Memo()
        judged = given if judged is None else judged
        self.truth = Truth(judged, exactpca.pca(judged, cache=cache, progress=progress))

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
        return Subject(data, self.cache) if np.isfinite(data).all() else "declared limit: the centred data overflows"

    def _to_standardize(self) -> Subject | str:
        try:
            subject = Subject(self.given, self.cache, judged=standardized(self.given))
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
