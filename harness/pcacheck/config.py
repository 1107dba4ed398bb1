"""`[tool.pcacheck]` in the nearest pyproject.toml. The command line overrides it."""

from __future__ import annotations

import os
import tomllib
from pathlib import Path
from typing import Any

from . import limits
from .documents import Document, Many, Strict
from .errors import InputError
from .files import read_text

_ALSO = {"solver": "solvers", "tag": "tags", "option": "options", "skip-tag": "skip_tags"}  # as the flags spell them


class Config(Strict):
    solvers: Many[str] = []
    cases: Many[str] = []
    case: Many[str] = []
    tags: Many[str] = []
    skip: Many[str] = []
    skip_tags: Many[str] = []
    options: dict[str, Any] = {}
    declare: dict[str, Any] = {}
    out: str = "pcacheck-report"
    baseline: str | None = None
    strict: bool = False
    exit_zero: bool = False
    jobs: int | None = None
    timeout: float | None = None
    seed: int | None = None


def load_config(folder: Path | None = None) -> Config:
    here = (folder or Path.cwd()).absolute()
    path = next(
        (each / "pyproject.toml" for each in (here, *here.parents) if (each / "pyproject.toml").is_file()), None
    )
    if path is None:
        return Config()
    try:
        table = tomllib.loads(read_text(path, limits.YAML_BYTES)).get("tool", {}).get("pcacheck", {})
        table = {_ALSO.get(key, key.replace("-", "_")): value for key, value in table.items()}
    except (tomllib.TOMLDecodeError, AttributeError) as error:
        raise InputError(f"this is not valid TOML: {error}.", path) from None
    config = Document(f"{path} [tool.pcacheck]", None).parse(Config, table)

    def placed(name: str) -> str:
        """Paths count from the file's folder. Ids and module names are left as they are."""
        return (
            os.path.relpath(path.parent / name)
            if (path.parent / name.partition(":")[0]).is_file() or "/" in name
            else name
        )

    def path_of(name: str) -> str:
        return name if os.path.isabs(name) else os.path.relpath(path.parent / name)

    return config.model_copy(
        update={
            "solvers": list(map(placed, config.solvers)),
            "cases": [path_of(name) if (path.parent / name).exists() else name for name in config.cases],
            "out": path_of(config.out) if "out" in table else config.out,
            "baseline": config.baseline and path_of(config.baseline),
        }
    )
