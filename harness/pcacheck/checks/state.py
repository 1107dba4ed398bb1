"""A second fit of one model forgets the first."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ..cases.matrix import Matrix
from ..model.outcomes import Claim, Held, Outcome, broken
from ..model.plans import Input, fit, new, transform
from .check import Trial, check
from .fraction import USUAL_FRACTION, count_of, usual_count
from .variants import judge_variant, with_scores


def other_data(X: Matrix) -> Matrix:
    return np.ascontiguousarray(X[::-1, ::-1] * 0.75 if X.dtype.kind == "f" else X[::-1, ::-1])


def one_loud_column(X: Matrix) -> Matrix:
    return np.asarray(X * np.where(np.arange(X.shape[1]), 2.0**-10, 1))


OTHER = Input(other_data)


@check("state", needs=("new",), behaviour=True)
def check_state(trial: Trial) -> Iterator[Outcome]:
    use = (
        [transform(OTHER)]
        if "transform" in trial.offers and "scores" in with_scores(trial, trial.fit_plan()).raw
        else []
    )
    plan = (new(trial.k), fit(OTHER), *use, fit())
    yield judge_variant(trial, plan, "stale-state", "After an earlier fit on other data", "refit")
    if "fraction" in trial.offers and trial.leads and trial.answer.allowances.ratios_defined:
        yield from _fraction_chosen_anew(trial)


def _fraction_chosen_anew(trial: Trial) -> Iterator[Outcome]:
    fresh = trial.fitted(plan := trial.fit_plan(fraction=USUAL_FRACTION))
    if fresh.returned_count != usual_count(trial.truth) or fresh.approximate:
        return
    again = trial.fitted((plan[0], fit(Input(one_loud_column)), fit()))
    if again.returned_count == fresh.returned_count:
        yield Held(0.0, "fraction")
    elif not again.reply.failure:
        counts = f"k = {again.returned_count} instead of {fresh.returned_count}"
        message = f"After an earlier fit on other data, the fraction {USUAL_FRACTION} gives {counts}."
        yield broken("stale-state", message, Claim(again.plan, count_of(fresh), fresh.returned_count), part="fraction")
