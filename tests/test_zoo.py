"""The default suite, with no configuration, on solvers whose faults are known."""

import random
from pathlib import Path

import faulty_estimators  # noqa: F401  Adds to FAULTY.
import pytest
from faulty import FAULTY
from pcacheck.bugs import proposals
from pcacheck.judge.catalog import pages
from pcacheck.report.assemble import case_record
from pcacheck.report.problems import find_problems
from pcacheck.runner.subjects import Subject
from pcacheck.solvers.registry import resolve
from sound import SOUND


def bench_for(session, module, name, accuracy):
    (solver,) = resolve(f"{Path(__file__).with_name('zoo') / module}:{name}")
    # Pipes would double the time of these tests, so only the fault that it takes a second process to show gets one.
    return session.bench(solver.declaring(accuracy=accuracy), with_peer=False, in_process=name != "caches_by_shape")


def audited(session, bench, cases):
    return [bench.examine(case, session.subject(case), k).result for case in cases for k in case.ks]


@pytest.fixture(scope="session")
def records(session, suite_cases):
    return {case.id: case_record(case, session.subject(case).truth) for case in suite_cases}


# `make test` takes one solver for each cause, and `make test-zoo` the others.
SAMPLE = {fault.cause: name for name, fault in reversed(FAULTY.items())}.values()


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[pytest.mark.zoo] * (name not in SAMPLE)) for name in FAULTY]
)
def test_one_fault_gives_one_problem_with_the_right_cause(session, suite_cases, records, name):
    fault = FAULTY[name]
    bench = bench_for(session, f"{fault.module}.py", name, fault.accuracy)
    results = audited(session, bench, suite_cases)
    bench.connection.close()
    problems, _ = find_problems(results, records)
    assert [problem.cause for problem in problems] == [fault.cause] + [None] * fault.also
    assert {finding.cause for result in results for finding in result.findings} <= {fault.cause, None}
    assert fault.kind in (None, problems[0].kind)
    assert {finding.kind for result in results for finding in result.findings} | {fault.cause} <= {*pages(), None}


@pytest.fixture(scope="session")
def random_problems():
    draw = random.Random(0)
    cases = [proposals.case_of(proposals.fresh(draw)) for _ in range(120)]
    return [(case, Subject.of(case.X)) for case in cases]


@pytest.mark.parametrize("name", SOUND)
def test_a_sound_solver_has_no_defect(session, suite_cases, random_problems, name):
    bench = bench_for(session, "sound.py", name, SOUND[name])
    results = audited(session, bench, suite_cases)
    results += [bench.examine(case, subject, case.ks[0]).result for case, subject in random_problems]
    bench.connection.close()
    assert [(result.id, result.defects) for result in results if result.defects] == []
    assert sum(result.status == "pass" for result in results) > 0.85 * len(results)


def test_every_cause_has_a_solver_and_a_whole_page():
    causes = {name for name, page in pages().items() if page.group == "causes"}
    assert causes == {fault.cause for fault in FAULTY.values()} - {None}
    assert all(page.what and page.why and page.example and page.fix for page in pages().values())
