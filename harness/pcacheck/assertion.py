"""One call that judges a fit which the caller already has."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

import numpy as np

from .cases.collect import gather
from .checks.check import Trial
from .checks.verdict import judge
from .diagnose.diagnosis import with_cause
from .diagnose.experiments import Example, Experimenter
from .documents import Document
from .errors import InputError
from .model.dataset import Dataset
from .model.records import Result
from .report.assemble import case_record
from .solvers import worker
from .solvers.declaration import Conventions, Limits
from .solvers.protocol import OUTPUTS, Reply, SolverFailedError, UnknownOutputError, parse_reply
from .views.detail import result_lines
from .views.screen import Screen


def assert_pca(X: Any, **keywords: Any) -> Result:
    """Judges the outputs of a fit that you already have.

    Parameters
    ----------
    X
        The data, with one sample a row.
    **keywords
        Any of the outputs `components`, `variances`, `ratios`, `mean`, `scores`, `singular_values` and
        `noise_variance`, and any conventions, such as `accuracy="svd"` or `ddof=0`.

    Returns
    -------
    Result
        With the correct digits, any notes, and what was not judged.

    Raises
    ------
    AssertionError
        Unless the outputs are a right PCA of X.

    Examples
    --------
    >>> assert_pca([[0, 0], [2, 0], [4, 0]], components=[[1, 0]], variances=[4]).status
    'pass'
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
        outputs = worker.encode_outputs({key: value for key, value in keywords.items() if key not in stated})
        reply = parse_reply({"outputs": outputs}, "fit")
    except (UnknownOutputError, SolverFailedError) as error:
        raise InputError(str(error), "assert_pca") from None
    counts = [
        _count(key, values, conventions)
        for key, values in reply.outputs.items()
        if key not in ("mean", "noise_variance")
    ]
    if not counts or not min(counts):
        raise InputError("there is nothing to judge. Pass components, variances, ratios or scores.", "assert_pca")
    (entry,) = gather({"X": X}, {"k": 1})
    case = entry.build()
    case = replace(case, ks=(min(*counts, *case.X.shape),))
    if isinstance(truth := (dataset := Dataset.of(case)).truth_for(conventions), str):
        raise InputError(truth, "assert_pca")
    with np.errstate(all="ignore"):
        verdict = judge(Trial(truth, case.ks[0], conventions, lambda plan: [Reply(), reply]))
        identity = {"id": case.result_id(case.ks[0]), "case": case.id, "solver": "the fit"}
        no_solver = Experimenter(None, Limits())
        defects = [
            with_cause(Example(no_solver, dataset, verdict.trial, each, frozenset())) for each in verdict.defects
        ]
        result = verdict.result(defects, **identity)
    if result.status != "pass":
        raise AssertionError("\n".join(text for text, _ in result_lines(case_record(case, truth), result, Screen())))
    return result


def _count(key: str, values: Any, conventions: Conventions) -> int:
    """How many components an output holds."""
    if key not in ("components", "scores"):
        return int(values.size)
    in_columns = key == "scores" or conventions.axes == "columns"
    return int(values.shape[-1 if in_columns else 0]) if values.ndim > 1 else 1
