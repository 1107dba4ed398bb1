"""From what the user names to solvers that can be started."""

from __future__ import annotations

import functools
import itertools
import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from importlib import metadata
from pathlib import Path
from typing import Any

from ..documents import Document, load_yaml, many
from ..errors import InputError, suggestion
from ..text import shortest
from .declaration import Declaration, SolverFile
from .interpreter import entry_points, load_entry_point

HERE = Path(__file__).parent
ADAPTERS = HERE / "adapters"
ENTRY_POINT_GROUP = "pcacheck.solvers"
FORMAT = 1


@dataclass(frozen=True, eq=False)
class Solver:
    declaration: Declaration
    folder: Path  # where its relative paths start
    target: Any = None  # a function or estimator handed over in Python
    source: str = ""  # what the user named, unless that is one of our own ids
    base: str = ""  # the solver that this one varies, where only the options differ

    @property
    def id(self) -> str:
        return self.declaration.id

    @property
    def shipped(self) -> bool:
        return self.folder.parent == ADAPTERS

    @property
    def bundled(self) -> bool:
        """A default solver or a shipped adapter, or a variation of one."""
        return self.folder.is_relative_to(HERE)

    def declaring(self, **changes: Any) -> Solver:
        document = Document(self.id, None)
        # A newly declared class is a new ceiling too.
        stated = self.declaration.model_dump(exclude_unset=True, exclude={"loosest"} if "accuracy" in changes else None)
        return replace(self, declaration=document.parse(Declaration, stated | changes))


def read_solvers(path: Path) -> list[Solver]:
    document = load_yaml(path)
    document.check_format(FORMAT)
    folder, found = path.absolute().parent, dict[str, Solver]()
    for index, declaration in enumerate(document.parse(SolverFile, document.data).solvers):
        if declaration.id in found:
            raise document.error(["solvers", index, "id"], f"duplicate id '{declaration.id}'. Rename one.")
        solver = Solver(declaration, folder)
        if name := declaration.extends:
            parent = found.get(name) or known().get(name)
            if parent is None:
                message = f"unknown solver '{name}'. {suggestion(name, [*found, *known()])}"
                raise document.error(["solvers", index, "extends"], message)
            solver = _extended(parent, solver)
        elif not (declaration.python or declaration.command):
            raise document.error(["solvers", index], "a solver needs one of 'python', 'command' and 'extends'.")
        found[declaration.id] = solver
    return list(found.values())


@functools.cache
def defaults() -> dict[str, Solver]:
    return {solver.id: solver for solver in read_solvers(HERE / "builtin" / "solvers.yaml")}


@functools.cache
def known() -> dict[str, Solver]:
    """The default solvers, and the shipped adapters."""
    shipped = [solver for path in sorted(ADAPTERS.glob("*/solver.yaml")) for solver in read_solvers(path)]
    return defaults() | {solver.id: solver for solver in shipped}


def registered() -> dict[str, metadata.EntryPoint]:
    return {entry.name: entry for entry in reversed(entry_points(ENTRY_POINT_GROUP))}  # the first on the path wins


def resolve(specs: Any, options: Mapping[str, Any] | None = None) -> list[Solver]:
    """None gives the default solvers. An option with several values runs each solver once for each."""
    if specs is None:
        if options:
            raise InputError("an option needs a solver to apply to. Name one with --solver.")
        return list(defaults().values())
    if isinstance(specs, Mapping):
        named = [solver.declaring(id=str(name)) for name, spec in specs.items() for solver in _resolved(spec)]
    else:
        items = many(specs)
        unique = [spec for at, spec in enumerate(items) if not isinstance(spec, str) or spec not in items[:at]]
        named = [solver for spec in unique for solver in _resolved(spec)]
    solvers: dict[str, Solver] = {}
    sweeps = {key: many(values) for key, values in (options or {}).items()}
    for solver in (varied for each in named for varied in _with_options(each, sweeps)):
        if solver.id in solvers and solver.target is not None:
            solver = solver.declaring(id=f"{solver.id}-{len(solvers) + 1}")  # two lambdas, or two instances
        if solver.id in solvers:
            raise InputError(f"two solvers are called '{solver.id}'. Give them ids of their own in a solver file.")
        solvers[solver.id] = solver
    if not solvers:
        raise InputError("no solver is named, so there is nothing to judge.")
    return list(solvers.values())


def _resolved(spec: Any) -> list[Solver]:
    if isinstance(spec, Solver):
        return [spec]
    if not isinstance(spec, str | os.PathLike):
        name = getattr(spec, "__name__", type(spec).__name__).strip("<>")
        return [Solver(Declaration(id=name), Path.cwd(), target=spec)]
    ours = defaults().get(str(spec)) or (None if ":" in str(spec) else known().get(str(spec)))
    return [ours] if ours else [replace(solver, source=str(spec)) for solver in _users_own(str(spec))]


def _users_own(spec: str) -> list[Solver]:
    if spec.lower().endswith((".yaml", ".yml")):
        return read_solvers(Path(spec))
    where, _, name = spec.rpartition(":")
    if where.lower().endswith((".yaml", ".yml")):
        declared = {solver.id: solver for solver in read_solvers(Path(where))}
        if name not in declared:
            raise InputError(f"unknown solver '{name}'. {suggestion(name, declared)}", where)
        return [declared[name]]
    if where:
        label = f"{Path(where).name}:{name}"  # an id holds no path, so a baseline survives a move
        return [Solver(Document(spec, None).parse(Declaration, {"id": label, "python": spec}), Path.cwd())]
    if spec in registered():
        return _from_entry_point(registered()[spec])
    if spec.endswith(".py"):
        raise InputError(f"name the function or class in '{spec}' too, as in '{spec}:fit'.")
    raise InputError(f"unknown solver '{spec}'. {suggestion(spec, [*known(), *registered()])} See `pcacheck solvers`.")


def _from_entry_point(entry: metadata.EntryPoint) -> list[Solver]:
    """It names a function or estimator, a declaration as a dict, or the path of a solver file."""
    try:
        found = load_entry_point(entry)
    except ChildProcessError as error:
        raise InputError(f"solver '{entry.name}' cannot load: {error}") from None
    except Exception as error:
        raise InputError(f"solver '{entry.name}' cannot load: {type(error).__name__}: {error}") from None
    if isinstance(found, str | os.PathLike):
        return read_solvers(Path(found))
    stated = found if isinstance(found, dict) else {"python": entry.value}
    return [Solver(Document(entry.value, None).parse(Declaration, {**stated, "id": entry.name}), Path.cwd())]


def _extended(parent: Solver, child: Solver) -> Solver:
    own = child.declaration.model_dump(exclude_unset=True)
    if "python" in own or "command" in own:
        parent = replace(parent.declaring(python=None, command=None, interpreter=None, install=[]), folder=child.folder)
    elif "install" in own:  # another release of the same library, in an environment of the child's own
        where, _, name = (parent.declaration.python or "").rpartition(":")
        placed = {"python": f"{parent.folder / where}:{name}"} if where.endswith(".py") else {}
        parent = replace(parent.declaring(**placed), folder=child.folder)
    elif "/" in (own.get("interpreter") or ""):
        own["interpreter"] = str(child.folder / os.path.expanduser(own["interpreter"]))
    only_options = own.keys() <= {"id", "about", "extends", "options"}
    own["options"] = parent.declaration.options | child.declaration.options
    return replace(parent.declaring(**own), base=(parent.base or parent.id) if only_options else "")


def _with_options(solver: Solver, options: Mapping[str, Sequence[Any]]) -> Iterable[Solver]:
    for values in itertools.product(*options.values()):
        chosen = dict(zip(options, values, strict=True))
        label = ",".join(f"{key}={shortest(value)}" for key, value in chosen.items() if len(options[key]) > 1)
        varied = solver.declaring(options=solver.declaration.options | chosen) if chosen else solver
        yield replace(varied.declaring(id=f"{solver.id}[{label}]"), base=solver.id) if label else varied
