"""Declared limits, and the command that finds them."""

import json
import tomllib

import numpy as np
import pcacheck
import pytest
import sklearn.decomposition  # noqa: F401  Once it is loaded, the peer needs no process of its own.
from click.testing import CliRunner
from pcacheck import cli
from pcacheck.documents import load_yaml
from pcacheck.errors import InputError
from pcacheck.report.model import load_report
from pcacheck.runner.judge import Settings
from pcacheck.runner.pool import Session
from pcacheck.solvers.declaration import Limits
from pcacheck.solvers.registry import resolve
from pcacheck.sweeps import search
from pcacheck.sweeps.directions import DIRECTIONS
from pcacheck.sweeps.summary import summary, to_declare, wrong_on_ordinary_data
from pcacheck.views.screen import Screen
from sound import plain_eigh, plain_svd


def cloud(deviations, shift=0.0, dtype=np.float64):
    """Six rows with exactly these deviations, and a mean of length `shift`."""
    rows = np.diag(deviations) * np.sqrt(5 / 2)
    return (np.vstack([rows, -rows]) + np.array([shift, 0, 0])).astype(dtype)


def excluded(limits, cases, k=2):
    report = pcacheck.run(plain_svd, cases, declare={"limits": limits}, data={"k": k}, in_process=True)
    assert all(x.reason.startswith("declared limit: ") if x.excluded else x.status == "pass" for x in report.results)
    return [result.case for result in report.results if result.excluded]


@pytest.mark.parametrize(
    ("limits", "inside", "outside"),
    [
        ({"max_offset": 100}, cloud([4, 2, 1], 400), cloud([4, 2, 1], 410)),
        ({"min_scale": 1e-6}, cloud([1e-6, 1e-7, 1e-8]), cloud([9e-7, 1e-7, 1e-8])),
        ({"max_scale": 1e6}, cloud([1e6, 2, 1], 1e9), cloud([2e6, 2, 1])),
        ({"max_condition": 1e3}, cloud([1e3, 1, 0]), cloud([1e3, 0.9, 0.1])),
        ({"max_condition": 1e3}, cloud([1, 1, 1]), cloud([1, 0, 0])),
        ({"min_gap": 1e-3}, cloud([1, 0.99, 0.98]), cloud([2, 1, 0.9999])),
        ({"max_offset": {"float32": 100}}, cloud([4, 2, 1], 1e4), cloud([4, 2, 1], 1e4, np.float32)),
    ],
)
def test_a_limit_excludes_what_is_past_it_and_nothing_else(limits, inside, outside):
    assert excluded(limits, {"inside": inside, "outside": outside}) == ["outside"]


@pytest.mark.parametrize("limits", [{"max_offset": 1}, {"min_scale": {"float32": 1}}, {"min_gap": 0.5}])
def test_no_limit_may_leave_out_ordinary_data(limits):
    with pytest.raises(InputError, match="ordinary data"):
        resolve("numpy-svd")[0].declaring(limits=limits)


def command(*arguments):
    return CliRunner().invoke(cli.pcacheck, arguments, catch_exceptions=False).stdout


def test_narrowing_a_limit_fails_the_gate(here):
    def run(limit, **more):
        cases, declared = {"near": cloud([4, 2, 1]), "far": cloud([4, 2, 1], 2e3)}, {"limits": {"max_offset": limit}}
        return pcacheck.run(plain_svd, cases, declare=declared, in_process=True, **more)

    run(1e3, out="first")
    command("baseline", "first", "--out", "baseline.yaml")
    assert run(1e4, baseline="baseline.yaml").ok
    narrowed = run(100, baseline="baseline.yaml")
    assert not narrowed.ok
    assert {(change.what, change.result.partition("/")[0]) for change in narrowed.gate.changes} == {("lost", "far")}


def sweep_of(solver, name, dtype="float64", **declared):
    direction = next(each for each in DIRECTIONS if each.name == name)
    with Session(Settings(in_process=True)) as session:
        return search.Search(session, resolve(solver)[0].declaring(**declared), dtype, direction).run()


def wrong_where(switch):
    def fit(X, k):
        answer = plain_svd(X, k)
        return answer | {"variances": answer["variances"] * 1.5} if switch(X, answer["singular_values"]) else answer

    return fit


@pytest.mark.parametrize(
    ("name", "switch", "boundary"),
    [
        ("rows", lambda X, s: len(X) > 777, (777, 778)),
        ("columns", lambda X, s: X.shape[1] > 30, (30, 31)),
        ("small-scale", lambda X, s: s[0] / np.sqrt(len(X) - 1) < 2.5e-9, (3e-9, 2e-9)),
        ("condition", lambda X, s: s[0] > 4.5e4 * s[-1], (4e4, 5e4)),
        ("gap", lambda X, s: s[1] > (1 - 3.5e-5) * s[0], (4e-5, 3e-5)),
    ],
)
def test_a_planted_boundary_is_found(name, switch, boundary):
    sweep = sweep_of(wrong_where(switch), name)
    assert (sweep.last_right, sweep.first_wrong) == boundary
    last = next(point for point in sweep.points if point.value == sweep.last_right)
    assert min(last.digits, last.peer_digits) > 9


def test_what_the_allowance_does_not_resolve_is_not_called_right():
    sweep = sweep_of(plain_eigh, "condition", "float32")
    assert (sweep.last_right, sweep.first_wrong, sweep.points[-1].status) == (100, None, "not-judged")


def test_a_failure_on_one_seed_is_no_boundary():
    seen = set()

    def on_the_first_seed(X, s):
        seen.add(first := len(X) > 1000 and X.tobytes())
        return first and len(seen - {False}) == 1

    sweep = sweep_of(wrong_where(on_the_first_seed), "rows", limits={"max_rows": 1031})
    assert (sweep.first_wrong, sweep.points[-1].status) == (None, "not-judged")
    assert to_declare([sweep], Limits()) == {}


def test_a_failure_on_ordinary_data_gets_no_limit():
    sweep = sweep_of(wrong_where(lambda X, s: np.abs(X.mean(axis=0)).max() > 3), "offset", "float32")
    assert sweep.last_right
    assert wrong_on_ordinary_data(sweep)
    assert to_declare([sweep], Limits()) == {}


def test_a_check_that_always_fails_is_named_and_hides_no_boundary():
    def fit(X, k):
        answer = wrong_where(lambda X, s: len(X) > 777)(X, k)
        return answer | {"mean": answer["mean"] + 1}

    sweep = sweep_of(fit, "rows")
    assert (sweep.last_right, sweep.first_wrong, list(sweep.left_out)) == (777, 778, ["mean"])
    assert "`mean` fails on ordinary data" in " ".join(text for text, _ in summary([sweep], Limits(), Screen()))


def test_a_failure_on_wide_data_is_ordinary_but_one_on_many_rows_hides_no_offset():
    assert wrong_on_ordinary_data(sweep_of(wrong_where(lambda X, s: X.shape[1] > len(X)), "gap"))
    sweep = sweep_of(wrong_where(lambda X, s: len(X) > 777 or X.mean() > 1e4), "offset", "float32")
    assert (sweep.last_right, sweep.first_wrong) == (2e4, 3e4)


def test_scikit_learns_block_clears_its_offset_defects(write, here, monkeypatch):
    monkeypatch.setattr(search, "DIRECTIONS", DIRECTIONS[:1])
    small = "limits=" + json.dumps({"max_rows": 500, "max_columns": 20})  # saves time, and must stay in the block
    printed = command("limits", "--solver", "sklearn-auto", "--declare", small)
    _, in_yaml, in_toml, _ = printed.split("\n\n")
    limits = load_yaml(write("block.yaml", in_yaml)).data["limits"]
    assert limits.keys() == {"max_rows", "max_columns", "max_offset"}
    assert Limits(**limits) == Limits(**tomllib.loads(in_toml)["tool"]["pcacheck"]["declare"]["limits"])
    report = load_report(here / "pcacheck-report")
    assert [sweep.direction for sweep in report.limits if sweep.first_wrong] == ["offset", "offset"]

    def wrong(**declared):
        results = pcacheck.run(
            "sklearn-auto", tags="offset", skip_tags="sizes", declare=declared, in_process=True
        ).results
        assert sum(result.status == "pass" for result in results) > 5
        return [result.id for result in results if result.checks.get("decomposition", 0) > 1]

    assert wrong()
    assert wrong(limits={"max_offset": limits["max_offset"]}) == []
