"""One folder for each problem: issue.md, case.yaml and a script."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ..cases.casefile import Entry, confined
from ..cases.collect import suite
from ..cases.matrix import Case, build
from ..cases.recipe import Recipe
from ..documents import Document, dump_yaml
from ..errors import InputError
from ..files import replace_files, writing
from ..model.allowances import allowances_for
from ..report.assemble import data_hash, environment
from ..report.locations import remembered_file
from ..report.model import SIGNATURE, CaseRecord, Problem, Report, SolverRecord
from ..runner.auditor import Auditor
from ..runner.pool import Session
from ..solvers import registry
from ..solvers.declaration import Conventions
from ..solvers.registry import Solver
from ..views.folder import check_writable
from .candidate import Candidate
from .evidence import Evidence, evidence_for
from .issue import issue
from .literals import INPUT_FILE, MOST_CELLS
from .shrink import Example, Shrinker

_WITNESSES = ("sklearn-full", "numpy-svd", "scipy-eigh")
_CASE_FILE = "case.yaml"


@dataclass(frozen=True)
class BugReport:
    problem: Problem
    folder: Path | None = None
    summary: str = ""  # the input, or why there is no folder
    own_data: bool = False
    evidence: Evidence | None = None


def solver_for(record: SolverRecord, named: Sequence[Solver], only_named: bool) -> Solver | None:
    """A report is data: it lends conventions and options, but only the user or our own registry names code."""
    by_id = ({} if only_named else registry.known()) | {solver.id: solver for solver in named}
    if record.source and not {record.id, record.base} & {solver.id for solver in named}:
        return None
    if (solver := by_id.get(record.id) or by_id.get(record.base)) is None:
        return None
    stated = {
        key: value
        for key, value in record.declaration.items()
        if key in (*Conventions.model_fields, "options", "limits")
    }
    # A report leaves out what is at its default, which may have overridden the solver's own declaration.
    defaults: dict[str, object] = Conventions().model_dump() | {"limits": {}}
    return solver.declaring(id=record.id, **defaults | stated)


def rebuilt(record: CaseRecord, given: Sequence[Entry]) -> Case:
    entry = next(
        (each for each in (*given, *(suite() if record.built_in else ())) if each.recipe.id == record.id), None
    )
    if entry:
        case = entry.build()
    else:
        recipe = Document("the report", None).parse(Recipe, record.recipe)
        try:
            if recipe.file is not None and (file := remembered_file(record)):
                recipe = recipe.model_copy(update={"file": file})
            elif recipe.file is not None:
                confined(recipe.file, Path.cwd())
            case = build(recipe)
        except InputError:
            raise InputError(f"the data of case '{record.id}' is not at hand. Name its file with --cases.") from None
    if data_hash(case) != record.hash:
        raise InputError(f"the data of case '{record.id}' has changed since the report. Run `pcacheck run` again.")
    return case


def folder_name(problem: Problem) -> str:
    """Ids come from users, so they are reduced to safe letters; a hash keeps the names apart."""
    name = re.sub(r"[^A-Za-z0-9]+", "-", problem.id).strip("-")[:80]
    plain = re.fullmatch(r"[a-z0-9-]+/[a-z-]+", problem.id) and len(name) < 80
    return name if plain else f"{name}-{hashlib.sha256(problem.id.encode(errors='replace')).hexdigest()[:6]}"


class Reporter:
    def __init__(self, report: Report, session: Session, out: Path, seconds: float, given: Sequence[Entry]) -> None:
        self.report, self.session, self.out, self.seconds, self.given = report, session, out, seconds, given

    def bug_reports(self, solver: Solver, problems: Sequence[Problem]) -> Iterator[BugReport]:
        auditor = self.session.judge.auditor(solver)
        for problem in problems:
            result = self.report.by_solver[solver.id][problem.example]
            case = rebuilt(self.report.case[result.case], self.given)
            if example := Shrinker(auditor, problem.finding, self.seconds).shrunk(Candidate.of(case, result.k)):
                private = not case.built_in and not case.recipe.generator and not case.recipe.dataset
                yield self._write(auditor, problem, example, private and example.candidate.inherited)
            else:
                yield BugReport(problem, summary=f"it does not show again on {problem.example}")
        self.session.judge.finish(solver)

    def _write(self, auditor: Auditor, problem: Problem, example: Example, own_data: bool) -> BugReport:
        folder, candidate = self.out / folder_name(problem), example.candidate
        scripts = [path.name for path in folder.glob("repro.*")]
        check_writable(folder, ["issue.md", _CASE_FILE, *scripts])
        source = (
            {"rows": candidate.listed_rows(), **candidate.transforms()} if candidate.rows.size <= MOST_CELLS else {}
        )
        with writing(folder):
            folder.mkdir(parents=True, exist_ok=True)
            if not source:
                np.save(folder / INPUT_FILE, example.case.X)
        evidence = evidence_for(auditor, example, folder)
        about = f"Shrunk by pcacheck. Exposes: {problem.title}."
        case = {
            "id": folder.name,
            "about": about,
            **(source or {"file": INPUT_FILE, "order": candidate.order}),
            "k": [candidate.k],
        }
        comment = {"python": "#", "r": "#", "js": "//"}.get(evidence.language)
        versions = auditor.connection.hello.versions | {key: environment()[key] for key in ("platform", "pcacheck")}
        replace_files(
            {
                folder / evidence.name: (f"{comment} {SIGNATURE}\n" if comment else "") + evidence.text,
                folder / _CASE_FILE: f"# {SIGNATURE}\n" + dump_yaml({"cases": [case]}),
                folder / "issue.md": issue(
                    auditor.solver, example, evidence, self._right_ones(auditor, example), versions, own_data
                ),
            }
        )
        return BugReport(problem, folder, candidate.in_words(), own_data, evidence)

    def _right_ones(self, auditor: Auditor, example: Example) -> list[str]:
        """They are our own dependencies, so they need no worker; but LAPACK may not return from infinities."""
        right, truth = [], example.dataset.truth
        in_range = allowances_for(truth, "svd", truth.precision).data_fits
        for name in (name for name in _WITNESSES if name != auditor.solver.id and in_range):
            witness = self.session.judge.auditor(registry.defaults()[name], in_process=True)
            result = witness.judge(example.case, example.dataset, example.candidate.k, explain=False).result
            if result.status == "pass" and example.finding.family in result.checks:
                right.append(name)
        return right
