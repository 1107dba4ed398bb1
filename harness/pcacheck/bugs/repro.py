"""One folder for each problem: issue.md, case.yaml and a script."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import exactpca
import numpy as np

from ..cases.casefile import Entry, confined
from ..cases.collect import suite
from ..cases.matrix import Case, build
from ..cases.recipe import Recipe
from ..documents import Document, dump_yaml
from ..errors import InputError
from ..files import replace_files, writing
from ..judge.bounds import bounds_for
from ..report.assemble import environment
from ..report.model import SIGNATURE, CaseRecord, Problem, Report, SolverRecord
from ..runner.bench import Bench
from ..runner.pool import Session
from ..solvers import registry
from ..solvers.declaration import Conventions
from ..solvers.registry import Solver
from ..views.folder import check_writable
from .evidence import Evidence, evidence_for
from .issue import issue
from .python_calls import INPUT_FILE, MOST_CELLS
from .shrink import Exhibit, Shrinker
from .specimen import Specimen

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
            if recipe.file is not None:
                confined(recipe.file, Path.cwd())
            case = build(recipe)
        except InputError:
            raise InputError(f"the data of case '{record.id}' is not at hand. Name its file with --cases.") from None
    if exactpca.content_hash(case.X) != record.hash:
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
        self._witnesses: dict[str, Bench] = {}

    def bug_reports(self, solver: Solver, problems: Sequence[Problem]) -> Iterator[BugReport]:
        bench = self.session.bench(solver, with_peer=False)
        for problem in problems:
            result = self.report.by_solver[solver.id][problem.example]
            case = rebuilt(self.report.case[result.case], self.given)
            if exhibit := Shrinker(bench, problem.finding, self.seconds).shrunk(Specimen.of(case, result.k)):
                private = not case.built_in and not case.recipe.generator and not case.recipe.dataset
                yield self._write(bench, problem, exhibit, private and exhibit.specimen.inherited)
            else:
                yield BugReport(problem, summary=f"it does not show again on {problem.example}")
        bench.connection.close(grace=2)

    def _write(self, bench: Bench, problem: Problem, exhibit: Exhibit, own_data: bool) -> BugReport:
        folder, specimen = self.out / folder_name(problem), exhibit.specimen
        scripts = [path.name for path in folder.glob("repro.*")]
        check_writable(folder, ["issue.md", _CASE_FILE, *scripts])
        source = {"rows": specimen.listed_rows(), **specimen.transforms()} if specimen.rows.size <= MOST_CELLS else {}
        with writing(folder):
            folder.mkdir(parents=True, exist_ok=True)
            if not source:
                np.save(folder / INPUT_FILE, exhibit.case.X)
        evidence = evidence_for(bench, exhibit, folder)
        about = f"Shrunk by pcacheck. Exposes: {problem.title}."
        case = {
            "id": folder.name,
            "about": about,
            **(source or {"file": INPUT_FILE, "order": specimen.order}),
            "k": [specimen.k],
        }
        comment = {"python": "#", "r": "#", "js": "//"}.get(evidence.language)
        versions = bench.connection.hello.versions | {key: environment()[key] for key in ("platform", "pcacheck")}
        replace_files(
            {
                folder / evidence.name: (f"{comment} {SIGNATURE}\n" if comment else "") + evidence.text,
                folder / _CASE_FILE: f"# {SIGNATURE}\n" + dump_yaml({"cases": [case]}),
                folder / "issue.md": issue(
                    bench.solver, exhibit, evidence, self._right_ones(bench, exhibit), versions, own_data
                ),
            }
        )
        return BugReport(problem, folder, specimen.in_words(), own_data, evidence)

    def _right_ones(self, bench: Bench, exhibit: Exhibit) -> list[str]:
        """They are our own dependencies, so they need no worker; but LAPACK may not return from infinities."""
        right, truth = [], exhibit.subject.truth
        in_range = bounds_for(truth, "svd", truth.precision).data_fits
        for name in (name for name in _WITNESSES if name != bench.solver.id and in_range):
            if name not in self._witnesses:
                self._witnesses[name] = self.session.bench(registry.defaults()[name], with_peer=False, in_process=True)
            result = (
                self._witnesses[name].examine(exhibit.case, exhibit.subject, exhibit.specimen.k, explain=False).result
            )
            if result.status == "pass" and exhibit.finding.family in result.checks:
                right.append(name)
        return right
