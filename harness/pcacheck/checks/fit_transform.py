"""fit_transform gives what transform gives."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ..model.outcomes import Claim, Held, NotJudged, Outcome, broken, note, python, worst
from ..model.plans import Plan, Step, X, new, transform
from ..model.wording import percent
from .check import Trial, check

_FOLLOWS = ("decomposition", "mean", "model", "scores", "input")
_REPEATS = 12  # random signs would agree in all these fits only once in 4,000 runs


def _at_once(trial: Trial) -> Plan:
    return new(trial.k), Step("fit_transform", X, name="at_once")


@check("fit-transform", _FOLLOWS, needs=("fit_transform", "transform"), behaviour=True)
def check_fit_transform(trial: Trial) -> Iterator[Outcome]:
    """On the same model."""
    answer, truth, plan = trial.answer, trial.truth, (*_at_once(trial), transform())
    trial.history.add(plan[:-1], trial.run(plan)[:2])  # both results must come from one model
    both = trial.finite(plan[:-1], (truth.n, answer.k), "fit_transform")
    after = trial.finite(plan, (truth.n, answer.k), "transform after fit_transform")
    if not isinstance(both, np.ndarray) or not isinstance(after, np.ndarray):
        yield after if isinstance(both, np.ndarray) else both  # type: ignore[misc]
        return
    differences, sizes = truth.spread(truth.scaled(both - after)), truth.spread(truth.scaled(after))
    rounding = 2 * answer.score_noise + answer.allowances.factored_scores(answer.k)
    allowed = rounding + sizes * np.sqrt(1 - answer.least_shares)
    at = int((differences / rounding).argmax())
    apart = differences[at] / (sizes[at] or 1)
    message = f"fit_transform and transform are {percent(apart)} apart on component {at + 1}."
    if (usage := worst(differences / allowed)) > 1:
        claim = Claim(plan, python("at_once"), "scores", answer.score_tolerance(allowed))
        yield broken("fit-transform-mismatch", message, claim, usage, worst(differences) / np.sqrt(answer.first))
        return
    yield Held(usage)
    if differences[at] > max(rounding[at], 1e-3 * sizes[at]):
        yield note("fit-transform-mismatch", f"{message} Only an approximate fit may do that.", error=apart)


@check(
    "fit-transform-signs",
    (*_FOLLOWS, "fit-transform", "determinism"),
    since=2,
    needs=("fit_transform", "transform"),
    behaviour=True,
)
def check_fit_transform_signs(trial: Trial) -> Iterator[Outcome]:
    """fit_transform on one model has the signs of fit and transform on another."""
    answer, shape = trial.answer, (trial.truth.n, trial.answer.k)
    at_once = trial.finite(_at_once(trial), shape, "fit_transform")
    in_turn = trial.finite((*trial.fit_plan(), transform()), shape, "transform")
    if not isinstance(at_once, np.ndarray) or not isinstance(in_turn, np.ndarray):
        yield NotJudged("fit_transform or transform gives no scores")
        return
    lengths = [trial.truth.spread(trial.truth.scaled(scores)) for scores in (at_once, in_turn)]
    products = np.einsum("ij,ij->j", trial.truth.scaled(at_once), trial.truth.scaled(in_turn)) / (trial.truth.n - 1)
    true = trial.truth.axes[: answer.k]
    # Where the largest entries of an axis tie, rounding may decide its sign.
    decided = (answer.allowances.angles(answer.k) < 0.01) & (true.max(axis=1) + true.min(axis=1) > 0.01)
    flipped = np.flatnonzero(
        decided & answer.allowances.resolved[: answer.k] & (products < -0.9 * lengths[0] * lengths[1])
    )
    if not len(flipped):
        yield Held()
        return
    at = int(flipped[0])
    repeats = (trial.finite((*trial.fit_plan(noise=noise), transform()), shape, "") for noise in range(1, _REPEATS))
    if not all(isinstance(scores, np.ndarray) and scores[:, at] @ in_turn[:, at] > 0 for scores in repeats):
        yield NotJudged("its signs change from one fit to the next")
        return
    plan = (*_at_once(trial), *trial.fit_plan(), transform())
    claim = Claim(plan, python(f"np.sign(at_once[:, {at}] @ scores[:, {at}])"), 1.0)
    message = f"fit_transform gives component {at + 1} the opposite sign to fit and then transform."
    yield broken("fit-transform-mismatch", message, claim, components=[at + 1])
