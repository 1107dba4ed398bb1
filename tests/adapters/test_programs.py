"""Bug reports for command adapters: real compilers, and real libraries with a fault put into the adapter."""

import shutil
import subprocess
from pathlib import Path

import pytest
from pcacheck.api import audit
from pcacheck.bugs.adapter import find_adapter
from pcacheck.bugs.repro import Reporter
from pcacheck.cases.matrix import build
from pcacheck.cases.recipe import Recipe
from pcacheck.solvers import toolchains
from pcacheck.solvers.registry import resolve
from pcacheck.solvers.starter import write_starter

pytestmark = pytest.mark.toolchain

IRIS = {"dataset": "iris", "k": 2}
TALL = {"generator": {"name": "noise", "n": 3000, "p": 2, "decay": 0.5}, "k": 1, "behaviours": False}

# For each language: its source, then text to replace for a fault in transform, and for one from 2,049 rows on.
FAULTS = {
    "rust": (
        "src/main.rs",
        ("(centred(x, &model.mean) * axes)", "(centred(x, &vec![1.0; x[0].len()]) * axes)"),
        ("(n - 1.0).sqrt()", "(n.min(2048.0) - 1.0).sqrt()"),
    ),
    "go": (
        "adapter.go",
        ("value - model.Mean[j]", "value + model.Mean[j]"),
        ("data := toDense(X)", "data := toDense(X[:min(len(X), 2048)])"),
    ),
    "cpp": (
        "adapter.cpp",
        ("centred.each_row() -=", "centred.each_row() +="),
        ("variances.head(k));", "variances.head(k) * (X.size() > 2048 ? 2 : 1));"),
    ),
    "java": (
        "src/Adapter.java",
        ("centred(X, model.mean())", "centred(X, X[0])"),
        ("Math.sqrt(X.length - 1)", "Math.sqrt(Math.min(X.length, 2048) - 1)"),
    ),
    "javascript": (
        "adapter.js",
        (".subRowVector(model.mean)", ".addRowVector(model.mean)"),
        ("Math.sqrt(X.length - 1)", "Math.sqrt(Math.min(X.length, 2048) - 1)"),
    ),
    "r": (
        "adapter.R",
        ("predict(model$state, X)", "predict(model$state, 2 * X)"),
        ("model$sdev[kept]", "model$sdev[kept] * (1 + (nrow(X) > 2048))"),
    ),
}


def reports(session, solver, keys, seconds=2):
    report = audit(session, [solver], [build(Recipe.model_validate({"id": "case", **keys}))])
    return list(Reporter(report, session, Path("bugs"), seconds, []).bug_reports(solver, report.problems))


def status_of(bug, solver):
    """Runs the program as issue.md says, in the adapter's project."""
    adapter, place = find_adapter(solver), toolchains.build_folder(solver)
    copy = place / (adapter.place_for(adapter.name) or adapter.name)
    copy.parent.mkdir(exist_ok=True)
    shutil.copy(bug.folder / adapter.name, copy)
    try:
        return subprocess.run(["sh", "-ec", bug.evidence.command], cwd=place).returncode
    finally:
        copy.unlink()


@pytest.mark.parametrize("language", FAULTS)
def test_a_program_fails_while_the_defect_exists_and_passes_once_it_is_mended(session, here, language):
    name, in_transform, when_tall = FAULTS[language]
    write_starter(language, here / "adapter")
    source = here / "adapter" / name
    sound = source.read_text()
    assert sound.count(in_transform[0]) == sound.count(when_tall[0]) == 1
    source.write_text(sound.replace(*in_transform).replace(*when_tall))
    (solver,) = resolve("adapter/solver.yaml")
    toolchains.install(solver)
    for keys, check, (right, wrong) in ((IRIS, "scores", in_transform), (TALL, "decomposition", when_tall)):
        bug = next(each for each in reports(session, solver, keys) if each.problem.finding.family == check)
        program = bug.folder / bug.evidence.name
        assert program.suffix == source.suffix
        assert len(bug.evidence.text) < len(sound) + 1500
        assert "Protocol" not in bug.evidence.text
        assert bug.evidence.text.strip() in (bug.folder / "issue.md").read_text()
        assert bug.evidence.status == 1
        program.write_text(program.read_text().replace(wrong, right))
        assert status_of(bug, solver) == 0
    assert not list((here / "adapter").rglob("pcacheck_*"))


@pytest.mark.parametrize(
    ("name", "keys", "file", "call"),
    [
        ("linfa", IRIS, "repro.rs", "Pca::params(k)"),
        ("gonum", {"dataset": "iris", "k": 1, "weights": [1, 2, 3] * 50}, "repro.go", "nil, earlier)"),
    ],
)
def test_real_defects_get_programs_that_call_the_library(session, here, name, keys, file, call):
    (solver,) = resolve(name)
    bugs = reports(session, solver, keys)
    assert bugs
    for bug in bugs:
        assert bug.evidence.name == file, bug.problem.id
        assert call in bug.evidence.text
        assert "returned:" in bug.evidence.output or bug.problem.kind == "crash"
