"""Calls on a solver, as plain data. The runner carries a plan out, and a bug script prints the same plan."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from ..cases.matrix import Matrix


class Input(NamedTuple):
    """A matrix made from the case's own. Scripts copy the source of `make`, so it may use only NumPy."""

    make: Callable[[Matrix], Matrix] | None = None
    rows: tuple[int, int] | None = None  # a slice, taken after `make`
    layout: str | None = None  # how it is stored: a key of the worker's LAYOUTS
    reorders: bool = False  # whether it holds the case's rows in another order, which scores then follow

    def of(self, X: Matrix) -> Matrix:
        made = self.make(X) if self.make else X
        return made[slice(*self.rows)] if self.rows else made


X = Input()


class Settings(NamedTuple):
    k: int | None  # None leaves the solver's default
    whiten: bool = False
    fraction: float | str | None = None  # in place of k: a share of the variance, or "mle"
    seed: int = 0  # added to the run's seed
    noise: int = 0  # another number gives the global random generators another state
    threads: int | None = None


class Step(NamedTuple):
    operation: str  # as in docs/protocol.md
    data: Input | None = None
    settings: Settings | None = None
    model: str = "model"
    weighted: bool = False
    keep: bool = False  # whether the caller holds on to the result, for a later `recall`
    name: str = "scores"  # of the variable that holds the result in a script


Plan = tuple[Step, ...]
FITTING = ("fit", "partial_fit", "fit_transform")
# These leave the model as it is, so plans that differ only in them can share one fit.
READING = ("transform", "inverse_transform", "read", "get_covariance", "get_precision", "score_samples")


def new(k: int | None, model: str = "model", **settings: Any) -> Step:
    return Step("new", settings=Settings(k, **settings), model=model)


def fit(data: Input = X, **more: Any) -> Step:
    return Step("fit", data, **more)


def transform(data: Input = X, **more: Any) -> Step:
    return Step("transform", data, **more)


INVERSE = Step("inverse_transform", name="data")  # of the scores that the step before it returned
READ = Step("read")
