"""An approximate method loses nothing where the rank is at most k, and next to nothing across a large gap."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ..model.answer import Answer
from ..model.outcomes import Held, NotJudged, Outcome, broken, worst
from ..model.wording import percent
from .check import output_check
from .decomposition import captured_claim, variance_claim, variance_contrast

# A sketch misses the variance left out, times a random factor. With no oversampling and no power step, that factor
# passes this bound about once in 5,000 draws.
_FACTOR = 1e8
# Power steps without normalization wipe out components far below the first, and are a sound method all the same.
_LEAST_SHARE = 0.01


@output_check("sketch", since=2)
def check_sketch(answer: Answer) -> Iterator[Outcome]:
    """l_i - returned_i <= F (the variance left out) + B[i,i], and the same for the variance along each axis."""
    truth = answer.truth
    if not answer.approximate:
        yield NotJudged("it is only for approximate fits")
        return
    left_out = truth.variances[answer.k :].sum() if truth.whole else truth.total
    if not answer.k or _FACTOR * left_out > 0.01 * answer.first or (answer.axes is None and answer.variances is None):
        yield NotJudged("it needs a rank of at most k, or a large gap")
        return
    allowed = np.where(
        answer.expected >= _LEAST_SHARE * answer.first, answer.variance_allowed + _FACTOR * left_out, np.inf
    )
    by_value = 0 * allowed if answer.variances is None else (answer.expected - answer.variances) / allowed
    by_axis = 0 * allowed if answer.axes is None else (answer.expected - answer.captured) / allowed
    usages = np.nan_to_num(np.fmax(by_value, by_axis), nan=0.0)
    if (usage := worst(usages)) <= 1:
        yield Held(usage)
        return
    at, nothing = int(usages.argmax()), "The components beyond k hold next to nothing, so a sketch loses nothing."
    if by_value[at] > 1:
        message, claim = variance_contrast(answer, at), variance_claim(answer, np.minimum(allowed, answer.first))
    else:
        message = f"Axis {at + 1} misses {percent(1 - answer.captured[at] / answer.expected[at])} of its variance."
        claim = captured_claim(answer, at, allowed[at])
    error = usage * allowed[at] / answer.first
    yield broken("inexact-sketch", f"{message} {nothing}", claim, usage, error, components=[at + 1])
