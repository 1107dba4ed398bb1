"""`pcacheck init`: a working adapter in the user's language, to edit."""

from __future__ import annotations

from pathlib import Path

from ..errors import InputError
from ..files import replace_files
from . import toolchains
from .declaration import Declaration
from .registry import known, read_solvers

STARTERS = Path(__file__).with_name("starters")

# A starter is a shipped adapter, with the files of starters/<language>/ in place of those of the same name. So each
# language has its protocol code once, and a starter need not rest on a library in which the suite finds a fault.
_ADAPTERS = {
    "python": "example",
    "r": "r-prcomp",
    "javascript": "ml-pca",
    "rust": "linfa",
    "java": "tribuo",
    "go": "gonum",
    "cpp": "armadillo",
}


def write_starter(language: str, folder: Path) -> tuple[list[str], Declaration]:
    (starter,) = read_solvers(STARTERS / language / "solver.yaml")
    texts = {
        path.relative_to(solver.folder).as_posix(): path.read_text("utf-8")
        for solver in (known()[_ADAPTERS[language]], starter)
        for path in toolchains.sources(solver)
    }
    for name in texts:
        if (folder / name).exists():
            raise InputError(
                "this exists already, and is left as it is. Choose another folder with --out.", folder / name
            )
    replace_files({folder / name: text for name, text in texts.items()})
    return sorted(texts), starter.declaration
