"""The same values, stored in other ways."""

from __future__ import annotations

from collections.abc import Iterator

from ..model.outcomes import NotJudged, Outcome
from ..model.plans import Input, fit, new
from .check import Trial, check
from .variants import judge_variant

# For each of the worker's layouts.
STORED = {
    "C": "in row-major order",
    "F": "in column-major order",
    "strided": "as a strided view",
    "padded-rows": "as the first columns of a wider array",
    "padded-columns": "as the first rows of a longer column-major array",
    "negative-strides": "as a view with negative strides",
    "byte-swapped": "in the other byte order",
    "boolean": "as Booleans",
    "read-only": "in a read-only array",
    "reused": "in a buffer that is used again",
    "frame": "in a data frame",
    "sparse": "as a sparse matrix",
    "sparse-columns": "as a sparse matrix by columns",
    "sparse-array": "as a sparse array",
    "sparse-stored-zeros": "as a sparse matrix with stored zeros",
    "sparse-duplicates": "as a sparse matrix with duplicate entries",
    "sparse-coordinates": "as sparse coordinates with duplicate entries",
    "sparse-unsorted": "as a sparse matrix with unsorted indices",
}


@check("layout", needs=("layout",), behaviour=True)
def check_layout(trial: Trial) -> Iterator[Outcome]:
    yield from _stored(trial, ["F" if trial.truth.X.flags.c_contiguous else "C", "strided"], "layout-dependent")


@check(
    "input-forms", ("decomposition", "input", "layout"), since=2, needs=("read-only",), behaviour=True, many_fits=True
)
def check_input_forms(trial: Trial) -> Iterator[Outcome]:
    if not trial.conventions.overwrites:
        yield from _stored(trial, ["read-only"], "layout-dependent")
    yield from _stored(trial, ["padded-rows", "padded-columns"], "layout-dependent")
    # Libraries often decline these, each in its own words.
    unusual, X = ["negative-strides", "byte-swapped", "frame"], trial.truth.X
    if X.dtype.kind != "f" and X.min() >= 0 and X.max() <= 1:
        unusual.append("boolean")
    yield from _stored(trial, unusual, "layout-dependent", optional=True)


@check("sparse", needs=("sparse",), behaviour=True)
def check_sparse(trial: Trial) -> Iterator[Outcome]:
    yield from _sparse(trial, ["sparse", "sparse-columns"])


@check("sparse-forms", ("decomposition", "sparse"), since=2, needs=("sparse-array",), behaviour=True, many_fits=True)
def check_sparse_forms(trial: Trial) -> Iterator[Outcome]:
    yield from _sparse(trial, ["sparse-array", "sparse-stored-zeros", "sparse-duplicates", "sparse-unsorted"])
    if trial.conventions.sparse is not False:  # to take sparse input is to take it by rows and by columns
        yield from _stored(trial, ["sparse-coordinates"], "sparse-dependent", optional=True)


def _sparse(trial: Trial, layouts: list[str]) -> Iterator[Outcome]:
    if trial.conventions.sparse is False:
        yield NotJudged("it declares sparse: false")
    else:
        yield from _stored(trial, layouts, "sparse-dependent", optional=not trial.conventions.sparse)


def _stored(trial: Trial, layouts: list[str], kind: str, optional: bool = False) -> Iterator[Outcome]:
    offered = trial.offers | {"C", "F", "strided"}  # those three come with the feature `layout`
    for layout in (each for each in layouts if each in offered):
        data, circumstance = Input(layout=layout), f"On the same values {STORED[layout]}"
        yield judge_variant(trial, (new(trial.k), fit(data)), kind, circumstance, layout, data=data, optional=optional)
