"""One call that judges a fit which the caller already has."""

from __future__ import annotations

from typing import Any

import numpy as np

from .cases.collect import gather
from .documents import Document
from .errors import InputError
from .judge.exam import family_of
from .judge.records import Result
from .judge.trace import Fit, Trace
from .judge.verdict import judge
from .report.assemble import case_record
from .runner.subjects import Subject
from .solvers import worker
from .solvers.declaration import Conventions
from .solvers.protocol import OUTPUTS, SolverFailedError, UnknownOutputError, parse_reply
from .views.detail import result_lines
from .views.screen import Screen


def assert_pca(X: Any, **keywords: Any) -> Result:
    """Raises AssertionError unless the outputs are a right PCA of X, and otherwise returns the result.

    The keywords are any of `components`, `variances`, `ratios`, `mean`, `scores`, `singular_values` and
    `noise_variance`, and any conventions, such as `accuracy="svd"` or `ddof=0`.
    """
    __tracebackhide__ = True
    # `ratios` and `scores` name both an output and a convention; a convention is a word.
    stated = {
        key: value
        for key, value in keywords.items()
        if key in Conventions.model_fields and (key not in OUTPUTS or isinstance(value, str))
    }
    conventions = Document("assert_pca", None).parse(Conventions, stated)
    try:
        reply = parse_reply(worker.reply_with({key: keywords[key] for key in keywords.keys() - stated}), "fit")
    except (UnknownOutputError, SolverFailedError) as error:
        raise InputError(str(error), "assert_pca") from None
    counts = [
        np.shape(values)[-1 if key == "scores" or (key, conventions.axes) == ("components", "columns") else 0]
        if values.ndim > 1 and key in ("components", "scores")
        else values.size
        if family_of(key) != "scores" and key != "components"
        else 1
        for key, values in reply.outputs.items()
        if key not in ("mean", "noise_variance")
    ]
    if not counts or not min(counts):
        raise InputError("there is nothing to judge. Pass components, variances, ratios or scores.", "assert_pca")
    (entry,) = gather({"X": X}, {"k": "all"})
    case = entry.build()
    subject = Subject.of(case.X).seen_by(conventions)
    if isinstance(subject, str):
        raise InputError(subject, "assert_pca")
    fit = Fit(subject.truth, min(*counts, *case.X.shape), reply)
    result = judge(Trace(fit, conventions), id=case.result_id(fit.k), case=case.id, solver="the fit")
    if result.status != "pass":
        raise AssertionError(
            "\n".join(text for text, _ in result_lines(case_record(case, fit.truth), result, Screen()))
        )
    return result
