"""pcacheck repro."""

from __future__ import annotations

import shlex
from pathlib import Path

import click

from ..errors import InputError, suggestion
from .options import SECONDS

_OWN_DATA = {
    "replaced": "The input is made up, and holds none of your values.",
    "left out": "No made-up input shows it, so the report has no input and no script. If you may share your values, "
    "add --include-data.",
    "included": "The input holds values from your own data. Check that you may share them.",
}


@click.command(short_help="Write a minimal bug report for each problem.")
@click.argument("path", metavar="REPORT", type=Path)
@click.option(
    "--solver",
    "solvers",
    multiple=True,
    metavar="S",
    help="Only these solvers. Your own must be named again, as for `run`.",
)
@click.option("--problem", "ids", multiple=True, metavar="ID", help="Only these problems.")
@click.option(
    "--out", type=Path, default=Path("pcacheck-repro"), show_default=True, metavar="DIR", help="Where to write them."
)
@click.option(
    "--seconds", type=SECONDS, default=20, metavar="N", help="How long to shrink each problem.  [default: 20]"
)
@click.option("--timeout", type=float, metavar="SECONDS", help="How long one call may take.  [default: as in the run]")
@click.option("--cases", multiple=True, metavar="PATH", help="The run's case or data files, if they cannot be found.")
@click.option("--include-data", is_flag=True, help="Allow values from your own data into a bug report.")
def repro(
    path: Path,
    solvers: tuple[str, ...],
    ids: tuple[str, ...],
    out: Path,
    seconds: float,
    timeout: float | None,
    cases: tuple[str, ...],
    include_data: bool,
) -> int:
    """Shrink each problem of REPORT to a small input, and write a bug report for it.

    Each gets a folder with issue.md to paste, a script that shows the defect, and case.yaml for `pcacheck run`.
    """
    from ..bugs.repro import BugReport, Reporter, solver_for
    from ..cases.collect import gather
    from ..config import load_config
    from ..report.model import load_report
    from ..runner.judge import Settings
    from ..runner.pool import Session
    from ..solvers.registry import resolve
    from ..threads import one_thread
    from ..views.folder import check_writable, located
    from ..views.screen import Screen, echo

    report, screen = load_report(located(path)), Screen.here()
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
    written, given = list[BugReport](), gather(list(cases)) if cases else []
    with one_thread(), Session(Settings(timeout=timeout or report.timeout, seed=report.seed)) as session:
        reporter = Reporter(report, session, out, seconds, given, include_data)
        for id, solver in matched.items():
            own = [problem for problem in problems if problem.solver == id]
            for each in reporter.bug_reports(solver, own) if solver and own else ():
                written.append(each)
                echo(screen.wrap(f"{each.problem.title}.", "bold"))
                echo(screen.wrap(f"{each.folder or 'No bug report'}: {each.summary}.", indent=2))
                if each.evidence and not each.evidence.public_text:
                    echo(
                        screen.wrap(
                            "No script could show it, so the folder has requests to feed to the adapter.", indent=2
                        )
                    )
                if each.own_data:
                    echo(screen.wrap(_OWN_DATA[each.own_data], "dim" if each.own_data == "replaced" else "yellow", 2))
    for path in (each.edited for each in written if each.edited):
        raise InputError("pcacheck will not replace this. Move it away, or choose another --out.", path)
    for record in unnamed:
        flag = f"--solver {shlex.quote(record.source or 'S')}"
        raise InputError(f"a report never runs code, so name solver '{record.id}' yourself, if you trust it: {flag}")
    if not problems:
        click.echo("There is no problem to report.")
    return int(any(each.folder is None for each in written))
