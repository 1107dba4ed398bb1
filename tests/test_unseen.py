"""The correct solvers that a model wrote without sight of the cases. They take weights, batches and sparse input."""

import random
from pathlib import Path

import pytest
from correct import SOLVERS
from pcacheck.api import audit
from pcacheck.hunt import proposals
from pcacheck.runner.judge import Settings
from pcacheck.runner.pool import Session
from pcacheck.solvers.registry import resolve

pytestmark = pytest.mark.zoo


@pytest.mark.parametrize("name", SOLVERS)
def test_a_correct_solver_has_no_defect(environment, suite_cases, name):
    (solver,) = resolve(f"{Path(__file__).with_name('unseen')}/correct.py:{name}")
    draw = random.Random(name)
    drawn = {case.id: case for case in (proposals.case_of(proposals.fresh(draw)) for _ in range(40))}
    cases = [case for case in [*suite_cases, *drawn.values()] if case.X.size <= 2000]
    with Session(Settings(in_process=True)) as session:
        report = audit(session, [solver.declaring(**SOLVERS[name]["declare"])], cases)
    assert [(result.id, result.defects) for result in report.results if result.defects] == []
    assert report.ok
