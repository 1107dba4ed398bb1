"""Where solvers run, and installing what the shipped adapters need."""

from __future__ import annotations

import filecmp
import os
import shutil
import subprocess
import sys
from pathlib import Path

import platformdirs

from ..errors import InputError
from ..files import replace_files
from .registry import Solver

_STAMP = ".installed"


def workshop(solver: Solver) -> Path:
    """A shipped adapter is built and run in a copy of its folder, since the package's own may be read-only."""
    if not solver.shipped:
        return solver.folder
    root = os.environ.get("PCACHECK_TOOLCHAINS") or platformdirs.user_data_path("pcacheck") / "toolchains"
    return Path(root).absolute() / solver.folder.name


def is_installed(solver: Solver) -> bool:
    """For a shipped adapter: whether its install steps ran, on the sources that this release has."""
    place = workshop(solver)
    return (place / _STAMP).exists() and all(
        (copy := place / source.relative_to(solver.folder)).exists() and filecmp.cmp(source, copy)
        for source in sources(solver)
        if source.suffix not in (".py", ".yaml")  # these are read in place
    )


def distinct(solvers: list[Solver]) -> list[Solver]:
    """One of each group that shares an installation."""
    return list({(workshop(solver), str(solver.declaration.install)): solver for solver in solvers}.values())


def install(solver: Solver) -> None:
    place = workshop(solver)
    if solver.shipped:
        (place / _STAMP).unlink(missing_ok=True)
        replace_files({place / path.relative_to(solver.folder): path.read_text("utf-8") for path in sources(solver)})
    for step in solver.declaration.install:
        command = [sys.executable if word == "{python}" else word for word in step]
        print("+", *command, file=sys.stderr, flush=True)
        try:
            subprocess.run(command, cwd=place, stdin=subprocess.DEVNULL, stdout=sys.stderr, check=True)
        except (OSError, subprocess.CalledProcessError) as error:
            needs = f" It needs {solver.declaration.needs}." if solver.declaration.needs else ""
            raise InputError(f"solver '{solver.id}' could not be installed: {error}.{needs}") from None
    if solver.shipped:
        (place / _STAMP).touch()


def how_to_get(solver: Solver) -> str:
    needs = f" (needs {solver.declaration.needs})" if solver.declaration.needs else ""
    return f"pcacheck solvers --install {solver.declaration.extends or solver.id}{needs}"


def launch_command(solver: Solver, pickled: Path | None) -> tuple[list[str], Path]:
    """The program with its arguments, and the folder to start it in."""
    declaration, place = solver.declaration, workshop(solver)
    ready = not solver.shipped or is_installed(solver)
    if declaration.command:
        if not ready:
            raise FileNotFoundError("it is not installed")
        return [_program(declaration.command[0], place), *declaration.command[1:]], place
    where, _, name = (f"pickled:{pickled}" if pickled else declaration.python or "").rpartition(":")
    if where.endswith(".py") and not os.path.isfile(where := str(solver.folder / os.path.expanduser(where))):
        raise FileNotFoundError(f"there is no file {where}")
    interpreter = declaration.interpreter
    # Until a shipped adapter has an environment of its own, the library in this one is audited.
    use_own = interpreter and (ready or os.path.isabs(interpreter) or "/" not in interpreter)
    python = _program(interpreter, place) if interpreter and use_own else sys.executable
    return [python, str(Path(__file__).with_name("worker.py")), f"{where}:{name}"], place if ready else solver.folder


def _program(name: str, folder: Path) -> str:
    # Links are not followed: a virtual environment's python is one.
    path = str(folder / os.path.expanduser(name)) if "/" in name else name
    if found := shutil.which(path):
        return found
    hint = " Write a command as a list, since no shell splits it." if " " in name else ""
    raise FileNotFoundError(f"there is no program '{path}' that can be run.{hint}")


def sources(solver: Solver) -> list[Path]:
    return [path for path in solver.folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts]
