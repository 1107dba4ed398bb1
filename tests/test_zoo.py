"""The default suite, with no configuration, on solvers whose faults are known."""

import random
from pathlib import Path

import faulty_estimators  # noqa: F401  Adds to FAULTY.
import faulty_triggers  # noqa: F401  Likewise.
import pytest
from faulty import FAULTY
from pcacheck.api import audit
from pcacheck.hunt import proposals
from pcacheck.model.catalog import pages
from pcacheck.runner.judge import Settings
from pcacheck.runner.pool import Session
from pcacheck.solvers.registry import resolve
from sound import SOUND


def solver_in(module, name, **declared):
    (solver,) = resolve(f"{Path(__file__).with_name('zoo') / module}.py:{name}")
    return solver.declaring(**declared)


@pytest.fixture(scope="session")
def in_process(environment):
    """Pipes would double the time of these tests. The references are shared among them."""
    with Session(Settings(in_process=True)) as opened:
        yield opened


@pytest.fixture(scope="session")
def small_cases(suite_cases):
    return [case for case in suite_cases if "sizes" not in case.recipe.tags or case.recipe.since == 1]


# `make test` takes one solver for each cause on the smallest cases, and `make test-zoo` all of them on the suite.
SAMPLE = {fault.cause: name for name, fault in reversed(FAULTY.items())}.values()


@pytest.mark.parametrize(
    ("name", "quick"),
    [*((name, True) for name in SAMPLE), *(pytest.param(name, False, marks=pytest.mark.zoo) for name in FAULTY)],
)
def test_one_fault_gives_one_problem_with_the_right_cause(session, in_process, suite_cases, small_cases, name, quick):
    fault = FAULTY[name]
    solver, cases = solver_in(fault.module, name, **fault.declared), suite_cases if fault.large else small_cases
    if quick:
        cases = [case for case in cases if case.X.size <= 700 or case.id == "long-sum"]
    report = audit(session if fault.own_process else in_process, [solver], cases)
    findings = [finding for result in report.results for finding in result.findings]
    first, *others = sorted(report.problems, key=lambda problem: (problem.cause is None, -len(problem.results)))
    assert [first.cause, *(problem.cause for problem in others)] == [fault.cause] + [None] * fault.also
    assert {finding.cause for finding in findings} <= {fault.cause, None}
    assert fault.kind in (None, first.kind)
    assert fault.trigger in first.trigger.sentence
    assert {finding.kind for finding in findings} | {fault.cause} <= {*pages(), None}


@pytest.fixture(scope="session")
def random_cases():
    draw = random.Random(0)
    return list({case.id: case for case in (proposals.case_of(proposals.fresh(draw)) for _ in range(120))}.values())


@pytest.mark.parametrize("name", [pytest.param(x, marks=[pytest.mark.zoo] * (x != "Estimator")) for x in SOUND])
def test_a_sound_solver_has_no_defect(in_process, small_cases, random_cases, name):
    report = audit(in_process, [solver_in("sound", name, **SOUND[name])], small_cases + random_cases)
    assert [(result.id, result.defects) for result in report.results if result.defects] == []
    allowed = [result for result in report.results if not result.excluded]
    assert sum(result.status == "pass" for result in allowed) > 0.85 * len(allowed)


def test_every_cause_has_a_solver_and_a_whole_page():
    causes = {name for name, page in pages().items() if page.group == "causes"}
    assert causes == {fault.cause for fault in FAULTY.values()} - {None}
    assert all(page.what and page.why and page.example and page.fix for page in pages().values())
