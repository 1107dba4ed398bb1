"""The documentation's examples, the package as users install it, and the direction of imports."""

import ast
import importlib
import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
from pcacheck import limits, load_case
from pcacheck.api import audit
from pcacheck.bugs.repro import Reporter
from pcacheck.cases.generators import GENERATORS
from pcacheck.cases.recipe import Recipe
from pcacheck.checks import CHECKS
from pcacheck.documents import load_yaml
from pcacheck.solvers.declaration import Declaration
from pcacheck.solvers.registry import resolve

ROOT = Path(__file__).parent.parent
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.MULTILINE | re.DOTALL)
PAGES = [path for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))] if BLOCK.search(path.read_text())]
FLOW = [
    *("text", "errors", "limits", "files", "privacy", "threads", "documents", "cases", "solvers", "model", "checks"),
    *("diagnose", "runner", "report", "gate", "views", "config", "selection", "api", "bugs", "sweeps", "assertion"),
    *("hunt", "testing", "schemas", "cli", "__init__", "__main__"),
]


@pytest.mark.parametrize("page", PAGES, ids=lambda path: path.name)
def test_the_examples_run(page, write, cli):
    """A block whose first line names a file is saved; Python is run; so is each pcacheck or pytest command."""
    write("my.py", BLOCK.findall((ROOT / "docs/solvers.md").read_text())[0][1])
    for language, text in BLOCK.findall(page.read_text()):
        if named := re.match(r"# ([\w./-]+\.\w+)\n", text):
            write(named[1], text)
        elif language == "python":
            subprocess.run([sys.executable, "-c", text], check=True)
        elif language == "yaml":
            assert load_yaml(write("block.yaml", text)).data
        for line in text.splitlines() if language == "sh" else ():
            program, *arguments = shlex.split(line, comments=True)
            if program == "pcacheck":
                cli(*arguments, status=int("exits with 1" in line))
            elif program == "pytest":
                subprocess.run([sys.executable, "-m", "pytest", *arguments], check=True)


def test_the_docs_name_every_key_and_limit():
    cases, solvers = ((ROOT / "docs" / name).read_text() for name in ("cases.md", "solvers.md"))
    keys = [*Recipe.model_fields, *GENERATORS, *(key for kind in GENERATORS.values() for key in kind.model_fields)]
    assert [key for key in keys if f"`{key}`" not in cases] == []
    assert [key for key in Declaration.model_fields if f"`{key}`" not in solvers] == []
    stated = (limits.MATRIX_CELLS, limits.MATRIX_SHORT_SIDE, limits.SWEEP_CASES, limits.YAML_NODES, limits.DIGITS)
    assert [limit for limit in stated if f"{limit:,}" not in cases] == []


def test_a_wheel_runs_the_audit_outside_the_checkout(here):
    ignored = shutil.ignore_patterns(".*", "__pycache__", "*.egg-info", "build", "reports", "tests")
    shutil.copytree(ROOT, here / "source", ignore=ignored)
    subprocess.run(
        [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", "site", "./source"], check=True
    )
    shutil.rmtree(here / "source")
    assert {path.name for path in (here / "site").glob("*") if "-" not in path.name} == {"bin", "exactpca", "pcacheck"}
    for source in (ROOT / "harness").rglob("*.*"):
        assert (
            "__pycache__" in source.parts
            or "egg-info" in str(source)
            or (here / "site" / source.relative_to(ROOT / "harness")).exists()
        )
    # -S leaves out the editable install, while the path lends the dependencies.
    env = os.environ | {"PYTHONPATH": os.pathsep.join([str(here / "site"), sysconfig.get_path("purelib")])}
    command = [sys.executable, "-S", "-m", "pcacheck", "run", "--solver", "numpy-svd", "--case", "ci-jobs"]
    subprocess.run(command, check=True, env=env)
    assert (here / "pcacheck-report/report.html").exists()


def test_quick_commands_load_nothing_heavy():
    code = "import sys; from pcacheck.cli import pcacheck; pcacheck(['explain', 'sign-flip'], standalone_mode=False)"
    done = subprocess.run(
        [sys.executable, "-c", f"{code}; sys.exit('numpy' in sys.modules)"], capture_output=True, text=True
    )
    assert (done.returncode, "Usual fix" in done.stdout) == (0, True)


def test_imports_follow_the_flow():
    package, against = ROOT / "harness/pcacheck", []
    for path in package.rglob("*.py"):
        parts = path.relative_to(package).with_suffix("").parts
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.ImportFrom) and node.level == len(parts):
                target = (node.module or node.names[0].name).partition(".")[0]
                against += [f"{'/'.join(parts)} imports {target}"] * (FLOW.index(target) > FLOW.index(parts[0]))
    assert against == []


def test_a_new_check_is_one_file_and_brings_its_bug_script(session, write, here, monkeypatch):
    example = next(text for _, text in BLOCK.findall((ROOT / "docs/architecture.md").read_text()) if "@check" in text)
    monkeypatch.syspath_prepend(write("origin.py", example).parent)
    monkeypatch.setitem(CHECKS, "origin", importlib.import_module("origin").check_origin)
    monkeypatch.setenv("PYTHONPATH", str(ROOT / "tests/zoo"))
    library = "from sound import *\nclass PCA(Estimator):\n def transform(self, X): return super().transform(X) + "
    write("lib.py", library + "np.allclose(self.dense(X), self.mean_)")
    (solver,) = resolve("lib.py:PCA")
    report = audit(session, [solver], [load_case("iris")])
    assert [problem.finding.family for problem in report.problems] == ["origin"]
    (bug,) = Reporter(report, session, here / "bugs", 0.1, []).bug_reports(solver, report.problems)
    assert subprocess.run([sys.executable, "-B", bug.folder / "repro.py"]).returncode == 1
    write("lib.py", library + "0")
    assert subprocess.run([sys.executable, "-B", bug.folder / "repro.py"]).returncode == 0
