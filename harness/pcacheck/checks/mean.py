"""The mean of each column."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ..model.allowances import C
from ..model.answer import Answer
from ..model.outcomes import Claim, Held, Outcome, Quantity, broken, worst
from ..model.wording import contrast
from .check import missing, output_check


@output_check("mean")
def check_mean(answer: Answer) -> Iterator[Outcome]:
    """In each column, the error is at most h (|m| + deviation) + tiny."""
    if answer.mean is None:
        yield missing(answer, "mean")
        return
    truth, allowances = answer.truth, answer.allowances
    # In each column's own units: a column may be far too small to show in the truth's.
    sizes = truth.column_sizes
    allowed = allowances.h * sizes + C * float(np.finfo(allowances.precision).smallest_subnormal)
    errors = np.abs(answer.mean - truth.mean)
    usage = worst(errors / allowed)
    if truth.column_deviations is not None:  # it may report the mean of the standardized data, which is zero
        usage = min(usage, worst(np.abs(answer.mean) * truth.column_deviations / allowed))
    if usage <= 1:
        yield Held(usage)
        return
    at = int((errors / allowed).argmax())
    claim = Claim(answer.plan, Quantity("entries", "mean"), truth.mean, allowed)
    yield broken(
        "wrong-mean", contrast("column mean", truth.mean, answer.mean, at), claim, usage, errors[at] / sizes[at]
    )
