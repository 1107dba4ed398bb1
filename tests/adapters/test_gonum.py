import numpy as np
import pcacheck
import pytest

pytestmark = pytest.mark.toolchain

LINE = {"op": "fit", "X": [[0], [3], [6]]}
WEIGHTED = LINE | {"weights": [2, 1, 2]}


def variances(reply):
    return pytest.approx(reply["outputs"]["variances"])


def test_the_declared_conventions_hold():
    report = pcacheck.run(solvers=["gonum"], cases=["iris", "ci-jobs-raw", "one-column", "wide"], jobs=1)
    assert {result.status for result in report.results} == {"pass"}


def test_transform_takes_new_rows(assert_transforms):
    assert_transforms("gonum")


def test_weights_count_as_repeated_rows(ask):
    weighted, _, repeated = ask(
        "gonum", LINE | {"weights": [3, 1, 1]}, {"op": "new"}, {"op": "fit", "X": [[0], [0], [0], [3], [6]]}
    )
    assert variances(weighted) == [7.2]
    assert variances(repeated) == [7.2]
    assert weighted["outputs"]["mean"] == pytest.approx([1.8])


def test_a_fit_without_weights_after_one_with_them_has_negative_variances(ask):
    _, again, _, fresh = ask("gonum", WEIGHTED, LINE, {"op": "new"}, LINE)
    assert variances(fresh) == [9]
    assert variances(again) == [-18]


def test_a_panic_becomes_a_reply(ask):
    failed, later = ask("gonum", LINE | {"weights": [1]}, LINE)
    assert failed["error"] == "panicked: stat: len(weights) != observations"
    assert variances(later) == [9]


def test_an_overflow_crosses_as_infinity(ask):
    (reply,) = ask("gonum", {"op": "fit", "X": [[1e200], [-1e200]]})
    assert reply["outputs"]["variances"] == ["Infinity"]


def test_nan_and_infinity_reach_the_library(ask):
    _, reply = ask("gonum", {"op": "fit", "X": [[0], [3], [6]]}, {"op": "transform", "X": [[np.nan], [np.inf]]})
    assert [str(score).lstrip("-") for (score,) in reply["outputs"]["scores"]] == ["NaN", "Infinity"]
    (result,) = pcacheck.run(solvers=["gonum"], cases=["bad-input"], jobs=1).results
    assert (result.claims["bad-input.nan"], result.claims["bad-input.infinity"]) == (0, 0)


def test_the_starter_passes_as_it_comes(assert_starter_works, ask):
    assert_starter_works("go")
    _, again = ask("pcacheck-adapter/solver.yaml", WEIGHTED, LINE)
    assert variances(again) == [9]  # each fit has a model of its own
