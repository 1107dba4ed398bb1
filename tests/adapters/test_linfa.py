import pcacheck
import pytest

pytestmark = pytest.mark.toolchain


@pytest.fixture(scope="module")
def report():
    cases = ["iris", "ci-jobs", "stretched-cloud", "every-k", "scale[scale=1e-12]", "scale[scale=1e150]"]
    return pcacheck.run(solvers=["linfa"], cases=cases, jobs=1)


@pytest.fixture(scope="module")
def results(report):
    return report.by_solver["linfa"]


def failed(result):
    """Its wrong variances mask what else fails."""
    return {(finding.kind, finding.cause) for finding in result.defects + result.masked}


@pytest.mark.parametrize("result", ["iris/k=4", "ci-jobs/k=5", "stretched-cloud/k=2"])
def test_declared_conventions_hold_apart_from_the_variances(results, result):
    for family in ("ratios", "mean", "singular-values", "scores", "whitening"):
        assert results[result].checks[family] <= 1, family
    assert max(results[result].angles) < 1e-6


def test_variances_are_divided_by_k_less_one(report, results):
    (problem,) = (each for each in report.problems if each.cause == "wrong-divisor")
    assert (problem.kind, "iris/k=4" in problem.results) == ("wrong-variance", True)
    assert results["iris/k=4"].variances[0] == pytest.approx(4.228241706 * 149 / 3)
    assert "non-finite" in dict(failed(results["stretched-cloud/k=1"]))


def test_ratios_are_shares_of_the_kept_variance(results):
    assert "wrong-ratio" in dict(failed(results["ci-jobs/k=2"]))
    assert sum(results["ci-jobs/k=2"].ratios) == pytest.approx(1)


def test_axes_are_wrong_for_some_k(results):
    assert any(max(result.angles) > 1 for result in results.values() if result.case == "every-k")


def test_small_singular_values_are_raised_to_a_floor(results):
    assert results["scale[scale=1e-12]/k=5"].checks["singular-values"] > 1


def test_whitened_scores_do_not_transform_back(results):
    assert results["stretched-cloud/k=2"].checks["reconstruction"] > 1


def test_a_panic_becomes_a_reply(results):
    assert "panicked: NaN values in array" in results["scale[scale=1e150]/k=2"].defects[0].message


def test_the_starter_passes_as_it_comes(assert_starter_works):
    assert_starter_works("rust")
