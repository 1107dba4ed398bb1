import random
import signal
import subprocess
import sys
import time

import numpy as np
import pytest
from pcacheck.cases.matrix import build
from pcacheck.hunt import proposals
from pcacheck.hunt.search import Search
from pcacheck.hunt.shapes import Shape, constants_in, straddling
from pcacheck.report.model import load_report
from pcacheck.runner.judge import Settings
from pcacheck.runner.pool import Session
from pcacheck.solvers.registry import resolve
from sound import Estimator, plain_svd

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
    choices = proposals.fresh(draw)
    for _ in range(300):
        choices = proposals.changed(choices, draw) if draw.random() < 0.5 else proposals.fresh(draw)
        case = proposals.case_of(proposals.fresh(draw, Shape(90, 70)) if draw.random() < 0.03 else choices)
        rebuilt = build(type(case.recipe).model_validate(case.recipe.written()))
        assert np.array_equal(rebuilt.X, case.X)
        assert np.array_equal(rebuilt.weights, case.weights)


def test_constants_are_read_from_the_code_that_the_solver_reaches(write):
    write("lib/__init__.py", "")
    write("lib/routes.py", "SIDE = 2**9\ndef is_wide(p, most=300): return p > most\ndef unused(): return 999\n")
    write("lib/late.py", "BLOCK = 4096\n")
    source = """
        import functools, json
        from . import routes

        class Base:
            cells = 2.5e5

        class PCA(Base):
            @functools.cache
            def tall(self, n):
                from .late import BLOCK
                return n > 777 or n % BLOCK

            def fit(self, X):
                json.dumps(X, indent=None)
                return routes.is_wide(routes.SIDE * 0.5)

        print("noise")
    """
    (solver,) = resolve(f"{write('lib/pca.py', source)}:PCA", {"batch": 64})
    assert sorted(constants_in(solver, 60)) == [64, 300, 512, 777, 4096, 250_000]
    assert "lib" not in sys.modules


def first_failure(solver, constants, steps):
    with Session(Settings(in_process=True)) as session:
        search = Search([session.judge.auditor(resolve(solver)[0])], random.Random(0), straddling(constants))
        return next((find for _ in range(steps) for find in search.step() if find.defect), None)


@pytest.mark.parametrize(
    ("constant", "switch"),
    [
        (777, lambda n, p, k: n == 777),
        (300, lambda n, p, k: p == 301),
        (25_000, lambda n, p, k: 25_000 < n * p < 25_100),
        (70, lambda n, p, k: k == 71),
    ],
    ids=["rows", "columns", "cells", "components"],
)
def test_a_fault_at_one_size_is_found_by_its_constant(constant, switch):
    def fit(X, k):
        answer = plain_svd(X, k)
        return answer | {"variances": answer["variances"] * 1.001} if switch(*X.shape, k) else answer

    case = build(first_failure(fit, [constant], 1000).recipe)
    assert switch(*case.X.shape, case.ks[0])


def test_a_hunt_tries_weights_and_sequences_of_calls():
    def ignores_weights(X, k, weights=None):
        return plain_svd(X, k)

    class ForgetsWhenPickled(Estimator):
        def __reduce__(self):
            return Estimator, (), vars(self) | {"mean_": self.mean_ * 0}

    assert first_failure(ignores_weights, [], 300).recipe.weights
    assert first_failure(ForgetsWhenPickled, [], 300).defect.check == "sequences"
