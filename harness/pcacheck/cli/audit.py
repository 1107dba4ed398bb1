"""pcacheck run and pcacheck show."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ..errors import InputError
from .options import OUT_HELP, data_flags, data_settings, run_settings, solver_arguments, solver_flags

if TYPE_CHECKING:
    from ..report.model import Report


@click.command(short_help="Audit solvers, and write the report.")
@click.argument("cases", nargs=-1)
@solver_flags
@click.option("--out", metavar="DIR", help=OUT_HELP)
@click.option("--case", "ids", multiple=True, metavar="ID", help="Only these cases; * matches anything.")
@click.option("--tag", "tags", multiple=True, metavar="TAG", help="Only cases with one of these tags.")
@click.option("--skip", multiple=True, metavar="ID", help="Leave these cases out. A baseline that covers them fails.")
@click.option("--skip-tag", "skip_tags", multiple=True, metavar="TAG", help="Like --skip, for the cases with this tag.")
@click.option("--subset", is_flag=True, help="Allow this run to cover only a part of the baseline.")
@click.option("--baseline", metavar="FILE", help="A file of known defects. Fail only on what is worse.")
@click.option("--no-baseline", is_flag=True, help="Ignore the baseline that pyproject.toml names.")
@click.option("--strict", is_flag=True, help="Fail also when a known defect is fixed, until the baseline is updated.")
@click.option("--exit-zero", is_flag=True, help="Exit with 0 even if there are defects.")
@click.option("--jobs", type=int, metavar="N", help="Solvers to run at a time.  [default: the cores, up to 8]")
@click.option("--seed", type=int, metavar="N", help="The seed for solvers that take one.  [default: 0]")
@click.option(
    "--in-process", is_flag=True, help="Run solvers in this process, for a debugger. A hang or crash then ends the run."
)
@click.option(
    "--k", "-k", multiple=True, metavar="K,K", help="Numbers of components, for data files.  [default: 1, 2 and all]"
)
@data_flags
def run(cases: tuple[str, ...], **flags: Any) -> int:
    """Audit solvers on CASES: YAML case files, folders of them, or data files.

    Without CASES it runs the built-in suite, and without --solver the built-in solvers. [tool.pcacheck] in
    pyproject.toml can set other defaults. The options from --k on say how to read data files.
    """
    from ..cases.collect import gather
    from ..config import load_config

    config, take = load_config(), flags.pop
    solvers = solver_arguments(take("solvers"), take("options"), take("declare"), config)
    settings = run_settings(config, **{key: take(key) for key in ("jobs", "timeout", "seed", "out", "baseline")})
    if take("no_baseline"):
        settings.pop("baseline", None)
    strict, exit_zero = take("strict"), take("exit_zero") or config.exit_zero
    if strict and "baseline" not in settings:
        raise InputError("--strict needs --baseline.")
    narrowed = cases or flags["ids"] or flags["tags"]
    selection: dict[str, Any] = {
        "case": take("ids") or (() if narrowed else config.case),
        "tags": take("tags") or (() if narrowed else config.tags),
        "skip": take("skip") or (() if cases else config.skip),
        "skip_tags": take("skip_tags") or (() if cases else config.skip_tags),
        "subset": take("subset"),
    }
    in_process, ks = take("in_process"), [k.strip() for text in take("k") for k in text.split(",")]
    # Gathered before the heavy imports, so that a mistake in a case file is told at once.
    entries = gather(list(cases) or config.cases or None, data_settings(flags) | ({"k": ks} if ks else {}))

    from .. import api
    from ..views.screen import progress_bar

    with progress_bar() as progress:
        report = api.run(
            cases=entries,
            strict=strict or config.strict,
            in_process=in_process,
            progress=progress,
            **solvers,
            **selection,
            **settings,
        )
    status = conclude(report, settings["out"])
    return 0 if exit_zero and status == 1 else status


def conclude(report: Report, folder: str) -> int:
    """Prints the summary, and gives the exit status."""
    from ..views import github, screen, terminal

    lines = terminal.summary(report, folder, screen.Screen.here())
    on_github = os.environ.get("GITHUB_ACTIONS") == "true"
    # There, a line that starts with :: or holds ##[ is a command, and names come from users.
    screen.echo((github.harmless(text) if on_github else text, style) for text, style in lines)
    if on_github:
        screen.echo((line, "") for line in github.annotation_lines(report))
    github.append_summary(report, folder)
    return 2 if not report.judged else 0 if report.ok else 1


@click.command(short_help="Show a problem, result or solver of the last report.")
@click.argument("id", required=False)
@click.option(
    "--report", "--out", "place", metavar="PATH", help="A report.json or its folder.  [default: the last one]"
)
@click.option("--solver", "solvers", multiple=True, metavar="ID", help="Only this solver's results.")
def show(id: str | None, place: str | None, solvers: tuple[str, ...]) -> None:
    """Show a problem, a result such as ci-jobs/k=2, a solver, or every result of a kind such as sign-flip.

    Without ID, list the problems.
    """
    from ..config import load_config
    from ..report.model import load_report
    from ..views import folder, screen
    from ..views.show import show as lines_of

    path = folder.located(Path(place)) if place else folder.last_written() or Path(load_config().out)
    if not place and not path.exists():
        raise InputError("there is no report here yet. Run `pcacheck run`, or name one with --report.")
    report = load_report(path)
    screen.echo(lines_of(report, id, solvers, str(path if path.is_dir() else path.parent), screen.Screen.here()))
