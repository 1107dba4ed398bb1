"""The summary that fits one screen."""

from __future__ import annotations

import shlex

from ..report.model import Problem, Report
from ..text import counted, in_turns, listed
from . import coverage, digest, problems
from .screen import Line, Screen

# Notes that a maintainer would want to hear of without asking.
_PROMINENT = ("unbounded-whitening", "fit-transform-mismatch", "not-deterministic", "out-of-memory", "sketch-quality")
_REMARK_LINES = 8


def summary(report: Report, folder: str | None, screen: Screen) -> list[Line]:
    head = screen.wrap(digest.verdict(report), "green" if report.ok else "red")
    foot = _foot(report, folder, screen)
    blocks = gate_blocks(report, screen) if report.gate else _problem_blocks(report, screen)
    body = [
        line
        for case in report.cases
        if case.remarks
        for line in screen.wrap(" ".join([f"{case.id}:", *case.remarks]), "dim", most=4)
    ][:_REMARK_LINES]
    room = screen.height - len(head) - len(foot) - 1
    shown = 0
    for block in blocks:
        if shown and len(body) + len(block) > room:
            break
        body, shown = body + block, shown + 1
    if shown < len(blocks):
        body.append((f"... and {len(blocks) - shown} more: `pcacheck show` lists them all.", "dim"))
    return head + body + foot


def _foot(report: Report, folder: str | None, screen: Screen) -> list[Line]:
    lines: list[Line] = []
    if report.gate is None and (folded := [x.id for x in report.problems if problems.is_folded(report, x)]):
        lines += screen.wrap(f"{counted(len(folded), 'problem')} only on extreme data: {listed(folded, 3)}.", most=2)
    lines.append(("", ""))
    lines += screen.wrap(digest.silent_approximation(report), "yellow", most=3)
    counts = {kind: sum(map(len, digest.of_kind(report, kind).values())) for kind in digest.WATCHED}
    watched = " ".join(f"{label}: {counts[kind]:,}." for kind, label in digest.WATCHED.items())
    commonest = max(counts, key=counts.__getitem__)
    lines += screen.wrap(watched + (f" List them: pcacheck show {commonest}" if counts[commonest] else ""))
    lines += screen.wrap(digest.against_peer(report))
    lines += _coverage(report, screen)
    lines += screen.wrap(digest.tally(report))
    if folder:
        lines.append((f"Report: {folder}/report.html", "bold"))
        first = next((each for each in problems.ordered(report) if problems.fails(report, each)), None)
        if first and (command := problems.repro_command(report, first, folder)):
            lines.append((f"Bug report: {command}", "dim"))
    return lines


def _problem_blocks(report: Report, screen: Screen) -> list[list[Line]]:
    """A problem that several solvers share is told once. Every solver's first problem comes before any second one."""
    parent = {solver.id: solver.declaration.get("extends") or solver.id for solver in report.solvers}
    told = [problem for problem in problems.ordered(report) if not problems.is_folded(report, problem)]
    groups: dict[tuple[str, ...], list[Problem]] = {}
    for problem in told + [note for note in report.notes if note.kind in _PROMINENT]:
        if problem.severity == "note":
            root = problem.kind
        else:
            root = problem.cause or parent[problem.solver] + problem.finding.family
        groups.setdefault((problem.severity, root), []).append(problem)
    turns: dict[tuple[str, str], list[list[Problem]]] = {}
    for group in groups.values():
        turns.setdefault((group[0].severity, group[0].solver), []).append(group)
    ordered = in_turns(turns.values())
    return [_problem_block(group, screen) for group in sorted(ordered, key=lambda group: group[0].severity)]


def _problem_block(group: list[Problem], screen: Screen) -> list[Line]:
    first, *others = group
    if first.severity == "note":
        block = screen.wrap(f"Note: {first.title}.", "yellow")
    else:
        block = screen.wrap(f"{first.title}.", "bold")
    block += screen.wrap(f"{first.example}: {first.finding.message}", indent=2, most=3)
    block += screen.wrap(problems.rest_of_trigger(first), indent=2, most=3)
    names_call = first.call in (None, "fit") or str(first.call) in first.title
    parts = [
        f"{first.id}: {counted(len(first.results), 'result')}",
        f", {problems.REACHES[first.reach]}" if first.reach else "",
        "" if names_call else f", in {first.call}",
        f"; also in {listed((each.solver for each in others), 3)}." if others else ".",
        f" If intended, declare `{first.finding.declaration}`." if first.finding.declaration else "",
    ]
    return block + screen.wrap("".join(parts), "dim", 2, 2)


def gate_blocks(report: Report, screen: Screen, most: int | None = 1) -> list[list[Line]]:
    """A heading for each group of changes, with up to `most` examples, or with all of them if that is None."""
    assert report.gate
    triggers = {each.title: problems.rest_of_trigger(each) for each in report.problems}
    blocks = []
    for (label, title), changes in digest.grouped_changes(report).items():
        first = changes[0]
        style = "red" if report.gate.fails(first) else {"fixed": "green", "better": "green"}.get(first.what, "yellow")
        heading = title if title.startswith(label) else f"{label}: {title}"
        block = screen.wrap(f"{heading} ({counted(len(changes), 'result')})." if first.result else f"{heading}.", style)
        examples = [": ".join(filter(None, [each.result, each.message])) for each in changes[:most]]
        if most is not None and (first.what == "left-out" or not first.message):
            examples = [listed(dict.fromkeys(each.result for each in changes), 4)]
        for example in examples:
            block += screen.wrap(example, indent=2, most=3)
        if first.what == "new":
            block += screen.wrap(triggers.get(title, ""), indent=2, most=3)
        blocks.append(block)
    if any(change.what == "lost" and not change.family for change in report.gate.changes):
        hint = "To run a part on purpose, add --subset. To drop it for good, run `pcacheck baseline --prune`."
        blocks[-1] += screen.wrap(hint, "dim")
    return blocks


def _coverage(report: Report, screen: Screen) -> list[Line]:
    lines = []
    if report.left_out.skipped:
        lines += screen.wrap(f"Skipped: {listed(report.left_out.skipped)}.", "yellow", most=2)
    silent = [id for id, own in report.by_solver.items() if all(each.status == "refused" for each in own.values())]
    if silent:
        lines += screen.wrap(f"Refused everything: {listed(silent, 4)}.", "yellow", most=2)
    covered = {id: coverage.of_solver(report, id) for id in report.by_solver if id not in silent}
    gaps = [[gap.name for gap in each.gaps] for each in covered.values()]
    common = [name for name in gaps[0] if all(name in own for own in gaps)] if gaps else []
    if any(gaps):
        solver = shlex.quote(next(iter(covered))) if len(covered) == 1 else "SOLVER"
        names = [listed(common, 5), "more for some solvers" if any(own != common for own in gaps) else ""]
        lines += screen.wrap(f"Not checked: {'; '.join(filter(None, names))}. See why: pcacheck show {solver}", most=3)
    if unresolved := sum(each.unresolved for each in covered.values()):
        lines += screen.wrap(f"Too small to resolve: some components of {counted(unresolved, 'result')}.")
    if derived := sorted({item for each in covered.values() for item in each.derived}):
        lines += screen.wrap(f"Derived from other outputs: {', '.join(derived)}.", most=1)
    return lines
