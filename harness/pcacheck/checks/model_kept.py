"""Transforming data leaves the fitted model as it was."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ..model.outcomes import Claim, Held, NotJudged, Outcome, Quantity, broken
from ..model.plans import INVERSE, READ, transform
from .check import Trial, check
from .scores import new_rows


@check("model", follows=(), needs=("transform", "read"))
def check_model_kept(trial: Trial) -> Iterator[Outcome]:
    inverse = [INVERSE] if "inverse_transform" in trial.offers else []
    plan = (*trial.fit_plan(), transform(new_rows(trial)), *inverse, READ)
    replies = trial.run(plan)
    if replies[-1].failure:
        yield NotJudged(f"an earlier call failed: {replies[-1].failure.message}")
        return
    before, after = replies[1].outputs, replies[-1].outputs
    for key in sorted(before.keys() & after.keys()):
        if before[key].tobytes() != after[key].tobytes() and not np.array_equal(
            before[key], after[key], equal_nan=True
        ):
            message = f"Transforming data changed the fitted model's {key.replace('_', ' ')}."
            yield broken("model-modified", message, Claim(plan, Quantity("entries", key), f"first_{key}"))
            return
    yield Held()
