import pcacheck
import pytest

pytestmark = pytest.mark.toolchain

FRIENDLY = ["iris", "stretched-cloud", "tie-at-top", "wide", "one-column", "plain-float32", "large-int64"]
# These would show a careless covariance, which is our part.
FAR_FROM_ZERO = ["offset-stretched[shift=1e12]", "offset-tall[shift=-1e9]", "timestamp-column", "long-sum"]
OUT_OF_RANGE = ["scale[scale=1e100]", "scale[scale=1e-100]", "scale-beyond-variance[scale=1e200]"]


@pytest.fixture(scope="module")
def report():
    return pcacheck.run(solvers=["tribuo"], cases=FRIENDLY + FAR_FROM_ZERO + OUT_OF_RANGE, jobs=1)


def statuses(report, case):
    return {result.status for result in report.results if result.case == case}


@pytest.mark.parametrize("case", FRIENDLY + FAR_FROM_ZERO)
def test_passes(report, case):
    assert statuses(report, case) == {"pass"}


def test_finds_the_product_that_leaves_the_range(report):
    assert [problem.id for problem in report.problems] == ["tribuo/squares-out-of-range"]
    assert statuses(report, "scale[scale=1e100]") == {"error"}
    assert statuses(report, "scale[scale=1e-100]") == {"fail"}


def test_a_covariance_that_overflows_is_not_held_against_tribuo(report):
    assert statuses(report, "scale-beyond-variance[scale=1e200]") == {"refused"}


def test_transform_takes_new_rows(assert_transforms):
    assert_transforms("tribuo")


def test_the_starter_passes_as_it_comes(assert_starter_works):
    assert_starter_works("java")
