"""The commands on Windows. `make test-windows` runs them under Wine."""

import json
import subprocess
import sys

import numpy as np
import pcacheck
import pytest
from test_processes import all_end, eventually, recorded

pytestmark = [pytest.mark.windows, pytest.mark.skipif(sys.platform != "win32", reason="needs Windows")]

SOLVER = """
import faulthandler, os, subprocess, sys, time
import numpy as np

def hang():
    child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
    print(os.getpid(), child.pid, file=open("pids", "w"), flush=True)
    time.sleep(600)

def fit(X, k):
    if k == 2:
        {trouble}
    return {{"variances": np.linalg.eigvalsh(np.cov(X.T))[::-1][:k]}}
"""
REPORT = "pcacheck-report/report.json"
MINE = ("--solver", "my.py:fit", "--case", "iris")


def statuses(here):
    results = json.loads((here / REPORT).read_text("utf-8"))["results"]
    return [result["status"] for result in results]


def test_an_audit_passes_sound_solvers_and_fails_a_faulty_one(cli, here):
    cli("run", "--solver", "numpy-svd", "--solver", "scipy-eigh", "--case", "iris", "--jobs", 2)
    assert set(statuses(here)) == {"pass"}
    cli("run", "--solver", "power-deflation", "--case", "stretched-cloud", status=1)
    assert "power-deflation" in (here / "pcacheck-report/report.html").read_text("utf-8")
    assert len(list((here / "pcacheck-report").iterdir())) == 4


@pytest.mark.parametrize("trouble", ["raise KeyError('\\u03bb')", "faulthandler._read_null()"])
def test_a_crash_costs_one_result(cli, write, here, trouble):
    write("my.py", SOLVER.format(trouble=trouble))
    cli("run", *MINE, status=1)
    assert statuses(here) == ["pass", "error", "pass"]


def test_a_hang_costs_one_result_and_leaves_no_orphan(cli, write, here):
    write("my.py", SOLVER.format(trouble="hang()"))
    cli("run", *MINE, "--timeout", 3, status=1)
    assert statuses(here) == ["pass", "error", "pass"]
    all_end(2)


def test_no_solver_outlives_a_killed_run(write):
    write("my.py", SOLVER.format(trouble="hang()"))
    run = subprocess.Popen([sys.executable, "-m", "pcacheck", "run", *MINE, "--timeout", "600"])
    eventually(recorded)
    run.kill()
    run.wait()
    all_end(2)


def test_the_gate_accepts_a_known_defect_and_fails_a_new_one(cli, write, here):
    write("my.py", SOLVER.format(trouble="X = 1.01 * X"))
    cli("run", *MINE, status=1)
    cli("baseline", REPORT, "--out", "known.yaml")
    cli("run", *MINE, "--baseline", "known.yaml")
    write("my.py", SOLVER.format(trouble="X = 1.01 * X").replace("k == 2", "k"))
    cli("run", *MINE, "--baseline", "known.yaml", status=1)


def test_paths_with_a_drive_backslashes_spaces_and_accents(cli, write, here):
    solver = write("my caf\u00e9/my.py", SOLVER.format(trouble="pass"))
    data = write("my caf\u00e9/data.csv", "a,b\n1,2\n3,5\n4,4\n")
    cli("run", data, "--solver", f"{solver}:fit", "--out", here / "my caf\u00e9" / "out")
    assert (here / "my caf\u00e9/out/junit.xml").exists()


def test_install_steps_find_a_new_environment(cli, write, here):
    steps = [["{python}", "-m", "venv", "--without-pip", ".venv"], [".venv/bin/python", "-c", "open('made', 'w')"]]
    write("sub/s.yaml", json.dumps({"solvers": [{"id": "mine", "python": "my.py:fit", "install": steps}]}))
    cli("solvers", "--install", "sub/s.yaml")
    assert (here / "sub/made").exists()


def test_a_function_handed_over_in_python_reaches_its_worker(here):
    assert pcacheck.run(lambda X, k: {"variances": np.linalg.eigvalsh(np.cov(X.T))[::-1][:k]}, "iris").ok


def test_a_bug_report_has_a_script_that_shows_the_fault(cli, write, here):
    write("my.py", SOLVER.format(trouble="X = 1.01 * X"))
    cli("run", *MINE, status=1)
    cli("repro", REPORT, "--solver", "my.py:fit")
    (script,) = here.glob("pcacheck-repro/*/repro.py")
    done = subprocess.run([sys.executable, script], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (1, "")


def test_a_hunt_finds_a_fault(cli, write):
    write("my.py", SOLVER.format(trouble="X = 1.01 * X"))
    cli("hunt", "--solver", "my.py:fit", "--seconds", 10, "--jobs", 2, status=1)
