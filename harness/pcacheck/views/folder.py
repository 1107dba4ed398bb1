"""The report folder. Only files that pcacheck wrote are ever replaced."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from ..errors import InputError
from ..files import cache_folder, locked, replace_files, writing
from ..report.model import SIGNATURE, Report

FILES = ("report.json", "report.html", "report.md", "junit.xml")


def check_writable(folder: Path, names: Iterable[str] = FILES) -> None:
    """Called before the work as well, so that a long run does not end in this error."""
    with writing(folder):
        existing = next(place for place in (folder, *folder.absolute().parents) if place.exists())
        if not existing.is_dir():
            raise InputError("cannot write here, since this is a file. Choose another place with --out.", existing)
        # Taking the lock shows that we can write. It also keeps us from holding a file open that another run is
        # replacing, which Windows would refuse.
        with locked(existing):
            for path in (folder / name for name in names):
                if path.exists() and path.stat().st_size and not _is_ours(path):
                    raise InputError("pcacheck did not write this, so will not replace it. Choose another --out.", path)


def _is_ours(path: Path) -> bool:
    with path.open("rb") as file:
        return SIGNATURE.encode() in file.read(400)


def write_report(report: Report, folder: Path) -> None:
    from . import html, junit, markdown

    check_writable(folder)
    texts = [report.to_json(), *(view.render(report, str(folder)) for view in (html, markdown, junit))]
    replace_files({folder / name: text for name, text in zip(FILES, texts, strict=True)})
    with suppress(InputError):
        replace_files({_pointer(): str(folder)})


def last_written() -> Path | None:
    """The folder of the last report written from this working directory."""
    with suppress(OSError, ValueError):
        if (folder := Path(_pointer().read_text(encoding="utf-8"))).is_dir():
            return folder
    return None


def _pointer() -> Path:
    return cache_folder() / "last-report" / hashlib.sha256(bytes(Path.cwd())).hexdigest()[:16]
