import pcacheck
import pytest

pytestmark = pytest.mark.toolchain

# Centred and of moderate scale, which is as far as the library is right.
FRIENDLY = ["ci-jobs", "stretched-cloud", "wine-standardized"]
DEFECTS = {
    "offset-stretched[shift=10]/k=2": "wrong-order",
    "offset-stretched[shift=1e8]/k=1": "wrong-scores",
    "small-units[dtype=float64]/k=3": "not-orthonormal",
    "graded-float32[condition=100]/k=6": "not-orthonormal",
    "rank-deficient[rank=3]/k=4": "not-orthonormal",
    "scale-float32[scale=1e15]/k=2": "not-orthonormal",
    "scale[scale=1e-12]/k=2": "crash",
    "offset[shift=1e4,dtype=float32]/k=2": "crash",
}


@pytest.fixture(scope="module")
def results():
    cases = [*FRIENDLY, "one-column", *(result.partition("/")[0] for result in DEFECTS)]
    return pcacheck.run(solvers=["mlnet"], cases=cases, jobs=1).by_solver["mlnet"]


@pytest.mark.parametrize("case", FRIENDLY)
def test_passes(results, case):
    assert {result.status for result in results.values() if result.case == case} == {"pass"}


def test_one_column_is_a_declared_limit(results):
    assert results["one-column/k=1"].status == "refused"


@pytest.mark.parametrize(("result", "kind"), DEFECTS.items())
def test_finds(results, result, kind):
    assert kind in {finding.kind for finding in results[result].findings if finding.severity == "defect"}


def test_short_axes_are_traced_to_the_added_constant(results):
    assert "absolute-threshold" in {finding.cause for finding in results["small-units[dtype=float64]/k=3"].findings}
