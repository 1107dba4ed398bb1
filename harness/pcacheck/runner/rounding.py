"""Finds the results that change with rounding, as they will on another machine. The baseline records that."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any

import numpy as np

from ..cases.matrix import is_sparse
from ..checks import check_of
from ..checks.verdict import Verdict, rounded
from ..model.allowances import allowances_for
from ..model.answer import Answer
from ..model.outcomes import Broken, worst
from ..model.records import BORDERLINE
from ..model.truth import Truth

_TRIES = 2
_TRIES_OF_AN_ITERATION = 6  # where the first tries show that it gives up, or that rounding steers it
_LARGE_CELLS = 200_000  # on more, only a fit that is wrong or near its limit is repeated
_STEERED = 1e-8  # a change in the axes that is far beyond rounding
_ANOTHER_ANSWER = 0.01  # a change in the axes that makes them another answer
_MOVES = 1.25  # a usage that changes by this factor is decided by rounding
_RUINED = 0.01  # an error of this share of the first variance


def with_other_rounding(truth: Truth, seed: int) -> Truth:
    """The rows in another order, and times a number just below 1, which changes the last digits of every product.

    For an even seed, exact symmetries are also upset as rounding may upset them: each column is scaled by as much as a
    factorization errs, which is a twentieth of any allowance, and half of the values move to a neighbour.
    """
    random = np.random.RandomState(seed)
    order, factor = random.permutation(truth.n), 1 - random.random_sample() / 1000
    X = np.asarray(truth.X[order], order="C" if truth.X.flags.c_contiguous else "F")
    truth = replace(truth, X=X, weights=None if truth.weights is None else truth.weights[order])
    if X.dtype.kind != "f" or truth.column_deviations is not None or not truth.variances[0]:
        return truth
    factors = np.full(truth.p, factor)
    if seed % 2 == 0:
        factors *= 1 - random.random_sample(truth.p) * allowances_for(truth, "svd", "float64").u
    X = (X * factors).astype(X.dtype)
    if seed % 2 == 0:
        np.nextafter(X, 0, out=X, where=random.random_sample(X.shape) < 0.5)
    squares = {name: getattr(truth, name) * factor**2 for name in ("variances", "total", "rest")}
    return replace(truth, X=X, mean=truth.mean * factors, mean_rest=truth.mean_rest * factors, allowances={}, **squares)


def steadiness(verdict: Verdict, again: Callable[[int, Collection[str]], Verdict]) -> dict[str, Any]:
    """A result's `ceilings`, `unsteady` and `steered`. `again` repeats some checks under the rounding of a seed."""
    trial, failure = verdict.trial, verdict.trial.answer.reply.failure
    near = {check_of(name) for name, each in verdict.claims.items() if each.usage >= BORDERLINE and _is_sized(each)}
    iterates = trial.conventions.accuracy == "iterative" and trial.truth.X.size <= _LARGE_CELLS
    # Each try on a solver that hangs or dies would cost a time limit or a process.
    costly = (failure and failure.kind not in ("exception", "refused")) or is_sparse(trial.truth.X)
    gave_up = bool(trial.answer.reply.unconverged or (failure and "unsupported" not in failure.reasons))
    if costly or not (near or iterates or gave_up or verdict.excluded or "decomposition" in verdict.broken):
        return {}
    verdicts = [verdict]
    while len(verdicts) <= _TRIES or (iterates and len(verdicts) <= _TRIES_OF_AN_ITERATION and _is_open(verdicts)):
        verdicts.append(again(len(verdicts), near | {"decomposition", "ratios"}))
    ceilings = {name: rounded(high) for name, (low, high) in _ranges(verdicts).items() if high > _MOVES * low}
    return {
        "ceilings": {name: usage for name, usage in ceilings.items() if usage >= BORDERLINE},
        "unsteady": sorted({each.ending for each in verdicts}) if _is_unsteady(verdicts) else [],
        "steered": iterates and (_without_variance(trial.answer) or _axes_move(verdicts) > _ANOTHER_ANSWER),
    }


def _without_variance(answer: Answer) -> bool:
    """Whether it is asked for an axis of no variance, or ends at one. An iteration has only rounding to go by there."""
    ends_there = answer.axes is not None and (answer.captured <= answer.finest.relative * answer.first).any()
    return bool(ends_there or not answer.finest.resolved[: answer.asked].all())


def _is_open(verdicts: list[Verdict]) -> bool:
    """Whether another try might still end in another way."""
    return not _is_unsteady(verdicts) and (verdicts[0].ending != "answer" or _axes_move(verdicts) > _STEERED)


def _axes_move(verdicts: list[Verdict]) -> float:
    """The largest change in an axis, whatever its sign."""
    first, *others = (each.trial.answer.axes for each in verdicts)
    alike = [axes for axes in others if first is not None and axes is not None and axes.shape == first.shape]
    return max((worst(np.abs(np.abs(axes) - np.abs(first))) for axes in alike if first is not None), default=0.0)


def _is_sized(outcome: Any) -> bool:
    return not isinstance(outcome, Broken) or outcome.symptom == "number"


def _ranges(verdicts: list[Verdict]) -> dict[str, tuple[float, float]]:
    usages = {name: [x.claims[name].usage for x in verdicts if name in x.claims] for name in verdicts[0].claims}
    return {name: (min(each), max(each)) for name, each in usages.items()}


def _is_unsteady(verdicts: list[Verdict]) -> bool:
    """Whether an answer comes and goes, or is rounding noise, which can be wrong by any amount and in any way."""
    if len({(x.ending, bool(x.trial.answer.faults)) for x in verdicts}) > 1:
        return True
    wrong = [each.broken["decomposition"].finding for each in verdicts if "decomposition" in each.broken]
    factor = _MOVES if any((finding.error or 0) >= _RUINED for finding in wrong) else 10
    ranges = (each for name, each in _ranges(verdicts).items() if check_of(name) == "decomposition")
    return any(high > 1 and high > factor * low for low, high in ranges)
