import pcacheck
import pytest

pytestmark = pytest.mark.toolchain


def test_the_declared_conventions_hold():
    report = pcacheck.run(solvers=["onedal", "onedal-full"], cases=["iris", "ci-jobs-raw", "plain-float32", "wide"])
    assert {result.status for result in report.results} <= {"pass", "fail"}
    # With whitening, the get_covariance that it inherits from scikit-learn is wrong.
    assert {problem.id for problem in report.problems} == {"onedal/probabilistic", "onedal-full/probabilistic"}
    assert report.solvers[0].versions["sklearnex"] == "2026.2.0"


def test_only_the_default_cuts_small_variances_to_zero():
    report = pcacheck.run(solvers=["onedal", "onedal-full"], cases=["small-units[dtype=float32]"])
    assert [problem.id for problem in report.problems] == ["onedal/absolute-threshold"]
