"""pcacheck repro."""

from __future__ import annotations

import shlex
from pathlib import Path

import click

from ..errors import InputError, suggestion

_SECONDS = click.FloatRange(0, 10**7, min_open=True)


@click.command(short_help="Write a minimal bug report for each problem.")
@click.argument("path", metavar="REPORT", type=Path)
@click.option(
    "--solver", "solvers", multiple=True, metavar="S", help="Only these. Your own solver must be named, as for `run`."
)
@click.option("--problem", "ids", multiple=True, metavar="ID", help="Only these problems.")
@click.option("--out", type=Path, default=Path("pcacheck-repro"), show_default=True, metavar="DIR")
@click.option("--seconds", type=_SECONDS, default=20, metavar="N", help="For shrinking each problem.  [default: 20]")
@click.option("--timeout", type=float, metavar="SECONDS", help="The limit for each fit.  [default: that of the run]")
@click.option(
    "--cases", multiple=True, metavar="PATH", help="Case or data files that lie outside the working directory."
)
def repro(
    path: Path,
    solvers: tuple[str, ...],
    ids: tuple[str, ...],
    out: Path,
    seconds: float,
    timeout: float | None,
    cases: tuple[str, ...],
) -> int:
    """Shrink each problem of REPORT, and write a folder with issue.md, case.yaml and a script that was run."""
    from ..bugs.issue import OWN_DATA
    from ..bugs.repro import Reporter, solver_for
    from ..cases.collect import gather
    from ..config import load_config
    from ..report.model import load_report
    from ..runner.judge import Settings
    from ..runner.pool import Session, one_thread
    from ..solvers.registry import resolve
    from ..views.folder import check_writable
    from ..views.screen import Screen, echo

    report, screen = load_report(path), Screen.here()
    for id in set(ids) - {problem.id for problem in report.problems}:
        raise InputError(f"there is no problem '{id}'. {suggestion(id, (each.id for each in report.problems))}", path)
    specs = list(solvers) or load_config().solvers
    named = resolve(specs) if specs else []
    matched = {record.id: solver_for(record, named, bool(solvers)) for record in report.solvers}
    if solvers and not any(matched.values()):
        raise InputError(f"it has no results of '{named[0].id}'. {suggestion(named[0].id, matched)}", path)
    problems = [
        each for each in report.problems if (not ids or each.id in ids) and (matched[each.solver] or not solvers)
    ]
    unnamed = [
        record
        for record in report.solvers
        if not matched[record.id] and any(each.solver == record.id for each in problems)
    ]
    check_writable(out, ())
    missed, given = 0, gather(list(cases)) if cases else []
    with one_thread(), Session(Settings(timeout=timeout or report.timeout, seed=report.seed)) as session:
        reporter = Reporter(report, session, out, seconds, given)
        for id, solver in matched.items():
            own = [problem for problem in problems if problem.solver == id]
            for each in reporter.bug_reports(solver, own) if solver and own else ():
                missed += each.folder is None
                echo(screen.wrap(f"{each.problem.title}.", "bold"))
                where = f"{each.folder}: " if each.folder else "No bug report: "
                script = " No script could show it, so there is the input and a command." * bool(
                    each.evidence and each.evidence.command
                )
                echo(
                    screen.wrap(f"{where}{each.summary}.{script}", indent=2)
                    + screen.wrap(OWN_DATA * each.own_data, "yellow", 2)
                )
    for record in unnamed:
        flag = f"--solver {shlex.quote(record.source or 'S')}"
        raise InputError(f"a report never runs code, so name solver '{record.id}' yourself, if you trust it: {flag}")
    if not problems:
        click.echo("There is no problem to report.")
    return int(bool(missed))
