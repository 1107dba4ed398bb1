"""Keeps secrets and local paths out of text that gets shared: reports and bug reports."""

from __future__ import annotations

import itertools
import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

HIDDEN = "(hidden)"
FAR_FOLDER = ".../"
_SHORTEST_SECRET = 4  # shorter values are settings such as 1 or off, which most messages hold by chance
_FRAGMENT = 8  # so many characters in a row do not match a secret by chance
_FOLDER = r"""(?:\w+ (?=\w))*[^\s/\\'"`:,()<>|]+"""  # such as Program Files, or a person's name
_FOLDERS = re.compile(
    rf"""(?<![\w/\\:.)\]])(?:(?:file://)?/|(?:~|[A-Za-z]:)[\\/]+|\\\\+)(?:{_FOLDER}[\\/]+)+(?=[^\s/\\])"""
)


def without_secrets(text: str, secrets: Iterable[str]) -> str:
    """Fragments are hidden too, since a secret may have been cut short, wrapped or escaped on its way."""
    covered: set[int] = set()
    for secret in (each for each in secrets if len(each) >= _SHORTEST_SECRET):
        size = min(len(secret), _FRAGMENT)
        fragments = {secret[at : at + size] for at in range(len(secret) - size + 1)}
        starts = (at for at in range(len(text)) if text[at : at + size] in fragments)
        covered.update(at + offset for at in starts for offset in range(size))
    if not covered:
        return text
    runs = itertools.groupby(range(len(text)), covered.__contains__)
    return "".join(HIDDEN if hidden else "".join(text[at] for at in run) for hidden, run in runs)


def without_paths(text: str) -> str:
    """For messages and tracebacks: of a path outside the working directory, only the file's name stays."""
    for folder, sign in ((Path.cwd(), "."), (Path.home(), "~")):  # these may hold any character, or stand alone
        if len(folder.parts) > 1:
            text = re.sub(rf"(?<![\w/.]){re.escape(str(folder))}(?![\w.-])", sign, text)
    return _FOLDERS.sub("", text)


def relative(value: Any) -> Any:
    """For settings: each absolute path counts from the working directory, or is cut to its name if it lies far off."""
    if isinstance(value, dict):
        return {key: relative(item) for key, item in value.items()}
    if isinstance(value, list):
        return [relative(item) for item in value]
    if not isinstance(value, str):
        return value
    if not os.path.isabs(value):
        flag, equals, rest = value.partition("=")
        return flag + equals + relative(rest) if equals else value
    path, here = Path(value), Path.cwd()
    # From the root, or from the folder of all users' homes, the way down would spell the whole path.
    near = [each for each in (here, *here.parents) if each not in (Path(here.anchor), *Path.home().parents)]
    if any(path.is_relative_to(folder) for folder in near):
        return Path(os.path.relpath(path, here)).as_posix()
    return FAR_FOLDER + path.name
