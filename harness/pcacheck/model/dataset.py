"""A matrix with its truth, in each form of the problem that a solver may claim to solve."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

import exactpca
import numpy as np
from exactpca.moments import Progress

from ..cases.matrix import Case, Matrix, is_sparse, standardized
from ..solvers.declaration import Conventions
from ..threads import one_thread
from .truth import Floats, Truth

T = TypeVar("T")

# Up to these sizes the 50-digit route takes at most a tenth of a second. Wide data costs it far more for each cell.
_EXACT_SIDE, _EXACT_TALL_CELLS, _EXACT_WIDE_CELLS = 100, 150_000, 10_000


@dataclass(eq=False)
class Dataset:
    X: Matrix
    weights: Floats | None = None
    most: int | None = None  # the largest k that will be asked for
    cache: exactpca.Cache | None = None
    progress: Progress | None = None
    known: Callable[[Matrix], exactpca.Bounded | None] | None = None  # a generator's own knowledge of its matrix
    exact: bool = True  # whether small data takes the 50-digit route, which is slower than a bounded one
    _made: dict[Hashable, Any] = field(default_factory=dict)

    @staticmethod
    def of(case: Case, cache: exactpca.Cache | None = None, progress: Progress | None = None) -> Dataset:
        generator = case.recipe.generator
        return Dataset(case.X, case.weights, case.ks[-1], cache, progress, generator.reference if generator else None)

    def once(self, key: Hashable, make: Callable[[], T]) -> T:
        """For what is derived from the data, and serves every solver and k."""
        if key not in self._made:
            self._made[key] = make()
        return self._made[key]  # type: ignore[no-any-return]

    @functools.cached_property
    def truth(self) -> Truth:
        return self._certified(self.X)

    def truth_for(self, conventions: Conventions) -> Truth | str:
        """What a solver with these conventions is given and held to, or why the case is not for it."""
        if conventions.decomposes == "raw":
            return self.once("raw", lambda: self._certified(self.X, centre=False))
        if conventions.centres and not conventions.standardizes:
            return self.truth
        if is_sparse(self.X) or self.weights is not None:
            return "sparse or weighted data is not centred or standardized beforehand"
        if conventions.standardizes:
            return self.once("standardized", self._standardized)
        return self.once("already centred", self._already_centred)

    def centred(self) -> Matrix:
        with np.errstate(all="ignore"):
            return self.truth.unscaled(self.truth.centred).astype(self.truth.precision)

    def _certified(self, X: Matrix, centre: bool = True) -> Truth:
        n, p = X.shape
        if self.weights is not None:
            reference = exactpca.pca(X, centre=centre, weights=self.weights, progress=self.progress)
            truth, share = Truth.of(X, reference), float(self.weights.mean())
            shift = math.frexp(share)[1] // 2  # keeps the first variance near 1
            factor = 4.0**shift / share
            scaled = {"variances": truth.variances * factor, "total": truth.total * factor}
            return replace(truth, exponent=truth.exponent - shift, weights=self.weights, **scaled)  # type: ignore[arg-type]
        known = self.known(X) if self.known and centre and X is self.X else None
        if known and (not known.rest or len(known.variances) > (self.most or min(n, p))):
            return Truth.of(X, known)
        small = min(n, p) <= _EXACT_SIDE and n * p <= (_EXACT_TALL_CELLS if n >= p else _EXACT_WIDE_CELLS)
        if small and self.exact and not is_sparse(X):
            return Truth.of(X, exactpca.pca(X, centre=centre, cache=self.cache))
        with one_thread(needs_scipy=True):
            return Truth.of(X, exactpca.bounded(X, self.most, centre=centre, progress=self.progress))

    def _already_centred(self) -> Truth | str:
        data = self.centred()
        return self._certified(data) if np.isfinite(data).all() else "the centred data is out of range"

    def _standardized(self) -> Truth | str:
        """A constant column is left at zero."""
        truth, limits = self.truth, np.finfo(self.truth.precision)
        varying = self.X.max(axis=0) > self.X.min(axis=0)
        with np.errstate(all="ignore"):
            deviations = np.where(varying, ((self.X - truth.mean) - truth.mean_rest).std(axis=0), 1.0)
        least, most = np.sqrt(limits.tiny) / limits.eps, np.sqrt(limits.max / truth.n) / 4
        if not ((least < deviations) & (deviations < most)).all():
            return f"a column's variance is outside the range of {truth.precision}"
        mean = {"mean": truth.mean, "mean_rest": truth.mean_rest}
        return replace(self._certified(standardized_or_zero(self.X)), X=self.X, column_deviations=deviations, **mean)  # type: ignore[arg-type]


def standardized_or_zero(X: Matrix) -> Floats:
    varying, data = X.max(axis=0) > X.min(axis=0), np.zeros(X.shape)
    data[:, varying] = standardized(X[:, varying])
    return data
