"""A program in a command adapter's language: the adapter's own calls to the library, the input, and one comparison."""

from __future__ import annotations

import re
import textwrap
from typing import Any

import numpy as np

from ..model.outcomes import Claim
from ..model.plans import Input, Settings, Step
from ..runner.auditor import Auditor
from .adapter import Adapter
from .candidate import FEW_CELLS, MOST_CELLS
from .comparison import Comparison, Outputs, comparison
from .example import Example

_MOST_LISTED = 40 * MOST_CELLS  # compilers take minutes over much more
_CALLS = ("transform", "inverse_transform")


class _NotExpressibleError(Exception):
    """The claim needs something that plain arrays and the starter's calls do not have."""


def program(adapter: Adapter, auditor: Auditor, example: Example) -> str | None:
    try:
        with np.errstate(all="ignore"):
            return _Program(adapter, auditor, example).text()
    except _NotExpressibleError:
        return None


class _Program:
    def __init__(self, adapter: Adapter, auditor: Auditor, example: Example) -> None:
        self.head, self.language, self.auditor, self.example = adapter.head, adapter.language, auditor, example
        self.lines: list[str] = []
        self.variables: list[str] = []
        self.inputs: dict[Input, str] = {}
        self.results: dict[str, str] = {}  # the variable that holds the last `model`, `scores` and `data`

    def text(self) -> str:
        language, claim = self.language, self.example.broken.claim
        if claim.quantity.form == "answer":
            self.lines.append(language.say.format("expected: an answer"))
            self._steps(claim)
            self.lines.append(language.say.format("returned: an answer"))
        else:
            self._steps(claim)
            self._compare(comparison(claim, Outputs(self.example, language.expressions, self._output)))
        words = re.findall(r"\w+", "\n".join(line for line in self.lines if not line.startswith(language.comment)))
        unused = [language.unused.format(name) for name in self.variables if words.count(name) == 1]
        body = textwrap.indent("\n".join(filter(None, [*self.lines, *unused])), language.indent)
        # The adapter may have functions of its own with these names.
        own = {name: f"{name}_of" if re.search(rf"\b{name}\b", self.head) else name for name in language.helpers}
        helpers = "".join(f"{source}\n\n" for name, source in language.helpers.items() if name in words)
        for name, free in own.items():
            helpers, body = (re.sub(rf"\b{name}\b", free, part) for part in (helpers, body))
        return language.frame.format(head=language.prepared(self.head, body), helpers=helpers, body=body) + "\n"

    def _compare(self, compared: Comparison | None) -> None:
        if compared is None:
            raise _NotExpressibleError
        language = self.language
        self.lines.append(f"{language.comment} {compared.remark}" if compared.remark else "")
        self.lines.append(language.number.format(name="returned", value=compared.returned))
        if compared.expected:
            self.lines.append(language.number.format(name="expected", value=compared.expected))
            self.lines.append(language.show.format(label="expected", name="expected"))
        else:
            self.lines.append(language.say.format(f"expected: {compared.words}"))
        self.lines.append(language.show.format(label="returned", name="returned"))
        self.lines.append(language.exit.format(right=compared.right))

    def _output(self, name: str) -> str:
        return self.results.get(name) or self.language.output(self.results["model"], name)

    def _steps(self, claim: Claim) -> None:
        settings = Settings(None)
        for at, step in enumerate(claim.plan):
            if step.model != "model" or step.operation not in ("new", "fit", "read", *_CALLS):
                raise _NotExpressibleError
            later = {each.operation for each in claim.plan[at + 1 :]}
            if step.settings:
                settings, self.results = step.settings, {}
            elif step.operation == "fit":
                self._fit(step, settings, self._variable("earlier" if "fit" in later else "model"), claim.may_raise)
            elif step.operation in _CALLS:
                data = self._input(step.data) if step.data else self.results["scores"]
                self.results[step.name] = name = self._variable(step.name)
                fields = {"name": name, "operation": step.operation, "model": self.results["model"], "data": data}
                self.lines.append(self.language.call.format(**fields))

    def _fit(self, step: Step, settings: Settings, name: str, may_raise: bool) -> None:
        language, sent = self.language, self.auditor.caller.settings(settings)
        template = language.fit_or_end if may_raise else language.fit
        needs = {"{k}": True, "{whiten}": settings.whiten, "{weights}": step.weighted}
        unknown = settings.k is None or settings.fraction or settings.threads
        if unknown or any(needed and place not in template for place, needed in needs.items()):
            raise _NotExpressibleError
        assert step.data
        fields = {
            "data": self._input(step.data),
            "whiten": str(settings.whiten).lower(),
            "weights": language.expressions.listed(self.example.truth.weights) if step.weighted else "nil",
            "earlier": self.results.get("model", "nil"),
            "options": language.options(sent["options"]),
            "noise": sent["noise"] % (2**31 - 1),  # as R's adapter reduces it
        }
        self.lines.append(template.format(model=name, k=settings.k, **fields))
        self.results = {"model": name}

    def _variable(self, name: str) -> str:
        free = name if name not in self.variables else f"{name}{len(self.variables)}"
        self.variables.append(free)
        return free

    def _input(self, data: Input) -> str:
        if data.layout:
            raise _NotExpressibleError
        if data not in self.inputs:
            values = data.of(self.example.truth.X).astype(np.float64)
            self.inputs[data] = name = self._variable("x" if data == Input() else "other")
            if data != Input() or values.size <= FEW_CELLS or not self._generate(values):
                self.lines.append(self._matrix(name, values))
        return self.inputs[data]

    def _generate(self, values: Any) -> bool:
        """Writes the input as a loop, if one in double precision gives these very values."""
        candidate, language = self.example.candidate, self.language
        made = np.tile(candidate.rows, (candidate.tile, 1)) * candidate.scale + candidate.shift
        if not np.array_equal(made, values) or bool(candidate.pattern) == (candidate.tile > 1):
            return False
        if candidate.pattern:
            cell = language.real.format(candidate.pattern.cell.replace("%", language.remainder))
        else:
            self.lines.append(self._matrix("rows", candidate.rows.astype(np.float64)))
            cell = language.tiled.format(count=len(candidate.rows))
        cell += f" * {language.expressions.number(candidate.scale)}" if candidate.scale != 1 else ""
        cell += f" + {language.expressions.number(candidate.shift)}" if candidate.shift else ""
        self.lines.append(language.generated.format(n=values.shape[0], p=values.shape[1], cell=cell))
        return True

    def _matrix(self, name: str, values: Any) -> str:
        if values.size > _MOST_LISTED:
            raise _NotExpressibleError
        language, number = self.language, self.language.exact or self.language.expressions.number
        row = language.row or language.expressions.vector
        rows = [row.format(", ".join(map(number, each))) for each in values.tolist()]
        separator = ", " if sum(map(len, rows)) < 80 else f",\n{language.indent[:4] or '  '}"
        return language.matrix.format(name=name, rows=separator.join(rows))
