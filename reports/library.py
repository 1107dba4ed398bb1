"""One audited library: what we say of it in libraries/NAME/audit.yaml, and what its last run left in .runs/NAME/."""

from __future__ import annotations

import json
import os
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

import pcacheck
from pcacheck.bugs.repro import Reporter
from pcacheck.cases.collect import suite_version
from pcacheck.diagnose.traits import REACHES
from pcacheck.documents import Strict, load_yaml
from pcacheck.errors import InputError
from pcacheck.files import replace_files
from pcacheck.model import records
from pcacheck.report.model import Problem, Report, load_report
from pcacheck.runner.judge import Settings
from pcacheck.runner.pool import Session
from pcacheck.solvers import registry, toolchains
from pcacheck.solvers.registry import Solver
from pcacheck.sweeps.search import find_limits
from pcacheck.text import listed
from pcacheck.threads import one_thread

# In seconds. A fit gets more than the default, so that a slow library is not said to hang on the large cases.
FIT_SECONDS, _SHRINKING_SECONDS, _SCRIPT_SECONDS = 120, 60, 900


class Finding(Strict):
    title: str
    verdict: Literal["defect", "documented limit"]
    reach: records.Reach
    rank: int | None = None  # its place among the few that open the page
    solvers: list[str]  # the script runs in the environment of the first
    check: str  # the one that fails, or the kind of a note
    also: list[str] = []  # other checks that the same fault fails on some input
    results: list[str]  # each solver must show it on one of these
    bug_report: bool = False
    remark: str
    upstream: dict[str, str] = {}  # the name and the address of each report that others have made
    confirm: list[str]

    @property
    def checks(self) -> set[str]:
        return {self.check, *self.also}


class Audit(Strict):
    library: str
    package: str  # its name among the versions that a solver reports
    solvers: list[str]
    skip: list[str] = []  # large cases that take this library too long
    largest: dict[str, int] = {}  # max_rows and max_columns for the search for limits, for the same reason
    conventions: str
    summary: str
    sources: list[str]
    findings: list[Finding] = []


class Example(NamedTuple):
    """Where the suite shows a finding."""

    result: str
    said: records.Finding
    problem: Problem | None  # None for a note, or where another failure of the result masks this one


@dataclass(frozen=True)
class Library:
    root: Path  # the folder that holds libraries/, .runs/ and bugs/
    name: str

    @property
    def folder(self) -> Path:
        return self.root / "libraries" / self.name

    @cached_property
    def audit(self) -> Audit:
        document = load_yaml(self.folder / "audit.yaml")
        return document.parse(Audit, document.data)

    @cached_property
    def solvers(self) -> dict[str, Solver]:
        own = registry.read_solvers(path) if (path := self.folder / "solvers.yaml").exists() else []
        known = registry.known() | {solver.id: solver for solver in own}
        return {name: known[name] for name in self.audit.solvers}

    # What the last run left

    @cached_property
    def report(self) -> Report:
        report = load_report(self._kept("report.json"))
        if report.suite != suite_version() or list(report.by_solver) != self.audit.solvers:
            raise self._outdated("its last run was of another suite or of other solvers")
        return report

    @cached_property
    def limits(self) -> Report:
        return load_report(self._kept("limits.json"))

    def printed(self, finding: Finding) -> str:
        """By the script that confirmed it."""
        outputs: dict[str, str] = json.loads(self._kept("confirmed.json").read_text("utf-8"))
        if finding.title not in outputs:
            raise self._outdated(f"'{finding.title}' has not been confirmed")
        return outputs[finding.title]

    def _kept(self, name: str) -> Path:
        if not (path := self.root / ".runs" / self.name / name).exists():
            raise self._outdated(f"no run has left its {name}")
        return path

    def _keep(self, name: str, text: str) -> None:
        replace_files({self.root / ".runs" / self.name / name: text})

    def _outdated(self, reason: str) -> InputError:
        return InputError(f"{self.name}: {reason}. Run `python reports/publish.py {self.name}`.")

    # Our findings beside pcacheck's problems

    def examples(self, finding: Finding) -> list[Example]:
        """One for each of its solvers. They are found by result and check, which outlast a problem's id."""
        return [self._example(finding, solver) for solver in finding.solvers]

    def _example(self, finding: Finding, solver: str) -> Example:
        for result in (self.report.by_solver[solver][id] for id in finding.results):
            for each in result.findings + result.masked:
                if (each.kind if each.severity == "note" else each.family) == finding.check:
                    holding = (
                        problem
                        for problem in self.report.problems
                        if problem.solver == solver and finding.check in problem.results.get(result.id, ())
                    )
                    return Example(result.id, each, next(holding, None))
        raise InputError(f"{self.name}: {solver} does not show '{finding.title}' on {listed(finding.results)}.")

    def findings_in(self, problem: Problem) -> list[Finding]:
        return [
            finding
            for finding in self.audit.findings
            if problem.solver in finding.solvers
            and any(finding.checks.intersection(problem.results.get(id, ())) for id in finding.results)
        ]

    def reported_problems(self) -> Iterator[Problem]:
        """Those that get a bug report, each with the example of its finding."""
        for finding in (each for each in self.audit.findings if each.bug_report):
            result, said, problem = self.examples(finding)[0]
            if problem is None:
                raise InputError(f"{self.name}: '{finding.title}' is in no problem, so it can have no bug report.")
            yield problem.model_copy(update={"example": result, "finding": said})

    def check_findings(self) -> None:
        """Each problem, and each check that fails within it, must have a finding."""
        missing = [
            f"the check {check} in {problem.id}"
            for problem in self.report.problems
            for check in sorted({check for checks in problem.results.values() for check in checks})
            if not any(check in finding.checks for finding in self.findings_in(problem))
        ]
        if missing:
            raise InputError(f"{self.name}: no finding in audit.yaml accounts for {'; '.join(missing)}.")
        for finding in self.audit.findings:
            problem = self.examples(finding)[0].problem
            if problem and problem.reach and REACHES.index(finding.reach) < REACHES.index(problem.reach):
                raise InputError(f"{self.name}: '{finding.title}' is {finding.reach}, but {problem.id} is not.")

    # The steps of a run

    def install(self) -> None:
        for solver in toolchains.distinct(list(self.solvers.values())):
            interpreter = solver.declaration.interpreter
            present = (
                toolchains.is_installed(solver)
                if solver.shipped
                else interpreter and (solver.folder / interpreter).exists()
            )
            if solver.declaration.install and not present:
                toolchains.install(solver)

    def run_suite(self, jobs: int | None) -> None:
        report = pcacheck.run(list(self.solvers.values()), skip=self.audit.skip, timeout=FIT_SECONDS, jobs=jobs)
        self._keep("report.json", report.to_json())

    def find_limits(self) -> None:
        solvers = [
            solver.declaring(limits=solver.declaration.limits.model_dump(exclude_unset=True) | self.audit.largest)
            for solver in self.solvers.values()
        ]
        with Session(Settings(timeout=FIT_SECONDS)) as session:
            self._keep("limits.json", find_limits(session, solvers).to_json())

    def confirm(self) -> None:
        self._keep("confirmed.json", json.dumps({each.title: self._confirmed(each) for each in self.audit.findings}))

    def _confirmed(self, finding: Finding) -> str:
        solver = self.solvers[finding.solvers[0]]
        program, place = toolchains.launch_command(solver, None)
        command = [word.replace("{python}", program[0]).replace("{here}", str(self.folder)) for word in finding.confirm]
        environment = os.environ | solver.declaration.env
        done = subprocess.run(
            command, cwd=place, env=environment, capture_output=True, text=True, timeout=_SCRIPT_SECONDS
        )
        # A script that breaks exits with 1 too, but it does so before its line is printed.
        if done.returncode != 1 or not done.stdout.strip():
            printed = done.stdout + done.stderr[-2000:]
            raise InputError(f"{self.name}: '{finding.title}' is not confirmed (exit {done.returncode}).\n{printed}")
        return done.stdout

    def write_bug_reports(self) -> None:
        for problem in self.reported_problems():
            with one_thread(), Session(Settings(timeout=FIT_SECONDS)) as session:
                reporter = Reporter(self.report, session, self.root / "bugs", _SHRINKING_SECONDS, [])
                (bug,) = reporter.bug_reports(self.solvers[problem.solver], [problem])
            if bug.folder is None:
                raise InputError(f"{self.name}: {problem.id} has no bug report: {bug.summary}.")


def libraries(root: Path) -> list[Library]:
    found = [Library(root, path.parent.name) for path in root.glob("libraries/*/audit.yaml")]
    return sorted(found, key=lambda library: library.audit.library.lower())
