"""pcacheck repro and pcacheck hunt."""

from __future__ import annotations

import shlex
from pathlib import Path
from typing import Any

import click

from ..errors import InputError, suggestion
from ..text import counted
from .audit import conclude
from .options import run_settings, solver_arguments, solver_flags

_SECONDS = click.FloatRange(0, 10**7, min_open=True)
FOUND_FILE = "found.yaml"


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


@click.command(short_help="Search for failing inputs beyond the suite.")
@solver_flags
@click.option("--seconds", type=_SECONDS, default=60, metavar="N", help="How long to search.  [default: 60]")
@click.option("--seed", type=int, metavar="N", help="[default: 0]")
@click.option("--jobs", type=int, metavar="N", help="[default: all cores]")
@click.option("--out", metavar="DIR", help="[default: pcacheck-report]")
@click.option("--exit-zero", is_flag=True, help="Exit with 0 even if there are defects.")
def hunt(
    solvers: tuple[str, ...],
    options: tuple[str, ...],
    declare: tuple[str, ...],
    seconds: float,
    exit_zero: bool,
    **flags: Any,
) -> int:
    """Search for inputs on which a solver fails, and write what `run` writes, with the cases in found.yaml.

    Ctrl-C ends the search and keeps what it found.
    """
    from ..api import audit
    from ..bugs.hunt import hunt as search
    from ..cases.matrix import build
    from ..config import load_config
    from ..documents import dump_yaml
    from ..files import replace_files
    from ..report.model import SIGNATURE
    from ..runner.judge import Settings
    from ..runner.pool import Session
    from ..selection import declared
    from ..solvers.registry import resolve
    from ..views.folder import FILES, check_writable, write_report
    from ..views.screen import echo, progress_bar

    config = load_config()
    arguments, chosen = solver_arguments(solvers, options, declare, config), run_settings(config, **flags)
    if not arguments["solvers"]:
        raise InputError("name the solver to hunt in, with --solver.")
    named = declared(resolve(arguments["solvers"], arguments["options"]), arguments["declare"])
    out = Path(chosen.pop("out"))
    settings = Settings(**chosen)
    check_writable(out, [*FILES, FOUND_FILE])
    with progress_bar() as progress:
        bag = search(named, settings, seconds, progress)
        if not (recipes := bag.recipes()):
            raise click.Abort if bag.interrupted else InputError("every input was refused, so nothing was judged.")
        replace_files(
            {out / FOUND_FILE: f"# {SIGNATURE}\n" + dump_yaml({"cases": [recipe.written() for recipe in recipes]})}
        )
        with Session(settings, progress) as session:
            report = audit(session, named, [build(recipe) for recipe in recipes])
    write_report(report, out)
    nearest = (
        f" The nearest miss used {bag.passing[0].ratio:.2g} of its allowance." if bag.passing and report.ok else ""
    )
    echo([(f"{'Interrupted after' if bag.interrupted else 'Tried'} {counted(bag.tried, 'input')}.{nearest}", "")])
    status = conclude(report, str(out))
    if report.problems:
        flagged = [
            word
            for flag, values in (("--solver", solvers), ("--option", options), ("--declare", declare))
            for value in values
            for word in (flag, value)
        ]
        case = report.problems[0].example.rpartition("/")[0]
        echo(
            [
                (
                    "Replay: "
                    + shlex.join(
                        [
                            "pcacheck",
                            "run",
                            str(out / FOUND_FILE),
                            "--case",
                            case,
                            *flagged,
                            "--seed",
                            str(settings.seed),
                        ]
                    ),
                    "dim",
                )
            ]
        )
    return 0 if exit_zero and status == 1 else status
