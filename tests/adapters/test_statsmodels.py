import pcacheck
import pytest

pytestmark = pytest.mark.toolchain


@pytest.mark.parametrize("method", ["svd", "eig", "nipals"])
def test_the_declared_conventions_hold(method):
    report = pcacheck.run(solvers=[f"statsmodels-{method}"], cases=["ci-jobs-raw", "iris", "plain-float32"])
    assert {result.status for result in report.results} == {"pass"}


def test_nipals_is_stuck_at_its_start():
    report = pcacheck.run(solvers=["statsmodels-nipals"], cases=["loud-column"])
    assert [(problem.kind, problem.cause) for problem in report.problems] == [("wrong-order", "stuck-at-start")]


def test_nipals_stops_early_in_a_near_tie():
    report = pcacheck.run(solvers=["statsmodels-nipals"], cases=["near-tie[gap=1e-3]"])
    assert [problem.cause for problem in report.problems] == ["not-converged"]
