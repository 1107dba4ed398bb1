"""The baseline file: what is known to be wrong, what is near its limit, and what was judged."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from ..documents import Strict, dump_yaml, load_yaml, mistake
from ..errors import InputError, suggestion
from ..judge.families import BEHAVIOURS, ONE_FIT, followers
from ..judge.records import BORDERLINE, TOTAL, Result
from ..report.model import CaseRecord, Report

FORMAT = 1
_HEADING = """\
# Known defects, for `pcacheck run --baseline`. `pcacheck baseline` updates this file, and keeps each reason and link.
# A number is an error over its allowance; the gate fails at ten times that. `any` has no size, or is rounding noise.
"""

Level = Annotated[float, Field(ge=0)] | Literal["any"]


def _known_families(levels: dict[str, Level]) -> dict[str, Level]:
    for family in levels.keys() - {*ONE_FIT, *BEHAVIOURS}:
        raise mistake(family, f"unknown check '{family}'. {suggestion(family, ONE_FIT + BEHAVIOURS)}")
    return levels


Levels = Annotated[dict[str, Level], AfterValidator(_known_families)]  # by family
Text = Annotated[str, BeforeValidator(lambda value: "" if value is None else value)]


class Known(Strict):
    id: str
    solver: str
    title: Text = ""
    reason: Text = ""
    link: Text = ""
    results: dict[str, Levels]


class Coverage(Strict):
    """Every check in `checks` was judged on every result of the cases covered, but for those listed as exceptions."""

    suite: int = Field(ge=1, description="Cases added to the built-in suite after this version do not fail the gate.")
    whole_suite: bool = False
    cases: list[str] = Field(default=[], description="Covered, besides the whole suite.")
    checks: list[str] = []
    refused: list[str] = []
    skipped: dict[str, list[str]] = {}

    def covers(self, case: CaseRecord) -> bool:
        return (self.whole_suite and case.built_in and not self.predates(case)) or case.id in self.cases

    def predates(self, case: CaseRecord) -> bool:
        return case.built_in and case.recipe.get("since", 1) > self.suite and case.id not in self.cases


class Baseline(Strict):
    format: Literal[1]
    problems: list[Known] = []
    borderline: dict[str, dict[str, Levels]] = Field(default={}, description="Passes near the limit, by solver.")
    coverage: dict[str, Coverage] = {}

    def to_yaml(self) -> str:
        data = self.model_dump(mode="json", exclude_defaults=True)
        data["problems"] = [problem.model_dump(mode="json") for problem in self.problems]
        ordered = {key: data[key] for key in Baseline.model_fields if key in data}
        return _HEADING + dump_yaml(ordered)


def load_baseline(path: Path) -> Baseline:
    if not path.exists():
        steps = "run once without it (--no-baseline, if pyproject.toml names it), and then `pcacheck baseline`"
        raise InputError(f"there is no such baseline. To make it, {steps}.", path)
    document = load_yaml(path)
    document.check_format(FORMAT)
    data = document.data
    if isinstance(data, dict):  # a section whose entries were all deleted by hand
        data = {key: value for key, value in data.items() if value is not None}
    return document.parse(Baseline, data)


def size(level: Level) -> float:
    return TOTAL if level == "any" else level


def judged(result: Result) -> set[str]:
    return {*result.checks, *result.outputs}


def expected(checks: Iterable[str], case: CaseRecord) -> set[str]:
    return {check for check in checks if case.behaviours or check not in BEHAVIOURS}


def updated(report: Report, old: Baseline | None = None) -> Baseline:
    """Today's defects. What this run did not cover stays as it was."""
    old = old or Baseline(format=1)
    ran = {(result.solver, result.case) for result in report.results}

    def kept(solver: str, result_id: str) -> bool:
        case = result_id.rpartition("/k=")[0]
        return (solver, case) not in ran

    problems = {
        known.id: known.model_copy(
            update={"results": {id: levels for id, levels in known.results.items() if kept(known.solver, id)}}
        )
        for known in old.problems
    }
    listed: set[tuple[str, str, str]] = set()
    for problem in report.problems:
        results = report.by_solver[problem.solver]
        entries = {}
        for id, own in problem.results.items():
            # A check that fails along with a finding goes with that finding; a near miss, with the first problem.
            others = {finding.family for finding in results[id].defects} - set(own)
            elsewhere = others | (followers(others) - followers(own))
            entries[id] = {
                name: x
                for name, x in _levels(results[id]).items()
                if name in own or (name not in elsewhere and (problem.solver, id, name) not in listed)
            }
            listed.update((problem.solver, id, name) for name in entries[id])
        before = problems.get(problem.id)
        notes = _notes(problem.id, problem.solver, entries, old)
        entries |= before.results if before else {}
        problems[problem.id] = Known(
            id=problem.id, solver=problem.solver, title=problem.title, results=entries, **notes
        )

    borderline = {
        solver: {id: x for id, x in entries.items() if kept(solver, id)} for solver, entries in old.borderline.items()
    }
    for result in report.results:
        if result.status == "pass" and (levels := _levels(result)):
            borderline.setdefault(result.solver, {})[result.id] = levels
    coverage = old.coverage | {
        solver: _coverage(report, solver, old.coverage.get(solver)) for solver in report.by_solver
    }
    return Baseline(
        format=1,
        problems=[
            known.model_copy(update={"results": _sorted(known.results)})
            for known in _sorted(problems).values()
            if known.results
        ],
        borderline={solver: _sorted(entries) for solver, entries in _sorted(borderline).items() if entries},
        coverage=_sorted(coverage),
    )


def _sorted(mapping: dict[str, Any]) -> dict[str, Any]:
    return dict(sorted(mapping.items()))


def _levels(result: Result) -> Levels:
    worst = {family: max(ratio, result.ceilings.get(family, 0)) for family, ratio in result.checks.items()}
    return {
        family: "any" if ratio >= TOTAL else max(float(f"{ratio:.2g}"), 1.1 * (ratio > 1))
        for family, ratio in worst.items()
        if ratio >= BORDERLINE
    }


def _notes(id: str, solver: str, entries: dict[str, Levels], old: Baseline) -> dict[str, str]:
    """The reason and link follow the results, since a problem's id changes when its cause is first confirmed."""
    heirs = [known for known in old.problems if known.id == id] or [
        known
        for known in old.problems
        if known.solver == solver
        and any(
            next(iter(levels), None) == next(iter(known.results.get(result, {})), "")
            for result, levels in entries.items()
        )
    ]
    return {
        key: " ".join(dict.fromkeys(filter(None, (getattr(known, key) for known in heirs))))
        for key in ("reason", "link")
    }


def _coverage(report: Report, solver: str, old: Coverage | None) -> Coverage:
    results = report.by_solver[solver].values()
    old = old or Coverage(suite=report.suite)

    def kept(ids: Iterable[str]) -> set[str]:
        return {id for id in ids if id.rpartition("/k=")[0] not in report.case}

    checks = {check for result in results for check in judged(result)}
    elsewhere = (old.whole_suite and not report.whole_suite) or set(old.cases) - report.case.keys()
    if elsewhere:
        # Cases outside this run keep the checks they had; one that is new here cannot be promised for them.
        checks = set(old.checks)
    skipped = {check: kept(old.skipped.get(check, ())) for check in checks}
    for result in results:
        if result.status != "refused":
            for check in expected(checks, report.case[result.case]) - judged(result):
                skipped[check].add(result.id)
    whole, suite = report.whole_suite or old.whole_suite, report.suite if report.whole_suite else old.suite
    implied = Coverage(suite=suite, whole_suite=whole)
    return Coverage(
        suite=suite,
        whole_suite=whole,
        cases=sorted(
            (set(old.cases) - report.case.keys()) | {case.id for case in report.cases if not implied.covers(case)}
        ),
        checks=sorted(checks),
        refused=sorted(kept(old.refused) | {result.id for result in results if result.status == "refused"}),
        skipped={check: sorted(ids) for check, ids in sorted(skipped.items()) if ids},
    )
