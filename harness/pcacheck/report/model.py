"""report.json. Every view, the gate and the bug reports are derived from it."""

from __future__ import annotations

import json
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from pydantic import Field, ValidationError

from .. import limits
from ..errors import InputError
from ..files import read_text
from ..judge.records import Finding, Number, Record, Result

FORMAT = 1
SIGNATURE = "Written by pcacheck"  # near the top of every file that a later run may replace


class CaseRecord(Record):
    id: str
    recipe: dict[str, Any]
    hash: str = Field(description="SHA-256 of the type, the shape and the values.")
    shape: tuple[int, int]
    dtype: str
    built_in: bool = False
    columns: list[str] = []
    remarks: list[str] = []
    variances: list[Number] = Field(description="The reference's, as far as the largest k.")
    ratios: list[Number]
    components: list[list[float]] = Field(default=[], description="The reference's, where they are few.")

    @property
    def about(self) -> str:
        return str(self.recipe.get("about", ""))

    @property
    def behaviours(self) -> bool:
        return bool(self.recipe.get("behaviours", True))


class SolverRecord(Record):
    id: str
    declaration: dict[str, Any]
    source: str = Field(default="", description="What --solver was given, unless it is one of pcacheck's own.")
    versions: dict[str, str] = {}
    base: str = Field(default="", description="The solver that this one varies in its options alone.")

    @property
    def release(self) -> str:
        """Of the library under audit: the one that the solver is named after, or else the first."""
        names = sorted(self.versions, key=lambda name: self.id.partition("-")[0] not in name)
        return f"{names[0]} {self.versions[names[0]]}" if names else ""


class Picture(Record):
    """Of a problem's example. The plane is that of the two columns, or else of the two true axes that matter most."""

    plane: tuple[str, str]
    points: list[tuple[float, float]] = Field(description="A sample of the centred rows, scaled into [-1, 1].")
    true_axes: dict[int, tuple[float, float]]
    returned_axes: dict[int, tuple[float, float]]
    first: int = Field(description="The component, counted from 1, at which the lists below start.")
    true_shares: list[float] = Field(description="Variances over the first true one.")
    returned_shares: list[float]
    overlap: list[list[float]] = Field(description="|cosine| of each returned axis (rows) with each true axis.")
    axes: list[list[Number]] = Field(default=[], description="As returned, where they are few.")


class Problem(Record):
    id: str
    solver: str
    title: str
    kind: str
    kinds: dict[str, int]
    severity: Literal["defect", "note"]
    cause: str | None = None
    confirmed: int = Field(default=0, description="On how many of the results the cause was confirmed.")
    example: str = Field(description="The id of the result that shows it best.")
    finding: Finding = Field(description="The example's.")
    results: dict[str, list[str]] = Field(description="Result ids, each with the families of its findings.")
    picture: Picture | None = None


class Change(Record):
    what: Literal["new", "spread", "worse", "lost", "fixed", "stale", "newer", "uncovered", "unsteady"]
    solver: str
    result: str
    family: str
    title: str
    message: str = ""


class Gate(Record):
    baseline: str
    strict: bool = False
    changes: list[Change] = []

    def fails(self, change: Change) -> bool:
        return change.what in ("new", "spread", "worse", "lost") or (self.strict and change.what in ("fixed", "stale"))

    @cached_property
    def failures(self) -> dict[tuple[str, str], list[Change]]:
        """By solver and result id."""
        found: dict[tuple[str, str], list[Change]] = {}
        for change in filter(self.fails, self.changes):
            found.setdefault((change.solver, change.result), []).append(change)
        return found


class Report(Record):
    format: Literal[1] = 1
    generator: str = SIGNATURE
    environment: dict[str, str]
    suite: int = Field(description="The version of the built-in suite.")
    whole_suite: bool = False
    filtered: bool = Field(default=False, description="Whether --case or --tag left cases out.")
    seed: int = 0
    timeout: float = 30
    gate: Gate | None = None
    problems: list[Problem] = Field(description="The distinct defects.")
    notes: list[Problem] = Field(default=[], description="The distinct notes, which fail nothing.")
    solvers: list[SolverRecord]
    cases: list[CaseRecord]
    results: list[Result]

    @property
    def judged(self) -> int:
        return sum(result.status != "refused" for result in self.results)

    @property
    def ok(self) -> bool:
        """Something was judged, and there is no defect beyond the baseline."""
        return bool(self.judged) and not (self.gate.failures if self.gate else self.problems)

    @cached_property
    def by_solver(self) -> dict[str, dict[str, Result]]:
        found: dict[str, dict[str, Result]] = {solver.id: {} for solver in self.solvers}
        for result in self.results:
            found[result.solver][result.id] = result
        return found

    @cached_property
    def case(self) -> dict[str, CaseRecord]:
        return {case.id: case for case in self.cases}

    def __repr__(self) -> str:
        return (
            f"<Report: {len(self.problems)} problems in {len(self.results)} results, {'ok' if self.ok else 'not ok'}>"
        )

    __str__ = __repr__

    def to_json(self) -> str:
        """One solver, case, problem or result a line, which keeps it small and easy to search."""
        parts = []
        for key, value in self.model_dump(mode="json").items():
            if isinstance(value, list) and value:
                parts.append(
                    f'"{key}": [\n' + ",\n".join(json.dumps(item, separators=(",", ":")) for item in value) + "\n]"
                )
            else:
                parts.append(f'"{key}": {json.dumps(value)}')
        return "{\n" + ",\n".join(parts) + "\n}\n"


def load_report(path: Path) -> Report:
    """`path` is a report.json, or the folder that holds one."""
    path = path / "report.json" if path.is_dir() else path
    again = "Run `pcacheck run` again to write a new one."
    try:
        data = json.loads(read_text(path, limits.REPORT_BYTES))
    except json.JSONDecodeError as error:
        raise InputError(f"this is damaged, or is not a report: {error.msg}. {again}", path, error.lineno) from None
    except RecursionError:
        raise InputError(f"this is not a report: it nests too deeply. {again}", path) from None
    found = data.get("format") if isinstance(data, dict) else None
    if not isinstance(found, int):
        raise InputError(f"this is not a report: it has no format number. {again}", path)
    if found > FORMAT:
        raise InputError(f"format {found} is newer than this pcacheck reads ({FORMAT}). Upgrade it.", path)
    try:
        report = Report.model_validate(data)
        for result in report.results:
            report.case[result.case]
            [result.checks[finding.family] for finding in (*result.defects, *result.masked)]
        for problem in report.problems + report.notes:
            [report.by_solver[problem.solver][result] for result in (problem.example, *problem.results)]
    except ValidationError as error:
        first = error.errors()[0]
        raise InputError(
            f"the report is damaged: {'.'.join(map(str, first['loc']))}: {first['msg']}. {again}", path
        ) from None
    except KeyError as error:
        raise InputError(
            f"the report is damaged: it refers to {error}, which it does not hold. {again}", path
        ) from None
    return report
