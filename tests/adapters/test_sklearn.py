"""Two other releases of scikit-learn, each in an environment that has no pcacheck."""

from pathlib import Path

import pcacheck
import pytest

pytestmark = pytest.mark.toolchain
SOLVERS = Path(__file__).parents[2] / "reports/libraries/sklearn/solvers.yaml"


def test_diff_shows_the_offset_regression_and_the_changed_sign_rule(cli):
    report = pcacheck.run(SOLVERS, ["iris", "ci-jobs", "offset", "offset-stretched"], out="out")
    assert [solver.versions["sklearn"] for solver in report.solvers] == ["1.4.2", "1.10.0"]
    late = [problem.solver for problem in report.problems if problem.cause == "centred-after-multiplying"]
    assert late == ["sklearn-1.10.0"]
    assert [each.finding.family for each in report.problems if each.solver == "sklearn-1.4.2"] == ["probabilistic"]
    printed = " ".join(cli("diff", "out", status=1).stdout.split())
    assert "New defect: sklearn-1.10.0 returns wrong" in printed
    assert "Signs changed" in printed


def test_fit_transform_of_the_randomized_default_is_noted():
    report = pcacheck.run(f"{SOLVERS}:sklearn-1.10.0", "large-gaussian")
    assert "fit-transform-mismatch" in [note.kind for note in report.notes]
