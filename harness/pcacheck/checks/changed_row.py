"""A change in one row changes the answer. It does not if results are cached by address, or by a sample of the data."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ..cases.matrix import Matrix
from ..model.dataset import Dataset
from ..model.outcomes import Claim, Held, NotJudged, Outcome, broken, python, worst
from ..model.plans import Input, fit, new
from .check import Trial, check

_MOST_CELLS = 100_000  # the changed data needs a reference of its own
_CLEAR = 4  # allowances; two right answers that lie this far apart cannot be the same


def with_another_middle_row(X: Matrix) -> Matrix:
    X = np.array(X)
    X[len(X) // 2] = X.max(axis=0)
    return X


@check("changed-row", ("decomposition", "state"), since=2, needs=("reused",), behaviour=True)
def check_changed_row(trial: Trial) -> Iterator[Outcome]:
    answer, truth = trial.answer, trial.truth
    if answer.approximate or answer.variances is None or answer.variances_from != "variances":
        yield NotJudged("it needs the variances of an exact fit")
        return
    if truth.X.size > _MOST_CELLS or not trial.conventions.centres or not _moves_the_variances(trial):
        yield NotJudged("it needs small data whose variances clearly depend on the middle row")
        return
    fits = (fit(Input(make, layout="reused")) for make in (None, with_another_middle_row))
    plan = tuple(step for each in fits for step in (new(trial.k), each))
    replies = trial.run(plan)
    if failure := replies[-1].failure:
        yield NotJudged(f"a fit failed: {failure.message}")
    elif np.array_equal(replies[1].outputs.get("variances", [0]), replies[-1].outputs.get("variances", [1])):
        message = f"After row {truth.n // 2 + 1} is changed in place, a new fit returns the very same variances."
        yield broken("stale-state", message, Claim(plan, python("float(all(variances == first_variances))"), 0.0))
    else:
        yield Held()


def _moves_the_variances(trial: Trial) -> bool:
    answer, truth = trial.answer, trial.truth
    if trial.conventions.decomposes == "raw":  # its variances may be read in several ways
        return False
    other = Dataset(with_another_middle_row(truth.X), exact=False).truth_for(trial.conventions)
    if isinstance(other, str):
        return False
    moved = truth.scaled(other.unscaled(other.variances[: answer.k], 2), 2) - answer.expected
    return worst(np.abs(moved) / answer.variance_allowed) > _CLEAR
