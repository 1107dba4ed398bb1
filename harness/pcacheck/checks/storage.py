"""The same values, stored in other ways."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from ..model.outcomes import NotJudged, Outcome
from ..model.plans import Input, fit, new
from .check import Trial, check
from .variants import judge_variant


@check("layout", needs=("layout",), behaviour=True)
def check_layout(trial: Trial) -> Iterator[Outcome]:
    other = {"F": "in column-major order"} if trial.truth.X.flags.c_contiguous else {"C": "in row-major order"}
    yield from _stored(trial, other | {"strided": "as a strided view"}, "layout-dependent")


@check("input-forms", ("decomposition", "input", "layout"), since=2, needs=("read-only",), behaviour=True)
def check_input_forms(trial: Trial) -> Iterator[Outcome]:
    if not trial.conventions.overwrites:
        yield from _stored(trial, {"read-only": "in a read-only array"}, "layout-dependent")
    if "frame" in trial.offers:
        yield from _stored(trial, {"frame": "in a data frame"}, "layout-dependent", optional=True)


@check("sparse", needs=("sparse",), behaviour=True)
def check_sparse(trial: Trial) -> Iterator[Outcome]:
    yield from _sparse(trial, {"sparse": "as a sparse matrix", "sparse-columns": "as a sparse matrix by columns"})


@check("sparse-forms", ("decomposition", "sparse"), since=2, needs=("sparse-array",), behaviour=True)
def check_sparse_forms(trial: Trial) -> Iterator[Outcome]:
    forms = {
        "sparse-array": "as a sparse array",
        "sparse-stored-zeros": "as a sparse matrix with stored zeros",
        "sparse-duplicates": "as a sparse matrix with duplicate entries",
        "sparse-unsorted": "as a sparse matrix with unsorted indices",
    }
    yield from _sparse(trial, forms)


def _sparse(trial: Trial, forms: Mapping[str, str]) -> Iterator[Outcome]:
    if trial.conventions.sparse is False:
        yield NotJudged("it declares sparse: false")
    else:
        offered = {layout: words for layout, words in forms.items() if layout in trial.offers}
        yield from _stored(trial, offered, "sparse-dependent", optional=not trial.conventions.sparse)


def _stored(trial: Trial, forms: Mapping[str, str], kind: str, optional: bool = False) -> Iterator[Outcome]:
    for layout, words in forms.items():
        data = Input(layout=layout)
        plan = (new(trial.k), fit(data))
        yield judge_variant(trial, plan, kind, f"On the same values {words}", layout, data=data, optional=optional)
