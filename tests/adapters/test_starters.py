"""What needs no toolchain. Each other language's starter is built and run in the tests of its shipped adapter."""

import re
from itertools import pairwise

import pcacheck
import pytest
from pcacheck.cli.lookup import LANGUAGES
from pcacheck.solvers.registry import ADAPTERS
from pcacheck.solvers.starter import STARTERS, write_starter

SOURCES = sorted(
    path
    for folder in (ADAPTERS, STARTERS)
    for name in ("adapter.R", "adapter.js", "main.rs", "adapter.go", "adapter.cpp", "Adapter.java")
    for path in folder.rglob(name)
)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_declaration_is_explained(language, here):
    write_starter(language, here)
    lines = (here / "solver.yaml").read_text().splitlines()
    above_keys = [above for above, line in pairwise(lines) if re.match(r"  [- ] \w+:", line)]
    assert len(above_keys) >= 7
    assert all(line.lstrip().startswith("# ") for line in above_keys)


@pytest.mark.parametrize("path", SOURCES, ids=lambda path: path.relative_to(ADAPTERS.parent).as_posix())
def test_the_part_that_bug_reports_copy_has_no_protocol_code(path):
    head, _ = re.split(r"(?m)^\s*(?:#|//) Protocol\b", path.read_text())
    code = re.sub(r"(?m)(//|# ).*", "", head)
    assert re.search(r"\bfit( <- function)?\(", code)
    assert re.search(r"\btransform( <- function)?\(", code)
    assert not re.search(r"(?i)(?<!to)json|base64|protocol", code)  # toJSON is how ml-pca shows its mean


def test_the_python_starter_is_judged_on_its_transform(here):
    write_starter("python", here)
    assert pcacheck.run(here / "solver.yaml", "iris", jobs=1).ok
    adapter = here / "adapter.py"
    adapter.write_text(adapter.read_text().replace("return (X - self.mean_)", "return (X - X.mean(axis=0))"))
    assert not pcacheck.run(here / "solver.yaml", "iris", jobs=1).ok
