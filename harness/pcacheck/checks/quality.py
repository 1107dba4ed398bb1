"""How good a randomized solver is, beside textbook sketches of the same data."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ..model.answer import Answer
from ..model.outcomes import Claim, Held, NotJudged, Outcome, Quality, broken, note, python
from ..model.sketches import sketched_variances
from ..text import counted, number
from .check import Trial, check

_SEEDS = 15  # the median of so many moves by about 0.15 digits, and one power step gains about 1.1
_MARGIN = 0.5  # digits
_USUAL_OVERSAMPLES, _MOST_STEPS = 10, 8
_FLOOR = 1e-12  # below this, rounding decides what is missed


@check("quality", since=2, tag="quality")
def check_quality(trial: Trial) -> Iterator[Outcome]:
    """The measure is log10 of the share of the best possible variance that is missed, and its median over seeds."""
    answer, conventions = trial.answer, trial.conventions
    seeds = range(_SEEDS if answer.approximate else 1)
    fits = [trial.fitted(trial.fit_plan(seed=seed, noise=seed)) for seed in seeds]
    if not trial.truth.whole or any(
        each.k < trial.k or (each.axes is None and each.variances is None) for each in fits
    ):
        yield NotJudged("not every seed gives axes or variances")
        return
    fits.sort(key=_missed)
    typical, spectrum = fits[len(fits) // 2], tuple(trial.truth.deviations.tolist())
    missed = _missed(typical)
    found = (
        f"Over {counted(len(fits), 'seed')}, it typically misses {number(10**missed, 2)} of the best possible variance"
    )
    if answer.approximate:
        usual = _textbook(spectrum, trial.k, _USUAL_OVERSAMPLES, _MOST_STEPS)[1::2]
        steps = sum(level >= missed - _MARGIN for level in usual) - 1
        like = f"as good as a sketch with {counted(steps, 'power step')}" if steps >= 0 else "worse than a plain sketch"
        yield Quality(missed)
        if 10**missed > 2 * _FLOOR:
            yield note("sketch-quality", f"{found}. That is {like} and {_USUAL_OVERSAMPLES} oversamples.")
    if conventions.oversamples is None and conventions.power_steps is None:
        yield NotJudged("it declares neither oversamples nor power_steps")
        return
    oversamples, steps = conventions.oversamples or 0, conventions.power_steps or 0
    due = _textbook(spectrum, trial.k, oversamples, steps)[2 * steps]
    if (usage := 10 ** (missed - due - _MARGIN)) <= 1:
        yield Held(usage)
        return
    declared = f"{counted(oversamples, 'oversample')} and {counted(steps, 'power step')}"
    kept = (
        "variances"
        if typical.axes is None
        else f"np.square({typical.centred_source('X')} @ components.T) / (len(X) - 1)"
    )
    best = float(trial.truth.unscaled(typical.expected.sum(), 2))
    claim = Claim(typical.plan, python(f"({kept}).sum()"), best, best * 10 ** (due + _MARGIN))
    message = f"{found}. A sketch with the declared {declared} misses {number(10**due, 2)}."
    yield broken("poor-sketch", message, claim, usage, 10**missed)


def _missed(answer: Answer) -> float:
    if answer.axes is None:
        assert answer.variances is not None
        kept = answer.variances.sum()
    else:
        basis = np.linalg.qr(answer.unit_axes.T)[0]
        kept = answer.truth.variances @ np.square(answer.truth.axes @ basis).sum(axis=1)
    return float(np.log10(max(1 - kept / answer.expected.sum(), _FLOOR)))


def _textbook(spectrum: tuple[float, ...], k: int, oversamples: int, steps: int) -> list[float]:
    """What Gaussian sketches typically miss after each product with the data."""
    kept = sketched_variances(spectrum, k, oversamples, 2 * steps + 2).sum(axis=2)
    missed = np.maximum(1 - kept / np.square(spectrum[:k]).sum(), _FLOOR)
    return list(np.median(np.log10(missed), axis=1))
