"""Finds the results that change with rounding, as they will on another machine. The baseline records that."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any

import numpy as np

from ..cases.matrix import is_sparse
from ..checks import check_of
from ..checks.verdict import Verdict, rounded
from ..model.outcomes import Broken
from ..model.records import BORDERLINE
from ..model.truth import Truth

_TRIES, _TRIES_OF_AN_ITERATION = 2, 8
_MOVES = 1.25  # a usage that changes by this factor is made of rounding
_RUINED = 0.01  # an error of this share of the first variance


def with_other_rounding(truth: Truth, seed: int) -> Truth:
    """The rows in another order, and for an even seed each value moved to a neighbour, which any allowance covers."""
    random = np.random.RandomState(seed)
    order = random.permutation(truth.n)
    X = np.asarray(truth.X[order], order="C" if truth.X.flags.c_contiguous else "F")
    if seed % 2 == 0 and X.dtype.kind == "f" and truth.column_deviations is None and truth.variances[0]:
        X = np.where(random.random_sample(X.shape) < 0.5, X, np.nextafter(X, 0)).astype(X.dtype, order="K")
    return replace(truth, X=X, weights=None if truth.weights is None else truth.weights[order])


def steadiness(verdict: Verdict, again: Callable[[int, Collection[str]], Verdict]) -> dict[str, Any]:
    """A result's `ceilings` and `unsteady`. `again` makes some checks once more, under the rounding of a seed."""
    trial, failure = verdict.trial, verdict.trial.answer.reply.failure
    near = {check_of(name) for name, each in verdict.claims.items() if each.usage >= BORDERLINE and _is_sized(each)}
    iterates = trial.conventions.accuracy == "iterative"
    # Each try on a solver that hangs or dies would cost a time limit or a process.
    costly = (failure and failure.kind not in ("exception", "refused")) or is_sparse(trial.truth.X)
    gave_up = bool(trial.answer.reply.unconverged or (failure and "unsupported" not in failure.reasons))
    if costly or not (near or iterates or gave_up or verdict.excluded or "decomposition" in verdict.broken):
        return {}
    verdicts = [verdict]
    for seed in range(1, 1 + (_TRIES_OF_AN_ITERATION if iterates else _TRIES)):
        verdicts.append(again(seed, near | {"decomposition", "ratios"}))
        if _is_unsteady(verdicts):
            break
    ceilings = {name: rounded(high) for name, (low, high) in _ranges(verdicts).items() if high > _MOVES * low}
    return {
        "ceilings": {name: usage for name, usage in ceilings.items() if usage >= BORDERLINE},
        "unsteady": sorted({each.ending for each in verdicts}) if _is_unsteady(verdicts) else [],
    }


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
