from pathlib import Path

import pcacheck
import pytest

pytestmark = pytest.mark.toolchain

OLD_RELEASE = Path(__file__).parents[2] / "reports/libraries/faiss/solvers.yaml"


def kinds(report):
    return {problem.kind for problem in report.problems}


def test_the_declared_conventions_hold():
    # Centred data, because reverse_transform loses part of any mean.
    report = pcacheck.run(solvers=["faiss"], cases=["ci-jobs", "iris-standardized", "stretched-cloud"])
    assert {result.status for result in report.results} == {"pass"}


def test_only_the_reconstruction_fails_on_a_modest_mean():
    assert kinds(pcacheck.run(solvers=["faiss"], cases=["iris"])) == {"wrong-reconstruction"}


def test_it_centres_after_multiplying():
    report = pcacheck.run(solvers=["faiss"], cases=["offset[shift=1e4,dtype=float64]"])
    assert [problem.cause for problem in report.problems] == ["centred-after-multiplying"]


def test_only_the_old_release_keeps_an_earlier_training():
    assert "stale-state" in kinds(pcacheck.run(solvers=[OLD_RELEASE], cases=["wide"]))
    assert "stale-state" not in kinds(pcacheck.run(solvers=["faiss"], cases=["wide"]))
