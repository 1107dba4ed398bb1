"""Where the user's data files lie. A report is shared, so it has no local paths; the user's own cache has them.

That lets `pcacheck repro` find a file outside the working directory, which a report alone may not point to.
"""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from ..errors import InputError
from ..files import cache_folder, replace_files
from .model import CaseRecord


def remember_file(case: CaseRecord, path: str) -> None:
    with suppress(InputError):  # a cache that cannot be written costs only this convenience
        replace_files({_entry(case): str(Path(path).absolute())})


def remembered_file(case: CaseRecord) -> str | None:
    """The file from which a run on this machine read these very values."""
    with suppress(OSError, ValueError):
        if Path(path := _entry(case).read_text(encoding="utf-8")).exists():
            return path
    return None


def _entry(case: CaseRecord) -> Path:
    return cache_folder() / "data-files" / case.hash.encode().hex()[:64]  # a report may hold any text there
