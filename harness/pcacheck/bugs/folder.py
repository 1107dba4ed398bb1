"""The folder of one bug report. A file is replaced only while it is as pcacheck wrote it."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from ..files import replace_files, writing
from ..report.model import SIGNATURE, Problem
from .evidence import REQUEST_FILE
from .languages import LANGUAGES
from .literals import INPUT_FILES

ISSUE_FILE, CASE_FILE = "issue.md", "case.yaml"
_SCRIPTS = ("repro.py", "Repro.java", *(f"repro{suffix}" for each in LANGUAGES for suffix in each.suffixes))
_TEXTS = (ISSUE_FILE, CASE_FILE, *_SCRIPTS)
_DATA = (*INPUT_FILES, REQUEST_FILE)  # these have no room for a signature
_CHECKSUM = re.compile(rf"(?<={SIGNATURE}), checksum ([0-9a-f]+)")


def folder_name(problem: Problem) -> str:
    """Ids come from users, so they are reduced to safe letters; a hash keeps the names apart."""
    name = re.sub(r"[^A-Za-z0-9]+", "-", problem.id).strip("-")[:80]
    plain = re.fullmatch(r"[a-z0-9-]+/[a-z-]+", problem.id) and len(name) < 80
    return name if plain else f"{name}-{_checksum(problem.id)[:6]}"


def edited(folder: Path) -> Path | None:
    """A file that a new report would replace, and that may hold someone's work."""
    with writing(folder):
        for path in (folder / name for name in _TEXTS if (folder / name).exists()):
            text = path.read_text(encoding="utf-8-sig", errors="replace")
            found = _CHECKSUM.search(text)
            if text and not (found and found[1] == _checksum(_CHECKSUM.sub("", text, count=1))):
                return path
        strays = [] if (folder / CASE_FILE).exists() else [folder / name for name in _DATA]
        return next((path for path in strays if path.exists()), None)


def replace_report(folder: Path, texts: Mapping[str, str], data: Iterable[Path]) -> None:
    """`data` are files to move in. What is left of an earlier report goes, since it may hold private values."""
    signed = {
        folder / name: text.replace(SIGNATURE, f"{SIGNATURE}, checksum {_checksum(text)}", 1)
        if name in _TEXTS
        else text
        for name, text in texts.items()
    }
    with writing(folder):
        replace_files(signed)
        kept = [*signed, *(path.replace(folder / path.name) for path in data)]
        for path in (folder / name for name in (*_TEXTS, *_DATA)):
            # Names that differ only in case may be one file.
            if path.exists() and not any(path.samefile(each) for each in kept):
                path.unlink()


def _checksum(text: str) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:12]
