"""issue.md, ready to paste into a library's tracker."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ..model.catalog import page
from ..report.assemble import case_record
from ..report.model import SIGNATURE, Problem
from ..solvers.registry import Solver
from ..text import listed, one_line, printable
from ..views.detail import beyond, side_by_side
from ..views.markdown import escaped, fenced, prose, table
from .candidate import FEW_CELLS
from .evidence import Evidence
from .example import Example
from .literals import input_file, literal

_MOST_BYTES = 65_000  # GitHub takes 65,536 characters, and the signature's checksum is still to come
_MOST_VERSIONS = 20


@dataclass(frozen=True)
class Issue:
    solver: Solver
    problem: Problem
    example: Example
    versions: Mapping[str, str]

    def text(self, evidence: Evidence, right: Sequence[str], own_data: bool) -> str:
        """`right` are the solvers that pass on the same input."""
        candidate, trigger = self.example.candidate, self.problem.trigger
        place = f", in `{input_file(self.example.case.X)}`" if candidate.in_a_file else ""
        opening = [
            *self._heading(self.problem.title),
            "> **Before you share this:** the input holds values from your own data." if own_data else "",
            f"{escaped(self.example.finding.message)} The input is {candidate.in_words()}{place}.",
            f"**When it happens:** {escaped(trigger.sentence)}" if trigger else "",
            "## To reproduce",
        ]
        peers = f"On the same input, these are right: {escaped(listed(right))}."
        closing = [
            *self._values(),
            peers if right else "No other solver that was tried is shown to be right on this input.",
            *self._cause(escaped(self.example.finding.evidence or "")),
            *self._versions(),
        ]
        whole = _joined([*opening, *self._script(evidence, inline=True), *closing])
        if len(whole.encode(errors="backslashreplace")) <= _MOST_BYTES:
            return whole
        return _joined([*opening, *self._script(evidence, inline=False), *closing])

    def without_data(self) -> str:
        """Has no number, and no word of the solver's, that the input could have shaped."""
        finding, symptom = self.example.finding, page(self.example.finding.kind)
        calls = ", ".join(f"`{step.operation}`" for step in self.example.broken.claim.plan if step.operation != "new")
        return _joined(
            [
                *self._heading(f"{self.solver.id} {symptom.title}"),
                prose(symptom.what),
                f"The input is {self.example.candidate.in_words(values=False)}. The calls are: {calls}.",
                f"It raises {escaped(finding.exception)}." if finding.exception else beyond(finding),
                "The input is private, and no made-up input that was tried shows the defect. "
                "So the input and all that was computed from it are left out.",
                *self._cause(""),
                *self._versions(),
            ]
        )

    def _heading(self, title: str) -> list[str]:
        return [f"# {escaped(title)}\n<!-- {SIGNATURE} -->"]

    def _script(self, evidence: Evidence, inline: bool) -> list[str]:
        command = fenced(printable(evidence.command[:2000]), "sh") if evidence.command else ""
        if not evidence.public_text:
            few = self.example.truth.n * self.example.truth.p <= FEW_CELLS and not self.example.candidate.sparse
            requests = f"`{evidence.name}` holds the calls and the input, bit for bit, as requests to the adapter:"
            return [fenced(literal(self.example.truth.X)) if few else "", requests, command]
        if evidence.status is None:
            ending = "does not end"
        else:
            ending = f"exits with {evidence.status}" if evidence.status > 0 else f"dies of signal {-evidence.status}"
        names = listed(map(escaped, self.solver.declaration.env))
        return [
            fenced(printable(evidence.public_text), evidence.language)
            if inline
            else f"The script is too long to stand here. It is attached as `{evidence.name}`.",
            "In a project that has the library, it was run with:" if command else "",
            command,
            f"These environment variables were set: {names}." if names else "",
            f"It {ending} while the defect exists, and exits with 0 once it is mended. It prints:",
            fenced(printable(evidence.output)),
        ]

    def _values(self) -> list[str]:
        example, declaration = self.example, self.solver.declaration
        if example.broken.symptom != "number":
            return []
        exact = example.truth.route == "50-digits"
        proof = "to 50 digits" if exact else "to within a bound that the allowance includes,"
        accuracy = f"{example.result.accuracy} accuracy in {declaration.precision_of(example.truth.precision)}"
        # The table is of the plain fit, which says nothing about a defect of other calls.
        tabled = example.finding.family in ("decomposition", "ratios")
        restated = (declaration.values, declaration.ddof, declaration.ratios) != ("variances", 1, "fraction")
        restated |= declaration.decomposes == "raw" or declaration.standardizes or example.truth.weights is not None
        return [
            "## Expected and returned",
            table(side_by_side(case_record(example.case, example.truth), example.result)) if tabled else "",
            "The script prints the library's own numbers. The text restates them as variances over n - 1, "
            "and ratios as fractions."
            if restated
            else "",
            f"The true values are proved {proof} from the input's exact bytes. "
            f"The allowance for rounding is that of {accuracy}. {beyond(example.finding)}",
        ]

    def _cause(self, evidence: str) -> list[str]:
        """A fix is advised only for a cause that was confirmed."""
        if not self.example.finding.cause:
            return []
        cause = page(self.example.finding.cause)
        return ["## Cause", f"It {cause.title}. {evidence} {prose(cause.why)}", "## Usual fix", prose(cause.fix)]

    def _versions(self) -> list[str]:
        shown = list(self.versions.items())[-_MOST_VERSIONS:]
        return ["## Versions", "\n".join(f"- {escaped(one_line(f'{name}: {value}', 120))}" for name, value in shown)]


def _joined(parts: Sequence[str]) -> str:
    return "\n\n".join(part.strip() for part in parts if part) + "\n"
