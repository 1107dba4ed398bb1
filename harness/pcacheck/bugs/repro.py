"""One folder for each problem: issue.md, case.yaml and a script."""

from __future__ import annotations

import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from ..cases.casefile import Entry, confined
from ..cases.collect import suite
from ..cases.matrix import Case, build
from ..cases.recipe import Recipe
from ..checks.verdict import claim_id
from ..documents import Document, dump_yaml
from ..errors import InputError
from ..files import writing
from ..model.allowances import allowances_for
from ..model.records import Finding, Result
from ..privacy import relative
from ..report.assemble import data_hash, environment
from ..report.locations import remembered
from ..report.model import SIGNATURE, CaseRecord, Problem, Report, SolverRecord
from ..runner.auditor import Auditor
from ..runner.pool import Session
from ..solvers import registry
from ..solvers.declaration import Conventions
from ..solvers.registry import Solver
from .candidate import MOST_CELLS, Candidate
from .evidence import Evidence, requests_for, script_for
from .example import Example
from .folder import CASE_FILE, ISSUE_FILE, edited, folder_name, replace_report
from .issue import Issue
from .literals import input_file, save_input
from .shrink import Shrinker

_SOUND_SOLVERS = ("sklearn-full", "numpy-svd", "scipy-eigh")


@dataclass(frozen=True)
class BugReport:
    problem: Problem
    folder: Path | None = None
    summary: str = ""  # the input, or why there is no folder
    own_data: Literal["replaced", "left out", "included"] | None = None  # None where the input was not private
    evidence: Evidence | None = None
    edited: Path | None = None  # a file that the user changed, so that the earlier report stays


def solver_for(record: SolverRecord, named: Sequence[Solver], only_named: bool) -> Solver | None:
    """Conventions and options come from the report. Code is named only by the user or by our own registry."""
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
    own = solver.declaration.options  # a report shortens the paths in these
    stated["options"] = {
        key: own[key] if key in own and relative(own[key]) == value else value
        for key, value in stated.get("options", {}).items()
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
            if recipe.file is not None and (file := remembered("data-files", record.hash)):
                recipe = recipe.model_copy(update={"file": str(file)})
            elif recipe.file is not None:
                confined(recipe.file, Path.cwd())
            case = build(recipe)
        except InputError:
            raise InputError(f"the data of case '{record.id}' cannot be found. Name its file with --cases.") from None
    if data_hash(case) != record.hash:
        raise InputError(f"the data of case '{record.id}' has changed since the report. Run `pcacheck run` again.")
    return case


def is_private(record: CaseRecord) -> bool:
    return not (record.built_in or "generator" in record.recipe or "dataset" in record.recipe)


@dataclass
class Reporter:
    report: Report
    session: Session
    out: Path
    seconds: float
    given: Sequence[Entry]
    include_data: bool = False

    def bug_reports(self, solver: Solver, problems: Sequence[Problem]) -> Iterator[BugReport]:
        auditor = self.session.judge.auditor(solver)
        for problem in problems:
            yield self._kept(problem) or self._bug_report(auditor, problem)
        self.session.judge.finish(solver)

    def _kept(self, problem: Problem) -> BugReport | None:
        path = edited(self.out / folder_name(problem))
        summary = f"{path} is not as pcacheck wrote it, so its folder is left as it is"
        return BugReport(problem, summary=summary, edited=path) if path else None

    def _bug_report(self, auditor: Auditor, problem: Problem) -> BugReport:
        results, problem = self.report.by_solver[auditor.solver.id], self._without_private_names(problem)
        private = is_private(self.report.case[results[problem.example].case])
        if not (examples := self._shrunk(auditor, results[problem.example], problem.finding)):
            return BugReport(problem, summary=f"it does not show again on {problem.example}")
        if not (private and examples[0].candidate.inherited):
            return self._write(auditor, problem, examples, "replaced" if private else None)
        if self.include_data:
            return self._write(auditor, problem, examples, "included")
        public = (
            (results[id], finding)
            for id, families in problem.results.items()
            for finding in results[id].defects
            if finding.family in families and not is_private(self.report.case[results[id].case])
        )
        if (other := next(public, None)) and (shareable := self._shrunk(auditor, *other)):
            return self._write(auditor, problem, shareable, "replaced")
        folder, issue = self.out / folder_name(problem), _issue(auditor, problem, examples[0])
        if kept := self._kept(problem):
            return kept
        replace_report(folder, {ISSUE_FILE: issue.without_data()}, [])
        return BugReport(problem, folder, examples[0].candidate.in_words(values=False), "left out")

    def _without_private_names(self, problem: Problem) -> Problem:
        """A trigger may name a result, and so a data file."""
        results = self.report.by_solver[problem.solver]
        ids = [id for id in problem.results if is_private(self.report.case[results[id].case])]

        def cleaned(text: str) -> str:
            for id in sorted(ids, key=len, reverse=True):
                text = text.replace(id, "a private data set")
            return text

        trigger = problem.trigger and problem.trigger.model_copy(update={"sentence": cleaned(problem.trigger.sentence)})
        return problem.model_copy(update={"title": cleaned(problem.title), "trigger": trigger})

    def _shrunk(self, auditor: Auditor, result: Result, finding: Finding) -> list[Example]:
        record = self.report.case[result.case]
        start = Candidate.of(rebuilt(record, self.given), result.k)
        return Shrinker(auditor, finding, self.seconds).shrunk(start, is_private(record) and not self.include_data)

    def _write(
        self,
        auditor: Auditor,
        problem: Problem,
        examples: list[Example],
        own_data: Literal["replaced", "included"] | None,
    ) -> BugReport:
        folder = self.out / folder_name(problem)
        with writing(self.out):
            self.out.mkdir(parents=True, exist_ok=True)
            # Beside the folder, so that a script finds the user's module from both.
            with tempfile.TemporaryDirectory(prefix=".pcacheck-", dir=self.out, ignore_cleanup_errors=True) as name:
                scratch = Path(name).absolute()
                example, evidence = _proved(auditor, examples, scratch)
                issue = _issue(auditor, problem, example)
                signature = f"{evidence.comment} {SIGNATURE}\n" if evidence.comment else ""
                texts = {
                    evidence.name: signature + evidence.text,
                    CASE_FILE: f"# {SIGNATURE}\n" + dump_yaml({"cases": [_case(folder.name, problem, example)]}),
                    ISSUE_FILE: issue.text(evidence, self._right_ones(auditor, example), own_data == "included"),
                }
                if kept := self._kept(problem):  # shrinking leaves time to edit
                    return kept
                large = example.candidate.cells > MOST_CELLS
                replace_report(folder, texts, [scratch / input_file(example.case.X)] if large else [])
        return BugReport(problem, folder, example.candidate.in_words(), own_data, evidence)

    def _right_ones(self, auditor: Auditor, example: Example) -> list[str]:
        """The sound solvers that pass on this input. They run in this process, so they get no data that overflows:
        LAPACK may never return from it.
        """
        right, truth = [], example.dataset.truth
        in_range = allowances_for(truth, "svd", truth.precision).data_fits
        for name in (name for name in _SOUND_SOLVERS if name != auditor.solver.id and in_range):
            sound = self.session.judge.auditor(registry.defaults()[name], in_process=True)
            result = sound.judge(example.case, example.dataset, example.candidate.k, vary_rounding=False).result
            if result.status == "pass" and claim_id(example.finding.family, example.broken.part) in result.claims:
                right.append(name)
        return right


def _proved(auditor: Auditor, examples: list[Example], scratch: Path) -> tuple[Example, Evidence]:
    """The simplest example that a script shows. One on the very edge of a bound may not fail in another process."""
    for example in examples:
        save_input(example.case.X, scratch)
        if evidence := script_for(auditor, example, scratch):
            return example, evidence
    save_input(examples[0].case.X, scratch)
    return examples[0], requests_for(auditor, examples[0])


def _issue(auditor: Auditor, problem: Problem, example: Example) -> Issue:
    versions = auditor.connection.hello.versions | {key: environment()[key] for key in ("platform", "pcacheck")}
    return Issue(auditor.solver, problem, example, versions)


def _case(id: str, problem: Problem, example: Example) -> dict[str, Any]:
    candidate, case = example.candidate, example.case
    keys = candidate.transforms()
    if candidate.cells <= MOST_CELLS:
        source = {"rows": candidate.listed_rows(), **keys}
    else:  # the file holds the values as they end up
        source = {"file": input_file(case.X), **{key: keys[key] for key in ("order", "tags") if key in keys}}
        source |= {} if case.weights is None else {"weights": case.weights.tolist()}
    return {"id": id, "about": f"Shrunk by pcacheck. Exposes: {problem.title}.", **source, "k": [candidate.k]}
