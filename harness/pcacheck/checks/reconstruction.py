"""inverse_transform of the scores is m + (X - m) W' W. With right axes, its squared error is the variance left out."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from ..cases.matrix import is_sparse
from ..model.answer import Answer
from ..model.outcomes import Claim, Held, NotJudged, Outcome, Quantity, broken, python, worst
from ..model.plans import INVERSE, Plan, transform
from ..model.truth import shown
from ..model.wording import digits_for
from ..text import number
from .check import Trial, check

_NEEDS, _FOLLOWS = ("transform", "inverse_transform"), ("decomposition", "mean", "model", "scores", "whitening")


@check("reconstruction", _FOLLOWS, needs=_NEEDS)
def check_reconstruction(trial: Trial) -> Iterator[Outcome]:
    if trial.answer.axes is None:
        yield NotJudged("it returns no components; the round trip is judged instead")
    else:
        yield from _both_ways(trial)


@check("round-trip", _FOLLOWS, needs=_NEEDS, since=2)
def check_round_trip(trial: Trial) -> Iterator[Outcome]:
    """A model that shows no axes is held to the true ones."""
    if trial.answer.axes is None:
        yield from _both_ways(trial)
    else:
        yield NotJudged("it is judged as reconstruction, along the solver's own axes")


def guarded(answer: Answer) -> NDArray[np.bool_]:
    """Components whose deviation is below eps itself, where libraries stop dividing so as never to divide by zero."""
    return np.asarray(answer.truth.deviations[: answer.k] < answer.truth.scaled(answer.allowances.eps))


def can_be_whitened(answer: Answer) -> bool:
    resolved = answer.allowances.resolved[: answer.k].all() and answer.allowances.variances_fit
    return bool(resolved and not guarded(answer).any())


def _both_ways(trial: Trial) -> Iterator[Outcome]:
    answer, truth = trial.answer, trial.truth
    if answer.conventions.scores == "uncentred" or is_sparse(truth.X) or truth.weights is not None:
        yield NotJudged("it needs centred scores of dense data without weights")
        return
    yield reconstruction(trial, trial.fit_plan(), "plain")
    if "whiten" in trial.offers:
        if can_be_whitened(answer):
            yield reconstruction(trial, trial.fit_plan(whiten=True), "whitened")
        else:
            yield NotJudged("a component is too small to be whitened", "whitened")


def reconstruction(trial: Trial, fitting: Plan, part: str) -> Outcome:
    """`fitting` ends in a model of the case's rows."""
    truth, answer, allowances = trial.truth, trial.answer, trial.answer.allowances
    plan, whiten = (*fitting, transform(), INVERSE), any(step.settings and step.settings.whiten for step in fitting)
    if not isinstance(trial.finite(plan[:-1], (truth.n, answer.k), "transform"), np.ndarray):
        return NotJudged("transform gives no scores to start from", part)
    axes = None if whiten else trial.model_in(plan).axes  # whitening may scale the stored ones
    own_axes, slack = axes is not None, 0.0
    if axes is None:
        axes, leans = truth.axes[: answer.k], allowances.angles(answer.k)
        if answer.k == truth.p:
            leans = np.full(answer.k, allowances.orthonormal)  # any orthonormal basis of all the space will do
        if answer.approximate or worst(leans) >= 0.01:
            return NotJudged("the axes are not determined well enough to stand in for the solver's own", part)
        slack = 4 * (leans + allowances.orthonormal) @ truth.deviations[: answer.k] * np.sqrt(len(allowances.variances))
    back = trial.finite(plan, truth.X.shape, "inverse_transform", part)
    if not isinstance(back, np.ndarray):
        return back
    allowed = (
        allowances.scores(axes) @ np.abs(axes) + allowances.h * truth.offsets + allowances.scores(0 * axes[0]) + slack
    )
    back, expected = truth.less_mean(back), truth.project(axes) @ axes
    errors = truth.spread(back - expected)
    if (usage := worst(errors / allowed)) <= 1:
        return Held(usage, part)
    left, lost = truth.variances[answer.k :].sum(), np.square(truth.spread(back - truth.centred)).sum()
    true, found = (number(x, digits_for(left, lost)) for x in truth.shown_variances(np.array([left, lost])))
    what = "With whitening, the reconstruction" if whiten else "The reconstruction"
    off = number(shown(float(errors.max()), truth.exponent), 3)
    message = f"{what} is off by {off}. Its squared error should be the variance left out, {true}; it is {found}."
    wanted = f"{answer.centred_source('X')} @ components.T @ components" if own_axes else truth.unscaled(expected)
    row, column = (int(index) for index in np.unravel_index(np.abs(back - expected).argmax(), back.shape))
    unit = 1.0 if truth.column_deviations is None else truth.column_deviations[column]
    entry, tolerance = (
        truth.mean[column] + unit * truth.unscaled(expected[row, column]),
        answer.score_tolerance(allowed),
    )
    portable = Claim(plan, Quantity("entry", "data", at=(row, column)), entry, unit * tolerance)
    claim = Claim(plan, python(answer.centred_source("data")), wanted, tolerance, portable=portable)
    return broken("wrong-reconstruction", message, claim, usage, errors.max() / np.sqrt(answer.first), part)
