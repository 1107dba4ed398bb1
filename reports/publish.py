"""Audits every library under libraries/, confirms each finding directly, and writes README.md and bugs/.

A finding is published only if its script, which calls the library without our adapter, still shows the fault. A problem
that no finding accounts for stops the publication.
"""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
from pathlib import Path
from typing import Literal

import pcacheck
from pcacheck.bugs.repro import Reporter
from pcacheck.documents import Strict, load_yaml
from pcacheck.files import replace_files
from pcacheck.report.model import Report
from pcacheck.runner.judge import Settings
from pcacheck.runner.pool import Session
from pcacheck.solvers import registry, toolchains
from pcacheck.solvers.registry import Solver
from pcacheck.text import counted, listed
from pcacheck.threads import one_thread
from pcacheck.views import digest
from pcacheck.views.markdown import escaped, fenced, prose, table

HERE = Path(__file__).resolve().parent
_TIMEOUT, _SHRINKING = 120, 60  # seconds

INTRODUCTION = """\
# The audit of real libraries

`make reports` writes this page: it installs each release, runs the built-in suite, and runs one script for each finding
that calls the library directly, without our adapter. The output under a finding is that script's. Findings were sorted
into defects and documented limits by a model that read each library's documentation and source; the sources are in
`libraries/*/audit.yaml`. Nothing here has been sent to the libraries' projects.

The suite seeks out hard input, so the counts say where a solver breaks and not how often users meet it. Digits are the
median, over the results, of the correct digits in the least accurate variance. [bugs/](bugs/) has minimal reports of
the most serious defects."""


class Finding(Strict):
    title: str
    verdict: Literal["defect", "documented limit"]
    problems: list[str]
    results: list[str]
    bug_report: bool = False
    remark: str
    confirm: list[str]


class Audit(Strict):
    library: str
    solvers: list[str]
    conventions: str
    sources: list[str]
    findings: list[Finding] = []


def read(folder: Path) -> tuple[Audit, list[Solver]]:
    document = load_yaml(folder / "audit.yaml")
    audit = document.parse(Audit, document.data)
    own = registry.read_solvers(folder / "solvers.yaml") if (folder / "solvers.yaml").exists() else []
    known = registry.known() | {solver.id: solver for solver in own}
    return audit, [known[name] for name in audit.solvers]


def install(solvers: list[Solver]) -> None:
    for solver in toolchains.distinct(solvers):
        interpreter = solver.declaration.interpreter
        present = (
            toolchains.is_installed(solver)
            if solver.shipped
            else interpreter and (solver.folder / interpreter).exists()
        )
        if solver.declaration.install and not present:
            toolchains.install(solver)


def confirmed(finding: Finding, solver: Solver, folder: Path) -> str:
    program, place = toolchains.launch_command(solver, None)
    command = [word.replace("{python}", program[0]).replace("{here}", str(folder)) for word in finding.confirm]
    done = subprocess.run(
        command, cwd=place, env=os.environ | solver.declaration.env, capture_output=True, text=True, timeout=900
    )
    if done.returncode != 1 or not done.stdout.strip():
        printed = done.stdout + done.stderr[-2000:]
        sys.exit(f"{folder.name}: '{finding.title}' is not confirmed (exit {done.returncode}).\n{printed}")
    return done.stdout


def section(audit: Audit, solvers: list[Solver], report: Report, folder: Path) -> list[str]:
    shown = {problem.id: problem for problem in report.problems + report.notes}
    covered = {id for finding in audit.findings for id in finding.problems}
    if missing := [problem.id for problem in report.problems if problem.id not in covered]:
        sys.exit(f"{folder.name}: no finding in audit.yaml accounts for {listed(missing)}.")
    parts = [f"## {escaped(audit.library)}", prose(audit.conventions)]
    for finding in sorted(audit.findings, key=lambda each: each.verdict):
        problems = [shown[id] for id in finding.problems if id in shown]
        examples = [id for id in finding.results if any(id in problem.results for problem in problems)]
        if not examples:
            sys.exit(f"{folder.name}: the suite does not show '{finding.title}' on {listed(finding.results)}.")
        solver = next(each for each in solvers if each.id == finding.problems[0].rpartition("/")[0])
        where = f"In {listed(dict.fromkeys(f'`{each.solver}`' for each in problems))}, for example on `{examples[0]}`."
        parts.append(
            f"**{finding.verdict.capitalize()}: {prose(finding.title.rstrip('.'))}.** {prose(finding.remark)} {where}"
        )
        parts.append(fenced(confirmed(finding, solver, folder)))
    return parts if audit.findings else [*parts, "No defect was found."]


def write_bug_reports(audit: Audit, solvers: list[Solver], report: Report, out: Path) -> None:
    for finding in (each for each in audit.findings if each.bug_report):
        problem = next(each for each in report.problems if each.id == finding.problems[0])
        result = report.by_solver[problem.solver][finding.results[0]]
        defect = next(each for each in result.defects if each.family in problem.results[result.id])
        problem = problem.model_copy(update={"example": result.id, "finding": defect})
        solver = next(each for each in solvers if each.id == problem.solver)
        with one_thread(), Session(Settings(timeout=_TIMEOUT)) as session:
            (bug,) = Reporter(report, session, out, _SHRINKING, []).bug_reports(solver, [problem])
        print(f"  {problem.id}: {bug.summary}", flush=True)


def scoreboard_rows(audit: Audit, report: Report) -> list[list[object]]:
    rows: list[list[object]] = []
    for score in digest.scoreboard(report):
        own = [
            each.verdict
            for each in audit.findings
            if any(id.rpartition("/")[0] == score.solver.id for id in each.problems)
        ]
        release = score.solver.release
        counts = [score.counts[status] for status in digest.STATUSES]
        claim = score.solver.declaration["accuracy"]
        rows.append(
            [score.solver.id, release, claim, *counts, score.digits, own.count("defect"), own.count("documented limit")]
        )
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--install-only", nargs="+", metavar="LIBRARY", help="install these, and stop")
    parser.add_argument("--check", nargs="+", metavar="LIBRARY", help="audit and confirm these, and leave README.md")
    arguments = parser.parse_args()
    names = arguments.install_only or arguments.check or sorted(path.name for path in (HERE / "libraries").iterdir())
    rows, sections, scope = [], [], ""
    for folder in (HERE / "libraries" / name.replace("_", "-") for name in names):
        audit, solvers = read(folder)
        install(solvers)
        if not arguments.install_only:
            report = pcacheck.run(solvers, timeout=_TIMEOUT)
            print(f"{audit.library}: {digest.verdict(report)}", flush=True)
            sections += section(audit, solvers, report, folder)
            rows += scoreboard_rows(audit, report)
            write_bug_reports(audit, solvers, report, HERE / "bugs")
            cases, platform = counted(len(report.cases), "case"), report.environment["platform"]
            scope = f"Suite version {report.suite}, {cases}, on {platform}."
    if not arguments.install_only and not arguments.check:
        head = ["Solver", "Release", "Claim", *digest.STATUSES, "Digits", "Defects", "Documented limits"]
        replace_files(
            {
                HERE / "README.md": "\n\n".join([INTRODUCTION, "## Scoreboard", scope, table([head, *rows]), *sections])
                + "\n"
            }
        )


if __name__ == "__main__":
    main()
