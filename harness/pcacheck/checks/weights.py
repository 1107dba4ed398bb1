"""Weights reach every method that fits, and belong to that one fit. The other checks judge the weighted `fit`."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ..model.dataset import Dataset
from ..model.outcomes import NotJudged, Outcome
from ..model.plans import READ, Step, X, fit, new
from .check import Trial, check
from .variants import judge_variant


@check("weights", since=2, needs=("weights",))
def check_weights(trial: Trial) -> Iterator[Outcome]:
    if trial.truth.weights is None:
        yield NotJudged("the case has no weights")
        return
    for operation, kind in (("fit_transform", "fit-transform-mismatch"), ("partial_fit", "batch-dependent")):
        if operation in trial.offers:
            steps = (new(trial.k), Step(operation, X, weighted=True, name="at_once"), READ)
            yield judge_variant(trial, steps, kind, f"By {operation} with weights", operation, optional=True)
    truth = Dataset(trial.truth.X, exact=False).truth_for(trial.conventions)
    assert not isinstance(truth, str)
    plan = (new(trial.k), fit(weighted=True), fit())
    unweighted = replace(trial, truth=truth)
    yield judge_variant(unweighted, plan, "stale-state", "After an earlier fit with weights", "forgotten")
