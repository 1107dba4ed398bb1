"""What every view says about a report as a whole."""

from __future__ import annotations

import statistics
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from ..model.records import Finding, Result
from ..report.model import Change, Report, SolverRecord, Sweep
from ..text import counted, listed, number, shortest

WATCHED = {"sign-flip": "Sign flips", "wrong-order": "Wrong ordering", "repeated-component": "Repeated components"}
CHANGE_LABELS = {
    "new": "New defect",
    "spread": "Known defect on a new case",
    "worse": "Worse",
    "looser": "Looser allowance",
    "lost": "Lost coverage",
    "fixed": "Fixed",
    "newer": "Found by a case or check newer than the baseline",
    "left-out": "Left out",
    "better": "Better",
    "digits": "Digits",
    "signs": "Signs",
    "notes": "Notes",
    "stale": "Stale entry",
    "uncovered": "Known defect, uncovered by a fix",
    "unsteady": "Comes and goes with rounding",
}
STATUSES = ("pass", "fail", "error", "refused")
GROUPS = ("Your solvers", "Libraries", "Textbook methods, written for pcacheck")
_TEXTBOOK_MODULES = tuple(f"pcacheck.solvers.builtin.{name}:" for name in ("jacobi", "qr", "power", "newton"))
_ROUTES = {
    "50-digits": "a reference proved to 50 digits",
    "certified-svd": "an SVD whose error is proved from its residuals",
    "planted": "a planted spectrum whose error is proved from its residuals",
    "lanczos": "leading components by Lanczos, with proved residuals",
}


@dataclass(frozen=True)
class Score:
    """One solver's line of the scoreboard."""

    solver: SolverRecord
    counts: Counter[str]
    digits: str  # the median over the results that have any
    peer: str


def group_of(solver: SolverRecord) -> int:
    """Its place in GROUPS."""
    if solver.source or not solver.declaration.keys() & {
        "python",
        "command",
    }:  # it has neither if it is a Python object
        return 0
    return 2 if str(solver.declaration.get("python")).startswith(_TEXTBOOK_MODULES) else 1


def ordered_solvers(report: Report) -> list[SolverRecord]:
    return sorted(report.solvers, key=group_of)


def scoreboard(report: Report) -> list[Score]:
    scores = []
    for solver in ordered_solvers(report):
        results = report.by_solver[solver.id].values()
        digits = [result.digits for result in results if result.digits is not None]
        median = f"{statistics.median(digits):.1f}" if digits else "-"
        if digits and not any(result.variances or result.ratios for result in results):
            median += " (axes)"
        scores.append(Score(solver, Counter(result.status for result in results), median, _closer(results)))
    return scores


def verdict(report: Report) -> str:
    cases = len({result.case for result in report.results if result.status != "refused"})
    scope = (
        f"{cases:,} of {counted(len(report.cases), 'case')}" if cases < len(report.cases) else counted(cases, "case")
    )
    solvers = report.solvers[0].id if len(report.solvers) == 1 else counted(len(report.solvers), "solver")
    if sweeps := [each for each in report.limits if each.last_right or each.first_wrong]:
        wrong = sum(each.first_wrong is not None for each in sweeps)
        return f"{solvers} went wrong in {wrong} of {counted(len(sweeps), 'sweep')} from mild to hard data."
    if not report.judged:
        reason = Counter(result.reason for result in report.results).most_common(1)
        return f"Nothing was judged: every result of {solvers} was refused" + (f" ({reason[0][0]})." if reason else ".")
    sentences = [
        f"{solver} does not pass: it was judged on only {judged:,} of the {counted(allowed, 'result')} that its "
        f"declared limits allow."
        for solver, (judged, allowed) in report.barely_judged.items()
    ]
    if report.gate is None:
        faulty = len({problem.solver for problem in report.problems})
        where = f"{faulty} of {solvers}" if 0 < faulty < len(report.solvers) else solvers
        found = counted(len(report.problems), "problem") if report.problems else "No defect"
        return " ".join([*sentences, f"{found} in {where}, judged on {scope}."])
    failed = sum(bool(result) for _, result in report.gate.failures)  # a solver that is gone has no result
    state = (
        f"The gate fails on {counted(failed, 'result')}" if failed else f"The gate {'passes' if report.ok else 'fails'}"
    )
    known = Counter(ages(report).values())["known"]
    against = f"{solvers}, judged on {scope}, against {report.gate.baseline}"
    return " ".join([*sentences, f"{state}: {against}. {counted(known, 'result')} with known defects."])


def ages(report: Report) -> dict[tuple[str, str], str]:
    """By solver and result: `new` where it fails the gate, and `known` or `newer` for a defect that does not."""
    if report.gate is None:
        return {}
    found = {(result.solver, result.id): "known" for result in report.results if result.defects}
    found |= {(change.solver, change.result): "newer" for change in report.gate.changes if change.what == "newer"}
    return found | dict.fromkeys(report.gate.failures, "new")


def tally(report: Report) -> str:
    if points := Counter(point.status for sweep in report.limits for point in sweep.points):
        right, wrong, unjudged = points["right"], points["wrong"], points["not-judged"]
        return f"{counted(points.total(), 'point')}: {right} right, {wrong} wrong, {unjudged} not judged."
    counts = Counter[str](result.status for result in report.results)
    parts = ", ".join(f"{counts[status]:,} {status}" for status in STATUSES)
    return f"{counted(len(report.results), 'result')}: {parts}."


def of_kind(report: Report, kind: str, only: str | None = None) -> dict[str, list[tuple[Result, Finding]]]:
    """For each solver, or `only` one, the results that have a finding of this kind."""
    found: dict[str, list[tuple[Result, Finding]]] = {}
    for solver in (each for each in ordered_solvers(report) if only in (None, each.id)):
        for result in report.by_solver[solver.id].values():
            if finding := next((each for each in result.findings if each.kind == kind), None):
                found.setdefault(solver.id, []).append((result, finding))
    return found


def silent_approximation(report: Report, only: str | None = None) -> str:
    """A user who kept the defaults takes the axes for exact, so every view says this, though it fails nothing."""
    if not (found := of_kind(report, "silent-approximation", only)):
        return ""
    members = [member for own in found.values() for member in own]
    result, finding = max(members, key=lambda member: member[1].error or 0)
    return (
        f"{listed(found, 4)} turned approximate without being asked, on {counted(len(members), 'result')}, where only "
        f"a loose bound applies. The furthest off is {result.solver} on {result.id}: {finding.message}"
    )


def against_peer(report: Report) -> str:
    others = [result for result in report.results if result.solver != result.peer.solver] or report.results
    return f"Against scikit-learn's full SVD: {_closer(others)}."


def reference_of(route: str) -> str:
    return _ROUTES.get(route, route)


def references(report: Report) -> str:
    routes = Counter(case.reference for case in report.cases).most_common()
    parts = "; ".join(f"{reference_of(route)} on {counted(count, 'case')}" for route, count in routes)
    return f"The truth is {parts}." if routes else ""


def limit_sentence(sweep: Sweep) -> str:
    right, wrong = (x and shortest(float(number(x, 7))) for x in (sweep.last_right, sweep.first_wrong))
    if right and wrong:
        return f"Right as far as {right}; wrong at {wrong}."
    if wrong:
        return f"Wrong from the start, at {wrong}."
    return f"Right as far as it was judged, to {right}." if right else "Not judged."


def grouped_changes(report: Report) -> dict[tuple[str, str], list[Change]]:
    """By label and title, the failing ones first."""
    groups: dict[tuple[str, str], list[Change]] = {}
    order = list(CHANGE_LABELS)
    changes = sorted(report.gate.changes if report.gate else (), key=lambda each: order.index(each.what))
    # What was left out by choice is no news, so all the solvers share one title.
    left_out = [each for each in changes if each.what == "left-out"]
    solvers = _not_run(each.solver for each in left_out if not each.result)
    cases = _not_run(each.solver for each in left_out if each.result) + " on every case"
    for change in changes:
        title = change.title
        if change.what == "left-out":
            title = cases if change.result else solvers
        groups.setdefault((CHANGE_LABELS[change.what], title), []).append(change)
    return groups


def _not_run(solvers: Iterable[str]) -> str:
    names = dict.fromkeys(solvers)
    return f"{listed(names, 4)} {'was' if len(names) == 1 else 'were'} not run"


def extent_of(changes: list[Change]) -> str:
    """How many results one group of changes has, and an example. A change to a whole solver has no results."""
    first = changes[0]
    if not first.result:
        return first.message if len(changes) == 1 else ""
    return f"{counted(len(changes), 'result')}, such as {first.result}. {first.message}".strip()


def option_studies(report: Report) -> dict[str, list[Score]]:
    """Solvers that differ only in their options, side by side."""
    bases = dict.fromkeys(solver.base for solver in report.solvers if solver.base)
    scores = scoreboard(report) if bases else []
    studies = {base: [score for score in scores if base in (score.solver.id, score.solver.base)] for base in bases}
    return {base: rows for base, rows in studies.items() if len(rows) > 1}


def options_of(solver: SolverRecord) -> str:
    return listed(f"{key}={value}" for key, value in solver.declaration.get("options", {}).items())


def digits_of(result: Result) -> str:
    """What `digits` counts: the first of these that the solver gave."""
    given = {"variance": result.variances, "ratio": result.ratios, "axis": result.angles}
    return next((name for name, values in given.items() if values), "")


def closer_of(result: Result) -> str | None:
    """Which is closer to the truth. None unless both have a count of digits, which a report of format 1 lacks."""
    return None if result.digits is None or result.peer.digits is None else result.peer.closer


def peer_sentence(result: Result) -> str:
    peer, parts = result.peer, []
    if closer := closer_of(result):
        who = {
            "solver": "this solver is closer to the truth",
            "peer": "scikit-learn is closer to the truth",
            "tie": "they are within a digit of each other",
        }
        measured = f"the least accurate {name} has " if (name := digits_of(result)) else ""
        parts.append(f"{measured}{result.digits:g} correct digits here and {peer.digits:g} there, so {who[closer]}")
    differences = (
        ("subspaces apart by", peer.angle, " degrees"),
        ("variances apart by", peer.variance_difference, " of the first"),
        ("ratios apart by", peer.ratio_difference, ""),
    )
    parts.append(", ".join(f"{label} {number(x, 2)}{unit}" for label, x, unit in differences if x is not None))
    return ("; ".join(filter(None, [*parts, peer.remark])) or "not compared") + "."


def _closer(results: Iterable[Result]) -> str:
    counts = Counter(map(closer_of, results))
    if not counts.keys() - {None}:
        return "no digits to compare"
    tied, closer, further = counts["tie"], counts["solver"], counts["peer"]
    return f"within a digit on {tied:,}, closer to the truth on {closer:,}, further on {further:,}"
