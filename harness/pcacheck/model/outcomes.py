"""What a check says about each of its claims: held, broken, or not judged."""

from __future__ import annotations

from dataclasses import KW_ONLY, dataclass
from typing import Any, Literal, NamedTuple

import numpy as np

from ..solvers.protocol import Failure
from .plans import Plan
from .records import TOTAL, Finding, Symptom
from .truth import Floats

_SYMPTOMS: dict[str, Symptom] = {"exception": "exception", "timeout": "hang"}


@dataclass(frozen=True, eq=False)
class Quantity:
    """What a script computes once the plan has run. Every form but `python` can be written in any language.

    entries: the output itself.            gram: the axes times their transpose.
    axis: axis `index`, with either sign.  along: axis `index` times `direction`.
    shape, real, finite: of the output.    answer: only that the plan runs to its end.
    entry: the one at the indices `at`.    magnitude: its absolute value.
    columns: the dot product of the two columns `at` of the scores.
    score: the one at `at`, which is expected to be its axis times `direction`, the centred row.
    not-finite: the first entry of the output shows that something is wrong.
    python: `output` is an expression. It may name the outputs, the results of steps, `rows` (the last input),
    `before` (a copy of that from before the call), and `first_` with the name of an output of the first fit.
    """

    form: Literal[
        "entries", "gram", "axis", "along", "shape", "real", "finite", "answer", "python",
        "entry", "magnitude", "columns", "score", "not-finite",
    ]  # fmt: skip
    output: str = ""
    index: int = 0
    direction: Floats | float = 0.0
    at: tuple[int, ...] = ()


@dataclass(frozen=True, eq=False)
class Claim:
    """After `plan`, `quantity` is within `allowance` of `expected`. All is in the solver's own units."""

    plan: Plan
    quantity: Quantity
    expected: Any = 0.0  # numbers, or an expression as for a `python` quantity
    allowance: Floats | float = 0.0
    _: KW_ONLY
    also: tuple[Any, ...] = ()  # as right as `expected`, where libraries define an output in several ways
    may_raise: bool = False  # whether rejecting the input is right too
    # For a `python` quantity: a broken claim on one number, for other languages and where `expected` is long.
    portable: Claim | None = None


def python(expression: str) -> Quantity:
    return Quantity("python", expression)


class Held(NamedTuple):
    usage: float = 0.0  # the error over its allowance
    part: str = ""  # which of the check's claims, where it has several


class Broken(NamedTuple):
    finding: Finding
    claim: Claim
    usage: float = TOTAL
    part: str = ""
    symptom: Symptom = "number"


class NotJudged(NamedTuple):
    reason: str
    part: str = ""


class Note(NamedTuple):
    """Worth knowing, and no defect."""

    finding: Finding


class Quality(NamedTuple):
    """How near an approximation comes, as log10 of what it misses. The gate fails when this rises."""

    missed: float


Outcome = Held | Broken | NotJudged | Note | Quality


def worst(usages: Any) -> float:
    """The largest, with NaN as the worst of all."""
    values = np.asarray(usages)
    found = float(values.max()) if values.size else 0.0
    return min(max(found, 0.0), TOTAL) if found == found else TOTAL


def broken(
    kind: str, message: str, claim: Claim, usage: float = TOTAL, error: float = 1.0, part: str = "", **more: Any
) -> Broken:
    size = min(float(error), 1.0) if error == error else 1.0
    return Broken(Finding(kind=kind, family="", message=message, ratio=usage, error=size, **more), claim, usage, part)


def note(kind: str, message: str, **more: Any) -> Note:
    return Note(Finding(kind=kind, family="", severity="note", message=message, **more))


def failed(failure: Failure, plan: Plan, call: str, part: str = "") -> Broken:
    """A call that gave no answer."""
    verb = {"timeout": "gave", "exception": "failed with"}.get(failure.kind, "failed because")
    kind, message = "timeout" if failure.kind == "timeout" else "crash", f"{call} {verb} {failure.message.rstrip('.')}."
    details: dict[str, Any] = {"detail": failure.detail or None, "exception": failure.exception or None}
    outcome = broken(kind, message, Claim(plan, Quantity("answer")), part=part, **details)
    return outcome._replace(symptom=_SYMPTOMS.get(failure.kind, "death"))


def malformed(name: str, values: Any, shape: tuple[int, ...], plan: Plan, source: str = "") -> Broken | None:
    """The faults that leave nothing to measure."""
    label = name.replace("_", " ") + source
    if values.shape != shape:
        message = f"The {label} should have shape {shape}, but have {values.shape}."
        return broken("wrong-shape", message, Claim(plan, Quantity("shape", name), shape))
    if values.dtype.kind == "c":
        message = f"The {label} are complex numbers, with imaginary parts up to {worst(np.abs(values.imag)):.2g}."
        return broken("complex-values", message, Claim(plan, Quantity("real", name)))
    if not np.isfinite(values).all():
        which = "NaN" if np.isnan(values).any() else "infinity"
        count = f"{np.count_nonzero(~np.isfinite(values))} of {values.size} values"
        message = f"The {label} hold {which} ({count}), though the true ones are finite."
        return broken("non-finite", message, Claim(plan, Quantity("finite", name)))
    return None
