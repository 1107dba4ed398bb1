"""One result in full: its numbers side by side, and what is said of them."""

from __future__ import annotations

import shlex
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ..model.catalog import page
from ..model.records import TOTAL, Finding, Number, Result
from ..model.wording import digits_for
from ..report.model import CaseRecord
from ..text import listed, number
from . import coverage, digest
from .screen import Line, Screen, aligned

BLANK: Line = ("", "")
PLAIN_FIT = ("decomposition", "ratios", "sign")  # the checks whose findings are about the numbers in the table
_WRONG_OUTPUT = {"wrong-variance": "variances", "negative-variance": "variances", "wrong-ratio": "ratios"}
_WRONG_OUTPUT |= {"wrong-subspace": "axes"}
_SINGULAR = {"variances": "variance", "ratios": "ratio", "axes": "axis", "lengths": "length"}


class Column(NamedTuple):
    name: str
    cells: list[str]
    wrong: list[int]  # components, counted from 1


def columns(case: CaseRecord, result: Result, most: int = 12) -> list[Column]:
    """The first few components, or those around the first that has a finding."""
    wrong, picture = _wrong(result), result.picture
    at = next((finding.components[0] for finding in result.findings if finding.components), 1) - 1
    start = max(min(at - most // 2, result.k - most), 0)
    places = range(start, min(start + most, result.k))
    found = [Column("", [str(place + 1) for place in places], [])]

    def add(name: str, values: Sequence[Number], digits: int, output: str = "") -> None:
        cells = [number(values[place], digits) if place < len(values) else "" for place in places]
        found.append(Column(name, cells, sorted(wrong.get(output, ()))))

    for output, true, returned, least in (
        ("variances", result.expected_variances or case.variances, result.variances, 8),
        ("ratios", result.expected_ratios or case.ratios, result.ratios, 6),
    ):
        digits = max([least, *(_digits_apart(true, returned, each - 1) for each in wrong.get(output, ()))])
        if returned or output == "variances":
            add(f"true {_SINGULAR[output]}", true, digits)
        if returned:
            add(f"returned {_SINGULAR[output]}", returned, digits, output)
    lengths = picture.lengths if picture else []
    if result.angles:
        void = {place for place, length in enumerate(lengths) if length == 0}
        angles: list[Number] = ["no direction" if at in void else x for at, x in enumerate(result.angles)]
        add("axis off by (degrees)", angles, 3, "axes")
    if wrong.get("lengths"):
        digits = max([8, *(_digits_apart([1.0] * len(lengths), lengths, each - 1) for each in wrong["lengths"])])
        add("axis length", lengths, digits, "lengths")
    if remarks := _remarks(result, wrong):
        found.append(Column("remark", ["; ".join(remarks.get(place + 1, ())) for place in places], []))
    return found


def side_by_side(case: CaseRecord, result: Result, most: int = 12) -> list[list[str]]:
    """A header, and a row for each component."""
    return [list(row) for row in zip(*([each.name, *each.cells] for each in columns(case, result, most)), strict=True)]


def table_remark(result: Result, most: int = 12) -> str:
    sentences = [f"The table has {most} of the {result.k} components."] if result.k > most else []
    if result.defects and not any(finding.family in PLAIN_FIT for finding in result.defects):
        sentences.append("These numbers are of the plain fit. The defect lies in another output or call.")
    return " ".join(sentences)


def _digits_apart(true: Sequence[Number], returned: Sequence[Number], at: int) -> int:
    """So that a wrong number never reads the same as the true one."""
    pair = [values[at] for values in (true, returned) if at < len(values)]
    return digits_for(float(pair[0]), float(pair[1])) if len(pair) == 2 else 0


def _wrong(result: Result) -> dict[str, set[int]]:
    wrong = defaultdict[str, set[int]](set)
    for finding in (*result.defects, *result.masked):
        if finding.family in PLAIN_FIT and finding.kind in _WRONG_OUTPUT:
            wrong[_WRONG_OUTPUT[finding.kind]].update(finding.components)
    if picture := result.picture:
        for output, components in picture.wrong.items():
            wrong[output].update(components)
    return wrong


def _remarks(result: Result, wrong: dict[str, set[int]]) -> dict[int, list[str]]:
    remarks = defaultdict[int, list[str]](list)
    for component in sorted(set().union(*wrong.values())):
        names = [name for output, name in _SINGULAR.items() if component in wrong.get(output, ())]
        remarks[component].append(f"wrong {listed(names)}")
    for finding in (each for each in result.findings if each.family in PLAIN_FIT):
        if finding.kind == "repeated-component" and finding.components:
            remarks[finding.components[-1]].append(f"repeats {finding.components[0]}")
        elif finding.kind == "not-orthonormal" and len(finding.components) == 2:
            remarks[finding.components[1]].append(f"not orthogonal to {finding.components[0]}")
        elif finding.kind in ("wrong-order", "sign-flip"):
            for component in finding.components:
                remarks[component].append("out of order" if finding.kind == "wrong-order" else "sign flipped")
    for component in result.unresolved:
        remarks[component].append("not resolved")
    return remarks


def beyond(finding: Finding) -> str:
    if finding.ratio is None or finding.ratio >= TOTAL:
        return ""
    # Three digits, so that a small excess does not read as 1; and two beyond 1,000, where an exponent comes in.
    times = number(max(finding.ratio, 1.01), 3 if finding.ratio < 1000 else 2)
    return f"The error is {times} times what the declared accuracy allows."


def accuracy_sentence(result: Result) -> str:
    measured = digest.digits_of(result)
    parts = [f"judged as {result.accuracy}"] if result.accuracy else []
    if result.digits is not None and measured:
        parts.append(f"{result.digits:g} correct digits in its least accurate {measured}")
    if result.axis_digits is not None and measured != "axis":
        parts.append(f"{result.axis_digits:g} in its least accurate axis")
    return ", ".join(parts)


def case_sentence(case: CaseRecord) -> str:
    return f"{case.shape[0]:,} x {case.shape[1]:,}, {case.dtype}. {case.about}".strip()


def cause_sentence(finding: Finding) -> str:
    cause = f"Cause: it {page(finding.cause).title}. {finding.evidence or ''}" if finding.cause else ""
    declare = f"If that is intended, declare `{finding.declaration}`." if finding.declaration else ""
    return f"{cause} {declare}".strip()


def result_facts(case: CaseRecord, result: Result) -> dict[str, str]:
    """Labelled sentences about a result that has numbers."""
    usages = {name: usage for name, usage in result.checks.items() if 0 < usage <= 1}
    nearest = max(usages, key=usages.__getitem__, default=None) if result.status == "pass" else None
    facts = {
        "Against scikit-learn": digest.peer_sentence(result),
        "Truth": f"{digest.reference_of(case.reference)}.",
        "Margin": f"the nearest check, {nearest}, used {number(usages[nearest], 2)} of its allowance."
        if nearest
        else "",
        "Failing along with it": listed(finding.family for finding in result.masked),
        "Rounding": "with other rounding, this result changes a lot." if result.unsteady else "",
        "Derived": listed(result.derived),
    }
    return {label: text for label, text in facts.items() if text}


def show_command(result: Result, folder: str) -> str:
    words = ["pcacheck", "show", "--report", folder, "--solver", result.solver]
    return shlex.join([*words, "--", result.id] if result.id.startswith("-") else [*words, result.id])


def finding_lines(finding: Finding, screen: Screen) -> list[Line]:
    style = "red" if finding.severity == "defect" else "yellow"
    lines = screen.wrap(f"{finding.kind} ({finding.severity}): {finding.message} {beyond(finding)}", style)
    lines += screen.wrap(cause_sentence(finding), indent=2)
    return lines + [(f"  | {line}", "dim") for line in (finding.detail or "").splitlines()]


def result_lines(case: CaseRecord, result: Result, screen: Screen) -> list[Line]:
    heading = ", ".join(filter(None, [result.status, accuracy_sentence(result)]))
    lines = screen.wrap(f"{result.solver} on {result.id}: {heading}", "bold")
    lines += screen.wrap(case_sentence(case), "dim")
    lines += screen.wrap(result.reason or "")
    for finding in result.findings:
        lines += finding_lines(finding, screen)
    if result.status not in ("pass", "fail"):
        return lines
    lines += [BLANK, *aligned(side_by_side(case, result)), *screen.wrap(table_remark(result), "dim"), BLANK]
    lines += screen.wrap(coverage.unresolved_sentence(result), "yellow")
    for label, text in result_facts(case, result).items():
        lines += screen.wrap(f"{label}: {text}")
    return lines + screen.wrap(f"Checked: {', '.join(coverage.checked(result))}.", "dim")
