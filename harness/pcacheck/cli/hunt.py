"""pcacheck hunt."""

from __future__ import annotations

import shlex
from pathlib import Path
from typing import Any

import click

from ..errors import InputError
from ..text import counted
from .audit import conclude
from .options import OUT_HELP, SECONDS, required_solvers, run_settings, solver_flags

FOUND_FILE = "found.yaml"


@click.command(short_help="Search for failing inputs beyond the suite.")
@solver_flags
@click.option("--seconds", type=SECONDS, default=60, metavar="N", help="How long to search.  [default: 60]")
@click.option("--seed", type=int, metavar="N", help="For the inputs, and for solvers that take one.  [default: 0]")
@click.option("--jobs", type=int, metavar="N", help="Searches at a time.  [default: one for each core]")
@click.option("--out", metavar="DIR", help=OUT_HELP)
@click.option("--exit-zero", is_flag=True, help="Exit with 0 even if there are defects.")
def hunt(
    solvers: tuple[str, ...],
    options: tuple[str, ...],
    declare: tuple[str, ...],
    seconds: float,
    exit_zero: bool,
    **flags: Any,
) -> int:
    """Search for inputs on which a solver fails.

    It writes a report on what it found, and saves those inputs as cases in found.yaml. Ctrl-C ends the search and
    keeps what it found.
    """
    from ..api import audit
    from ..cases.matrix import build
    from ..config import load_config
    from ..documents import dump_yaml
    from ..files import replace_files
    from ..hunt.search import hunt as search
    from ..report.model import SIGNATURE
    from ..runner.judge import Settings
    from ..runner.pool import Session
    from ..views.folder import FILES, check_writable, write_report
    from ..views.screen import echo, progress_bar

    config = load_config()
    named, chosen = required_solvers(solvers, options, declare, config), run_settings(config, **flags)
    out = Path(chosen.pop("out"))
    settings = Settings(**chosen)
    check_writable(out, [*FILES, FOUND_FILE])
    with progress_bar() as progress:
        found = search(named, settings, seconds, progress)
        if not (recipes := found.recipes()):
            raise click.Abort if found.interrupted else InputError("every input was refused, so nothing was judged.")
        replace_files(
            {out / FOUND_FILE: f"# {SIGNATURE}\n" + dump_yaml({"cases": [recipe.written() for recipe in recipes]})}
        )
        with Session(settings, progress) as session:
            report = audit(session, named, [build(recipe) for recipe in recipes])
    write_report(report, out)
    nearest = (
        f" The nearest miss used {found.passing[0].usage:.2g} of its allowance." if found.passing and report.ok else ""
    )
    echo([(f"{'Interrupted after' if found.interrupted else 'Tried'} {counted(found.tried, 'input')}.{nearest}", "")])
    status = conclude(report, str(out))
    if report.problems:
        flagged = [
            word
            for flag, values in (("--solver", solvers), ("--option", options), ("--declare", declare))
            for value in values
            for word in (flag, value)
        ]
        case = report.problems[0].example.rpartition("/")[0]
        replay = ["pcacheck", "run", str(out / FOUND_FILE), "--case", case, *flagged, "--seed", str(settings.seed)]
        echo([(f"Replay: {shlex.join(replay)}", "dim")])
    return 0 if exit_zero and status == 1 else status
