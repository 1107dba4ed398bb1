"""Makes a baseline from a report, or brings one up to date."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TypeVar

from ..checks import check_of, followers
from ..model.outputs import OUTPUTS
from ..model.records import BORDERLINE, TOTAL, Result
from ..report.model import CaseRecord, Report, SolverRecord
from .baseline import Baseline, Coverage, Group, Known, Level, Levels, Terms, case_of

T = TypeVar("T")
Stays = Callable[[str], bool]  # whether an old entry for this result or case is kept


def updated(report: Report, old: Baseline | None = None, prune: bool = False) -> Baseline:
    """What this run did not cover stays as it was. With `prune`, only what it left out by choice does."""
    old = old or Baseline()

    def stays_for(solver: str) -> Stays:
        if solver not in report.by_solver:
            return lambda id: not prune or solver in report.left_out.solvers
        return lambda id: case_of(id) not in report.case and (not prune or case_of(id) in report.left_out.cases)

    problems = {x.id: x.model_copy(update={"results": _kept(x.results, stays_for(x.solver))}) for x in old.problems}
    for problem in report.problems:
        results = report.by_solver[problem.solver]
        entries = {id: _known_levels(results[id], checks) for id, checks in problem.results.items()}
        accepted = _reason_and_link(problem.id, problem.solver, entries, old)
        entries |= problems[problem.id].results if problem.id in problems else {}
        # A run looks for no trigger of a known problem, so its title may say less than the old one.
        title = problems[problem.id].title if problem.id in problems and not problem.trigger else problem.title
        problems[problem.id] = Known(
            id=problem.id, solver=problem.solver, title=title, results=_sorted(entries), **accepted
        )
    coverage = {
        solver: each
        for solver, each in old.coverage.items()
        if solver not in report.by_solver and stays_for(solver)("")
    }
    for record in report.solvers:
        coverage[record.id] = _coverage(report, record, old.coverage.get(record.id), stays_for(record.id))
    return Baseline(problems=[each for each in _sorted(problems).values() if each.results], coverage=_sorted(coverage))


def terms_of(result: Result, solver: SolverRecord, case: CaseRecord) -> Terms:
    if result.accuracy is None:
        return Terms()
    declared, given = solver.conventions, "float32" if case.dtype == "float32" else "float64"
    precision = declared.precision_of(given)
    return Terms.model_construct(
        accuracy=result.accuracy,
        precision=precision,
        in_float32=tuple(name for name in OUTPUTS if declared.precision_of(given, name) != precision),
        tolerance=declared.tolerance if result.accuracy == "iterative" else None,
        oversamples=declared.oversamples if "quality" in result.checks else None,
        power_steps=declared.power_steps if "quality" in result.checks else None,
    )


def short_hash(case: CaseRecord) -> str:
    return f"sha256:{case.hash[:16]}"


def _sorted(mapping: Mapping[str, T]) -> dict[str, T]:
    return dict(sorted(mapping.items()))


def _kept(entries: Mapping[str, T], stays: Stays) -> dict[str, T]:
    return {id: entry for id, entry in entries.items() if stays(id)}


def _level(result: Result, claim: str) -> Level:
    usage = max(result.claims[claim], result.ceilings.get(claim, 0))
    if claim in result.symptoms:
        return result.symptoms[claim]  # type: ignore[return-value]
    return "any" if usage >= TOTAL else max(float(f"{usage:.2g}"), 1.1 if usage > 1 else 0)


def _known_levels(result: Result, own: list[str]) -> Levels:
    """The broken claims that belong to the checks in `own`, or follow from them, and not to another problem."""
    others = {finding.family for finding in result.defects} - set(own)
    elsewhere = others | (followers(others) - followers(own) - set(own))
    broken = [claim for claim, usage in result.claims.items() if usage > 1 and check_of(claim) not in elsewhere]
    return {claim: [_level(result, claim)] for claim in sorted(broken, key=lambda claim: check_of(claim) not in own)}


def _reason_and_link(id: str, solver: str, entries: dict[str, Levels], old: Baseline) -> dict[str, str]:
    """The reason and link follow the results, since a problem's id changes when its cause is first confirmed."""

    def leading_checks(results: dict[str, Levels]) -> set[tuple[str, str]]:
        return {(result, check_of(next(iter(levels), ""))) for result, levels in results.items()}

    sources = [known for known in old.problems if known.id == id] or [
        known
        for known in old.problems
        if known.solver == solver and leading_checks(known.results) & leading_checks(entries)
    ]
    return {
        key: " ".join(dict.fromkeys(filter(None, (getattr(x, key) for x in sources)))) for key in ("reason", "link")
    }


def _coverage(report: Report, solver: SolverRecord, old: Coverage | None, stays: Stays) -> Coverage:
    old, results = old or Coverage(suite=report.suite), report.by_solver[solver.id]
    members = _kept({id: (x.terms, tuple(x.claims), tuple(x.with_behaviours)) for id, x in old.groups()}, stays)
    # A run on part of the cases does not show what the newer checks say of the others.
    suite = old.suite if members else report.suite
    borderline = _kept(old.borderline, stays)
    for id, result in results.items():
        claims = tuple(claim for claim in result.claims if claim not in result.symptoms)
        members[id] = terms_of(result, solver, report.case[result.case]), claims, ()
        near = [x for x, usage in result.claims.items() if usage <= 1 and result.ceilings.get(x, 0) >= BORDERLINE]
        borderline |= {id: {claim: [_level(result, claim)] for claim in near}} if near else {}
    groups: dict[tuple[Terms, tuple[str, ...], tuple[str, ...]], list[str]] = {}
    for id, key in sorted(members.items()):
        groups.setdefault(key, []).append(id)
    endings = {ending for result in results.values() for ending in result.unsteady}
    # If rounding changed one verdict, it may change any result whose answer it decides, even if no try showed that.
    by_chance = [id for id, result in results.items() if result.unsteady or (endings and result.steered)]
    unsteady = sorted([*filter(stays, old.unsteady), *by_chance])
    return Coverage(
        suite=suite,
        data=_sorted(
            _kept(old.data, stays) | {case.id: short_hash(case) for case in report.cases if not case.built_in}
        ),
        judged=[
            Group(terms=terms, claims=list(claims), with_behaviours=list(more), results=ids)
            for (terms, claims, more), ids in groups.items()
        ],
        borderline=_sorted(borderline),
        unsteady=unsteady,
        unsteady_endings=sorted(endings.union(old.unsteady_endings if any(map(stays, old.unsteady)) else ())),
        quality=_sorted(
            _kept(old.quality, stays) | {id: x.quality for id, x in results.items() if x.quality is not None}
        ),
    )
