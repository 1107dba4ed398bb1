"""Reading and replacing files, with errors that name them."""

from __future__ import annotations

import os
import shutil
import stat
import sys
import uuid
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import platformdirs

from .errors import InputError, suggestion

_LOCK = ".pcacheck.lock"
_LOCK_SECONDS = 300  # far longer than any report takes to write
_STAGED = ".pcacheck-{}.tmp"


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
        reason = error.strerror or error  # NumPy's errors have only a message
        raise InputError(f"cannot write here: {reason}. Choose another place with --out.", path) from None


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keeps other runs from writing in the folder, and removes what a killed one left there."""
    import filelock  # slow to import, and the quick commands write nothing

    # In the folder itself, since runs that share it need not share a user or a cache.
    lock = filelock.FileLock(folder / _LOCK, timeout=_LOCK_SECONDS)
    with writing(folder):
        try:
            lock.acquire()
        except filelock.Timeout:
            raise InputError(f"another run has been writing here for {_LOCK_SECONDS} s.", folder) from None
    try:
        for stale in folder.glob(_STAGED.format("*")):
            with suppress(OSError):
                stale.unlink()
        yield
    finally:
        # filelock tries again if the file that it has locked was deleted. On Windows it deletes the file itself.
        if sys.platform != "win32":
            (folder / _LOCK).unlink(missing_ok=True)
        lock.release()


def replace_files(contents: Mapping[Path, str]) -> None:
    """Writes every file beside its target first, so that a failure leaves all the old ones whole."""
    targets = {path: Path(os.path.realpath(path)) for path in contents}
    with ExitStack() as cleanup:
        for folder in sorted({target.parent for target in targets.values()}):  # one order, so that two never deadlock
            with writing(folder):
                folder.mkdir(parents=True, exist_ok=True)
            cleanup.enter_context(locked(folder))
        staged = {path: target.with_name(_STAGED.format(uuid.uuid4().hex)) for path, target in targets.items()}
        for path, text in contents.items():
            cleanup.callback(staged[path].unlink, missing_ok=True)
            with writing(path):
                with staged[path].open("x", encoding="utf-8", errors="backslashreplace", newline="\n") as file:
                    file.write(text)
                    file.flush()
                    os.fsync(file.fileno())
                if targets[path].is_file():
                    shutil.copymode(targets[path], staged[path])
        for path, target in targets.items():
            with writing(path):
                staged[path].replace(target)
