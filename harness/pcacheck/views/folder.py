"""The report folder. Only files that pcacheck wrote are ever replaced."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable
from pathlib import Path

from ..errors import InputError
from ..files import locked, replace_files, writing
from ..privacy import FAR_FOLDER, relative
from ..report.locations import remember, remembered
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
    name = shareable(folder)
    texts = [report.to_json(), *(view.render(report, name) for view in (html, markdown, junit))]
    replace_files({folder / file: text for file, text in zip(FILES, texts, strict=True)})
    remember("last-report", str(Path.cwd()), folder)


def last_written() -> Path | None:
    """The folder of the last report written from this working directory."""
    return remembered("last-report", str(Path.cwd()))


def shareable(folder: Path) -> str:
    """The folder as a report's commands name it. One that lies far off gets a short name, which `located` knows."""
    name: str = relative(str(folder))
    if folder.is_absolute() and name.startswith(FAR_FOLDER):
        name += f"-{hashlib.sha256(bytes(folder)).hexdigest()[:8]}"  # two folders may have the same name
        remember("report-folders", name, folder)
    return name


def located(path: Path) -> Path:
    """The report that a command names, perhaps by a short name from `shareable`."""
    name = "/".join(path.parts[:2])
    if not name.startswith(FAR_FOLDER):
        return path
    if (folder := remembered("report-folders", name)) is None:
        raise InputError("this short name leads to no report on this machine. Give the path of report.json.", name)
    return folder.joinpath(*path.parts[2:])
