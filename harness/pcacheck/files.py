"""Reading and replacing files, with errors that name them."""

from __future__ import annotations

import os
import shutil
import stat
import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import platformdirs

from .errors import InputError, suggestion


def cache_folder() -> Path:
    return Path(os.environ.get("PCACHECK_CACHE_DIR") or platformdirs.user_cache_path("pcacheck"))


def check_readable(path: Path, most_bytes: int) -> None:
    try:
        status = path.stat()
    except FileNotFoundError:
        beside = [entry.name for entry in path.parent.glob(f"*{path.suffix}")]
        hint = suggestion(path.name, beside) if beside else "Check the path."
        raise InputError(f"there is no such file. {hint}", path) from None
    except (OSError, ValueError) as error:
        raise InputError(f"cannot be read: {error}", path) from None
    if not stat.S_ISREG(status.st_mode):
        raise InputError("this is not a regular file.", path)
    if status.st_size > most_bytes:
        raise InputError(f"the file is past the limit of {most_bytes // 2**20:,} MB for its kind.", path)


def read_text(path: Path, most_bytes: int, encoding: str | None = None, remedy: str = "Save it as UTF-8.") -> str:
    check_readable(path, most_bytes)
    try:
        return path.read_text(encoding=encoding or "utf-8").removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise InputError(f"the text's encoding is not {encoding or 'UTF-8'}. {remedy}", path, line) from None
    except (OSError, LookupError, UnicodeError) as error:
        raise InputError(f"cannot be read: {error}", path) from None


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"cannot write here: {error.strerror}. Choose another place with --out.", path) from None


def replace_files(contents: Mapping[Path, str]) -> None:
    """Writes every file beside its target first, so that a failure leaves all the old ones whole."""
    staged: dict[Path, Path] = {}
    try:
        for path, text in contents.items():
            with writing(path):
                target = path.resolve()
                target.parent.mkdir(parents=True, exist_ok=True)
                staged[target] = target.with_name(f".{uuid.uuid4().hex}.tmp")
                with staged[target].open("x", encoding="utf-8", errors="backslashreplace", newline="\n") as file:
                    file.write(text)
                    file.flush()
                    os.fsync(file.fileno())
                if target.is_file():
                    shutil.copymode(target, staged[target])
        for target, temporary in staged.items():
            with writing(target):
                temporary.replace(target)
    finally:
        for temporary in staged.values():
            temporary.unlink(missing_ok=True)
