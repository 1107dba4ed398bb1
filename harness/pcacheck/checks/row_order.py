"""A PCA is a function of the set of rows."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ..cases.matrix import Matrix
from ..model.outcomes import Outcome
from ..model.plans import Input, fit, new
from .check import Trial, check
from .variants import judge_variant


def shuffled(X: Matrix) -> Matrix:
    return np.asarray(X[np.random.RandomState(0).permutation(len(X))], order="C" if X.flags.c_contiguous else "F")


@check("row-order", behaviour=True)
def check_row_order(trial: Trial) -> Iterator[Outcome]:
    data = Input(shuffled, reorders=True)
    plan, circumstance = (new(trial.k), fit(data)), "On the same rows in another order"
    yield judge_variant(trial, plan, "row-order-dependent", circumstance, data=data)
