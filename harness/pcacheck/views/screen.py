"""Writing to a terminal: wrapping, tables, colour and the progress bar."""

from __future__ import annotations

import os
import shutil
import sys
import textwrap
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import click

from ..text import one_line, printable

Line = tuple[str, str]  # its text, and its colour or "bold" or "dim"


@dataclass(frozen=True)
class Screen:
    width: int = 110
    height: int = 44

    @staticmethod
    def here() -> Screen:
        columns, lines = shutil.get_terminal_size()
        return Screen(min(max(columns, 60), 140), max(lines - 2, 22)) if sys.stdout.isatty() else Screen()

    def wrap(self, text: str, style: str = "", indent: int = 0, most: int | None = None) -> list[Line]:
        lines = textwrap.wrap(
            one_line(text, 4000),
            self.width,
            initial_indent=" " * indent,
            subsequent_indent=" " * (indent or 2),
            break_on_hyphens=False,
            max_lines=most,
            placeholder=" ...",
        )
        return [(line, style) for line in lines]


def echo(lines: Iterable[Line]) -> None:
    for whole, style in lines:
        text = whole.replace("\n", "\\n")
        colour = None if style in ("", "bold", "dim") else style
        styled = click.style(printable(text), fg=colour, bold=style == "bold" or None, dim=style == "dim" or None)
        click.echo(styled if style and not os.environ.get("NO_COLOR") else printable(text))


def aligned(rows: Sequence[Sequence[str]], left: int = 0) -> list[Line]:
    """A table whose first row is its header. The first `left` columns are text."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        (
            "  ".join(
                cell.ljust(width) if at < left else cell.rjust(width)
                for at, (cell, width) in enumerate(zip(row, widths, strict=True))
            ).rstrip(),
            "" if index else "dim",
        )
        for index, row in enumerate(rows)
    ]


@contextmanager
def progress_bar() -> Iterator[Callable[[str, float], None] | None]:
    """On stderr, and only where that is a terminal."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

    columns = (BarColumn(), TaskProgressColumn(), TimeElapsedColumn(), TextColumn("{task.description}", markup=False))
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("starting", total=1.0)
        yield lambda stage, share: bar.update(task, description=one_line(stage, 60), completed=min(share, 0.999))
