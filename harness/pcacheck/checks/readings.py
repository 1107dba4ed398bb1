"""Claims on outputs that libraries define in more than one way. A bug script must accept each, as the judge does."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ..model.answer import Answer
from ..model.outcomes import Claim, Quantity
from ..model.truth import Floats


def value_claim(answer: Answer, output: str, expected: Floats, allowed: Floats) -> Claim:
    """That an output stands for these variances."""
    n = answer.truth.n
    readings = [expected * answer.value_factor / factor for factor in answer.divisor_factors(output)]
    if answer.conventions.decomposes == "raw" and output == "variances" and answer.axes is not None:
        about_the_mean = np.maximum(expected - _of_the_mean(answer)[0], 0)
        readings += [about_the_mean, about_the_mean * (n - 1) / n]
    return _any_of(answer, [answer.value_claim(output, each, allowed) for each in readings])


def ratio_claim(answer: Answer, expected: Floats, allowed: Floats) -> Claim:
    readings, total, whole = [(expected, allowed)], answer.truth.total, answer.whole_ratio
    if answer.conventions.decomposes == "raw" and answer.axes is not None:
        along_axes, in_all = _of_the_mean(answer)
        if total > in_all:
            readings.append(((expected * total - along_axes) / (total - in_all), allowed * total / (total - in_all)))
    quantity = Quantity("entries", "ratios")
    return _any_of(answer, [Claim(answer.plan, quantity, values * whole, error * whole) for values, error in readings])


def _of_the_mean(answer: Answer) -> tuple[Floats, float]:
    """What the mean adds to each variance of a raw decomposition, and to their total."""
    truth = answer.truth
    mean = truth.scaled(np.ravel(truth.X.mean(axis=0, dtype=np.float64))) * np.sqrt(truth.n / (truth.n - 1))
    return (truth.axes[: answer.k] @ mean) ** 2, float(mean @ mean)


def _any_of(answer: Answer, claims: list[Claim]) -> Claim:
    """The reading nearest to what it returned comes first."""
    returned = answer.raw.get(claims[0].quantity.output, np.zeros(0))
    if returned.shape == np.shape(claims[0].expected):
        claims = sorted(claims, key=lambda claim: float(np.abs(returned - claim.expected).max()))
    first, *others = {claim.expected.tobytes(): claim for claim in claims}.values()
    allowance = np.array([claim.allowance for claim in claims]).max(axis=0)
    return replace(first, allowance=allowance, also=tuple(claim.expected for claim in others))
