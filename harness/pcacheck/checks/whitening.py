"""Whitened scores have unit covariance, and whitening changes nothing else."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ..cases.matrix import Matrix, is_sparse
from ..model.answer import Answer
from ..model.outcomes import Claim, Held, NotJudged, Outcome, Quantity, broken, malformed, note, python, worst
from ..model.plans import Input, Plan, Step, X, transform
from ..model.truth import Floats, shown
from ..model.wording import contrast, digits_for
from ..text import number
from .check import Trial, check
from .reconstruction import guarded
from .scores import new_rows
from .variants import like_the_plain_fit, unconverged

_FOLLOWS = ("decomposition", "mean", "model", "scores")
_BLOWN_UP = 10  # a whitened deviation this large is blown up; it should be 1
_FAR_OUT = 1e6  # a whitened score that would swamp all the others, for a row of ordinary size


def outside_the_span(X: Matrix) -> Matrix:
    """Two rows of the usual size, moved in directions in which the data may have no variance."""
    step = np.ptp(X.astype(float), axis=0).max() * np.cos(1.0 + np.arange(2 * X.shape[1])).reshape(2, -1)
    return np.asarray(X[:2] + step, dtype=X.dtype if X.dtype.kind == "f" else float)


@check("whitening", _FOLLOWS, needs=("whiten",))
def check_whitening(trial: Trial) -> Iterator[Outcome]:
    if reason := _out_of_reach(trial):
        yield NotJudged(reason)
        return
    answer, plan = trial.answer, _scoring(trial)
    yield from whiteness(trial, plan, "Whitened", "scores")
    if trial.run(plan)[:2][-1].failure:
        return
    model = _without_scale(trial.model_in(plan) if answer.axes is not None else trial.fitted(plan[:2]))
    plain = _without_scale(answer)
    yield like_the_plain_fit(model, plain, "wrong-whitening", "With whitening", "outputs")
    if trial.behaviours and "transform" in trial.offers:
        yield _held_out(trial)
    if trial.behaviours and "fit_transform" in trial.offers:
        yield from whiteness(
            trial, (plan[0], Step("fit_transform", X)), "From fit_transform, whitened", "fit-transform"
        )


@check("finite-whitening", (*_FOLLOWS, "whitening"), since=2, needs=("whiten",))
def check_finite_whitening(trial: Trial) -> Iterator[Outcome]:
    """A component without variance cannot be whitened, but finite data must still give finite scores."""
    answer, truth = trial.answer, trial.truth
    if reason := _out_of_reach(trial):
        yield NotJudged(reason)
        return
    plans = {"fitted": (_scoring(trial), truth.n)}
    if "transform" in trial.offers and not answer.allowances.resolved[: answer.k].all() and not is_sparse(truth.X):
        plans["outside"] = (*trial.fit_plan(whiten=True), transform(Input(outside_the_span))), 2
    for part, (plan, rows) in plans.items():
        values = trial.returned(plan, (rows, answer.k), "whitening")
        if not isinstance(values, np.ndarray):
            yield NotJudged("it gives no whitened scores", part)
        elif fault := malformed("scores", values, values.shape, plan, " with whitening"):
            at = int(np.flatnonzero(~np.isfinite(values).all(axis=0))[0])
            which = "the fitted rows" if part == "fitted" else "a row outside the span of the fitted ones"
            message = f"For {which}, whitened component {at + 1} is {shown(float(values[:, at].sum()))}."
            yield broken("non-finite", message, fault.claim, part=part, components=[at + 1])
        else:
            yield Held(0.0, part)
            if part == "outside" and (largest := worst(np.abs(values))) > _FAR_OUT:
                at = int(np.abs(values).max(axis=0).argmax())
                message = f"A row outside the span of the fitted ones gets the whitened score {number(largest, 2)}"
                yield note(
                    "unbounded-whitening", f"{message} on component {at + 1}, without a warning.", components=[at + 1]
                )


@check("whitened-axes", (*_FOLLOWS, "whitening"), since=2, needs=("whiten",))
def check_whitened_axes(trial: Trial) -> Iterator[Outcome]:
    """Any rotation of white scores is white too. Each column must be the scores along its own axis, rescaled."""
    answer, truth, plan = trial.answer, trial.truth, _scoring(trial)
    if reason := _out_of_reach(trial):
        yield NotJudged(reason)
        return
    values, model = trial.returned(plan, (truth.n, answer.k), "whitening"), _without_scale(trial.model_in(plan))
    if not isinstance(values, np.ndarray) or model.axes is None or model.k != answer.k or answer.approximate:
        yield NotJudged("it needs whitened scores, and exact axes that all have some variance")
        return
    values, source = _centred(answer, values)
    plain = truth.project(model.axes)
    cosines = np.einsum("ij,ij->j", values, plain) / (truth.n - 1) / (truth.spread(values) * truth.spread(plain))
    allowed = _allowance(answer).diagonal()
    if (usage := worst(usages := np.where(allowed < 0.5, (1 - cosines) / allowed, 0))) <= 1:
        yield Held(usage)
        return
    at = int(np.nan_to_num(usages, nan=np.inf).argmax())
    columns = f"{source}[:, {at}], {answer.centred_source('X')} @ components[{at}]"
    quantity = python(f"np.dot(*(each / np.linalg.norm(each) for each in ({columns})))")
    message = f"Whitened component {at + 1} should be a multiple of the scores along its axis; the cosine between them"
    message += f" is {number(shown(cosines[at]), digits_for(1, cosines[at]))}."
    claim = Claim(plan, quantity, 1.0, allowed[at])
    yield broken("wrong-whitening", message, claim, usage, 1 - cosines[at], components=[at + 1])


def _out_of_reach(trial: Trial) -> str | None:
    if "transform" not in trial.offers and trial.answer.scores is None:
        return "it returns no scores"
    if trial.truth.weights is not None or not trial.answer.allowances.variances_fit:
        return "it is judged without weights, and where the variances are in range"
    return None


def _centred(answer: Answer, scores: Floats) -> tuple[Floats, str]:
    """The scores about their mean, and Python that gives them."""
    if answer.conventions.scores == "uncentred":
        return scores - scores.mean(axis=0), "(scores - scores.mean(axis=0))"
    return scores, "scores"


def _scoring(trial: Trial) -> Plan:
    return (*trial.fit_plan(whiten=True), *([transform()] if "transform" in trial.offers else []))


def _without_scale(fit: Answer) -> Answer:
    """Some libraries whiten by scaling their stored axes, which is as good."""
    outputs = {key: values for key, values in fit.reply.outputs.items() if key in ("variances", "ratios", "mean")}
    axes = fit.reply.outputs.get("components")
    # A scale of zero or infinity leaves no direction.
    directed = fit.allowances.resolved[: fit.asked].all() and not guarded(fit).any()
    if directed and axes is not None and axes.ndim == 2 and axes.size and axes.dtype.kind == "f":
        lengths = np.hypot.reduce(axes, axis=int(fit.conventions.axes == "rows"), keepdims=True, dtype=np.float64)
        outputs["components"] = axes / lengths
    return Answer(fit.truth, fit.asked, replace(fit.reply, outputs=outputs), fit.conventions, fit.plan)


def _allowance(answer: Answer) -> Floats:
    """|cov - I|[i,j] <= 2 (B[i,j] / (s_i s_j) + e_i / s_i + e_j / s_j + the orthonormal allowance), e for scores."""
    s, B = np.maximum(answer.truth.deviations[: answer.k], 1e-150), answer.allowances.B[: answer.k, : answer.k]
    relative = answer.score_noise / s
    return np.asarray(2 * (B / np.outer(s, s) + relative[:, None] + relative + answer.allowances.orthonormal))


def _held_out(trial: Trial) -> Outcome:
    """New rows are scored along the model's own axes, and divided by the deviations of the fitted rows."""
    answer, truth, part = trial.answer, trial.truth, "held-out"
    plan, rows = (*trial.fit_plan(whiten=True), transform(new_rows(trial))), new_rows(trial).of(truth.X)
    values = trial.returned(plan, (len(rows), answer.k), "transform with whitening", part)
    if not isinstance(values, np.ndarray):
        return values
    model, relative = _without_scale(trial.model_in(plan)), _allowance(answer).diagonal()
    if model.axes is None or model.k != answer.k or answer.approximate:
        return NotJudged("it needs exact axes that all have some variance", part)
    uncentred = answer.conventions.scores == "uncentred"
    centred = truth.scaled(rows) if uncentred else truth.less_mean(rows)
    deviations = truth.deviations[: answer.k] * np.sqrt((truth.n - 1) / (truth.n - answer.conventions.ddof))
    expected = centred @ model.axes.T / deviations
    reach = answer.allowances.relative * np.linalg.norm(centred, axis=1, keepdims=True) / deviations
    allowed = np.where(relative < 0.5, relative * (1 + np.abs(expected)) + reach, np.inf)
    usages = np.where(relative < 0.5, np.abs(values - expected) / allowed, 0)
    if (usage := worst(usages)) <= 1:
        return Held(usage, part)
    row, at = (int(index) for index in np.unravel_index(np.nan_to_num(usages, nan=np.inf).argmax(), usages.shape))
    message = f"For held-out row {row + 1}: {contrast('whitened score', expected[row], values[row], at)}"
    claim = Claim(
        plan, Quantity("magnitude", "scores", at=(row, at)), abs(float(expected[row, at])), float(allowed[row, at])
    )
    return broken("wrong-whitening", message, claim, usage, abs(values - expected)[row, at], part, components=[at + 1])


def whiteness(trial: Trial, plan: Plan, source: str, part: str) -> Iterator[Outcome]:
    answer, truth, k = trial.answer, trial.truth, trial.answer.k
    values = trial.returned(plan, (truth.n, k), f"{plan[-1].operation} with whitening", part)
    if not isinstance(values, np.ndarray):
        yield values
        return
    if reason := unconverged(trial.model_in(plan)):
        yield NotJudged(reason, part)
        return
    allowed = _allowance(answer)
    values, scores = _centred(answer, values)
    covariance = values.T @ values / (truth.n - answer.conventions.ddof)
    deviations = np.sqrt(covariance.diagonal())
    resolved = allowed.diagonal() < 0.5
    judged = resolved & ~(guarded(answer) & (deviations < 1))
    errors = np.where(np.outer(judged, judged), np.abs(covariance - np.eye(k)), 0)
    # A sketch divides by variances that are too low.
    allowed = allowed + (1 / np.minimum.outer(answer.least_shares, answer.least_shares) - 1)
    usages = np.nan_to_num(errors / allowed, nan=np.inf)
    if (usage := worst(usages)) > 1:
        own = worst(usages.diagonal()) > 1
        i, j = (usages.diagonal().argmax(),) * 2 if own else np.unravel_index(usages.argmax(), usages.shape)
        if own:
            found = number(shown(deviations[i]), digits_for(1, deviations[i]))
            message = f"{source} component {i + 1} should have deviation 1; it has {found}."
        else:
            pair = f"{source} components {i + 1} and {j + 1}"
            message = f"{pair} should be uncorrelated; their covariance is {errors[i, j]:.3g}."
        quantity = python(f"{scores}[:, {i}] @ {scores}[:, {j}] / (len(X) - {answer.conventions.ddof})")
        tolerance, divisor = allowed[i, j], truth.n - answer.conventions.ddof
        product = Claim(plan, Quantity("columns", "scores", at=(int(i), int(j))), own * divisor, tolerance * divisor)
        portable = product if answer.conventions.scores == "centred" else None
        claim = Claim(plan, quantity, float(own), tolerance, portable=portable)
        yield broken("wrong-whitening", message, claim, usage, worst(errors), part, components=[int(i) + 1])
        return
    yield Held(usage, part) if resolved.any() else NotJudged("no component is resolved", part)
    if (blown := ~judged & (deviations > _BLOWN_UP) & np.isfinite(deviations)).any():
        at = int(np.where(blown, deviations, 0).argmax())
        share = number(float(truth.deviations[at] / np.sqrt(answer.first)), 2)
        message = (
            f"Whitened component {at + 1} has deviation {number(shown(deviations[at]), 2)} instead of 1, without a "
            f"warning. Its true deviation is {share} of the first, too small for "
            f"{answer.allowances.accuracy} accuracy to resolve."
        )
        # A component that the data really has makes the better example.
        real = bool(answer.allowances_as("svd").resolved[at])
        yield note("unbounded-whitening", message, components=[at + 1], error=float(real))
