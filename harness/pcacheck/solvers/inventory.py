"""Which solvers can run here."""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor

from ..errors import InputError
from ..text import one_line
from . import registry, toolchains
from .connection import Connection
from .process import Supervisor
from .registry import Solver


def take() -> dict[str, list[list[str]]]:
    """Rows of id, accuracy, and versions or how to get it. Solvers that share their code are asked once."""
    supervisor, solvers, broken = Supervisor(), list(registry.known().values()), []
    for name in registry.registered():
        try:
            solvers += registry.resolve(name)
        except InputError as error:
            broken.append([name, "", one_line(str(error))])

    def code(solver: Solver) -> object:
        declaration = solver.declaration
        return solver.folder, declaration.interpreter, (declaration.python or "").rpartition(":")[0]

    def versions(solver: Solver) -> str | None:
        try:
            connection = Connection(solver, supervisor, 1)
        except InputError:
            return None
        connection.close(grace=1)
        found = [
            f"{name} {version}" for name, version in connection.hello.versions.items() if name not in ("python", "blas")
        ]
        return ", ".join(found[:2])

    distinct = {code(solver): solver for solver in solvers}
    try:
        with ThreadPoolExecutor(4) as pool:
            answers = dict(zip(distinct, pool.map(versions, distinct.values()), strict=True))
    finally:
        supervisor.stop()
    groups: dict[str, list[list[str]]] = {"Run by default": [], "Available by name": [], "Not installed": broken}
    for solver in solvers:
        answer = answers[code(solver)]
        if answer is None:
            group = "Not installed"
        elif solver.id in registry.defaults():
            group = "Run by default"
        else:
            group = "Available by name"
        remedy = toolchains.how_to_get(solver) if solver.shipped else f"`pcacheck run --solver {solver.id}` says why"
        groups[group].append([solver.id, solver.declaration.accuracy, remedy if answer is None else answer])
    return groups
