"""Input that has no PCA is rejected, or its answer shows that."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ..cases.matrix import Matrix
from ..model.outcomes import Claim, Held, NotJudged, Outcome, Quantity, broken, failed, note, python
from ..model.plans import Input, fit, new
from .check import Trial, check


def with_nan(X: Matrix) -> Matrix:
    X = np.array(X, dtype=float)
    X[len(X) // 2, -1] = np.nan
    return X


def with_infinity(X: Matrix) -> Matrix:
    X = np.array(X, dtype=float)
    X[len(X) // 2, -1] = np.inf
    return X


@check("bad-input", (), since=2, tag="bad-input")
def check_bad_input(trial: Trial) -> Iterator[Outcome]:
    if trial.conventions.imputes:
        yield NotJudged("it declares that it imputes")
    elif "lists" in trial.offers and "non-finite" not in trial.offers:
        yield NotJudged("the adapter takes only finite numbers")
    else:
        yield _judged(trial, Input(with_nan), "NaN")
        yield _judged(trial, Input(with_infinity), "infinity")
    most = min(trial.truth.X.shape)
    if not (answer := trial.fitted(trial.fit_plan(most + 1), most)).reply.failure and answer.returned_count:
        shape = f"{trial.truth.n} x {trial.truth.p}"
        yield note(
            "impossible-k",
            f"It accepts k = {most + 1} on {shape} data, and returns {answer.returned_count} components.",
        )


def _judged(trial: Trial, data: Input, what: str) -> Outcome:
    answer, part = trial.fitted((new(trial.k), fit(data))), what.lower()
    if failure := answer.reply.failure:
        if failure.kind in ("exception", "refused"):
            return Held(0.0, part)
        fault = failed(failure, answer.plan, f"With one {what} in the input, the fit", part)
        return fault._replace(claim=replace(fault.claim, may_raise=True))
    # A mean that is not finite is no warning to someone who reads only the axes and the variances.
    outputs = {name: values for name, values in answer.raw.items() if name != "mean"}
    if not outputs or not all(values.size and np.isfinite(values).all() for values in outputs.values()):
        return Held(0.0, part)
    finite = " and ".join(f"np.isfinite({name}).all()" for name in outputs)
    message = f"With one {what} in the input, it returns finite numbers as if nothing were wrong."
    portable = Claim(answer.plan, Quantity("not-finite", next(iter(outputs))), may_raise=True)
    claim = Claim(answer.plan, python(f"float({finite})"), 0.0, may_raise=True, portable=portable)
    return broken("non-finite-input-hidden", message, claim, part=part, declaration="imputes: true")
