"""Scores are the centred rows along the solver's own axes: from the fit, and from transform on old and new rows."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import numpy as np

from ..cases.matrix import Matrix, is_sparse
from ..model.answer import Answer
from ..model.outcomes import Broken, Claim, Held, NotJudged, Outcome, Quantity, broken, python, worst
from ..model.plans import Input, Plan, X, transform
from ..model.truth import Floats, shown
from ..model.wording import contrast
from ..text import number
from .check import Check, Trial, check, missing, outcomes_on


def held_out(X: Matrix) -> Matrix:
    """Each column's values, shuffled: like the data, but with another mean and other correlations."""
    rows = (3 * np.arange(min(len(X) + 1, 7))[:, None] + 5 * np.arange(X.shape[1]) ** 2) % len(X)
    return np.take_along_axis(X, rows, axis=0)


def new_rows(trial: Trial) -> Input:
    return Input(rows=(0, 7)) if is_sparse(trial.truth.X) else Input(held_out)


def _judge(trial: Trial) -> Iterator[Outcome]:
    answer = trial.answer
    yield from outcomes_on(answer, "scores", _of_the_fit)
    if "transform" not in trial.offers or answer.axes is None:
        lacking = "returns no components" if "transform" in trial.offers else "does not offer transform"
        yield NotJudged(f"the solver {lacking}", "transform")
        return
    inputs = {"transform": (X, ""), "held-out": (new_rows(trial), "held-out ")}
    if trial.behaviours:
        inputs["one-row"] = new_rows(trial)._replace(rows=(0, 1)), "the lone held-out "
    factor = 1.0
    for part, (data, label) in inputs.items():
        plan, rows = (*trial.fit_plan(), transform(data)), data.of(trial.truth.X)
        scores, model = trial.finite(plan, (rows.shape[0], answer.k), "transform", part), trial.model_in(plan)
        if not isinstance(scores, np.ndarray) or model.axes is None or model.k != answer.k:
            yield NotJudged("the model returns no components", part) if isinstance(scores, np.ndarray) else scores
            return
        scores = trial.truth.scaled(scores)
        factor = model.score_factor(scores) if data is X else factor
        yield _projection(model, plan, rows, scores, factor, label)._replace(part=part)


def _of_the_fit(answer: Answer) -> Iterator[Outcome]:
    if answer.scores is None:
        yield missing(answer, "scores", "fit")
        return
    truth, extra = answer.truth, answer.allowances.factored_scores(answer.k)
    outcomes: list[Held | Broken] = []
    if answer.axes is not None:
        # U S from a sketch is X W' projected, which loses part of the variance.
        sketched = np.sqrt(answer.captured * (1 - answer.least_shares))
        factor = answer.score_factor(truth.scaled(answer.raw["scores"][:, :1]))
        scores = answer.scores if factor == 1 else answer.scores / factor
        outcomes.append(_projection(answer, answer.plan, truth.X, scores, factor, "", extra + sketched))
    centred = answer.conventions.scores == answer.conventions.decomposes == "centred" and truth.weights is None
    if centred and (answer.axes is None or answer.approximate):
        outcomes.append(_average(answer, answer.scores, answer.score_noise + extra))
    if answer.axes is None:
        outcomes.append(_deviations(answer, answer.score_noise + extra))
    first_broken = next((each for each in outcomes if isinstance(each, Broken)), None)
    yield (first_broken or max(outcomes, key=lambda each: each.usage))._replace(part="fit")


def _average(answer: Answer, scores: Floats, allowed: Floats) -> Held | Broken:
    centre = scores.mean(axis=0)
    if (usage := worst(np.abs(centre) / allowed)) <= 1:
        return Held(usage)
    at = int((np.abs(centre) / allowed).argmax())
    average = number(shown(centre[at], answer.truth.exponent))
    claim = Claim(answer.plan, python("scores.mean(axis=0)"), np.zeros(answer.k), answer.truth.unscaled(allowed))
    message = f"The scores of component {at + 1} should average 0; they average {average}."
    return broken("wrong-scores", message, claim, usage, abs(centre[at]) / np.sqrt(answer.first))


def _deviations(answer: Answer, allowed: Floats) -> Held | Broken:
    truth = answer.truth
    true, found = truth.deviations[: answer.k], truth.spread(answer.centred_scores)
    allowed = allowed + true * (1 - answer.least_shares)
    if (usage := worst(np.abs(found - true) / allowed)) <= 1:
        return Held(usage)
    message = contrast("score deviation", true, found, int((np.abs(found - true) / allowed).argmax()), truth.exponent)
    claim = Claim(answer.plan, python("scores.std(axis=0, ddof=1)"), truth.unscaled(true), truth.unscaled(allowed))
    return broken("wrong-scores", message, claim, usage, worst(np.abs(found - true)) / np.sqrt(answer.first))


def _projection(
    answer: Answer, plan: Plan, rows: Matrix, scores: Floats, factor: float, label: str, extra: Floats | float = 0.0
) -> Held | Broken:
    """The root mean square of z_i - (X - m) w_i is at most a + h d(w_i) + tiny."""
    assert answer.axes is not None
    truth, allowances, uncentred = answer.truth, answer.allowances, answer.conventions.scores == "uncentred"
    shift = truth.in_own_units(truth.mean) @ answer.axes.T / factor
    expected = truth.project(answer.axes / factor, rows)
    expected += shift if uncentred else 0
    allowed = allowances.scores(answer.axes) + extra
    if label or truth.weights is not None:  # rows that lie further out than the fitted ones carry larger errors
        allowed = allowed + allowances.relative * truth.radius(rows)

    def errors(differences: Floats) -> Floats:
        return np.asarray(np.sqrt(np.einsum("ij,ij->j", differences, differences) / len(differences)))

    if (usage := worst(usages := errors(scores - expected) / allowed)) <= 1:
        return Held(usage)
    row = int(np.abs(scores - expected)[:, at := int(usages.argmax())].argmax())
    sentence = contrast("score", expected[row], scores[row], at, truth.exponent)
    centred = "np.asarray(rows)" if uncentred else answer.centred_source("rows", factor)
    tolerance = float(truth.unscaled(allowed.max() * np.sqrt(len(scores))))
    one: Any = rows[[row]]
    one = one.toarray() if is_sparse(one) else one
    direction = truth.unscaled((truth.in_own_units(one) if uncentred else truth.less_mean(one))[0] / factor)
    portable = Claim(plan, Quantity("score", "scores", direction=direction, at=(row, at)), allowance=tolerance)
    # Columns may be standardized by either deviation.
    other = answer.centred_source("rows", 1.0 if factor != 1 else 0.0)
    also = () if uncentred or other == centred else (f"{other} @ components.T",)
    claim = Claim(plan, python("scores"), f"{centred} @ components.T", tolerance, also=also, portable=portable)
    message = f"For {label}row {row + 1}, {sentence[0].lower()}{sentence[1:]}"
    return broken("wrong-scores", message, claim, usage, worst(errors(scores - expected)) / np.sqrt(answer.first))


def far_out(X: Matrix) -> Matrix:
    """Two rows beyond each column's range, one on either side. They are not whole numbers."""
    low, high = X.min(axis=0).astype(float), X.max(axis=0).astype(float)
    steps = (high - low) * (1.5 + np.cos(np.arange(X.shape[1])))
    return np.array([high + steps, low - steps / 3], dtype=X.dtype if X.dtype.kind == "f" else float)


@check("distant-rows", ("decomposition", "mean", "model", "scores"), since=2, needs=("transform",), behaviour=True)
def check_distant_rows(trial: Trial) -> Iterator[Outcome]:
    """transform is linear, also outside the range of the fitted rows."""
    plan, rows = (*trial.fit_plan(), transform(Input(far_out))), far_out(trial.truth.X)
    model = trial.model_in(plan)
    if model.axes is None or model.k != trial.answer.k or not trial.answer.allowances.variances_fit:
        yield NotJudged("it needs components, and variances that are in range")
        return
    scores = trial.finite(plan, (2, model.k), "transform")
    fitted = trial.finite((*plan[:-1], transform()), (trial.truth.n, model.k), "transform")
    if not isinstance(fitted, np.ndarray):
        yield NotJudged("the fitted rows get no scores")
    elif not isinstance(scores, np.ndarray):
        yield scores
    else:
        factor = model.score_factor(trial.truth.scaled(fitted[:, :1]))
        yield _projection(model, plan, rows, trial.truth.scaled(scores), factor, "distant ")


check_scores = Check("scores", _judge, follows=("decomposition", "mean", "model"), of_answer=_of_the_fit)
