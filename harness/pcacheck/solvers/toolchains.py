"""Where solvers run, and installing what the shipped adapters need."""

from __future__ import annotations

import os
import subprocess
import sys
from pathlib import Path

import platformdirs

from ..errors import InputError
from ..files import replace_files
from .interpreter import default_python
from .programs import find_program
from .registry import Solver

_STAMP = ".installed"


def build_folder(solver: Solver) -> Path:
    """A shipped adapter is built and run in a copy of its folder, since the package's own may be read-only."""
    if not solver.shipped:
        return solver.folder
    root = os.environ.get("PCACHECK_TOOLCHAINS") or platformdirs.user_data_path("pcacheck") / "toolchains"
    return Path(root).absolute() / solver.folder.name


def is_installed(solver: Solver) -> bool:
    """For a shipped adapter: whether its install steps ran, on the sources that this release has."""
    place = build_folder(solver)
    return (place / _STAMP).exists() and all(
        (copy := place / source.relative_to(solver.folder)).exists()
        and copy.read_text("utf-8") == source.read_text("utf-8")  # as text, since git may have changed the line ends
        for source in sources(solver)
        if source.suffix not in (".py", ".yaml")  # these are read in place
    )


def distinct(solvers: list[Solver]) -> list[Solver]:
    """One of each group that shares an installation."""
    return list({(build_folder(solver), str(solver.declaration.install)): solver for solver in solvers}.values())


def install(solver: Solver) -> None:
    place = build_folder(solver)
    if solver.shipped:
        (place / _STAMP).unlink(missing_ok=True)
        replace_files({place / path.relative_to(solver.folder): path.read_text("utf-8") for path in sources(solver)})
    for step in solver.declaration.install:
        command = [sys.executable if word == "{python}" else word for word in step]
        print("+", *command, file=sys.stderr, flush=True)
        try:
            command[0] = find_program(command[0], place)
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
    declaration, place = solver.declaration, build_folder(solver)
    ready = not solver.shipped or is_installed(solver)
    if declaration.command:
        if not ready:
            raise FileNotFoundError("it is not installed")
        return [find_program(declaration.command[0], place), *declaration.command[1:]], place
    where, _, name = (f"pickled:{pickled}" if pickled else declaration.python or "").rpartition(":")
    if where.endswith(".py") and not os.path.isfile(where := str(solver.folder / os.path.expanduser(where))):
        raise FileNotFoundError(f"there is no file {where}")
    python = _python(solver, ready)
    return [python, str(Path(__file__).with_name("worker.py")), f"{where}:{name}"], place if ready else solver.folder


def _python(solver: Solver, ready: bool) -> str:
    name = solver.declaration.interpreter
    # Until a shipped adapter has an environment of its own, the library in the default one is audited.
    if name and (ready or os.path.isabs(name) or not os.path.dirname(name)):
        return find_program(name, build_folder(solver))
    return default_python() if solver.target is None else sys.executable  # an object belongs to this environment


def sources(solver: Solver) -> list[Path]:
    return [path for path in solver.folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts]
