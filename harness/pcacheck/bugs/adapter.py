"""The source of a command adapter, and how to build and run another program against the same library."""

from __future__ import annotations

import re
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from ..solvers import toolchains
from ..solvers.registry import Solver
from .languages import LANGUAGES, Language

_MARKER = re.compile(r"^\s*(#|//) *Protocol\b", re.MULTILINE)
_USUAL_PLACES = ("*", "src/*", "src/bin/*", "src/main/java/*")


class Commands(NamedTuple):
    """Both run in the adapter's folder."""

    build: list[str]  # empty where there is nothing to build
    run: list[str]


@dataclass(frozen=True)
class Adapter:
    solver: Solver
    language: Language
    source: str  # relative to the solver's folder, or as its commands spell it
    head: str  # all that stands above the protocol

    @property
    def name(self) -> str:
        """Of the program in a bug report."""
        return ("Repro" if self.language.name == "java" else "repro") + Path(self.source).suffix

    def commands(self, source: Path, executable: Path) -> Commands | None:
        """The solver's own, changed to take another source file. None if its build is not understood."""
        declaration, own = self.solver.declaration, Path(self.source)
        command, steps = list(declaration.command or ()), declaration.install
        if self.language.name in ("js", "r"):
            return Commands([], [str(source) if word == self.source else word for word in command])
        if self.language.name == "java":
            main = next((at for at, word in enumerate(command) if word.rpartition(".")[2] == own.stem), None)
            return None if main is None else Commands([], [*command[:main], str(source)])
        if self.language.name == "rust":
            step = next((each for each in steps if each[1:2] == ["build"]), ["cargo", "build", "--release"])
            flags = [*step[2:], "--quiet", "--example", source.stem]
            return Commands([step[0], "build", *flags], [step[0], "run", *flags])
        if self.language.name == "go":
            return Commands(["go", "build", "-o", str(executable), str(source)], [str(executable)])
        step = next((each for each in steps if self.source in each and "-o" in each[:-1]), [])
        swapped = {self.source: str(source), step[step.index("-o") + 1]: str(executable)} if step else {}
        return Commands([*(swapped.get(x, x) for x in step), f"-I{own.parent}"], [str(executable)]) if step else None

    def place_for(self, name: str) -> Path | None:
        """Where the program must lie to find its libraries, relative to the adapter's folder; None for anywhere."""
        if self.language.name == "rust":
            return Path("examples", name)
        return Path(self.source).with_name(name) if self.language.name in ("js", "r") else None

    @contextmanager
    def written(self, text: str, scratch: Path) -> Iterator[Commands | None]:
        """The program is on disk for as long as the context lasts."""
        place, stem = toolchains.build_folder(self.solver), f"pcacheck_{uuid.uuid4().hex[:12]}"
        beside = self.place_for(stem + Path(self.source).suffix)
        path = place / beside if beside else scratch / self.name
        with ExitStack() as cleanup:
            if not path.parent.exists():
                path.parent.mkdir()
                cleanup.callback(_remove_if_empty, path.parent)
            cleanup.callback(path.unlink, missing_ok=True)
            path.write_text(text, encoding="utf-8")
            yield self.commands(path, scratch / "repro.exe")
            for built in place.glob(f"target/*/examples/{stem}*"):
                built.unlink()


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def find_adapter(solver: Solver) -> Adapter | None:
    """The first source file that has the marker: of those that its commands name, and then in the usual places."""
    declaration, folder = solver.declaration, solver.folder
    named = [word for step in (declaration.command or (), *declaration.install) for word in step]
    found = [path.relative_to(folder).as_posix() for pattern in _USUAL_PLACES for path in sorted(folder.glob(pattern))]
    for source in (*named, *found):
        language = next((each for each in LANGUAGES if source.endswith(each.suffixes)), None)
        if language and (source in named or language.name not in ("js", "r")) and (folder / source).is_file():
            text = (folder / source).read_text(encoding="utf-8-sig", errors="replace")
            if marker := _MARKER.search(text):
                return Adapter(solver, language, source, text[: marker.start()].strip())
    return None
