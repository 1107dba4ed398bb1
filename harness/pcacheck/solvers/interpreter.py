"""The default Python of the solvers, which PCACHECK_PYTHON can set apart from pcacheck's own."""

from __future__ import annotations

import functools
import json
import os
import subprocess
import sys
from importlib import metadata
from pathlib import Path
from typing import Any

from ..errors import InputError
from ..text import one_line
from .programs import find_program

VARIABLE = "PCACHECK_PYTHON"
_SECONDS = 120  # a first import of a large library can take a minute

# These run in the other Python. What an import prints must not mix with the answer.
_SHOW_PATH = "import json, sys; print(json.dumps(sys.path))"
_LOAD = """
import functools, importlib, json, os, sys
answer = os.fdopen(os.dup(1), "w")
os.dup2(2, 1)
found = functools.reduce(getattr, sys.argv[2:], importlib.import_module(sys.argv[1]))
print(json.dumps(found if isinstance(found, (dict, str, os.PathLike)) else None, default=os.fspath), file=answer)
answer.close()
"""


def default_python() -> str:
    if not (name := os.environ.get(VARIABLE)):
        return sys.executable
    try:
        return find_program(name, Path.cwd())
    except FileNotFoundError:
        raise InputError(f"{VARIABLE} is '{name}', which is not a program that can be run.") from None


def entry_points(group: str) -> list[metadata.EntryPoint]:
    """Of the packages that the default Python has."""
    python = default_python()
    try:
        path = sys.path if python == sys.executable else _ask(python, _SHOW_PATH)
    except ChildProcessError as error:
        raise InputError(f"{VARIABLE} does not name a Python that works: {error}") from None
    return [entry for each in metadata.distributions(path=path) for entry in each.entry_points.select(group=group)]


def load_entry_point(entry: metadata.EntryPoint) -> Any:
    """From another Python only a dict or a path comes back, and None for anything else."""
    python = default_python()
    if python == sys.executable:
        return entry.load()
    return _ask(python, _LOAD, entry.module, *(entry.attr.split(".") if entry.attr else ()))


@functools.cache
def _ask(python: str, code: str, *arguments: str) -> Any:
    try:
        command = [python, "-c", code, *arguments]
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=_SECONDS)
    except subprocess.TimeoutExpired:
        raise ChildProcessError(f"no answer within {_SECONDS} s") from None
    except OSError as error:
        raise ChildProcessError(str(error)) from None
    try:
        return json.loads(done.stdout)
    except ValueError:
        last_line = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise ChildProcessError(one_line(last_line) or f"it exited with status {done.returncode}") from None
