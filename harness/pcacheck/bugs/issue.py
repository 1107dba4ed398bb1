"""issue.md, ready to paste into a library's tracker."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from ..model.catalog import page
from ..report.assemble import case_record
from ..report.model import SIGNATURE
from ..report.problems import title
from ..solvers.registry import Solver
from ..text import listed, printable
from ..views.detail import beyond, side_by_side
from ..views.markdown import escaped, fenced, prose, table
from .evidence import Evidence
from .literals import INPUT_FILE, MOST_CELLS, literal
from .shrink import Example

OWN_DATA = "The input still holds values from your own data. Check that you may share them."
_PATH = re.compile(r"""(?<![\w/:.)\]])(?:file://|~)?(?:/[^\s/'"`:,()]+)+/(?=[^\s/])""")


def without_paths(text: str) -> str:
    return _PATH.sub("", text)


def issue(
    solver: Solver,
    example: Example,
    evidence: Evidence,
    right: Sequence[str],
    versions: Mapping[str, str],
    own_data: bool,
) -> str:
    finding, candidate, result = example.finding, example.candidate, example.result
    large = candidate.rows.size > MOST_CELLS
    parts = [
        f"# {escaped(title(solver.id, finding.kind, finding.cause))}\n<!-- {SIGNATURE} -->",
        f"> **Before you share this:** {OWN_DATA}" * own_data,
        f"{escaped(without_paths(finding.message))} The input is {candidate.in_words()}"
        + f", in `{INPUT_FILE}`" * large
        + ".",
        "## To reproduce",
    ]
    if evidence.public_text:
        parts += [
            fenced(printable(evidence.public_text), evidence.language),
            "It exits with 1 while the defect exists. It prints:",
            fenced(printable(without_paths(evidence.output))),
        ]
    else:
        parts += [
            "" if large else fenced(literal(example.case.X)),
            f"`{evidence.name}` holds that input bit for bit, as a request to the adapter:",
            fenced(printable(without_paths(evidence.command)), "sh"),
        ]
    if result.status == "fail":
        parts += [
            "## Expected and returned",
            table(side_by_side(case_record(example.case, example.dataset.truth), result)),
        ]
        accuracy = f"{result.accuracy} accuracy in {solver.declaration.precision or example.dataset.truth.precision}"
        parts.append(
            "The true values are proved to 50 digits from the input's exact bytes. "
            f"The allowance for rounding is that of {accuracy}. {beyond(finding)}"
        )
    parts.append(
        f"On the same input, these are right: {escaped(listed(right))}."
        if right
        else "No other solver that was tried is shown to be right on this input."
    )
    if finding.cause:
        parts += [
            "## Cause",
            f"It {page(finding.cause).title}. {escaped(finding.evidence)} {prose(page(finding.cause).why)}",
        ]
    parts += ["## Usual fix", prose(page(finding.cause or finding.kind).fix)]
    parts += [
        "## Versions",
        "\n".join(f"- {escaped(name)}: {escaped(without_paths(value))}" for name, value in versions.items()),
    ]
    return "\n\n".join(filter(None, parts)) + "\n"
