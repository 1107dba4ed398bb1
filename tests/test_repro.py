import json
import subprocess
import sys
from pathlib import Path

import faulty_estimators  # noqa: F401  Adds to FAULTY.
import numpy as np
import pcacheck
import pytest
from faulty import FAULTY
from pcacheck.api import audit
from pcacheck.bugs.repro import Reporter
from pcacheck.cases.collect import gather
from pcacheck.solvers.registry import resolve

ZOO = Path(__file__).with_name("zoo")


def run_script(folder):
    return subprocess.run([sys.executable, folder / "repro.py"], capture_output=True, text=True, cwd="/")


def shrunk(folder):
    return gather(folder / "case.yaml")[0].build()


def test_ixs_wrong_order_shrinks_to_a_few_small_integers(cli, here):
    noise = np.random.default_rng(0).normal(size=(100, 4)) * [9, 3, 2, 1]
    other = np.random.default_rng(1).normal(size=(100, 4)) * [3, 1, 0.5, 0.2]
    np.save("big.npy", np.block([[other + noise, other - noise], [other - noise, other + noise]]))
    cli("run", "big.npy", "--solver", "power-deflation", "--k", "1", status=1)
    cli("repro", "pcacheck-report/report.json", "--out", "bugs")
    (folder,) = (here / "bugs").iterdir()
    X = shrunk(folder).X
    assert X.shape <= (6, 2)
    assert X.shape[1] == 2
    assert (np.rint(X) == X).all()
    assert np.abs(X).max() < 10
    assert "pcacheck" not in (folder / "repro.py").read_text().partition("\n")[2]
    assert run_script(folder).returncode == 1
    assert "wrong order" in cli("run", folder / "case.yaml", "--solver", "power-deflation", status=1).stdout


def test_scikit_learns_offset_defect_shrinks_to_twenty_rows(cli, here):
    np.save("big.npy", np.random.default_rng(0).normal(size=(1000, 5)) * [5, 4, 3, 2, 1] + 1e7)
    cli("run", "big.npy", "--solver", "sklearn-auto", status=1)
    cli("repro", "pcacheck-report/report.json", "--out", "bugs")
    (folder,) = (here / "bugs").iterdir()
    assert shrunk(folder).X.shape == (20, 2)
    script, issue = (folder / "repro.py").read_text(), (folder / "issue.md").read_text()
    assert len(script.splitlines()) <= 25
    assert "from sklearn.decomposition import PCA" in script
    assert run_script(folder).returncode == 1
    assert all(
        part in issue for part in ("centres after multiplying", "right: sklearn-full", "blas", "times what", "np.tile")
    )
    assert str(here) not in issue
    assert "own data" not in issue


# One for each way in which a script is written, with a case that shows it.
SCRIPTS = {
    "ratios_over_kept": "iris",
    "absolute_axes": "iris",
    "axes_in_columns": "iris",
    "complex_type": "iris",
    "loadings_for_axes": "iris",
    "reports_the_sum": "iris",
    "trips_on_one_column": "one-column",
    "centres_in_place": "iris",
    "reads_raw_memory": "iris",
    "ignores_its_seed": "iris",
    "TransformCentresAnew": "iris",
    "WhitensBySingularValues": "iris",
    "InverseForgetsTheMean": "iris",
    "FractionOffByOne": "iris",
    "NoiseIsTheSum": "iris",
    "FitDoesNotReset": "iris",
    "FitTransformKeepsOldSigns": "iris",
    "TransformStoresItsMean": "iris",
    "BatchesIgnoreTheirMeans": "drifting",
    "SparseIsNotCentred": "iris",
    "SqueezesOneRow": "iris",
    "WhitensByTheRowsAtHand": "iris",
    "FractionRenormalizesRatios": "iris",
    "FractionIsOverwritten": "iris-standardized",
    "KeepsItsProjection": "iris",
}


@pytest.mark.parametrize("name", SCRIPTS)
def test_a_script_fails_while_the_defect_exists_and_passes_once_it_is_mended(session, write, here, monkeypatch, name):
    monkeypatch.setenv("PYTHONPATH", str(ZOO))
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    write("lib.py", f"from {FAULTY[name].module} import {name} as solver")
    (solver,) = resolve("lib.py:solver")
    report = audit(session, [solver], [pcacheck.load_case(SCRIPTS[name])])
    (bug,) = Reporter(report, session, here / "bugs", 0.5, []).bug_reports(solver, report.problems)
    assert FAULTY[name].kind in (None, bug.problem.kind)
    assert run_script(bug.folder).returncode == 1
    mended = (
        "from sound import Estimator as solver"
        if name[0].isupper()
        else "import sound\nsolver = lambda X, k, seed=0: sound.plain_eigh(X, k)"
    )
    write("lib.py", mended)
    done = run_script(bug.folder)
    assert done.returncode == 0, done.stdout + done.stderr


def test_a_report_runs_no_code_and_its_ids_steer_no_path(cli, write, here):
    write("my.py", "open('ran', 'w')\ndef fit(X, k): return {'variances': [-1.0] * k}")
    write("s.yaml", json.dumps({"solvers": [{"id": "../../up'\"", "python": "my.py:fit"}]}))
    cli("run", "--solver", "s.yaml", "--case", "iris", status=1)
    (here / "ran").unlink()
    assert "--solver s.yaml" in cli("repro", "pcacheck-report", "--out", "a/bugs", status=2).stderr
    assert not (here / "ran").exists()
    cli("repro", "pcacheck-report", "--solver", "s.yaml", "--out", "a/bugs", "--seconds", "1")
    assert [path.parent.parent for path in here.rglob("issue.md")] == [here / "a/bugs"]


def test_users_are_told_when_their_values_remain(cli, write):
    write(
        "my.py",
        "import numpy as np\ndef fit(X, k): "
        "return {'variances': np.linalg.eigvalsh(np.atleast_2d(np.cov(X.T)))[::-1][:k] * (1 + (X == 73.25).any())}",
    )
    write("pay.csv", "salary,bonus\n51.5,3\n73.25,8\n40,1\n66,2\n")
    cli("run", "pay.csv", "--solver", "my.py:fit", status=1)
    assert "your own data" in cli("repro", "pcacheck-report", "--solver", "my.py:fit").stdout
    issue = next(Path("pcacheck-repro").glob("*/issue.md")).read_text()
    assert "your own data" in issue
    assert "salary" not in issue
