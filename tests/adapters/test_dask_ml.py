import pcacheck
import pytest

pytestmark = pytest.mark.toolchain


def test_the_declared_conventions_hold():
    report = pcacheck.run(solvers=["dask-ml"], cases=["iris", "ci-jobs-raw", "plain-float32", "wide"], jobs=1)
    assert {result.status for result in report.results} == {"pass"}


def test_a_default_fit_that_turns_randomized_is_judged_as_approximate():
    (result,) = pcacheck.run(solvers=["dask-ml"], cases=["large-gaussian"], jobs=1).results
    assert (result.accuracy, result.status) == ("approximate", "pass")


def test_transform_fails_when_the_randomized_solver_is_named():
    results = pcacheck.run(solvers=["dask-ml-randomized"], cases=["iris"], jobs=1).by_solver["dask-ml-randomized"]
    assert "power_iteration_normalizer" in results["iris/k=2"].defects[0].message
