"""pcacheck solvers, cases, explain, init and schema."""

from __future__ import annotations

import json
import textwrap
from pathlib import Path

import click

from ..errors import InputError, suggestion
from ..text import counted

LANGUAGES = ("python", "r", "javascript", "rust", "java", "go", "cpp")


@click.command(short_help="List the solvers, or install one.")
@click.option("--install", "wanted", multiple=True, metavar="S", help="Run this solver's install commands.")
def solvers(wanted: tuple[str, ...]) -> None:
    """List the solvers that are available, with their versions, and how to get the rest."""
    from ..solvers import inventory, registry, toolchains
    from ..views.screen import aligned, echo

    if wanted:
        for solver in toolchains.distinct(registry.resolve(list(wanted))):
            toolchains.install(solver)
        return
    for heading, rows in inventory.take().items():
        echo([*aligned([[heading, "", ""], *rows], left=3), ("", "")] if rows else [])


@click.command(short_help="List the cases.")
@click.argument("sources", nargs=-1)
@click.option("--case", "ids", multiple=True, metavar="ID", help="Only these cases; * matches anything.")
@click.option("--tag", "tags", multiple=True, metavar="TAG", help="Only cases with one of these tags.")
def cases(sources: tuple[str, ...], ids: tuple[str, ...], tags: tuple[str, ...]) -> None:
    """List the cases of the built-in suite, or of SOURCES, with what each exposes."""
    from itertools import groupby

    from ..cases.collect import gather, select
    from ..views.screen import Screen, echo

    entries, screen = select(gather(list(sources) or None), ids, tags), Screen.here()
    for _, group in groupby(entries, lambda entry: entry.base_id):
        recipes = [entry.recipe for entry in group]
        echo((recipe.id, "bold") for recipe in recipes)
        echo(screen.wrap(f"{recipes[0].about} Tags: {', '.join(recipes[0].tags) or 'none'}.", indent=4))
    known = ", ".join(sorted({tag for entry in entries for tag in entry.recipe.tags}))
    echo(screen.wrap(f"{counted(len(entries), 'case')}. Tags: {known or 'none'}.", "dim"))


@click.command(short_help="Explain a kind of finding, or a cause.")
@click.argument("name", required=False)
def explain(name: str | None) -> None:
    """Explain a kind of finding or a cause. Without NAME, list them."""
    from ..model.catalog import pages

    if name is None:
        for group in ("kinds", "causes"):
            click.echo(f"{group.capitalize()}:")
            click.echo("\n".join(f"  {page.name:28}{page.title}" for page in pages().values() if page.group == group))
        return
    if (page := pages().get(name.rpartition("/")[2].removeprefix("note-"))) is None:
        raise InputError(f"there is no page for '{name}'. {suggestion(name, pages())}")
    click.echo(f"{page.name}: the solver {page.title}.")
    for label, text in (
        ("What", page.what),
        ("Why it matters", page.why),
        ("Example", page.example),
        ("Usual fix", page.fix),
    ):
        click.echo("\n" + textwrap.fill(f"{label}: {text}", 100))


@click.command(short_help="Write an adapter to start from.")
@click.argument("language", type=click.Choice(LANGUAGES, case_sensitive=False), default="python")
@click.option(
    "--out", type=Path, default=Path("pcacheck-adapter"), show_default=True, metavar="DIR", help="Where to write it."
)
def init(language: str, out: Path) -> None:
    """Write a working adapter and its declaration, in Python unless another language is named."""
    import shlex

    from ..solvers.starter import write_starter

    written, solver = write_starter(language, out)
    file = shlex.quote(str(out / "solver.yaml"))
    click.echo(f"Wrote {', '.join(written)} in {out}. Make the adapter call your library. To run it:")
    if solver.install:
        click.echo(f"  pcacheck solvers --install {file}" + (f"    # needs {solver.needs}" if solver.needs else ""))
    click.echo(f"  pcacheck run --solver {file}")


@click.command(short_help="Print the JSON Schema of a file format.")
@click.argument("kind", type=click.Choice(["case", "solver", "baseline", "report"]))
def schema(kind: str) -> None:
    """Print the JSON Schema of case, solver, baseline or report files."""
    from ..schemas import schemas

    click.echo(json.dumps(schemas()[kind], indent=2))
