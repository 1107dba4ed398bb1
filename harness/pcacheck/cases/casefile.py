"""Case files: defaults, sweeps, ids, and where `file:` may lead."""

from __future__ import annotations

import itertools
import math
import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from .. import limits
from ..documents import Document, Location, Many, Strict, load_yaml
from ..errors import InputError
from ..text import shortest
from .matrix import Case, RecipeError, Table, build
from .recipe import Recipe, TableOptions

FORMAT = 1
_OTHER_FILES = {
    "solvers": ("solver file", "--solver"),
    "coverage": ("baseline", "--baseline"),
}  # by a key that they have

# Under any other key, a list is a sweep.
UNSWEPT = {
    *("id", "about", "tags", "since", "k", "rows", "column_scale", "column_shift", "name", "deviations", "weights"),
    *("columns", "transpose", "missing"),
    *TableOptions.model_fields,
}


class _Outline(Strict):
    format: Literal[1] = 1
    defaults: dict[str, Any] = {}
    cases: Many[dict[str, Any]] = Field(min_length=1)


@dataclass(frozen=True)
class Entry:
    """A case that is named but not yet built, so that selecting a few costs little."""

    recipe: Recipe
    base_id: str  # the id without its swept parameters
    document: Document
    at: Location = ()
    table: Table | None = None
    built_in: bool = False
    requested: bool = False  # a built-in case that was given as a source, by its id
    case: Case | None = None  # one that was given ready-made

    def build(self) -> Case:
        try:
            return self.case or build(self.recipe, self.table, self.built_in)
        except InputError as error:
            if error.located:
                raise
            key = [error.key] if isinstance(error, RecipeError) else []
            named = f"case '{self.recipe.id}': " if self.document.root else ""
            raise self.document.error([*self.at, *key], f"{named}{error}") from None


def read_cases(path: Path, built_in: bool = False) -> list[Entry]:
    document = load_yaml(path)
    for key, (kind, flag) in _OTHER_FILES.items():
        if isinstance(document.data, dict) and key in document.data and "cases" not in document.data:
            raise document.error([key], f"this is a {kind}, not a case file. Name it with {flag}.")
    document.check_format(FORMAT)
    if not isinstance(document.data, dict):
        raise document.error((), "a case file starts with 'cases:', followed by a list of cases.")
    outline = document.parse(_Outline, document.data)
    document.parse(Recipe, {"id": "defaults", **next(_sweep(outline.defaults))[1]}, ["defaults"])
    written = [case | {k: v for k, v in outline.defaults.items() if k not in case} for case in outline.cases]
    expanded = 0
    for index, case in enumerate(written):
        swept = _swept(case)
        if empty := next((place for place, values in swept.items() if not values), None):
            raise document.error(["cases", index, *empty], f"'{empty[-1]}' has an empty list. Give it a value.")
        expanded += math.prod(map(len, swept.values()))
        if expanded > limits.SWEEP_CASES:
            message = f"the sweeps expand past the limit of {limits.SWEEP_CASES:,} cases in a file. Shorten the lists."
            raise document.error(["cases", index], message)
    entries = []
    for index, case in enumerate(written):
        at: Location = ("cases", index)
        for places, choice in _sweep(case):
            recipe = document.parse(Recipe, choice, at)
            labels = [f"{place[-1]}={shortest(_value(recipe, place))}" for place in places]
            changes = {"id": f"{recipe.id}[{','.join(labels)}]" if labels else recipe.id}
            if recipe.file is not None:
                try:
                    changes["file"] = str(confined(recipe.file, path.parent))
                except InputError as error:
                    raise document.error([*at, "file"], str(error)) from None
            entries.append(Entry(recipe.model_copy(update=changes), recipe.id, document, at, built_in=built_in))
    return entries


def confined(name: str, folder: Path) -> Path:
    """A case file may come from a stranger, so it reads only below its own folder or the working directory."""
    if "\0" in name:
        raise InputError("a file name cannot hold a NUL character.")
    path = folder / name
    target = Path(os.path.realpath(path))
    if not any(target.is_relative_to(root.resolve()) for root in (folder, Path.cwd())):
        raise InputError(f"'{name}' is outside the case file's folder and the working directory. Move it below either.")
    if not os.path.exists(target):
        raise InputError(f"there is no file '{name}'. The path counts from the case file's folder.")
    return path


def _swept(case: dict[str, Any]) -> dict[tuple[str, ...], list[Any]]:
    found: dict[tuple[str, ...], list[Any]] = {}
    for key, value in case.items():
        if key == "generator" and isinstance(value, dict):
            found |= {(key, *place): values for place, values in _swept(value).items() if len(place) == 1}
        elif isinstance(value, list) and key not in UNSWEPT and key != "generator":
            found[key,] = value
    return found


def _sweep(case: dict[str, Any]) -> Iterator[tuple[list[tuple[str, ...]], dict[str, Any]]]:
    swept = {place: values for place, values in _swept(case).items() if values}
    for values in itertools.product(*swept.values()):
        choice = dict(case)
        for (key, *inner), value in zip(swept, values, strict=True):
            choice[key] = {**choice[key], inner[0]: value} if inner else value
        yield list(swept), choice


def _value(recipe: Recipe, place: tuple[str, ...]) -> Any:
    return getattr(recipe.generator if len(place) > 1 else recipe, place[-1])
