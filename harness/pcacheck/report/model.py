"""report.json. Every view, the gate and the bug reports are derived from it."""

from __future__ import annotations

import json
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, ValidationError

from .. import limits
from ..errors import InputError
from ..files import read_text
from ..model.records import Finding, Number, Picture, Reach, Record, Result, Trigger
from ..privacy import relative
from ..solvers.declaration import Conventions
from .format_1 import from_format_1

FORMAT = 2
SIGNATURE = "Written by pcacheck"  # near the top of every file that a later run may replace


class CaseRecord(Record):
    id: str
    recipe: dict[str, Any]
    hash: str = Field(description="SHA-256 of the type, the shape and the values.")
    shape: tuple[int, int]
    dtype: str
    built_in: bool = False
    reference: str = Field(default="50-digits", description="The route by which the truth was proved.")
    columns: list[str] = []
    remarks: list[str] = []
    variances: list[Number] = Field(description="The true variances, up to the largest k.")
    ratios: list[Number]
    components: list[list[float]] = Field(default=[], description="The true axes, where they are few.")

    @property
    def about(self) -> str:
        return str(self.recipe.get("about", ""))

    @property
    def since(self) -> int:
        return int(self.recipe.get("since", 1)) if self.built_in else 1

    @property
    def behaviours(self) -> bool:
        return bool(self.recipe.get("behaviours", True))


class SolverRecord(Record):
    id: str
    declaration: dict[str, Any]
    source: str = Field(default="", description="What --solver was given, unless it is one of pcacheck's own.")
    versions: dict[str, str] = {}
    base: str = Field(default="", description="The solver that this one varies in its options alone.")

    @cached_property
    def conventions(self) -> Conventions:
        return Conventions(**{key: value for key, value in self.declaration.items() if key in Conventions.model_fields})

    @property
    def release(self) -> str:
        """Of the library under audit: the one that the solver is named after, or else the first."""
        own = self.id.replace("-", "_")
        names = sorted(self.versions, key=lambda x: (own.partition("_")[0] not in x, -len(x) * own.startswith(x)))
        return f"{names[0]} {self.versions[names[0]]}" if names else ""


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
    finding: Finding = Field(description="The finding on the example.")
    results: dict[str, list[str]] = Field(description="Result ids, each with the checks that failed on it.")
    picture: Picture | None = None
    trigger: Trigger | None = None
    reach: Reach | None = Field(default=None, description="How unusual the mildest input that shows it is.")
    call: str | None = Field(default=None, description="The call that showed it in the example.")


# The last three are found only in reports of format 1.
What = Literal[
    "new", "spread", "worse", "looser", "lost", "fixed", "newer", "left-out", "better", "digits", "signs", "notes",
    "stale", "uncovered", "unsteady",
]  # fmt: skip


class Change(Record):
    what: What
    solver: str
    result: str
    family: str
    title: str
    message: str = ""


class Gate(Record):
    baseline: Annotated[str, AfterValidator(relative)]
    strict: bool = False
    changes: list[Change] = []
    known: dict[str, tuple[str, str]] = Field(default={}, description="The reason and link of each known problem.")

    def fails(self, change: Change) -> bool:
        worse = change.what in ("new", "spread", "worse", "looser", "lost")
        return worse or (self.strict and change.what in ("fixed", "stale"))

    @cached_property
    def failures(self) -> dict[tuple[str, str], list[Change]]:
        """By solver and result id."""
        found: dict[tuple[str, str], list[Change]] = {}
        for change in filter(self.fails, self.changes):
            found.setdefault((change.solver, change.result), []).append(change)
        return found


class LeftOut(Record):
    """The cases and solvers that the user chose not to run."""

    cases: list[str] = []
    solvers: list[str] = []
    skipped: list[str] = Field(default=[], description="By --skip or --skip-tag. A baseline that covers them fails.")


class SweepPoint(Record):
    value: float
    status: Literal["right", "wrong", "not-judged"]
    digits: float | None = Field(default=None, description="The solver's correct digits.")
    peer_digits: float | None = Field(default=None, description="scikit-learn's correct digits on the same input.")
    reason: str = Field(default="", description="What was wrong, or why it was not judged.")


class Sweep(Record):
    """How far one solver stays right along one hard direction, in one type."""

    solver: str
    dtype: Literal["float64", "float32"]
    direction: Literal["offset", "small-scale", "large-scale", "condition", "gap", "rows", "columns"]
    label: str = Field(description="What the values measure. They are positive, and suit a logarithmic axis.")
    points: list[SweepPoint] = Field(description="From the mildest to the hardest; the values may rise or fall.")
    last_right: float | None = Field(default=None, description="None if it is right nowhere.")
    first_wrong: float | None = Field(default=None, description="None if it was never found wrong.")
    left_out: dict[str, str] = Field(default={}, description="Checks that fail even on ordinary data, with a message.")


class Report(Record):
    format: Literal[2] = 2
    generator: str = SIGNATURE
    environment: dict[str, str]
    suite: int = Field(description="The version of the built-in suite.")
    whole_suite: bool = False
    filtered: bool = Field(default=False, description="Whether --case or --tag left cases out.")
    left_out: LeftOut = LeftOut()
    seed: int = 0
    timeout: float = 30
    gate: Gate | None = None
    problems: list[Problem] = Field(description="The distinct defects.")
    notes: list[Problem] = Field(default=[], description="The distinct notes, which fail nothing.")
    limits: list[Sweep] = Field(default=[], description="What `pcacheck limits` found.")
    solvers: list[SolverRecord]
    cases: list[CaseRecord]
    results: list[Result]

    @property
    def judged(self) -> int:
        return sum(result.status != "refused" for result in self.results)

    @cached_property
    def barely_judged(self) -> dict[str, tuple[int, int]]:
        """Solvers judged on under half of the results that their declarations allow, with both counts."""
        counts = {solver: share_judged(results.values()) for solver, results in self.by_solver.items()}
        return {solver: (judged, allowed) for solver, (judged, allowed) in counts.items() if 2 * judged < allowed}

    @property
    def ok(self) -> bool:
        """Enough was judged, and there is no defect beyond the baseline."""
        return bool(self.judged) and not self.barely_judged and not (self.gate.failures if self.gate else self.problems)

    def replaced(self, **changes: Any) -> Report:
        """A copy, without what the properties have remembered."""
        return Report.model_construct(**{name: getattr(self, name) for name in Report.model_fields} | changes)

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
        for key in Report.model_fields:
            if isinstance(items := getattr(self, key), list) and items:
                parts.append(f'"{key}": [\n' + ",\n".join(_ascii_json(item) for item in items) + "\n]")
            else:
                parts.append(
                    f'"{key}": {json.dumps(items.model_dump(mode="json") if isinstance(items, Record) else items)}'
                )
        return "{\n" + ",\n".join(parts) + "\n}\n"


def _ascii_json(record: Record) -> str:
    """It reads the same in any encoding. Most records are ASCII as pydantic writes them, which is far quicker."""
    text = record.model_dump_json()
    return text if text.isascii() else json.dumps(json.loads(text), separators=(",", ":"))


def share_judged(results: Iterable[Result]) -> tuple[int, int]:
    allowed = [result for result in results if not result.excluded]
    return sum(result.status != "refused" for result in allowed), len(allowed)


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
        report = Report.model_validate(from_format_1(data) if found == 1 else data)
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
    except (KeyError, TypeError, AttributeError) as error:
        raise InputError(
            f"the report is damaged: it refers to {error}, which it does not hold. {again}", path
        ) from None
    return report
