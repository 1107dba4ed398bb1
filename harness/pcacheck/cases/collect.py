"""Gathers cases from whatever the user names, and selects among them."""

from __future__ import annotations

import functools
import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from importlib import resources
from pathlib import Path
from typing import Any

from ..documents import Document, many
from ..errors import InputError, suggestion
from .casefile import Entry, read_cases
from .datafiles import from_object, stem
from .matrix import Case, is_sparse
from .recipe import Recipe

YAML_SUFFIXES = (".yaml", ".yml")
LARGE = "large"


@functools.cache
def suite() -> tuple[Entry, ...]:
    folder = Path(str(resources.files("pcacheck.suite")))
    return tuple(entry for path in sorted(folder.glob("*.yaml")) for entry in read_cases(path, built_in=True))


def suite_version() -> int:
    return max(entry.recipe.since for entry in suite())


def gather(sources: Any, settings: Mapping[str, Any] | None = None) -> list[Entry]:
    """`sources` holds paths, ids of built-in cases, cases, arrays or data frames; None means the built-in suite.

    `settings` are recipe keys for the data files and arrays among them.
    """
    if sources is None:
        entries = list(suite())
    elif isinstance(sources, Mapping) and not is_sparse(sources):  # a dok_matrix is a dict too
        entries = [_from_array(value, str(name), settings) for name, value in sources.items()]
    else:
        several = isinstance(sources, list | tuple) and not _is_nested_numbers(sources)
        items = list(sources) if several else [sources]
        entries = [
            entry
            for index, item in enumerate(items, 1)
            for entry in _entries(item, f"data-{index}" if len(items) > 1 else "data", settings)
        ]
    if settings and all(entry.document.root for entry in entries):
        key = next(iter(settings))
        raise InputError(f"'{key}' applies only to data files and arrays, and none is named. Set it in a case file.")
    seen: dict[str, Entry] = {}
    for entry in entries:
        if (first := seen.setdefault(entry.recipe.id, entry)) is not entry:
            place = ":".join(str(part) for part in (first.document.name, first.document.line(first.at)) if part)
            message = f"duplicate id '{entry.recipe.id}', also at {place}. Rename one, or remove a repeated value."
            raise entry.document.error([*entry.at, "id"], message)
    return entries


def select(
    entries: Sequence[Entry],
    ids: Sequence[str] = (),
    tags: Sequence[str] = (),
    skip: Sequence[str] = (),
    skip_tags: Sequence[str] = (),
) -> list[Entry]:
    """The cases that match any of `ids` and carry any of `tags`, less those that `skip` or `skip_tags` name.

    An id may omit its sweep, or hold `*`. A large built-in case is taken only if `tags` has `large`, or if an id
    without `*` names it.
    """
    ids, tags, skip, skip_tags = many(ids), many(tags), many(skip), many(skip_tags)
    for pattern in ids + skip:
        if not any(_matches(entry, pattern) for entry in entries):
            names = [name for entry in entries for name in (entry.base_id, entry.recipe.id)]
            raise InputError(f"no case is called '{pattern}'. {suggestion(pattern, names)}")
    known = sorted({tag for entry in entries for tag in entry.recipe.tags})
    for tag in tags + skip_tags:
        if tag not in known:
            raise InputError(f"no case has the tag '{tag}'. {suggestion(tag, known) if known else ''}")
    matching = [
        entry
        for entry in entries
        if (not ids or _matches(entry, *ids))
        and (not tags or set(tags) & set(entry.recipe.tags))
        and not _matches(entry, *skip)
        and not set(skip_tags) & set(entry.recipe.tags)
    ]
    exact = [pattern for pattern in ids if "*" not in pattern]
    chosen = [entry for entry in matching if not is_opt_in(entry) or LARGE in tags or _matches(entry, *exact)]
    if not chosen:
        hint = f" Only large cases match; ask for them with the tag '{LARGE}'." if matching else ""
        raise InputError(f"no case is selected, so there is nothing to judge.{hint}")
    return chosen


def is_opt_in(entry: Entry) -> bool:
    """Whether this is a built-in case that runs only on request, because it takes minutes or gigabytes."""
    return entry.built_in and not entry.requested and LARGE in entry.recipe.tags


def load_case(id: str) -> Case:
    """One case of the built-in suite, with its matrix.

    Parameters
    ----------
    id
        As `pcacheck cases` lists it, with the values of its sweep, such as "scale[scale=1e-8]".

    Returns
    -------
    Case
        `X` is the matrix, with one sample a row, and `ks` holds the numbers of components that are asked for.

    Raises
    ------
    InputError
        If the id names no case, or more than one.

    Examples
    --------
    >>> load_case("iris").X.shape
    (150, 4)
    """
    found = select(suite(), [id])
    if len(found) > 1:
        raise InputError(f"'{id}' names {len(found)} cases. {suggestion('', [entry.recipe.id for entry in found])}")
    return found[0].build()


def _matches(entry: Entry, *patterns: str) -> bool:
    return bool(patterns) and any(map(_expression(patterns).fullmatch, (entry.base_id, entry.recipe.id)))


@functools.cache
def _expression(patterns: tuple[str, ...]) -> re.Pattern[str]:
    ids = (re.sub(r"/k=\d+$", "", pattern) for pattern in patterns)
    return re.compile("|".join(".*".join(map(re.escape, id.split("*"))) for id in ids))


def _requested(pattern: str) -> list[Entry]:
    return [replace(entry, requested=True) if is_opt_in(entry) else entry for entry in select(suite(), [pattern])]


def _is_nested_numbers(items: Sequence[Any]) -> bool:
    return bool(items) and isinstance(items[0], list | tuple) and all(isinstance(x, int | float) for x in items[0])


def _entries(item: Any, name: str, settings: Mapping[str, Any] | None) -> list[Entry]:
    if isinstance(item, Entry):
        return [item]
    if isinstance(item, Case):
        if item.built_in:
            return _requested(item.id)
        return [Entry(item.recipe, item.id, Document(item.id, None), case=item)]
    if not isinstance(item, str | os.PathLike):
        return [_from_array(item, name, settings)]
    path = Path(item)
    if path.is_dir():
        files = sorted(file for file in path.rglob("*") if file.suffix.lower() in YAML_SUFFIXES and file.name[0] != ".")
        if not files:
            raise InputError("this folder holds no .yaml case files. Name data files one by one.", path)
        return [entry for file in files for entry in read_cases(file)]
    if path.suffix.lower() in YAML_SUFFIXES:
        return read_cases(path)
    if not path.exists() and any(_matches(entry, str(item)) for entry in suite()):
        return _requested(str(item))
    document = Document(path, None)
    recipe = document.parse(Recipe, {"id": stem(path) or "data", "file": str(path), **(settings or {})})
    return [Entry(recipe, recipe.id, document)]


def _from_array(values: Any, name: str, settings: Mapping[str, Any] | None) -> Entry:
    document = Document(name, None)
    recipe = document.parse(Recipe, {"id": name, **(settings or {})})
    return Entry(recipe, name, document, table=from_object(values, recipe))
