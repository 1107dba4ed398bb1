"""`n_components="mle"` chooses the k with the most evidence, by Minka's Laplace approximation."""

from __future__ import annotations

import math
from collections.abc import Iterator

import numpy as np

from ..model.outcomes import Claim, Held, NotJudged, Outcome, broken
from ..model.truth import Floats
from .check import Trial, check
from .fraction import count_of
from .variants import judge_variant

_MOST_COLUMNS = 40  # libraries take a time that grows with p cubed, in plain Python


@check("mle", since=2, needs=("mle",), behaviour=True)
def check_minka(trial: Trial) -> Iterator[Outcome]:
    truth, allowances = trial.truth, trial.answer.allowances
    distinct = (
        allowances.variances_fit
        and allowances.resolved.all()
        and (allowances.angles(len(truth.variances)) < 0.01).all()
    )
    if not (trial.leads and 2 < truth.p <= min(truth.n - 1, _MOST_COLUMNS) and distinct):
        yield NotJudged(f"it is judged at the case's first k, on 3 to {_MOST_COLUMNS} columns with distinct variances")
        return
    fit = trial.fitted(trial.fit_plan(fraction="mle"))
    if fit.reply.failure or (count := fit.returned_count) is None or count == truth.p:
        yield NotJudged("it does not choose k by maximum likelihood")
        return
    evidence = np.array([_log_evidence(truth.variances, k, truth.n) for k in range(1, truth.p)])
    # Each variance enters through a logarithm, with a weight of at most n + p, over its value or over a gap.
    errors = allowances.variance / truth.variances + allowances.angles(truth.p)
    right = (np.flatnonzero(evidence >= evidence.max() - 2 * (truth.n + truth.p) * errors.sum()) + 1).tolist()
    if count in right:
        yield Held(0.0, "count")
        yield judge_variant(trial, fit.plan[:2], "fraction-dependent", 'With n_components="mle"', "outputs", k=count)
        return
    best = int(evidence.argmax()) + 1
    message = f'With n_components="mle" it chose k = {count}; Minka\'s formula gives {best}.'
    yield broken("wrong-k", message, Claim(fit.plan, count_of(fit), best), part="count")


def _log_evidence(variances: Floats, k: int, n: int) -> float:
    """Equation 30 of Minka, "Automatic choice of dimensionality for PCA" (2000)."""
    p = len(variances)
    noise, free = variances[k:].mean(), p * k - k * (k + 1) / 2
    halves = (p - np.arange(k)) / 2
    prior = -k * math.log(2) + sum(math.lgamma(half) - half * math.log(math.pi) for half in halves)
    likelihood = -n / 2 * (np.log(variances[:k]).sum() + (p - k) * math.log(noise))
    modelled = np.concatenate([variances[:k], np.full(p - k, noise)])
    i, j = np.triu_indices(k, 1, p)
    curvature = np.log(n * (variances[i] - variances[j]) * (1 / modelled[j] - 1 / modelled[i])).sum()
    return float(prior + likelihood + (free + k) / 2 * math.log(2 * math.pi) - curvature / 2 - k / 2 * math.log(n))
