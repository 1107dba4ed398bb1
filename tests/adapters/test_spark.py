import pcacheck
import pytest

pytestmark = pytest.mark.toolchain

# Far from the origin, these pass only with axes in columns and scores that are not centred.
FRIENDLY = ["ci-jobs-raw", "wide", "one-column", "large-int64", "offset-stretched[shift=1e12]"]


@pytest.fixture(scope="module")
def report():
    return pcacheck.run(solvers=["spark"], cases=[*FRIENDLY, "offset-padded"], jobs=1)


@pytest.mark.parametrize("case", FRIENDLY)
def test_passes(report, case):
    results = [result for result in report.results if result.case == case]
    assert {result.status for result in results} == {"pass"}


def test_finds_that_columns_of_zeros_turn_off_careful_centring(report):
    assert report.by_solver["spark"]["offset-padded/k=2"].status == "fail"
    assert {result for problem in report.problems for result in problem.results} == {"offset-padded/k=2"}
