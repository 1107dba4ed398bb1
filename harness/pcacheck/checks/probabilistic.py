"""The Gaussian model that the fitted outputs define: its covariance, its precision and the likelihood of rows."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ..model.answer import Answer
from ..model.outcomes import Claim, Held, NotJudged, Outcome, Quantity, broken, python, worst
from ..model.plans import Input, Plan, Step, fit, new
from ..model.truth import Floats
from ..model.wording import digits_for
from ..solvers.worker import RETURNS
from ..text import number
from .check import Trial, check
from .scores import held_out
from .state import OTHER

_OPERATIONS = ("get_covariance", "get_precision", "score_samples")
_MOST_COLUMNS = 500  # the matrices are p x p


@check("probabilistic", ("decomposition", "noise-variance", "mean", "state"), since=2, behaviour=True)
def check_probabilistic(trial: Trial) -> Iterator[Outcome]:
    """C = W' (L - s I) W + s I, for the noise variance s. Whitening and an earlier fit change none of it."""
    offered = [name for name in _OPERATIONS if name in trial.offers]
    if not offered:
        yield NotJudged("the solver does not offer get_covariance, get_precision or score_samples")
        return
    if trial.truth.p > _MOST_COLUMNS or trial.truth.column_deviations is not None:
        yield NotJudged(f"it is judged on up to {_MOST_COLUMNS} columns that are not standardized")
        return
    for operation in offered:
        step = Step(operation, Input(held_out) if operation == "score_samples" else None, name=RETURNS[operation])
        plans = {
            "": ("", trial.fit_plan()),
            "-refit": ("After an earlier fit, ", (new(trial.k), fit(OTHER), step, fit())),
        }
        if "whiten" in trial.offers:
            plans["-whitened"] = "With whitening, ", trial.fit_plan(whiten=True)
        for suffix, (circumstance, plan) in plans.items():
            yield _judged(trial, (*plan, step), circumstance + operation, RETURNS[operation].replace("_", "-") + suffix)


def _judged(trial: Trial, plan: Plan, call: str, part: str) -> Outcome:
    truth, operation, model = trial.truth, plan[-1].operation, trial.model_in(plan)
    if (spectrum := _spectrum(model)) is None:
        return NotJudged("its fitted outputs define no covariance that can be inverted", part)
    variances, noise = spectrum
    axes, allowances = model.unit_axes, model.allowances
    smallest = noise if model.k < truth.p else variances.min()
    # Libraries invert by Woodbury's identity, whose terms cancel by as much as the condition number.
    relative = (allowances.relative + allowances.orthonormal) * variances[0] / min(smallest, noise or smallest)
    if operation != "get_covariance" and relative > 0.01:
        return NotJudged("its covariance is too ill-conditioned to be inverted", part)
    outside = np.eye(truth.p) - axes.T @ axes
    precision = axes.T / variances @ axes + (outside / noise if model.k < truth.p else 0)
    if operation == "get_covariance":
        expected = truth.unscaled(axes.T * variances @ axes + noise * outside, 2)
        allowed = truth.unscaled((allowances.relative + allowances.orthonormal) * variances[0], 2)
    elif operation == "get_precision":
        expected, allowed = truth.unscaled(precision, -2), truth.unscaled(relative / smallest, -2)
    else:
        rows = truth.less_mean(held_out(truth.X))
        logs = (
            np.log(np.append(variances, [noise] * (truth.p - model.k))) + truth.exponent * np.log(4) + np.log(2 * np.pi)
        )
        expected = -(((rows @ precision) * rows).sum(axis=1) + logs.sum()) / 2
        reach = np.linalg.norm(rows, axis=1) + np.sqrt(smallest)
        allowed = reach * (relative * reach + model.score_noise[0]) / smallest + relative * np.abs(logs).sum()
    values = trial.finite(plan, expected.shape, call, part)
    if not isinstance(values, np.ndarray):
        return values
    if (usage := worst(usages := np.abs(values - expected) / allowed)) <= 1:
        return Held(usage, part)
    at = np.unravel_index(usages.argmax(), usages.shape)
    true, found = (number(float(x[at]), digits_for(expected[at], values[at])) for x in (expected, values))
    place = ", ".join(str(index + 1) for index in at)
    message = f"{call} gives {found} in entry ({place}), where the fitted outputs imply {true}."
    entry = Quantity("entry", RETURNS[operation], at=tuple(map(int, at)))
    portable = Claim(plan, entry, expected[at], np.broadcast_to(allowed, expected.shape)[at])
    claim = Claim(plan, python(RETURNS[operation]), expected, allowed, portable=portable)
    error = np.abs(values - expected).max() / np.abs(expected).max()
    return broken("wrong-probabilistic-model", message, claim, usage, error, part)


def _spectrum(model: Answer) -> tuple[Floats, float] | None:
    """Its own variances and noise variance, with its own divisor; those are judged by other checks."""
    truth, k = model.truth, model.k
    if model.axes is None or model.variances is None or not model.allowances.resolved[:k].all():
        return None
    if model.noise is None and (truth.p > truth.n or model.approximate):
        return None
    noise = truth.variances[k:].sum() / max(truth.p - k, 1) if model.noise is None else float(model.noise[0])
    if k < truth.p and not 0 < noise < 0.99 * model.variances.min():
        return None
    factor = (truth.n - 1) / (truth.n - model.conventions.ddof)
    return model.variances * factor, noise * factor
