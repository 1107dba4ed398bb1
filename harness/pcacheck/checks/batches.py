"""partial_fit over batches gives what one fit gives."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ..model.outcomes import NotJudged, Outcome
from ..model.plans import Input, Plan, Step, X, new
from .check import Trial, check
from .variants import judge_variant


def batches(cuts: Sequence[int]) -> Plan:
    return tuple(Step("partial_fit", Input(rows=rows)) for rows in pairwise(cuts))


def has_rows_to_stream(trial: Trial) -> bool:
    n, p = trial.truth.X.shape
    return n >= 5 * p + 5 and not trial.limits.excludes((n, p), p)


def cannot_stream(trial: Trial) -> str | None:
    """With every component kept, merging batches loses nothing, so the usual allowances hold."""
    if not has_rows_to_stream(trial):
        return "several batches are judged with k = p, on data with over five rows for each column"
    return None if trial.leads else "several batches are judged at the case's first k"


@check("batches", needs=("partial_fit",), behaviour=True, also_on="stream")
def check_batches(trial: Trial) -> Iterator[Outcome]:
    n, p = trial.truth.X.shape
    one = (new(trial.k), Step("partial_fit", X))
    yield judge_variant(trial, one, "batch-dependent", "By partial_fit in one batch", "one")
    if reason := cannot_stream(trial):
        yield NotJudged(reason, "two")
        return
    for part, words, cuts in (
        ("two", "in two batches", [0, n // 2, n]),
        ("uneven", "in uneven batches", [0, p + 1, n // 2, n - p - 2, n]),
        ("one-row", "with batches of one row", [0, n // 2, n // 2 + 1, n - 1, n]),
    ):
        plan = (new(p), *batches(cuts))
        optional = part == "one-row" and declines(trial, plan)
        yield judge_variant(trial, plan, "batch-dependent", f"By partial_fit {words}", part, k=p, optional=optional)


def declines(trial: Trial, plan: Plan) -> bool:
    """Whether the solver rejects a step on purpose, for whatever reason. Nothing says that it must take every step."""
    failure = trial.run(plan)[-1].failure
    return failure is not None and (failure.kind == "refused" or bool(failure.reasons))
