"""Auditing a library in another Python than pcacheck's. `make test-windows` runs this file on Windows too."""

import json
import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import numpy as np
import pcacheck
import pytest
from pcacheck.documents import load_yaml
from pcacheck.solvers import registry, toolchains

ROOT = Path(__file__).parent.parent
LIBRARY = """
import numpy as np
from pathlib import Path

print("an import that prints")
__version__ = "7.7"
DECLARATION = {"python": "theirs:fit", "ddof": 0}
FILE = Path(__file__).with_name("theirs.yaml")

def fit(X, k):
    return {"variances": np.linalg.eigvalsh(np.cov(X.T))[::-1][:k]}
"""
ENTRY_POINTS = """
[pcacheck.solvers]
function = theirs:fit
declaration = theirs:DECLARATION
file = theirs:FILE
broken = absent_library:fit
"""


@pytest.fixture
def their_python(write, here):
    """An environment in `.venv` with NumPy, and a library that ours lacks."""
    venv.create(here / ".venv", symlinks=sys.platform != "win32")
    paths = sysconfig.get_paths("venv", {"base": str(here / ".venv")})
    site = Path(paths["purelib"])
    write(site / "numpy.pth", str(Path(np.__file__).parent.parent))
    write(site / "theirs.py", LIBRARY)
    write(site / "theirs.yaml", "solvers: [{id: from-file, python: 'theirs:fit'}]")
    write(site / "theirs-7.7.dist-info/METADATA", "Name: theirs\nVersion: 7.7\n")
    write(site / "theirs-7.7.dist-info/entry_points.txt", ENTRY_POINTS)
    return str(Path(paths["scripts"]) / Path(sys.executable).name)


def test_a_solver_file_names_an_environment_alike_on_every_platform(their_python, write):
    write("s.yaml", "solvers: [{id: mine, python: 'theirs:fit', interpreter: .venv/bin/python}]")
    report = pcacheck.run("s.yaml", "iris")
    assert (report.ok, report.solvers[0].versions["theirs"]) == (True, "7.7")


def test_the_variable_is_the_default_for_all_but_objects(their_python, write, monkeypatch, here):
    def python(spec):
        return toolchains.launch_command(registry.resolve(spec)[0], None)[0][0]

    write("s.yaml", json.dumps({"solvers": [{"id": "a", "extends": "sklearn-auto", "interpreter": sys.executable}]}))
    monkeypatch.setenv("PCACHECK_TOOLCHAINS", str(here / "none"))
    monkeypatch.setenv("PCACHECK_PYTHON", ".venv/bin/python")
    found = {Path(python(spec)).parent for spec in ("theirs:fit", "sklearn-full", "function", "faiss")}
    assert found == {Path(their_python).parent}
    assert {python(spec) for spec in ("s.yaml", np.linalg.svd)} == {sys.executable}
    assert python("numpy-svd") == python("sklearn-auto")
    monkeypatch.setenv("PCACHECK_PYTHON", "absent-python")
    with pytest.raises(pcacheck.InputError, match="PCACHECK_PYTHON is 'absent-python'"):
        pcacheck.run("sklearn-full", "iris")


def test_entry_points_come_from_the_default_interpreter(their_python, monkeypatch):
    monkeypatch.setenv("PCACHECK_PYTHON", their_python)
    found = [solver.declaration for solver in registry.resolve(["function", "declaration", "file"])]
    assert [(each.id, each.ddof) for each in found] == [("function", 1), ("declaration", 0), ("from-file", 1)]
    assert {each.python for each in found} == {"theirs:fit"}
    with pytest.raises(pcacheck.InputError, match="cannot load: ModuleNotFoundError"):
        registry.resolve("broken")


@pytest.mark.skipif(sys.platform == "win32", reason="needs bash")
def test_the_action_audits_the_users_interpreter_and_passes_its_inputs_as_data(their_python, write, here):
    step = load_yaml(ROOT / "action.yml").data["runs"]["steps"][-1]
    write("my cases.yaml", "cases: [{id: a, dataset: iris}]")
    write("click.py", "raise ImportError('the checkout must not shadow what pcacheck needs')")
    inputs = {
        "PYTHON": their_python,
        "OWN_PYTHON": sys.executable,
        "SOLVER": "numpy-svd\ntheirs:fit",
        "CASES": "my cases.yaml",
        "OUT": "$(touch made)",
    }
    subprocess.run(
        ["bash", "-e", "-c", step["run"]], check=True, env=os.environ | dict.fromkeys(step["env"], "") | inputs
    )
    ours, theirs = json.loads((here / "$(touch made)/report.json").read_text())["solvers"]
    assert (ours["id"], theirs["versions"]["theirs"]) == ("numpy-svd", "7.7")
    assert not (here / "made").exists()
