"""pcacheck limits."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

import click

from .options import OUT_HELP, required_solvers, run_settings, solver_flags


@click.command(short_help="Find how far a solver stays right.")
@solver_flags
@click.option("--json", "as_json", is_flag=True, help="Print every value tried, and the limits to declare, as JSON.")
@click.option("--seed", type=int, metavar="N", help="For the data, and for solvers that take one.  [default: 0]")
@click.option("--out", metavar="DIR", help=OUT_HELP)
def limits(
    solvers: tuple[str, ...], options: tuple[str, ...], declare: tuple[str, ...], as_json: bool, **flags: Any
) -> int:
    """Find the offset, scale, condition, gap and size at which a solver goes wrong, in float64 and float32.

    It prints a table and the limits to declare, and writes a report. It exits with 1 only if the solver is wrong on
    ordinary data.
    """
    from ..config import load_config
    from ..runner.judge import Settings
    from ..runner.pool import Session
    from ..sweeps.search import find_limits
    from ..sweeps.summary import summary, to_declare, wrong_on_ordinary_data
    from ..views.folder import check_writable, write_report
    from ..views.screen import Screen, echo, progress_bar

    config = load_config()
    named, chosen = required_solvers(solvers, options, declare, config), run_settings(config, **flags)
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
    return int(any(sweep.left_out or wrong_on_ordinary_data(sweep) for sweep in report.limits))
