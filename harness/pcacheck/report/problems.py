"""Findings with one root in one solver become one problem."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

from ..checks import CHECKS, followers
from ..diagnose.predictions import FORMULAS
from ..model.catalog import page
from ..model.records import Finding, Result
from .model import CaseRecord, Problem

Member = tuple[Result, Finding]
OBVIOUS = 0.01
_ON_ALL_DATA = {"single-precision", "kept-between-calls", *(cause for causes in FORMULAS.values() for cause in causes)}
_SAME_VALUES = ("ratios", "singular-values", "noise-variance")  # as the variances, in another form
_CENTRAL = ("execution", "decomposition", "ratios")


def title(solver: str, kind: str, cause: str | None) -> str:
    return f"{solver} {page(kind).title}" + (f": it {page(cause).title}" if cause else "")


def find_problems(results: Iterable[Result], cases: Mapping[str, CaseRecord]) -> tuple[list[Problem], list[Problem]]:
    """The defects and the notes of one solver, the most central and widespread first."""
    members = [(result, finding) for result in results for finding in result.findings]
    notes = defaultdict[str, list[Member]](list)
    for member in members:
        if member[1].severity == "note":
            notes[f"note-{member[1].kind}"].append(member)
    defects = _grouped([member for member in members if member[1].severity == "defect"])
    found = [
        [
            _problem(key, group, cases)
            for key, group in sorted(groups.items(), key=lambda item: (-len(item[1]), item[0]))
        ]
        for groups in (defects, notes)
    ]
    return sorted(found[0], key=lambda problem: problem.finding.family not in _CENTRAL), found[1]


def _grouped(members: list[Member]) -> dict[str, list[Member]]:
    confirmed = Counter(finding.cause for _, finding in members if finding.cause)
    roots = confirmed + Counter(finding.family for _, finding in members if CHECKS[finding.family].behaviour)
    suspected = Counter(root for _, finding in members for root in finding.suspects)
    # A cause that many experiments failed to confirm, and few did, is not the root of all that it is suspected of.
    likely = {root: count for root, count in roots.items() if root in _ON_ALL_DATA or 2 * count >= suspected[root]}
    groups = defaultdict[str, list[Member]](list)
    for result, finding in members:
        suspect = max((root for root in finding.suspects if root in likely), key=likely.__getitem__, default=None)
        groups[finding.cause or suspect or finding.family].append((result, finding))
    # Where a fault is slight, a check that usually fails along with it may be the only one to notice.
    for family in sorted(groups.keys() - confirmed.keys()):
        along = {
            key: sum(
                family in followers([finding.family]) and any(each.family == family for each in result.masked)
                for result, finding in group
            )
            for key, group in groups.items()
        }
        host = max(along, key=along.__getitem__)
        if along[host] >= len(groups[family]) * (1 if family in _SAME_VALUES else 2):
            groups[host] += groups.pop(family)
    # Another order of rows only gives a known fault another chance; and a float32 mean is a careless one.
    largest = max(groups, key=lambda key: len(groups[key]), default="")
    for guest, host in (("row-order", largest), ("careless-mean", "single-precision")):
        if guest in groups and len(groups.get(host, ())) >= 2 * len(groups[guest]):
            groups[host] += groups.pop(guest)
    return groups


def _problem(key: str, members: list[Member], cases: Mapping[str, CaseRecord]) -> Problem:
    kinds = Counter(finding.kind for _, finding in members)
    confirmed = [member for member in members if member[1].cause == key]
    plain = [member for member in confirmed or members if (member[1].error or 0) >= OBVIOUS]
    typical = Counter(finding.kind for _, finding in plain or confirmed or members).most_common(1)[0][0]

    def complexity(member: Member) -> tuple[object, ...]:
        """An example should be of the usual kind, plain to see, and as ordinary and small as can be."""
        result, finding = member
        case = cases[result.case]
        tags = set(case.recipe.get("tags", ()))
        hard = (
            bool(tags & {"degenerate", "rank"}) or bool(result.unresolved) or min(case.shape) < 2 or case.shape[0] < 4
        )
        extreme = not all(isinstance(x, float) and 1e-30 < x < 1e30 for x in case.variances[:1])
        slight = (finding.error or 0) < OBVIOUS and finding.kind != "sign-flip"
        return (
            finding.kind != typical,
            slight,
            extreme,
            hard,
            "published" not in tags,
            case.shape[0] * case.shape[1],
            result.k,
        )

    result, finding = min(confirmed or members, key=complexity)
    results = defaultdict[str, list[str]](list)
    for each, its in members:
        results[each.id].append(its.family)
    return Problem(
        id=f"{result.solver}/{key}",
        solver=result.solver,
        title=title(result.solver, finding.kind, finding.cause),
        kind=finding.kind,
        kinds=dict(kinds.most_common()),
        severity=finding.severity,
        cause=finding.cause,
        confirmed=len({each.id for each, _ in confirmed}),
        example=result.id,
        finding=finding,
        results=dict(results),
    )
