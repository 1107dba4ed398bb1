import base64
import json
import subprocess

import numpy as np
import pcacheck
import pytest

pytestmark = pytest.mark.toolchain

FRIENDLY = ["iris", "ci-jobs-raw", "stretched-cloud", "one-column", "plain-float32"]


@pytest.mark.parametrize("solver", ["r-prcomp", "r-princomp"])
def test_declared_conventions_hold(solver):
    report = pcacheck.run(solvers=[solver], cases=FRIENDLY, jobs=1)
    assert {result.status for result in report.results} == {"pass"}


def test_only_prcomp_takes_wide_data():
    report = pcacheck.run(solvers=["r-prcomp", "r-princomp"], cases=["wide"], jobs=1)
    assert {(result.solver, result.status) for result in report.results} == {
        ("r-prcomp", "pass"),
        ("r-princomp", "refused"),
    }


def test_an_error_in_the_library_becomes_a_reply():
    report = pcacheck.run(solvers=["r-princomp"], cases=["wide"], declare={"limits": {"wide": True}}, jobs=1)
    assert "more units than variables" in report.by_solver["r-princomp"]["wide/k=2"].defects[0].message


@pytest.mark.parametrize("solver", ["r-prcomp", "r-princomp"])
def test_transform_takes_new_rows(assert_transforms, solver):
    assert_transforms(solver)


def test_the_starter_passes_as_it_comes(assert_starter_works):
    assert_starter_works("r")


def test_every_bit_crosses(cli, here):
    cli("init", "r")
    adapter = here / "pcacheck-adapter" / "adapter.R"
    _, marker, protocol = adapter.read_text().partition("\n# Protocol")
    adapter.write_text("fit <- function(X, k, options) list(scores = X)" + marker + protocol)
    X = np.array([[np.nan, np.inf, -np.inf, -0.0], [5e-324, 1 / 3, 0.1, np.finfo(float).max]])
    sent = {"dtype": "float64", "shape": [2, 4], "data": base64.b64encode(X.tobytes()).decode()}
    request = json.dumps({"id": 1, "op": "fit", "k": 1, "options": {}, "noise": 2**32 - 1, "X": sent})
    reply = subprocess.check_output(["Rscript", adapter], input=request + "\n", text=True)
    assert json.loads(reply)["outputs"] == {"scores": sent}


def test_a_bug_report_has_a_script_in_r(cli, here):
    cli("run", "--solver", "r-princomp", "--declare", "ddof=1", "--case", "iris", status=1)
    cli("repro", "pcacheck-report", "--seconds", 3)
    (script,) = here.glob("pcacheck-repro/*/repro.R")
    assert subprocess.run(["Rscript", script]).returncode == 1
    mended = script.read_text().replace("returned <- model$variances", "returned <- prcomp(x)$sdev")
    assert subprocess.run(["Rscript", "-"], input=mended, text=True).returncode == 0


def test_an_adapter_without_transform_is_not_given_that_of_base_r(cli, here):
    cli("init", "r")
    adapter = here / "pcacheck-adapter" / "adapter.R"
    adapter.write_text(adapter.read_text().replace("transform <- function", "unused <- function"))
    cli("run", "--solver", "pcacheck-adapter/solver.yaml", "--case", "iris", "--jobs", 1)
