"""`pcacheck show`: a problem, a result, a solver or a kind of finding."""

from __future__ import annotations

from collections.abc import Sequence

from ..errors import InputError, suggestion
from ..model.catalog import page, pages
from ..model.records import Result
from ..report.model import Problem, Report
from ..text import counted, listed, numbers
from . import coverage, digest, problems
from .detail import BLANK, result_lines
from .screen import Line, Screen, aligned

_LISTED_RESULTS = 60


def show(report: Report, id: str | None, solvers: Sequence[str], folder: str, screen: Screen) -> list[Line]:
    """Without `id`, the problems are listed."""
    for name in solvers:
        if name not in report.by_solver:
            raise InputError(f"the report has no solver '{name}'. {suggestion(name, report.by_solver)}")
    chosen = set(solvers or report.by_solver)
    everything = [problem for problem in problems.ordered(report) + report.notes if problem.solver in chosen]
    if problem := next((each for each in everything if each.id == id), None):
        return _problem(report, problem, folder, screen)
    if id is None:
        lines = screen.wrap(digest.verdict(report), "bold") + _listing(report, everything, screen)
        return lines + (_coverage(report, next(iter(chosen)), screen) if len(chosen) == 1 else [])
    if id in report.by_solver:
        own = _listing(report, [each for each in everything if each.solver == id], screen)
        return screen.wrap(digest.verdict(report), "bold") + own + _coverage(report, id, screen)
    results = [
        result
        for result in report.results
        if id in (result.id, result.case, f"{result.solver}/{result.id}") and result.solver in chosen
    ]
    if results:
        blocks = [result_lines(report.case[result.case], result, screen) for result in results]
        lines = [line for block in blocks for line in (*block, BLANK)][:-1]
        return lines + (_unchecked(results[0], screen) if len(results) == 1 else [])
    kinds = {name for name, each in pages().items() if each.group == "kinds"}
    if id in kinds or any(id in each.kinds for each in everything):
        return _kind(report, id, chosen, screen)
    known = [*(each.id for each in everything), *(result.id for result in report.results), *report.by_solver, *kinds]
    raise InputError(f"the report has no problem, result, solver or kind '{id}'. {suggestion(id, known)}")


def _listing(report: Report, chosen: list[Problem], screen: Screen) -> list[Line]:
    lines = []
    for problem in chosen:
        minor = problem.severity == "note" or problems.is_folded(report, problem)
        lines += screen.wrap(problems.headline(report, problem), "dim" if minor else "bold")
        lines += screen.wrap(f"{problem.title}. {problems.rest_of_trigger(problem)}", indent=2)
    return lines


def _problem(report: Report, problem: Problem, folder: str, screen: Screen) -> list[Line]:
    result = report.by_solver[problem.solver][problem.example]
    case = report.case[result.case]
    lines = screen.wrap(f"{problem.title}.", "bold") + screen.wrap(problems.headline(report, problem), "dim")
    if any(accepted := problems.acceptance(report, problem)):
        lines += screen.wrap(f"The baseline says: {' '.join(accepted)}")
    for label, text in problems.facts(problem).items():
        lines += screen.wrap(f"{label}: {text}")
    if command := problems.repro_command(report, problem, folder):
        lines.append((f"Bug report: {command}", ""))
    lines += [BLANK, *result_lines(case, result, screen)]
    # The case's axes are not the truth for a solver that is held to other variances.
    if result.picture and result.picture.axes and case.components and not result.expected_variances:
        rows = [
            [str(index), numbers(true, 4, 6), numbers(returned, 4, 6)]
            for index, (true, returned) in enumerate(zip(case.components, result.picture.axes, strict=False), 1)
        ]
        lines += [BLANK, *aligned([["", "true axis", "returned axis"], *rows], left=3)]
    return [*lines, BLANK, *screen.wrap(f"Results: {listed(problem.results, _LISTED_RESULTS)}.", "dim")]


def _unchecked(result: Result, screen: Screen) -> list[Line]:
    by_reason: dict[str, list[str]] = {}
    for name, (_, reason) in coverage.unchecked(result).items():
        by_reason.setdefault(reason, []).append(name)
    lines: list[Line] = [("Not checked here:", "dim")] if by_reason else []
    for reason, names in by_reason.items():
        lines += screen.wrap(f"{', '.join(names)}: {reason}.", "dim", 2)
    return lines


def _kind(report: Report, kind: str, solvers: set[str], screen: Screen) -> list[Line]:
    found = {solver: own for solver, own in digest.of_kind(report, kind).items() if solver in solvers}
    count = sum(map(len, found.values()))
    lines = screen.wrap(f"{kind}: {counted(count, 'result')}.", "bold") + screen.wrap(page(kind).what, "dim")
    for solver, members in found.items():
        lines += [BLANK, *screen.wrap(f"{solver}: {counted(len(members), 'result')}", "bold")]
        for result, finding in members:
            lines += screen.wrap(f"{result.id} ({finding.severity}): {finding.message}")
    return lines


def _coverage(report: Report, solver: str, screen: Screen) -> list[Line]:
    covered = coverage.of_solver(report, solver)
    made = ", ".join(f"{name} ({count:,})" for name, count in covered.checked.items())
    limits = [[x.dtype, x.label, digest.limit_sentence(x)] for x in report.limits if x.solver == solver]
    lines = [BLANK, *aligned([["type", "direction", "limit"], *limits], left=3)] if limits else []
    lines += [BLANK, *screen.wrap(f"Checked, with the number of results: {made or 'nothing'}.")]
    if covered.unresolved:
        lines += screen.wrap(f"{counted(covered.unresolved, 'result')} with components too small to resolve.")
    if covered.gaps:
        lines += [BLANK, ("Not checked on any result:", "bold")]
    for gap in covered.gaps:
        lines += screen.wrap(f"- {gap.name}: {gap.reason}. It needs {gap.needs}.")
    return lines
