"""One problem or result in full, for `pcacheck show` and for a failing test."""

from __future__ import annotations

from collections.abc import Sequence

from ..errors import InputError, suggestion
from ..model.catalog import page
from ..model.records import TOTAL, Finding, Number, Result
from ..report.model import CaseRecord, Problem, Report
from ..text import counted, listed, number, numbers
from . import digest
from .screen import Line, Screen, aligned

BLANK: Line = ("", "")


def side_by_side(case: CaseRecord, result: Result, most: int = 12) -> list[list[str]]:
    """A header and a row for each component: the first few, or those around the first that is wrong."""
    at = next((finding.components[0] for finding in result.defects if finding.components), 1) - 1
    start = max(min(at - most // 2, result.k - most), 0)
    columns: dict[str, tuple[Sequence[Number], int]] = {
        "true variance": (result.expected_variances or case.variances, 8),
        "returned variance": (result.variances, 8),
        "true ratio": (result.expected_ratios or case.ratios, 6),
        "returned ratio": (result.ratios, 6),
        "axis off by (degrees)": (result.angles, 3),
    }
    columns = {name: column for name, column in columns.items() if column[0]}
    rows = [
        [
            str(index + 1),
            *(number(values[index], digits) if index < len(values) else "" for values, digits in columns.values()),
        ]
        for index in range(start, min(start + most, result.k))
    ]
    return [["", *columns], *rows]


def beyond(finding: Finding) -> str:
    sized = finding.ratio is not None and finding.ratio < TOTAL
    return f"The error is {number(finding.ratio or 0, 2)} times what the declared accuracy allows." if sized else ""


def finding_lines(finding: Finding, screen: Screen) -> list[Line]:
    style = "red" if finding.severity == "defect" else "yellow"
    lines = screen.wrap(f"{finding.kind} ({finding.severity}): {finding.message} {beyond(finding)}", style)
    if finding.cause:
        lines += screen.wrap(f"Cause: {finding.cause}. It {page(finding.cause).title}. {finding.evidence}", indent=2)
    if finding.declaration:
        lines += screen.wrap(f"If that is intended, declare `{finding.declaration}`.", indent=2)
    return lines + [(f"  | {line}", "dim") for line in (finding.detail or "").splitlines()]


def result_lines(case: CaseRecord, result: Result, screen: Screen) -> list[Line]:
    digits = "" if result.digits is None else f", {result.digits:g} correct digits, judged as {result.accuracy}"
    lines = screen.wrap(f"{result.solver} on {result.id}: {result.status}{digits}", "bold")
    lines += screen.wrap(f"{case.shape[0]} x {case.shape[1]}, {case.dtype}. {case.about}", "dim")
    lines += screen.wrap(result.reason or "")
    for finding in result.findings:
        lines += finding_lines(finding, screen)
    if result.masked:
        lines += screen.wrap(f"Failing along with that: {listed(finding.family for finding in result.masked)}.")
    if result.status in ("pass", "fail"):
        lines += [BLANK, *aligned(side_by_side(case, result)), BLANK]
        lines += screen.wrap(f"Against scikit-learn: {digest.peer_sentence(result.peer)}")
        lines += screen.wrap(f"Checked: {', '.join(name for name in result.checks if name != 'execution')}.", "dim")
    if result.unresolved:
        lines += screen.wrap(
            f"Not checked, being too small for this accuracy: component {listed(result.unresolved)}.", "dim"
        )
    return lines + (screen.wrap(f"Derived: {listed(result.derived)}.", "dim") if result.derived else [])


def problem_lines(report: Report, problem: Problem, folder: str, screen: Screen) -> list[Line]:
    result = report.by_solver[problem.solver][problem.example]
    case = report.case[result.case]
    lines = [
        *screen.wrap(f"{problem.title}.", "bold"),
        *screen.wrap(f"{problem.id}: {digest.reach(problem)}.", "dim"),
        BLANK,
    ]
    lines += result_lines(case, result, screen)
    if problem.picture and problem.picture.axes and case.components:
        rows = [
            [str(index), numbers(true, 4, 6), numbers(returned, 4, 6)]
            for index, (true, returned) in enumerate(zip(case.components, problem.picture.axes, strict=False), 1)
        ]
        lines += [BLANK, *aligned([["", "true axis", "returned axis"], *rows], left=3)]
    lines += [BLANK, *screen.wrap(f"Usual fix: {digest.remedy(problem)}")]
    if problem.severity == "defect":
        lines.append((f"Bug report: {digest.repro_command(report, problem, folder)}", ""))
    return [
        *lines,
        BLANK,
        *screen.wrap(f"Results: {', '.join(list(problem.results)[:60])}{', ...' * (len(problem.results) > 60)}", "dim"),
    ]


def show(report: Report, id: str | None, solvers: Sequence[str], folder: str, screen: Screen) -> list[Line]:
    """`id` is a problem's, a result's, a case's or a solver's; without one, the problems are listed."""
    for name in solvers:
        if name not in report.by_solver:
            raise InputError(f"the report has no solver '{name}'. {suggestion(name, report.by_solver)}")
    everything = [problem for problem in report.problems + report.notes if not solvers or problem.solver in solvers]
    if problem := next((each for each in everything if each.id == id), None):
        return problem_lines(report, problem, folder, screen)
    if id is None or id in report.by_solver:
        lines = screen.wrap(digest.verdict(report), "bold")
        for problem in (each for each in everything if id in (None, each.solver)):
            lines.append(
                (
                    f"{problem.id} ({counted(len(problem.results), 'result')})",
                    "dim" if problem.severity == "note" else "bold",
                )
            )
            lines += screen.wrap(f"{problem.title}.", indent=2)
        return lines
    results = [
        result
        for result in report.results
        if id in (result.id, result.case, f"{result.solver}/{result.id}") and (not solvers or result.solver in solvers)
    ]
    if not results:
        known = [*(each.id for each in everything), *(result.id for result in report.results)]
        raise InputError(f"the report has no problem or result '{id}'. {suggestion(id, known)}")
    return [line for result in results for line in (*result_lines(report.case[result.case], result, screen), BLANK)][
        :-1
    ]
