"""The mean of the variances left out."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ..model.answer import Answer
from ..model.outcomes import Held, NotJudged, Outcome, broken, worst
from ..model.wording import contrast
from .check import missing, output_check
from .readings import value_claim


@output_check("noise-variance")
def check_noise_variance(answer: Answer) -> Iterator[Outcome]:
    """Over min(n, p) - k of them as in scikit-learn, or over p - k as in probabilistic PCA."""
    if answer.noise is None:
        yield missing(answer, "noise_variance")
        return
    if answer.approximate:
        yield NotJudged("an approximate fit does not know the variances that it leaves out")
        return
    truth, k = answer.truth, answer.k
    left = truth.variances[k:].sum() if truth.whole else truth.total - answer.expected.sum()
    counts = np.maximum([min(truth.X.shape) - k, truth.p - k], 1)
    # It may be taken as the total less what is kept, so the error of every variance counts.
    allowed = (answer.allowances.total + answer.allowances.relative * truth.total) / counts[:1]
    errors = np.abs(answer.noise[0] - left / counts)
    if (usage := worst(errors.min() / allowed)) <= 1:
        yield Held(usage)
        return
    expected = left / counts[[errors.argmin()]]
    message = contrast("noise variance", expected, answer.noise, 0, 2 * truth.exponent)
    claim = value_claim(answer, "noise_variance", expected, allowed)
    yield broken("wrong-noise-variance", message, claim, usage, errors.min() / answer.first)
