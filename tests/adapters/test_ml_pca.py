import base64
import json
import os
import subprocess
from pathlib import Path

import numpy as np
import pcacheck
import pytest

pytestmark = pytest.mark.toolchain

FRIENDLY = ["iris", "ci-jobs-raw", "stretched-cloud", "one-column", "plain-float32", "wide"]


def results(solver, *cases):
    return pcacheck.run(solvers=[solver], cases=list(cases), jobs=1).by_solver[solver]


@pytest.mark.parametrize("solver", ["ml-pca", "ml-pca-covariance"])
def test_declared_conventions_hold(solver):
    assert {result.status for result in results(solver, *FRIENDLY).values()} == {"pass"}


def test_nipals_is_right_when_it_keeps_every_component():
    found = results("ml-pca-nipals", "iris", "stretched-cloud")
    assert found["iris/k=4"].status == found["stretched-cloud/k=2"].status == "pass"


@pytest.mark.parametrize(
    ("solver", "result", "kind", "cause"),
    [
        ("ml-pca-nipals", "stretched-cloud/k=1", "wrong-ratio", "ratios-over-kept-variance"),
        ("ml-pca-nipals", "diagonal-rising/k=1", "wrong-order", "stuck-at-start"),
        ("ml-pca-nipals", "diagonal-rising/k=3", "non-finite", None),
        ("ml-pca-nipals", "small-stretched/k=2", "wrong-subspace", "absolute-threshold"),
        ("ml-pca-nipals", "near-tie[gap=1e-3]/k=1", "wrong-subspace", "not-converged"),
        ("ml-pca-nipals", "rank-deficient[rank=1]/k=3", "not-orthonormal", None),
        ("ml-pca-covariance", "scale[scale=1e-100]/k=5", "wrong-variance", None),
        ("ml-pca-covariance", "scale[scale=1e100]/k=2", "crash", None),
        ("ml-pca", "scale-beyond-variance[scale=1e-310]/k=2", "not-orthonormal", None),
    ],
)
def test_known_defect_is_found(solver, result, kind, cause):
    defects = results(solver, result.partition("/")[0])[result].defects
    assert any(defect.kind == kind and cause in (None, defect.cause) for defect in defects), defects


@pytest.mark.parametrize("solver", ["ml-pca", "ml-pca-covariance"])
def test_transform_takes_new_rows(assert_transforms, solver):
    assert_transforms(solver)


def test_the_starter_passes_as_it_comes(assert_starter_works):
    assert_starter_works("javascript")


def test_every_bit_crosses(cli, here):
    cli("init", "javascript")
    adapter = here / "pcacheck-adapter" / "adapter.js"
    _, marker, protocol = adapter.read_text().partition("\n// Protocol")
    adapter.write_text("const fit = (X) => ({ scores: X });" + marker + protocol)
    adapter.with_name("package.json").write_text('{"dependencies": {}}')
    X = np.array([[np.nan, np.inf, -np.inf, -0.0], [5e-324, 1 / 3, 0.1, np.finfo(float).max]])
    sent = {"dtype": "float64", "shape": [2, 4], "data": base64.b64encode(X.tobytes()).decode()}
    request = json.dumps({"id": 1, "op": "fit", "k": 1, "options": {}, "X": sent})
    reply = json.loads(subprocess.check_output(["node", adapter], input=request + "\n", text=True))
    assert np.array(reply["outputs"]["scores"], dtype=float).tobytes() == X.tobytes()
    assert reply["changed"] is False


def test_a_bug_report_has_a_script_in_javascript(cli, here):
    cli("run", "--solver", "ml-pca-nipals", "--case", "loud-column", "--case", "iris", status=1)
    cli("repro", "pcacheck-report", "--problem", "ml-pca-nipals/ratios-over-kept-variance", "--seconds", 3)
    script = next(here.glob("pcacheck-repro/*/repro.js")).read_text()
    library = Path(os.environ["PCACHECK_TOOLCHAINS"], "ml-pca")
    for method, status in (("NIPALS", 1), ("SVD", 0)):
        text = script.replace('"method": "NIPALS"', f'"method": "{method}"')
        assert subprocess.run(["node", "-"], input=text, text=True, cwd=library).returncode == status
