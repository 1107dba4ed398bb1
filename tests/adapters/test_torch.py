import pcacheck
import pytest

pytestmark = pytest.mark.toolchain


def test_the_declared_conventions_hold():
    report = pcacheck.run(solvers=["torch"], cases=["ci-jobs-raw", "plain-float32", "wide", "sparse-counts"], jobs=1)
    assert {result.status for result in report.results} == {"pass"}
    assert any("sparse" in result.checks for result in report.results)


def test_integers_are_refused():
    report = pcacheck.run(solvers=["torch"], cases=["iris", "large-int32"], jobs=1)
    assert {result.status for result in report.results if result.case == "large-int32"} == {"refused"}
