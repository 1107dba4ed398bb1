"""The singular values of the centred data."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ..model.answer import Answer
from ..model.outcomes import Held, NotJudged, Outcome, broken, worst
from ..model.wording import contrast
from .check import missing, output_check
from .readings import value_claim


@output_check("singular-values")
def check_singular_values(answer: Answer) -> Iterator[Outcome]:
    """Their squares over n - 1 are held to the variances' allowance."""
    if answer.variances_from == "singular_values":
        yield NotJudged("it returns no variances, so its singular values are judged in their place")
        return
    if answer.singular is None:
        yield missing(answer, "singular_values")
        return
    expected = answer.expected
    if answer.approximate and answer.conventions.decomposes == "raw":  # its variances may be those of its scores
        expected = np.clip(answer.singular, expected / 2, expected)
    elif answer.approximate and answer.variances is not None:
        expected = answer.variances
    usages = np.abs(answer.singular - expected) / answer.variance_allowed
    if (usage := worst(usages)) <= 1:
        yield Held(usage)
        return
    true, found = (np.sign(x) * np.sqrt(np.abs(x) * (answer.truth.n - 1)) for x in (expected, answer.singular))
    message = contrast("singular value", true, found, int(usages.argmax()), answer.truth.exponent)
    claim = value_claim(answer, "singular_values", expected, answer.variance_allowed)
    yield broken("wrong-singular-value", message, claim, usage, worst(np.abs(found - true) / true[0]))
