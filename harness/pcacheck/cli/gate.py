"""pcacheck baseline and pcacheck diff."""

from __future__ import annotations

from pathlib import Path

import click

from ..errors import InputError
from ..text import counted


@click.command(short_help="Accept a report's defects as known.")
@click.argument("report", type=Path)
@click.option(
    "--out", metavar="FILE", help="The baseline.  [default: the one in pyproject.toml, or pcacheck-baseline.yaml]"
)
@click.option(
    "--prune",
    is_flag=True,
    help="Drop solvers and cases that are gone. Those left out by --case, --tag or --subset stay.",
)
def baseline(report: Path, out: str | None, prune: bool) -> None:
    """Write or update a baseline from REPORT, which is a report.json or its folder.

    An update keeps every reason, link and comment, and the entries for solvers and cases that the run did not cover.
    """
    from ..config import load_config
    from ..files import read_text, replace_files
    from ..gate.baseline import load_baseline
    from ..gate.comments import carried_over
    from ..gate.update import updated
    from ..limits import YAML_BYTES
    from ..report.model import load_report

    path, loaded = Path(out or load_config().baseline or "pcacheck-baseline.yaml"), load_report(report)
    if not loaded.judged:
        raise InputError("this run judged nothing, so it cannot be a baseline.", report)
    old = load_baseline(path) if path.exists() and (path.is_dir() or path.stat().st_size) else None
    new = updated(loaded, old, prune)
    replace_files({path: carried_over(read_text(path, YAML_BYTES), new.to_yaml()) if old else new.to_yaml()})
    results = sum(len(problem.results) for problem in new.problems)
    click.echo(f"{path}: {counted(len(new.problems), 'known problem')} on {counted(results, 'result')}.")


@click.command(short_help="Compare two reports, or two solvers.")
@click.argument("old", type=Path)
@click.argument("new", type=Path, required=False)
@click.option(
    "--solver",
    "solvers",
    multiple=True,
    metavar="ID",
    help="Compare only this solver. Given twice, it names the old solver and the new one.",
)
@click.option("--all", "everything", is_flag=True, help="List every result of each change, not only two.")
@click.option("--out", type=Path, metavar="DIR", help="Write the comparison there, as the files of a report.")
def diff(old: Path, new: Path | None, solvers: tuple[str, ...], everything: bool, out: Path | None) -> int:
    """Compare the reports OLD and NEW, or two solvers in OLD.

    It exits with 1 where the gate would fail, had the baseline been made from OLD.
    """
    from ..gate.diff import compared
    from ..report.model import load_report
    from ..views import digest, terminal
    from ..views.folder import write_report
    from ..views.screen import Screen, echo

    read = [(path / "report.json" if path.is_dir() else path).resolve() for path in (old, new) if path]
    if out and (out / "report.json").resolve() in read:
        raise InputError("that would replace one of the reports that are compared. Choose another --out.", out)
    before, screen = load_report(old), Screen.here()
    report = compared(before, load_report(new) if new else before, str(old), solvers)
    blocks = terminal.gate_blocks(report, screen, None if everything else 2)
    echo(screen.wrap(digest.verdict(report) + ("" if blocks else " No change."), "green" if report.ok else "red"))
    echo(line for block in blocks for line in block)
    if out:
        write_report(report, out)
        echo([(f"Report: {out}/report.html", "bold")])
    return int(not report.ok)
