"""Flags that several commands share."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, TypeVar

import click

from ..errors import InputError

if TYPE_CHECKING:
    from ..solvers.registry import Solver

F = TypeVar("F", bound=Callable[..., Any])
SECONDS = click.FloatRange(0, 10**7, min_open=True)
OUT_HELP = "The folder for the report.  [default: pcacheck-report]"


def _together(*decorators: Callable[[F], F]) -> Callable[[F], F]:
    def decorate(command: F) -> F:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


def solver_flags(command: F) -> F:
    return _together(
        click.option(
            "--solver",
            "solvers",
            multiple=True,
            metavar="S",
            help="A built-in solver's id, path.py:name, module:name, or a solver file. Repeat it for several.",
        ),
        click.option(
            "--option",
            "options",
            multiple=True,
            metavar="KEY=VALUE",
            help="An argument to pass to the solvers. Repeat a key to compare its values.",
        ),
        click.option(
            "--declare",
            multiple=True,
            metavar="KEY=VALUE",
            help="What the solvers promise, such as accuracy=svd or ddof=0.",
        ),
        click.option(
            "--timeout",
            type=float,
            metavar="SECONDS",
            help="How long one call may take; large data gets more.  [default: 30]",
        ),
    )(command)


def data_flags(command: F) -> F:
    return _together(
        click.option(
            "--standardize", is_flag=True, help="Centre each column of a data file, and divide it by its deviation."
        ),
        click.option(
            "--columns", multiple=True, metavar="A,B", help="The columns to use, by name or by position from 1."
        ),
        click.option("--transpose", is_flag=True, help="The file has one sample in each column, not in each row."),
        click.option("--missing", metavar="drop", help="Leave out the rows that have a missing cell."),
        click.option("--weights", metavar="COLUMN", help="The column that holds a weight for each row."),
        click.option("--matrix", metavar="NAME", help="Which matrix or sheet to use, where a file holds several."),
        click.option("--dtype", metavar="TYPE", help="Convert a data file, for example to float32."),
        click.option("--delimiter", metavar="CHAR", help="What separates cells: one character, tab or whitespace."),
        click.option("--decimal", metavar="CHAR", help="The decimal mark."),
        click.option("--thousands", metavar="CHAR", help="The mark between thousands."),
        click.option("--encoding", metavar="NAME", help="Of a text file, such as latin-1.  [default: utf-8]"),
        click.option("--header/--no-header", default=None, help="Whether a line of names stands above the data."),
        click.option("--index/--no-index", default=None, help="Whether the first column only labels the rows."),
        click.option("--skip-rows", type=int, metavar="N", help="Lines to leave out at the top."),
        click.option("--skip-footer", type=int, metavar="N", help="Lines to leave out at the end."),
    )(command)


def data_settings(flags: dict[str, Any]) -> dict[str, Any]:
    """The case keys that `data_flags` were given."""
    columns = [name.strip() for names in flags["columns"] for name in names.split(",")]
    given = flags | {"columns": columns or None, **{key: flags[key] or None for key in ("standardize", "transpose")}}
    return {key: value for key, value in given.items() if value is not None}


def pairs(flag: str, items: Iterable[str]) -> dict[str, list[Any]]:
    """A value is read as JSON or as Python's True, False or None, and is otherwise text."""
    found: dict[str, list[Any]] = {}
    for item in items:
        key, equals, text = (part.strip() for part in item.partition("="))
        if not equals or not key:
            raise InputError(f"{flag} takes KEY=VALUE, not '{item}'.")
        if text.lower() in ("yes", "no", "on", "off"):  # as text, each of these would count as true
            raise InputError(f"for {flag} {key}, write true or false. For the word itself, write '{key}=\"{text}\"'.")
        try:
            value = json.loads({"True": "true", "False": "false", "None": "null"}.get(text, text))
        except ValueError:
            value = text
        found.setdefault(key, []).append(value)
    return found


def solver_arguments(
    solvers: tuple[str, ...], options: tuple[str, ...], declare: tuple[str, ...], config: Any
) -> dict[str, Any]:
    """Options and declarations in pyproject.toml belong to the solvers that it names."""
    own = not solvers or set(solvers) <= set(config.solvers)
    return {
        "solvers": list(solvers) or config.solvers or None,
        "options": (config.options if own else {}) | pairs("--option", options),
        "declare": (config.declare if own else {})
        | {key: values[-1] for key, values in pairs("--declare", declare).items()},
    }


def required_solvers(
    solvers: tuple[str, ...], options: tuple[str, ...], declare: tuple[str, ...], config: Any
) -> list[Solver]:
    """For the commands that have no default solvers."""
    from ..selection import declared
    from ..solvers.registry import resolve

    arguments = solver_arguments(solvers, options, declare, config)
    if not arguments["solvers"]:
        raise InputError("name a solver with --solver, or under [tool.pcacheck] in pyproject.toml.")
    return declared(resolve(arguments["solvers"], arguments["options"]), arguments["declare"])


def run_settings(config: Any, **flags: Any) -> dict[str, Any]:
    """Each flag's value, or else the one in pyproject.toml. Those that neither sets are left out."""
    chosen = {key: getattr(config, key) if value is None else value for key, value in flags.items()}
    return {key: value for key, value in chosen.items() if value is not None}
