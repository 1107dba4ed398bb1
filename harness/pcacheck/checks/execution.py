"""The plain fit gives an answer, or declines on purpose."""

from __future__ import annotations

from collections.abc import Iterator

from ..cases.matrix import is_sparse
from ..model.outcomes import Held, NotJudged, Outcome, failed, note
from ..solvers.protocol import Failure
from .check import Trial, check

# From here on, a few square matrices of the longer side fill a gigabyte, and running out of memory is no surprise.
_LONG_SIDE = 5000


@check("execution", follows=())
def check_execution(trial: Trial) -> Iterator[Outcome]:
    answer, (n, p) = trial.answer, trial.truth.X.shape
    failure = answer.reply.failure
    if failure is None and not answer.reply.outputs:
        failure = Failure("garbage", "its reply holds no output")
    if failure is None:
        yield Held()
    elif _is_too_large(failure, max(n, p)):
        limit = f"limits: {{{'max_rows' if n > p else 'max_columns'}: {_LONG_SIDE}}}"
        message = failure.message
        if failure.kind == "timeout":
            message = f"it held {failure.resident / 2**20:,.0f} MB, and gave {message}"
        yield NotJudged(f"{message} on {n:,} x {p:,} data")
        yield note("out-of-memory", f"On {n:,} x {p:,} data {message}.", declaration=limit)
    elif answer.is_refusal(failure):
        yield NotJudged(failure.message)
    elif failure.kind == "exception" and is_sparse(trial.truth.X) and not trial.conventions.sparse:
        yield NotJudged(f"it does not take sparse input: {failure.message}")
    else:
        yield failed(failure, answer.plan, "The fit")


def _is_too_large(failure: Failure, side: int) -> bool:
    """A solver that holds a square matrix of the longer side is slow for a reason. One that holds none hangs."""
    square = failure.kind == "timeout" and failure.resident >= 8 * side**2
    return side >= _LONG_SIDE and (failure.kind == "memory" or square)
