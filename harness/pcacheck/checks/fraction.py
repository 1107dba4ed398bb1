"""Fits that are asked for a fraction of the variance instead of a number of components."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ..model.answer import Answer
from ..model.outcomes import Claim, Held, NotJudged, Outcome, Quantity, broken, note, python
from ..model.truth import Truth
from ..model.wording import digits_for
from ..text import number
from .check import Trial, check
from .variants import judge_variant

USUAL_FRACTION = 0.9


def usual_count(truth: Truth) -> int:
    return int(np.searchsorted(np.cumsum(truth.ratios)[:-1], USUAL_FRACTION)) + 1


def count_of(answer: Answer) -> Quantity:
    output = next((name for name in ("components", "variances", "ratios") if name in answer.raw), "scores.T")
    return python(f"len({output})")


@check("fraction", ("decomposition", "ratios"), needs=("fraction",), behaviour=True)
def check_fraction(trial: Trial) -> Iterator[Outcome]:
    """count: k is the least that keeps the fraction. outputs: they are as right as when that k is given."""
    answer = trial.answer
    if not trial.leads or answer.approximate or not answer.allowances.ratios_defined or not trial.truth.whole:
        yield NotJudged("it is judged at the case's first k, on exact fits that have ratios")
        return
    fits: dict[float, Answer] = {}
    for wanted in _fractions(answer):
        fits[wanted] = trial.fitted(trial.fit_plan(fraction=wanted))
        if len(fits) == 2 and all(each.reply.failure for each in fits.values()):
            break
    counts = {wanted: each.returned_count for wanted, each in fits.items() if not each.reply.failure}
    mistakes = [found for wanted in counts if (found := _wrong_count(answer, wanted, fits[wanted]))]
    if not counts or None in counts.values():
        yield NotJudged("it takes no fractions")
    elif mistakes and len(set(counts.values())) == 1:  # a solver without support for fractions does this
        yield NotJudged("it takes no fractions")
        yield note("impossible-k", f"It accepts any fraction for k, and always keeps {counts.popitem()[1]} components.")
    elif mistakes:
        yield mistakes[0]
    elif failing := next((wanted for wanted in fits if wanted not in counts), None):
        failure = fits[failing].reply.failure
        assert failure
        yield trial.unanswered(failure, fits[failing].plan, f"For the fraction {failing!r}, the fit", "count")
    else:
        yield Held(0.0, "count")
        if counts.get(USUAL_FRACTION) == (k := usual_count(trial.truth)) and not trial.limits.excludes(
            trial.truth.X.shape, k
        ):
            plan, circumstance = trial.fit_plan(fraction=USUAL_FRACTION), f"For the fraction {USUAL_FRACTION}"
            yield judge_variant(trial, plan, "fraction-dependent", circumstance, "outputs", k=k)


def _fractions(answer: Answer) -> list[float]:
    """The usual ones, and those just below, at and just above what the first components keep."""
    step = max(4 * float(answer.allowances_as("covariance").ratio.sum()), 1e-9)
    thresholds = np.cumsum(answer.truth.ratios)[:2].tolist()
    wanted = [0.99, 0.5, USUAL_FRACTION, 0.95, *(edge + side for edge in thresholds for side in (-step, 0, step))]
    return [value for value in wanted if 0 < value < 1 - step]


def _wrong_count(plain: Answer, wanted: float, fit: Answer) -> Outcome | None:
    """At a threshold, either neighbour is right."""
    ratios, slack, count = plain.truth.ratios, plain.allowances.ratio.sum(), fit.returned_count or 0
    least, most = (np.searchsorted(np.cumsum(ratios)[:-1], [wanted - slack, wanted + slack]) + 1).tolist()
    if least <= count <= most:
        return None
    kept = float(ratios[:least].sum())
    right = (
        f"to keep {wanted!r} of the variance takes k = {least}, which keeps {number(kept, digits_for(wanted, kept))}"
    )
    message = f"It keeps too {'few' if count < least else 'many'} components: {right}; it chose k = {count}."
    return broken(
        "wrong-k", message, Claim(fit.plan, count_of(fit), (least + most) / 2, (most - least) / 2), part="count"
    )
