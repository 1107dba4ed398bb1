"""More threads change nothing but rounding."""

from __future__ import annotations

from collections.abc import Iterator

from ..model.outcomes import Outcome
from .check import Trial, check
from .variants import judge_variant

_THREADS = 3  # few block sizes and shapes divide by three


@check("threads", since=2, needs=("threads",), behaviour=True)
def check_threads(trial: Trial) -> Iterator[Outcome]:
    yield judge_variant(trial, trial.fit_plan(threads=_THREADS), "thread-dependent", f"With {_THREADS} threads")
