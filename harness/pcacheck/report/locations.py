"""Where the user's data files and report folders lie.

A report is shared, so it holds no local path. The user's own cache keeps those, and so a command that is copied from a
report still finds a file or folder far from the working directory.
"""

from __future__ import annotations

import hashlib
from contextlib import suppress
from pathlib import Path
from typing import Literal

from ..errors import InputError
from ..files import cache_folder, replace_files

# The keys are the hash of a case's data, a folder's short name, and the working directory.
Table = Literal["data-files", "report-folders", "last-report"]


def remember(table: Table, key: str, path: Path) -> None:
    with suppress(InputError):  # a cache that cannot be written costs only this convenience
        replace_files({_entry(table, key): str(path)})


def remembered(table: Table, key: str) -> Path | None:
    """None also if the path no longer exists."""
    with suppress(OSError, ValueError):
        if (path := Path(_entry(table, key).read_text(encoding="utf-8"))).exists():
            return path
    return None


def _entry(table: Table, key: str) -> Path:
    return cache_folder() / table / hashlib.sha256(key.encode(errors="backslashreplace")).hexdigest()[:32]
