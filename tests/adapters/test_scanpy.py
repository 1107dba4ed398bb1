import pcacheck
import pytest

pytestmark = pytest.mark.toolchain

ROUTES = ["scanpy", "scanpy-chunked", "scanpy-dask"]


@pytest.fixture(scope="module")
def report():
    cases = ["iris", "ci-jobs-raw", "plain-float32", "small-integers[dtype=uint8]", "offset-stretched[shift=1e8]"]
    return pcacheck.run(solvers=ROUTES, cases=cases, jobs=1)


@pytest.mark.parametrize("solver", ROUTES)
@pytest.mark.parametrize("result", ["iris/k=2", "ci-jobs-raw/k=2", "plain-float32/k=2"])
def test_the_declared_conventions_hold(report, solver, result):
    failed = {problem.id for problem in report.problems if problem.solver == solver and result in problem.results}
    assert report.by_solver[solver][result].status in ("pass", "fail")
    assert failed <= {"scanpy/sparse-forms"}  # a sparse matrix with duplicate entries gets wrong ratios


def test_each_route_shows_its_own_faults(report):
    assert {problem.id for problem in report.problems} == {
        "scanpy/sparse-forms",
        "scanpy-chunked/integer-arithmetic",
        "scanpy-dask/integer-arithmetic",
        "scanpy-dask/centred-after-multiplying",
    }
