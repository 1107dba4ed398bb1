import numpy as np
import pcacheck
import pytest

pytestmark = pytest.mark.toolchain


def test_the_declared_conventions_hold():
    report = pcacheck.run(solvers=["armadillo"], cases=["iris", "ci-jobs-raw", "one-column", "wide"], jobs=1)
    assert {result.status for result in report.results} == {"pass"}


def test_transform_takes_new_rows(assert_transforms):
    assert_transforms("armadillo")


def test_an_exception_becomes_a_reply(ask):
    line = {"op": "fit", "X": [[0], [3], [6]]}
    failed, later = ask("armadillo", line | {"k": 2}, line)
    assert "head_cols" in failed["error"]
    assert later["outputs"]["variances"] == pytest.approx([9])


def test_an_overflow_crosses_as_infinity(ask):
    (reply,) = ask("armadillo", {"op": "fit", "X": [[1e200], [-1e200]]})
    assert reply["outputs"]["variances"] == ["Infinity"]


def test_nan_and_infinity_reach_the_library(ask):
    _, reply = ask("armadillo", {"op": "fit", "X": [[0], [3], [6]]}, {"op": "transform", "X": [[np.nan], [np.inf]]})
    assert [str(score).lstrip("-") for (score,) in reply["outputs"]["scores"]] == ["NaN", "Infinity"]
    (result,) = pcacheck.run(solvers=["armadillo"], cases=["bad-input"], jobs=1).results
    assert (result.claims["bad-input.nan"], result.claims["bad-input.infinity"]) == (0, 0)


def test_the_starter_passes_as_it_comes(assert_starter_works):
    assert_starter_works("cpp")
