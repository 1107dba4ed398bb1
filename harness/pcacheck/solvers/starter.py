"""`pcacheck init`: a copy of the shipped adapter in the user's language, to edit."""

from __future__ import annotations

from pathlib import Path

from ..documents import dump_yaml
from ..errors import InputError
from ..files import replace_files
from . import toolchains
from .declaration import Declaration
from .registry import known

_EXAMPLES = {"python": "example", "r": "r-prcomp", "javascript": "ml-pca", "rust": "linfa", "java": "tribuo"}
_HEADING = "# docs/solvers.md lists the keys. Change the conventions to those of your library.\n"


def write_starter(language: str, folder: Path) -> tuple[list[str], Declaration]:
    example = known()[_EXAMPLES[language]]
    stated = example.declaration.model_dump(exclude_unset=True, exclude={"id", "about", "extends"})
    texts = {str(path.relative_to(example.folder)): path.read_text("utf-8") for path in toolchains.sources(example)}
    texts["solver.yaml"] = _HEADING + dump_yaml({"solvers": [{"id": "mine", **stated}]})
    for name in texts:
        if (folder / name).exists():
            raise InputError(
                "this exists already, and is left as it is. Choose another folder with --out.", folder / name
            )
    replace_files({folder / name: text for name, text in texts.items()})
    return sorted(texts), example.declaration
