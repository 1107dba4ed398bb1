"""pcacheck limits."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

import click

from ..errors import InputError
from .options import run_settings, solver_arguments, solver_flags


@click.command(short_help="Find how far a solver stays right.")
@solver_flags
@click.option("--json", "as_json", is_flag=True, help="Print the sweeps and the limits to declare as JSON.")
@click.option("--seed", type=int, metavar="N", help="For the data, and for solvers that take one.  [default: 0]")
@click.option("--out", metavar="DIR", help="[default: pcacheck-report]")
def limits(
    solvers: tuple[str, ...], options: tuple[str, ...], declare: tuple[str, ...], as_json: bool, **flags: Any
) -> int:
    """Find where a solver stops being right along offset, scale, condition, gap and size, in float64 and float32.

    Prints a table and the limits to declare, and writes what `run` writes. Exits with 1 only if the solver is wrong
    on ordinary data.
    """
    from ..config import load_config
    from ..runner.judge import Settings
    from ..runner.pool import Session
    from ..selection import declared
    from ..solvers.registry import resolve
    from ..sweeps.search import find_limits
    from ..sweeps.summary import summary, to_declare, wrong_on_ordinary_data
    from ..views.folder import check_writable, write_report
    from ..views.screen import Screen, echo, progress_bar

    config = load_config()
    arguments, chosen = solver_arguments(solvers, options, declare, config), run_settings(config, **flags)
    if not arguments["solvers"]:
        raise InputError("name the solver whose limits to find, with --solver.")
    named = declared(resolve(arguments["solvers"], arguments["options"]), arguments["declare"])
    check_writable(out := Path(chosen.pop("out")))
    with progress_bar() as progress, Session(Settings(**chosen), progress) as session:
        report = find_limits(session, named)
    write_report(report, out)
    found = {solver: [sweep for sweep in report.limits if sweep.solver == solver.id] for solver in named}
    if as_json:
        blocks = {solver.id: to_declare(sweeps, solver.declaration.limits) for solver, sweeps in found.items()}
        click.echo(json.dumps({"limits": [sweep.model_dump() for sweep in report.limits], "declare": blocks}))
    else:
        for solver, sweeps in found.items():
            echo(summary(sweeps, solver.declaration.limits, Screen.here()))
        echo([(f"Report: {out}/report.html", "bold")])
    return int(any(map(wrong_on_ordinary_data, report.limits)))
