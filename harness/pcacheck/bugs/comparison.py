"""A broken claim as a comparison of one number, the worst one, which any language can make in a line."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from ..model.outcomes import Claim
from .example import Example
from .literals import stated_tolerance


@dataclass(frozen=True)
class Expressions:
    """How a language spells arithmetic on plain arrays. Each is a format string."""

    absolute: str
    sign: str
    finite: str
    length: str  # as a floating-point number
    vector: str
    dot: str = "dot({}, {})"
    column: str = "column({}, {})"
    row: str = "{}[{}]"
    entry: str = "{}[{}][{}]"
    first_index: int = 0
    nan: str = "NaN"
    infinity: str = "Infinity"

    def number(self, value: float) -> str:
        return repr(float(value)).replace("nan", self.nan).replace("inf", self.infinity)

    def listed(self, values: Any, number: Callable[[float], str] | None = None) -> str:
        return self.vector.format(", ".join(map(number or self.number, np.ravel(values).tolist())))


class Comparison(NamedTuple):
    """The program sets the variables `returned` and, unless that is only told in words, `expected`."""

    returned: str
    right: str  # a condition
    expected: str = ""
    words: str = ""
    remark: str = ""  # says which number it is, where the expression does not


@dataclass(frozen=True)
class Outputs:
    """Expressions for a solver's outputs. Indices count from 0 and from the largest component, which is a row."""

    example: Example
    expressions: Expressions
    name: Callable[[str], str]
    as_declared: bool = True  # false where the program has undone the declared order and orientation already

    def entry(self, output: str, at: Sequence[int]) -> str:
        indices = [self._index(output, axis, index) for axis, index in enumerate(at)]
        template = self.expressions.entry if len(at) == 2 else "{}[{}]"
        return template.format(self.name(output), *(indices[::-1] if self._transposed(output) else indices))

    def line(self, output: str, axis: int, index: int) -> str:
        """A row for axis 0, and a column for axis 1."""
        template = self.expressions.column if bool(axis) != self._transposed(output) else self.expressions.row
        return template.format(self.name(output), self._index(output, axis, index))

    def _transposed(self, output: str) -> bool:
        return self.as_declared and output == "components" and self.example.verdict.trial.conventions.axes == "columns"

    def _index(self, output: str, axis: int, index: int) -> int:
        ascending = self.as_declared and self.example.verdict.trial.conventions.order == "ascending"
        if ascending and output not in ("mean", "data") and axis == int(output == "scores"):
            index = self.example.oriented(output).shape[axis] - 1 - index
        return index + self.expressions.first_index


def comparison(claim: Claim, outputs: Outputs, either: str = "||") -> Comparison | None:
    """None where the claim needs NumPy. `either` is the language's logical or."""
    claim, spell = claim.portable or claim, outputs.expressions
    form, output, at = claim.quantity.form, claim.quantity.output, claim.quantity.at
    if form in ("python", "real", "answer") or isinstance(claim.expected, str):
        return None
    if (values := outputs.example.oriented(output)) is None:
        return None

    def near(returned: str, expected: Any, allowed: Any = claim.allowance, also: Sequence[float] = ()) -> Comparison:
        differences = [f"returned - {each}" for each in ("expected", *map(spell.number, also))]
        bound = spell.number(stated_tolerance(allowed)[0])
        right = f" {either} ".join(f"{spell.absolute.format(each)} <= {bound}" for each in differences)
        if isinstance(expected, str):
            return Comparison(returned, right, expected)
        # Digits far below the allowance are only rounding, and would turn a 0 into 5.5e-17.
        places = 3 - math.floor(math.log10(np.max(allowed) or 1))
        return Comparison(returned, right, spell.number(round(float(expected), places) + 0.0))

    def along(index: int) -> str:
        return spell.dot.format(outputs.line("components", 0, index), spell.listed(claim.quantity.direction))

    match form:
        case "entry":
            return near(outputs.entry(output, at), claim.expected)
        case "magnitude":
            return near(spell.absolute.format(outputs.entry(output, at)), claim.expected)
        case "score":
            remark = "A score is the centred row along the library's own axis."
            return near(outputs.entry(output, at), along(at[1]))._replace(remark=remark)
        case "along":
            return near(along(claim.quantity.index), 0.0)._replace(remark="It is orthogonal to another true axis.")
        case "columns":
            product = spell.dot.format(*(outputs.line(output, 1, index) for index in at))
            return near(product, claim.expected)._replace(remark="Whitened scores have unit covariance.")
        case "gram":
            at = _largest(np.abs(values @ values.T - np.eye(len(values))))
            return near(spell.dot.format(*(outputs.line(output, 0, index) for index in at)), at[0] == at[1])
        case "axis":  # either sign is right, so its largest entry is made positive
            index, pivot = claim.quantity.index, int(np.abs(claim.expected).argmax())
            true = claim.expected * np.sign(claim.expected[pivot])
            (place,) = _largest(np.abs(values[index] * np.copysign(1, values[index, pivot]) - true))
            sign = spell.sign.format(outputs.entry(output, (index, pivot)))
            remark = f"Axis {index + 1} is furthest off in entry {place + 1}. Either sign of the axis is right."
            return near(f"{outputs.entry(output, (index, place))} * {sign}", true[place])._replace(remark=remark)
        case "entries" if values.shape == np.shape(claim.expected):
            allowed = np.broadcast_to(claim.allowance, values.shape)
            at = _largest(np.min([np.abs(values - each) for each in (claim.expected, *claim.also)], axis=0) / allowed)
            return near(outputs.entry(output, at), claim.expected[at], allowed[at], [x[at] for x in claim.also])
        case "finite":
            entry = outputs.entry(output, _largest(~np.isfinite(values)))
            return Comparison(entry, spell.finite.format("returned"), words="a finite number")
        case "not-finite":
            entry = outputs.entry(output, (0,) * values.ndim)
            return Comparison(entry, "!" + spell.finite.format("returned"), words="an error, or NaN")
        case "shape" if values.ndim == len(claim.expected):
            axis = int(values.shape[0] == claim.expected[0])
            line = outputs.line(output, 1 - axis, 0) if values.ndim == 2 else outputs.name(output)
            return near(spell.length.format(line), claim.expected[axis], 0.0)
    return None


def _largest(values: Any) -> tuple[int, ...]:
    return tuple(int(index) for index in np.unravel_index(np.argmax(values), np.shape(values)))
