"""How a Python script imports a solver, builds its input, calls it and reads its outputs."""

from __future__ import annotations

import importlib.util
import keyword
import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from ..judge.exam import Exam
from ..judge.trace import Trace
from ..solvers.protocol import Hello
from ..solvers.registry import HERE, Solver
from ..solvers.worker import ATTRIBUTES, SEED_NAMES
from ..text import shortest
from .inline import source_of
from .shrink import Exhibit

MOST_CELLS = 3000  # written out in the script; more go to a file beside it
INPUT_FILE = "input.npy"


def literal(values: Any) -> str:
    if isinstance(values, np.ndarray):
        return literal(values.tolist())
    if isinstance(values, list):
        parts = list(map(literal, values))
        long = sum(map(len, parts)) > 80 and isinstance(values[0], list)
        return "[\n" + "".join(f"    {part},\n" for part in parts) + "]" if long else f"[{', '.join(parts)}]"
    text = shortest(values)
    return text if isinstance(values, int) or not text.lstrip("-").isdecimal() or len(text) < 15 else f"{text}.0"


@dataclass
class PythonCalls:
    solver: Solver
    hello: Hello
    exhibit: Exhibit
    trace: Trace
    seeds: dict[str, int]  # `seed` and `noise`, where the answer depends on them
    timeout: float
    imports: list[str] = field(default_factory=lambda: ["import numpy as np"])

    def __post_init__(self) -> None:
        self.exam = Exam(self.trace.fit, self.solver.declaration)
        self.is_estimator = "new" in self.hello.operations
        self.where, _, self.name = (self.solver.declaration.python or "").rpartition(":")

    def _definitions(self, folder: Path | None) -> list[str]:
        path, head = (self.solver.folder / self.where).resolve(), self.name.partition(".")[0]
        if self.where.startswith("pcacheck.") and (spec := importlib.util.find_spec(self.where)):
            path = Path(spec.origin or "").resolve()
        if path.is_relative_to(HERE.resolve()) and path.is_file():
            imports, definitions = source_of(path, head)
            self.imports += imports
            return definitions
        module, root = self.where, self.solver.folder
        if self.where.endswith(".py"):
            module, root = path.stem, path.parent
            while (root / "__init__.py").exists():
                module, root = f"{root.name}.{module}", root.parent
        local = self.where.endswith(".py") or any(root.glob(module.partition(".")[0] + "*"))
        if folder and local and not self.solver.bundled:
            relative = os.path.relpath(root, folder.resolve())
            self.imports[:0] = ["import os", "import sys"]
            self.imports.append(
                f"sys.path.insert(0, os.path.join(os.path.dirname(os.path.realpath(__file__)), {relative!r}))"
            )
        plain = all(part.isidentifier() and not keyword.iskeyword(part) for part in module.split("."))
        self.imports.append(f"from {module} import {head}" if plain else f"{head} = __import__({module!r}).{head}")
        return []

    def _input(self) -> list[str]:
        specimen = self.exhibit.specimen
        if specimen.rows.size > MOST_CELLS:
            self.imports.insert(0, "import os")
            lines = [f'X = np.load(os.path.join(os.path.dirname(os.path.abspath(__file__)), "{INPUT_FILE}"))']
        else:
            arithmetic = specimen.scale != 1 or specimen.shift
            dtype = "float64" if arithmetic else specimen.dtype.replace("bool", "bool_")
            lines = [f"X = np.array({literal(specimen.listed_rows())}, dtype=np.{dtype})"]
            tiled = f"np.tile(X, ({specimen.tile}, 1))" if specimen.tile > 1 else "X"
            moved = (
                tiled
                + f" * {literal(specimen.scale)}" * (specimen.scale != 1)
                + f" + {literal(specimen.shift)}" * bool(specimen.shift)
            )
            moved = f"({moved}).astype(np.{specimen.dtype})" if arithmetic and specimen.dtype != dtype else moved
            moved = f"np.asfortranarray({moved})" if specimen.order == "F" else moved
            lines += [f"X = {moved}"] * (moved != "X")
        if not self.solver.declaration.centres:
            lines.append(
                f"X = (X - np.array({literal(self.exhibit.subject.truth.mean)})).astype(np.{self.exam.truth.precision})"
            )
        return lines

    def _keywords(self, **more: Any) -> str:
        names = [name for name in SEED_NAMES if name in (self.hello.options or SEED_NAMES[:1]) and "seed" in self.seeds]
        keywords = dict.fromkeys(names, self.seeds.get("seed")) | self.solver.declaration.options | more
        plain = {key: value for key, value in keywords.items() if key.isidentifier() and not keyword.iskeyword(key)}
        odd = {key: value for key, value in keywords.items() if key not in plain}
        return "".join(f", {key}={value!r}" for key, value in plain.items()) + (f", **{odd!r}" if odd else "")

    def _new(self, k: float | None = None, **more: Any) -> str:
        options = self.hello.options
        k_name = "n_components" if not options or "n_components" in options else options[0]
        return f"{self.name}({k_name}={k or self.trace.fit.k!r}{self._keywords(**more)})"

    def _fit(self, data: str = "X", name: str = "model", k: float | None = None, **more: Any) -> list[str]:
        if self.is_estimator:
            return [f"{name} = {self._new(k, **more)}", f"{name}.fit({data})"]
        return [f"{name} = {self.name}({data}, {self.trace.fit.k}{self._keywords(**more)})"]

    def _read(self, key: str, name: str = "model", data: str = "X") -> str:
        """An output, with components in rows and from the largest down."""
        conventions = self.solver.declaration
        if self.is_estimator:
            value = f"{name}.transform({data})" if key == "scores" else f"{name}.{ATTRIBUTES[key]}"
        else:
            value = f'{name}["{key}"]'
        if key not in ("components", "scores"):
            return f"np.ravel({value})" + "[::-1]" * (conventions.order == "ascending" and key != "mean")
        value = f"np.asarray({value})" + ".T" * (key == "components" and conventions.axes == "columns")
        return value + ("[:, ::-1]" if key == "scores" else "[::-1]") * (conventions.order == "ascending")
