"""Finds the programs that solver files name, so that one file serves every platform."""

from __future__ import annotations

import os
import shutil
import sys
from pathlib import Path


def find_program(name: str, folder: Path) -> str:
    """A bare name is looked up on the PATH, and a relative path counts from `folder`."""
    candidates = [name]
    if os.path.dirname(name):
        # Links are not followed: a virtual environment's python is one.
        path = folder / os.path.expanduser(name)
        candidates = [str(each) for each in [path, *(_on_windows(path) if sys.platform == "win32" else ())]]
    for candidate in candidates:
        # Windows takes any file for a program, even the shell script that npm puts beside npm.cmd.
        if (found := shutil.which(candidate)) and (sys.platform != "win32" or Path(found).suffix):
            return str(Path(found).absolute())
    hint = " Write a command as a list, since no shell splits it." if " " in name else ""
    raise FileNotFoundError(f"there is no program '{candidates[0]}' that can be run.{hint}")


def _on_windows(path: Path) -> list[Path]:
    """Programs have an ending. For `bin`, a virtual environment has `Scripts`, and conda has its top folder too."""
    places = [path]
    if path.parent.name == "bin":
        top, name = path.parent.parent, "python" if path.name == "python3" else path.name
        places += [top / "Scripts" / name, top / name]
    return [place.with_name(place.name + ending) for place in places for ending in (".exe", ".cmd", ".bat")]
