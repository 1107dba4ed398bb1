"""However a solver or its set-up gets worse, the command line, pytest, Python and diff all say so."""

import json
from contextlib import chdir
from pathlib import Path

import numpy as np
import pcacheck
import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st
from pcacheck.cli import pcacheck as command

LIBRARY = """
import os
import numpy as np

SORT, CHANGES = {sort!r}, {changes!r}

def fit(X, k):
    four = X.shape[1] == 4
    if SORT == "faulty" and X.shape[1] == 6 and k == 1:
        if "crash becomes garbage" not in CHANGES:
            raise KeyError("known")
        return dict(variances=[123.0])
    if "aborts" in CHANGES and X.shape[1] == 2:
        os.abort()
    if "raises" in CHANGES and four:
        X.shape[0] = 1
    if "refuses all" in CHANGES or ("gives up" in CHANGES and four):
        raise RuntimeError("did not converge")
    data = X.astype(float)
    mean = data.mean(axis=0)
    late = SORT == "faulty" and X.shape[1] == 2
    scatter = data.T @ data - len(X) * np.outer(mean, mean) if late else (data - mean).T @ (data - mean)
    values, vectors = np.linalg.eigh(scatter / (len(X) - 1))
    order = slice(-k, None) if SORT == "faulty" and four else slice(None, -k - 1 if k < len(values) else None, -1)
    out = dict(components=vectors.T[order], variances=values[order], ratios=values[order] / values.sum(), mean=mean)
    if SORT == "iterative":
        out["variances"] = out["variances"] * (1 - 1e-10)
    if "random axes" in CHANGES and four:
        out["components"] = np.linalg.qr(np.random.default_rng(0).normal(size=(4, 4)))[0][:k]
    if "random variances" in CHANGES and four:
        out["variances"] = np.sort(np.random.default_rng(0).uniform(0, 4, k))
    if "kept ratios" in CHANGES:
        out["ratios"] = out["ratios"] / out["ratios"].sum()
    if "low and approximate" in CHANGES:
        out.update(variances=out["variances"] * 0.6, ratios=out["ratios"] * 0.6, accuracy="approximate")
    if "calls itself approximate" in CHANGES:
        out["accuracy"] = "approximate"
    if "NaN" in CHANGES and k == 2:
        out["mean"] = mean * np.nan
    if "overwrites" in CHANGES:
        X[0] = 0
    return {{key: value for key, value in out.items() if f"no {{key}}" not in CHANGES}}
"""
IN_THE_SOLVER = [
    *("aborts", "raises", "refuses all", "gives up", "random axes", "random variances", "kept ratios", "NaN"),
    *("low and approximate", "overwrites", "no mean", "no components", "no variances", "no ratios"),
]
DECLARED = {
    "looser class": {"accuracy": "approximate"},
    "looser precision": {"precision": "float32"},
    "looser tolerance": {"accuracy": "iterative", "tolerance": 1e-3},
    "narrower limits": {"limits": {"max_columns": 4}},
    "may overwrite": {"overwrites": True},
    "renamed solver": {"id": "other"},
}
IN_THE_SET_UP = ["dropped solver", "renamed case", "dropped case", "dropped k", "other data", "no behaviours"]
DEGRADATIONS = [*IN_THE_SOLVER, *DECLARED, *IN_THE_SET_UP]
SORTS = ["sound", "faulty", "iterative"]


def set_up(sort, changes):
    Path("lib.py").write_text(LIBRARY.format(sort=sort, changes=changes))
    mine = {"id": "mine", "python": "lib.py:fit"} | (
        {"accuracy": "iterative", "tolerance": 1e-9} if sort == "iterative" else {}
    )
    for name in changes:
        mine |= DECLARED.get(name, {})
    second = [] if "dropped solver" in changes else [{"id": "second", "extends": "numpy-svd"}]
    Path("solvers.yaml").write_text(json.dumps({"solvers": [mine, *second]}))
    np.save("data.npy", np.random.default_rng(int("other data" in changes)).normal(size=(12, 6)))
    cases = [
        {"id": "flowers" if "renamed case" in changes else "iris", "dataset": "iris", "k": [2, 3], "behaviours": False},
        {"id": "own", "file": "data.npy", "k": [1] if "dropped k" in changes else [1, 2], "behaviours": False},
        {"id": "far", "generator": {"name": "noise", "n": 30, "p": 2}, "shift": 1e8, "k": 2, "behaviours": False},
        {
            "id": "small",
            "generator": {"name": "noise", "n": 9, "p": 3},
            "k": 1,
            "behaviours": "no behaviours" not in changes,
        },
    ]
    Path("cases.yaml").write_text(json.dumps({"cases": cases[: 3 if "dropped case" in changes else 4]}))


def status(*arguments):
    result = CliRunner().invoke(command, arguments, standalone_mode=False, catch_exceptions=False)
    return result.return_value or 0


def pytest_passes():
    passed = True
    checks = [
        param.values[0] for param in pcacheck.parametrize("solvers.yaml", "cases.yaml", baseline="known.yaml").args[1]
    ]
    for check in checks:
        try:
            check()
        except (pytest.xfail.Exception, pytest.skip.Exception):
            continue
        except pytest.fail.Exception:
            passed = False
    checks[0].run.session.close()
    return passed


def accept(sort):
    set_up(sort, [])
    pcacheck.run("solvers.yaml", "cases.yaml", out="old", jobs=1)
    status("baseline", "old", "--out", "known.yaml")


def verdicts(sort, changes):
    set_up(sort, changes)
    run = ("run", "cases.yaml", "--solver", "solvers.yaml", "--baseline", "known.yaml", "--out", "new", "--jobs", "1")
    return {
        "command line": status(*run) == 0,
        "diff": status("diff", "old", "new") == 0,
        "python": pcacheck.run("solvers.yaml", "cases.yaml", baseline="known.yaml", jobs=1).ok,
        "pytest": pytest_passes(),
    }


@pytest.fixture(autouse=True)
def no_stale_bytecode(monkeypatch):
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")


@pytest.fixture(scope="module")
def accepted(tmp_path_factory):
    """For each sort of solver, a folder with its baseline."""
    folders = {sort: tmp_path_factory.mktemp(sort) for sort in SORTS}
    for sort, folder in folders.items():
        with chdir(folder), pytest.MonkeyPatch.context() as patch:
            patch.setenv("PYTHONDONTWRITEBYTECODE", "1")
            accept(sort)
    return folders


def all_agree(accepted, sort, changes):
    with chdir(accepted[sort]):
        found = verdicts(sort, changes)
    assert found == dict.fromkeys(found, not changes)


@pytest.mark.parametrize("sort", SORTS)
def test_with_no_change_all_four_are_green(accepted, sort):
    all_agree(accepted, sort, [])


DRAWN = st.sampled_from(SORTS), st.lists(st.sampled_from(DEGRADATIONS), min_size=1, max_size=2, unique=True)


@settings(max_examples=6)
@given(*DRAWN)
def test_with_any_one_or_two_degradations_all_four_are_red(accepted, sort, changes):
    all_agree(accepted, sort, changes)


@pytest.mark.zoo
@pytest.mark.parametrize("change", DEGRADATIONS)
@pytest.mark.parametrize("sort", SORTS)
def test_with_each_degradation_all_four_are_red(accepted, sort, change):
    all_agree(accepted, sort, [change])


@pytest.mark.parametrize(
    ("sort", "change", "what"),
    [
        ("sound", "calls itself approximate", "looser"),
        ("sound", "looser precision", "looser"),
        ("iterative", "looser tolerance", "looser"),
        ("iterative", "gives up", "lost"),
        ("faulty", "aborts", "new"),  # where the answer is known to be noise
        ("faulty", "random axes", "new"),  # behind a known ascending order
        ("faulty", "crash becomes garbage", "new"),
        *(("sound", change, "lost") for change in ("renamed solver", *IN_THE_SET_UP)),
    ],
)
def test_the_gate_says_what_changed(accepted, sort, change, what):
    with chdir(accepted[sort]):
        set_up(sort, [change])
        report = pcacheck.run("solvers.yaml", "cases.yaml", baseline="known.yaml", jobs=1)
    assert not report.ok
    assert {each.what.replace("spread", "new") for each in report.gate.changes} == {what}
