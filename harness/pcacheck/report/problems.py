"""Makes a problem of each group of defects that the diagnosis found, and of each kind of note."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from ..diagnose.diagnosis import Group
from ..diagnose.grouping import VISIBLE, is_slight
from ..diagnose.traits import REACHES
from ..diagnose.words import lowered
from ..model.catalog import page
from ..model.records import Finding, Result
from .model import CaseRecord, Problem

Member = tuple[str, Finding]  # a result's id, and one of its findings


def title(solver: str, kind: str, cause: str | None) -> str:
    return f"{solver} {page(kind).title}" + (f": it {page(cause).title}" if cause else "")


def problem_of(solver: str, group: Group) -> Problem:
    kind = group.members[0][1].kind  # the example is of the most usual kind that it can be
    heading = title(solver, kind, cause := group.members[0][1].cause)
    if group.headline and not cause:
        heading += f": {lowered(group.headline).rstrip('.')}"
    about = {"trigger": group.trigger, "reach": group.reach, "call": group.call}
    return _problem(solver, group.key, group.members, title=heading, kind=kind, **about)


def harm(problem: Problem) -> tuple[object, ...]:
    """Sorts by reach, then by the size of the error, and then by how widespread it is."""
    error = min(problem.finding.error or 0, VISIBLE)  # past that, an answer is of no use whatever the size
    return REACHES.index(problem.reach or "ordinary"), -error, -len(problem.results), problem.id


def find_notes(results: Iterable[Result], cases: Mapping[str, CaseRecord]) -> list[Problem]:
    """Of one solver, the most widespread first."""
    groups = defaultdict[str, list[tuple[Result, Finding]]](list)
    for result in results:
        for finding in (each for each in result.findings if each.severity == "note"):
            groups[finding.kind].append((result, finding))
    notes = []
    for kind, group in sorted(groups.items(), key=lambda item: (-len(item[1]), item[0])):
        group.sort(key=lambda member: _complexity(member[0], member[1], cases[member[0].case]))
        solver, members = group[0][0].solver, [(result.id, finding) for result, finding in group]
        notes.append(_problem(solver, f"note-{kind}", members, title=title(solver, kind, None), kind=kind))
    return notes


def _complexity(result: Result, finding: Finding, case: CaseRecord) -> tuple[object, ...]:
    """A note's example should be plain to see, and as ordinary and small as can be."""
    tags, (n, p) = set(case.recipe.get("tags", ())), case.shape
    hard = bool(tags & {"degenerate", "rank"}) or bool(result.unresolved) or p < 2 or n < 4
    extreme = not all(isinstance(x, float) and 1e-30 < x < 1e30 for x in case.variances[:1])
    return is_slight(finding), extreme, hard, "published" not in tags, n * p, result.k


def _problem(solver: str, key: str, members: list[Member], **fields: Any) -> Problem:
    """The first member is the example."""
    (example, finding), results = members[0], defaultdict[str, list[str]](list)
    for id, each in members:
        results[id].append(each.family)
    return Problem(
        id=f"{solver}/{key}",
        solver=solver,
        kinds=dict(Counter(each.kind for _, each in members).most_common()),
        severity=finding.severity,
        cause=finding.cause,
        confirmed=len({id for id, each in members if each.cause}),
        example=example,
        finding=finding,
        results=dict(results),
        **fields,
    )
