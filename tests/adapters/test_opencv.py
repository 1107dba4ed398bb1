import pcacheck
import pytest

pytestmark = pytest.mark.toolchain


def test_the_declared_conventions_hold():
    report = pcacheck.run(solvers=["opencv"], cases=["iris", "wine", "stretched-cloud", "very-wide"])
    assert {result.status for result in report.results} == {"pass"}


def test_small_data_meets_an_absolute_threshold():
    report = pcacheck.run(solvers=["opencv"], cases=["small-stretched"])
    assert [problem.cause for problem in report.problems] == ["absolute-threshold"]


def test_a_fraction_gets_one_component_too_few():
    report = pcacheck.run(solvers=["opencv"], cases=["ci-jobs"])
    assert [problem.kind for problem in report.problems] == ["wrong-k"]


def test_wide_integers_are_refused():
    report = pcacheck.run(solvers=["opencv"], cases=["iris", "large-int32", "large-int64"])
    assert {result.status for result in report.results if result.case != "iris"} == {"refused"}
