"""The summary that fits one screen."""

from __future__ import annotations

from itertools import zip_longest

from ..report.model import Problem, Report
from ..text import counted, listed
from . import digest
from .screen import Line, Screen


def summary(report: Report, folder: str | None, screen: Screen) -> list[Line]:
    head = screen.wrap(digest.verdict(report), "green" if report.ok else "red")
    foot: list[Line] = [("", "")]
    if report.gate is None:
        for label, solvers in digest.watched(report).items():
            where = listed((f"{solver} ({len(found)})" for solver, found in solvers.items()), 3)
            foot += screen.wrap(f"{label}: {where or 'none'}.", most=1)
    else:
        counts = (
            f"{label.lower()} {sum(map(len, solvers.values()))}" for label, solvers in digest.watched(report).items()
        )
        foot += screen.wrap(f"Results with {', '.join(counts)}.")
    foot += screen.wrap(digest.against_peer(report))
    foot += _coverage(report, screen)
    foot += screen.wrap(digest.tally(report))
    if folder:
        foot += [(f"Report: {folder}/report.html", "bold")]
    blocks = gate_blocks(report, screen) if report.gate else _problem_blocks(report, screen)
    if report.problems and folder and not report.ok:
        problem = next((each for each in report.problems if _fails(report, each)), None)
        if problem:
            foot += [(f"Bug report: {digest.repro_command(report, problem, folder)}", "dim")]
    remarks = [
        line
        for case in report.cases
        for line in screen.wrap(" ".join([f"{case.id}:", *case.remarks]), "dim", most=4)
        if case.remarks
    ]
    body: list[Line] = remarks[:8]
    room = screen.height - len(head) - len(foot) - 1
    shown = 0
    for block in blocks:
        if shown and len(body) + len(block) > room:
            break
        body, shown = body + block, shown + 1
    if shown < len(blocks):
        body.append((f"... and {len(blocks) - shown} more: `pcacheck show` lists them all.", "dim"))
    return head + body + foot


def _fails(report: Report, problem: Problem) -> bool:
    if report.gate is None:
        return True
    changes = (change for id in problem.results for change in report.gate.failures.get((problem.solver, id), ()))
    return any(change.title == problem.title for change in changes)


def _problem_blocks(report: Report, screen: Screen) -> list[list[Line]]:
    """One root in several solvers is told once, and each solver gets its turn before any gets a second."""
    family = {solver.id: solver.declaration.get("extends") or solver.id for solver in report.solvers}
    groups: dict[tuple[str, ...], list[Problem]] = {}
    for problem in report.problems + [note for note in report.notes if note.kind in digest.PROMINENT]:
        root = problem.cause or (
            problem.kind if problem.severity == "note" else family[problem.solver] + problem.finding.family
        )
        groups.setdefault((problem.severity, root), []).append(problem)
    turns: dict[tuple[str, str], list[list[Problem]]] = {}
    for group in groups.values():
        turns.setdefault((group[0].severity, group[0].solver), []).append(group)
    ordered = [group for turn in zip_longest(*turns.values()) for group in turn if group]
    blocks = []
    for first, *others in sorted(ordered, key=lambda group: group[0].severity):
        note = first.severity == "note"
        block = screen.wrap(f"{'Note: ' * note}{first.title}.", "yellow" if note else "bold")
        block += screen.wrap(f"{first.example}: {first.finding.message}", indent=2, most=3)
        also = f"; also in {listed((each.solver for each in others), 3)}" if others else ""
        declare = f" If intended, declare `{first.finding.declaration}`." if first.finding.declaration else ""
        block += screen.wrap(f"{first.id}: {counted(len(first.results), 'result')}{also}.{declare}", "dim", 2, 2)
        blocks.append(block)
    return blocks


def gate_blocks(report: Report, screen: Screen, most: int | None = 1) -> list[list[Line]]:
    """For each sort of change a heading, and so many examples."""
    assert report.gate
    blocks = []
    for (label, title), changes in digest.grouped_changes(report).items():
        first = changes[0]
        style = "red" if report.gate.fails(first) else {"fixed": "green", "better": "green"}.get(first.what, "yellow")
        heading = title if title.startswith(label) else f"{label}: {title}"
        block = screen.wrap(f"{heading} ({counted(len(changes), 'result')})." if first.result else f"{heading}.", style)
        examples = [": ".join(filter(None, [each.result, each.message])) for each in changes[:most]]
        for example in examples if first.message or most is None else [listed((each.result for each in changes), 4)]:
            block += screen.wrap(example, indent=2, most=3)
        blocks.append(block)
    if any(change.what == "lost" and not change.family for change in report.gate.changes):
        hint = "To run a part on purpose, add --subset. To drop it for good, run `pcacheck baseline --prune`."
        blocks[-1] += screen.wrap(hint, "dim")
    return blocks


def _coverage(report: Report, screen: Screen) -> list[Line]:
    scores = digest.scoreboard(report)
    judged = [score for score in scores if score.counts["refused"] < score.counts.total()]
    lines = (
        screen.wrap(f"Skipped: {listed(report.left_out.skipped)}.", "yellow", most=2) if report.left_out.skipped else []
    )
    if silent := [score.solver.id for score in scores if score not in judged]:
        lines += screen.wrap(f"Refused everything: {listed(silent, 4)}.", "yellow", most=2)
    common = (
        [name for name in judged[0].unchecked if all(name in score.unchecked for score in judged)] if judged else []
    )
    some = list(dict.fromkeys(name for score in judged for name in score.unchecked if name not in common))
    parts = [", ".join(common), f"for some solvers, {', '.join(some)}" * bool(some)]
    if unresolved := sum(score.unresolved for score in scores):
        parts.append(f"components too small to resolve in {counted(unresolved, 'result')}")
    lines += screen.wrap(f"Not checked: {'; '.join(filter(None, parts)) or 'nothing'}.", most=4)
    if derived := sorted({item for score in scores for item in score.derived}):
        lines += screen.wrap(f"Derived: {', '.join(derived)}.", most=1)
    return lines
