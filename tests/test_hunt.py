import random
import signal
import subprocess
import sys
import time

import numpy as np
from pcacheck.bugs import proposals
from pcacheck.cases.matrix import build
from pcacheck.report.model import load_report

RARE = """
import numpy as np

def fit(X, k):
    X = X.astype(float)
    _, s, axes = np.linalg.svd(X - X.mean(axis=0), full_matrices=False)
    values = s**2 / (len(X) - 1)
    if len(X) % 2 and len(s) > 1 and s[0] - s[1] < 1e-9 * s[0]:
        open("struck", "a").write("x")
        values[0] *= 1.001
    return {"components": axes[:k], "variances": values[:k]}
"""


def test_an_interrupted_hunt_keeps_a_rare_fault_that_replays_alone(cli, write, here):
    write("my.py", RARE)
    command = [sys.executable, "-m", "pcacheck", "hunt", "--solver", "my.py:fit", "--seconds", "200"]
    hunt = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
    while hunt.poll() is None and not ((here / "struck").exists() and (here / "struck").stat().st_size > 20):
        time.sleep(0.05)
    hunt.send_signal(signal.SIGINT)
    assert "Interrupted after" in hunt.communicate(timeout=120)[0]
    assert hunt.returncode == 1
    report = load_report(here / "pcacheck-report")
    case = report.by_solver["my.py:fit"][report.problems[0].example].case
    assert report.case[case].shape[0] % 2
    cli("run", "pcacheck-report/found.yaml", "--case", case, "--solver", "my.py:fit", "--out", "again", status=1)


def test_a_hunt_finds_nothing_in_a_sound_solver(cli):
    assert "nearest miss" in cli("hunt", "--solver", "numpy-svd", "--seconds", "4", "--jobs", "1").stdout


def test_a_solver_that_cannot_load_stops_the_hunt(cli):
    assert "cannot start" in cli("hunt", "--solver", "absent.py:fit", status=2).stderr


def test_every_proposal_is_rebuilt_from_its_recipe():
    draw = random.Random(5)
    genes = proposals.fresh(draw)
    for _ in range(300):
        genes = proposals.mutated(genes, draw) if draw.random() < 0.7 else proposals.fresh(draw)
        case = proposals.case_of(genes)
        assert np.array_equal(build(type(case.recipe).model_validate(case.recipe.written())).X, case.X)
