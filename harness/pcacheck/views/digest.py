"""What every view says about a report, in plain sentences."""

from __future__ import annotations

import shlex
import statistics
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from ..checks import CHECKS
from ..model.catalog import page
from ..model.records import Peer, Result
from ..report.model import Change, Problem, Report, SolverRecord
from ..text import counted, listed, number

WATCHED = {"sign-flip": "Sign flips", "wrong-order": "Wrong ordering", "repeated-component": "Repeated components"}
# Notes that a maintainer would want to hear of without asking.
PROMINENT = (
    *("silent-approximation", "unbounded-whitening", "fit-transform-mismatch", "not-deterministic"),
    *("out-of-memory", "sketch-quality"),
)
CHANGE_LABELS = {
    "new": "New defect",
    "spread": "Known defect on a new case",
    "worse": "Worse",
    "looser": "Looser claim",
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


@dataclass(frozen=True)
class Score:
    """One solver's line of the scoreboard."""

    solver: SolverRecord
    counts: Counter[str]
    digits: str  # the median over the results that have any
    peer: str
    unchecked: list[str]
    derived: list[str]
    unresolved: int

    @property
    def versions(self) -> str:
        return ", ".join(f"{name} {version}" for name, version in self.solver.versions.items())


def scoreboard(report: Report) -> list[Score]:
    names = ["components", "variances", *(id for id in CHECKS if id not in ("decomposition", "round-trip"))]
    scores = []
    for solver in report.solvers:
        results = report.by_solver[solver.id].values()
        checked = {name for result in results for name in (*result.checks, *result.outputs)}
        digits = [result.digits for result in results if result.digits is not None]
        scores.append(
            Score(
                solver,
                Counter(result.status for result in results),
                f"{statistics.median(digits):.1f}" if digits else "-",
                _closer(results),
                [name for name in names if name not in checked and name != "execution"],
                sorted({item for result in results for item in result.derived}),
                sum(bool(result.unresolved) for result in results),
            )
        )
    return scores


def verdict(report: Report) -> str:
    cases = len({result.case for result in report.results if result.status != "refused"})
    scope = (
        f"{cases:,} of {counted(len(report.cases), 'case')}" if cases < len(report.cases) else counted(cases, "case")
    )
    solvers = counted(len(report.solvers), "solver")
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
    failed = len(report.gate.failures)
    state = (
        f"The gate fails on {counted(failed, 'result')}" if failed else f"The gate {'passes' if report.ok else 'fails'}"
    )
    known = sum(bool(x.defects) and (x.solver, x.id) not in report.gate.failures for x in report.results)
    against = f"{solvers}, judged on {scope}, against {report.gate.baseline}"
    return " ".join([*sentences, f"{state}: {against}. {counted(known, 'result')} with known defects."])


def tally(report: Report) -> str:
    counts = Counter[str](result.status for result in report.results)
    return (
        f"{counted(len(report.results), 'result')}: "
        + ", ".join(f"{counts[status]:,} {status}" for status in STATUSES)
        + "."
    )


def watched(report: Report) -> dict[str, dict[str, list[tuple[Result, str]]]]:
    """For each of the three classic divergences and each solver, the results that show it, with their messages."""
    found: dict[str, dict[str, list[tuple[Result, str]]]] = {label: {} for label in WATCHED.values()}
    for result in report.results:
        for finding in result.findings:
            if finding.kind in WATCHED:
                found[WATCHED[finding.kind]].setdefault(result.solver, []).append((result, finding.message))
    return found


def against_peer(report: Report) -> str:
    others = [result for result in report.results if result.solver != result.peer.solver] or report.results
    return f"Against scikit-learn's full SVD: {_closer(others)}."


def peer_sentence(peer: Peer) -> str:
    parts = [
        f"{label} {number(value, 2)}{unit}"
        for label, value, unit in (
            ("subspaces apart by", peer.angle, " degrees"),
            ("variances apart by", peer.variance_difference, " of the first"),
            ("ratios apart by", peer.ratio_difference, ""),
        )
        if value is not None
    ]
    closer = {
        "solver": "this solver is closer to the truth",
        "peer": "scikit-learn is closer to the truth",
        "tie": "both are as close to the truth",
    }
    return "; ".join(filter(None, [", ".join(parts), closer.get(peer.closer or ""), peer.remark])) + "."


def reach(problem: Problem) -> str:
    text = counted(len(problem.results), "result")
    if len(problem.kinds) > 1:
        text += f" ({', '.join(f'{count} {kind}' for kind, count in problem.kinds.items())})"
    return text + (f"; cause confirmed on {problem.confirmed}" if 0 < problem.confirmed < len(problem.results) else "")


def remedy(problem: Problem) -> str:
    declare = f" If it is intended, declare `{problem.finding.declaration}`." if problem.finding.declaration else ""
    fix = page(problem.cause or problem.kind).fix
    return fix if (problem.finding.declaration or "\0") in fix else fix + declare


def repro_command(report: Report, problem: Problem, folder: str) -> str:
    solver = next(record for record in report.solvers if record.id == problem.solver)
    words = ["pcacheck", "repro", f"{folder}/report.json", "--problem", problem.id]
    return shlex.join(words + (["--solver", solver.source] if solver.source else []))


def grouped_changes(report: Report) -> dict[tuple[str, str], list[Change]]:
    """By label and title, the failing ones first."""
    groups: dict[tuple[str, str], list[Change]] = {}
    order = list(CHANGE_LABELS)
    for change in sorted(report.gate.changes if report.gate else (), key=lambda each: order.index(each.what)):
        groups.setdefault((CHANGE_LABELS[change.what], change.title), []).append(change)
    return groups


def option_studies(report: Report) -> dict[str, list[Score]]:
    """Solvers that differ only in their options, side by side."""
    bases = dict.fromkeys(solver.base for solver in report.solvers if solver.base)
    scores = scoreboard(report) if bases else []
    studies = {base: [score for score in scores if base in (score.solver.id, score.solver.base)] for base in bases}
    return {base: rows for base, rows in studies.items() if len(rows) > 1}


def options_of(solver: SolverRecord) -> str:
    return listed(f"{key}={value}" for key, value in solver.declaration.get("options", {}).items())


def _closer(results: Iterable[Result]) -> str:
    counts = Counter(result.peer.closer for result in results)
    return f"as close to the truth on {counts['tie']:,}, closer on {counts['solver']:,}, further on {counts['peer']:,}"
