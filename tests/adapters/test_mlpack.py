import pcacheck
import pytest

pytestmark = pytest.mark.toolchain


@pytest.mark.parametrize("method", ["exact", "randomized"])
def test_the_declared_conventions_hold_on_a_copy(method):
    options = {"copy_all_inputs": True, "decomposition_method": method}
    report = pcacheck.run(solvers=["mlpack"], cases=["ci-jobs-raw", "iris", "plain-float32"], options=options)
    assert {result.status for result in report.results} == {"pass"}


def test_it_overwrites_its_input():
    report = pcacheck.run(solvers=["mlpack"], cases=["rows[n=64]"])
    assert [problem.kind for problem in report.problems] == ["input-modified"]
