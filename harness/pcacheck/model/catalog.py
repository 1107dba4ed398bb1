"""The page for each kind of finding and each cause. The text is in catalog.toml."""

from __future__ import annotations

import functools
import tomllib
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Page:
    name: str
    group: str  # kinds or causes
    title: str  # follows a solver's name; a cause's follows "it"
    what: str = ""
    why: str = ""
    example: str = ""
    fix: str = ""


@functools.cache
def pages() -> dict[str, Page]:
    groups = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return {name: Page(name, group, **text) for group, entries in groups.items() for name, text in entries.items()}


def page(name: str) -> Page:
    """A report from another release may name something that this one has no page for."""
    return pages().get(name) or Page(name, "", name)
