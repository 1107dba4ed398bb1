"""pcacheck baseline and pcacheck diff."""

from __future__ import annotations

from pathlib import Path

import click

from ..errors import InputError
from ..text import counted


@click.command(short_help="Accept a report's defects as known.")
@click.argument("report", type=Path)
@click.option("--out", metavar="FILE", help="[default: the baseline in pyproject.toml, or pcacheck-baseline.yaml]")
def baseline(report: Path, out: str | None) -> None:
    """Write or update a baseline from REPORT (a report.json).

    An update keeps every reason, link and comment, and the entries for solvers and cases that the run did not cover.
    """
    from ..files import read_text, replace_files
    from ..gate.baseline import load_baseline, updated
    from ..gate.comments import carried_over
    from ..limits import YAML_BYTES
    from ..report.model import load_report
    from .config import load_config

    path, loaded = Path(out or load_config().baseline or "pcacheck-baseline.yaml"), load_report(report)
    if not loaded.judged:
        raise InputError("this run judged nothing, so it cannot be a baseline.", report)
    old = load_baseline(path) if path.exists() and (path.is_dir() or path.stat().st_size) else None
    new = updated(loaded, old)
    replace_files({path: carried_over(read_text(path, YAML_BYTES), new.to_yaml()) if old else new.to_yaml()})
    results = sum(len(problem.results) for problem in new.problems)
    click.echo(f"{path}: {counted(len(new.problems), 'known problem')} on {counted(results, 'result')}.")


@click.command(short_help="What is new, fixed, better or worse.")
@click.argument("old", type=Path)
@click.argument("new", type=Path, required=False)
@click.option(
    "--solver", "solvers", multiple=True, metavar="ID", help="One to compare, or the old one and the new one."
)
@click.option("--all", "everything", is_flag=True, help="List every result, not only the first of each kind.")
def diff(old: Path, new: Path | None, solvers: tuple[str, ...], everything: bool) -> int:
    """Compare the reports OLD and NEW, or two solvers in OLD. Exits with 1 if something is new or worse."""
    from ..gate.diff import SECTIONS, differences
    from ..report.model import load_report
    from ..views.screen import Screen, echo

    before, screen = load_report(old), Screen.here()
    found = differences(before, load_report(new) if new else before, solvers)
    for difference in found:
        unmatched = f", {difference.unmatched} on one side only or on other data" * bool(difference.unmatched)
        same = "" if difference.sections else " No change."
        echo(
            screen.wrap(
                f"{difference.old} -> {difference.new}: {counted(difference.compared, 'result')}{unmatched}.{same}",
                "bold",
            )
        )
        for section, style in SECTIONS.items():
            for heading, results in difference.sections.get(section, {}).items():
                label = heading if heading.startswith(section) else f"{section}: {heading}"
                echo(screen.wrap(f"{label} ({counted(len(results), 'result')}).", style, indent=2))
                for result, message in results[: None if everything else 2]:
                    echo(screen.wrap(f"{result}: {message}", indent=4))
    return int(any(difference.regressed for difference in found))
