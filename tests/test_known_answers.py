"""Published figures, and known defects of released libraries, all from one `pcacheck run`."""

import json

import numpy as np
import pcacheck
import pytest
from pcacheck.report.model import load_report

CI_VARIANCES = [1.9441, 1.5060, 0.9183, 0.4517, 0.2070]
CI_RATIOS = [0.3867, 0.2996, 0.1827, 0.0899, 0.0412]
CI_AXES = [
    [0.161, -0.331, 0.645, 0.654, 0.140],
    [0.679, 0.142, -0.102, -0.144, 0.699],
    [-0.251, 0.891, 0.291, 0.194, 0.146],
    [-0.671, -0.269, -0.063, -0.057, 0.686],
    [0.005, 0.069, -0.696, 0.714, 0.027],
]
SOUND = [
    *("sklearn-full", "sklearn-arpack", "sklearn-randomized", "sklearn-incremental", "numpy-svd"),
    *("numpy-covariance-svd", "scipy-eigh", "scipy-svds-arpack", "scipy-svds-lobpcg", "jacobi-two-sided"),
    *("jacobi-one-sided", "qr-iteration", "power-repaired"),
]


def kinds(result):
    return [(finding.kind, finding.severity) for finding in result.findings]


def test_one_run_shows_the_known_answers(cli, here):
    """One test, because the run is the costly part."""
    cases = ["ci-jobs", "stretched-cloud", "offset", "offset-stretched", "graded", "isotropic", "tie-*", "lauchli"]
    cases += ["hilbert", "rank-deficient", "gaussian-2d"]
    printed = cli("run", *(word for id in cases for word in ("--case", id)), status=1).stdout
    report = load_report(here / "pcacheck-report")
    assert len(printed.splitlines()) <= 44
    assert all(label in printed for label in ("Sign flips", "Wrong ordering", "Repeated components", "scikit-learn"))

    jobs = report.case["ci-jobs"]
    assert np.round(jobs.variances, 4).tolist() == CI_VARIANCES
    assert np.round(jobs.ratios, 4).tolist() == CI_RATIOS
    assert np.round(jobs.components, 3).tolist() == CI_AXES

    ix = report.by_solver["power-deflation"]
    assert kinds(ix["ci-jobs/k=5"]) == [("sign-flip", "note")]
    assert (ix["ci-jobs/k=5"].status, ix["ci-jobs/k=5"].findings[0].components) == ("pass", [4])
    assert [(each.kind, each.cause) for each in ix["ci-jobs/k=2"].defects] == [
        ("wrong-ratio", "ratios-over-kept-variance")
    ]
    assert np.round(ix["ci-jobs/k=2"].ratios, 4).tolist() == [0.5635, 0.4365]
    assert kinds(ix["stretched-cloud/k=1"]) == [("wrong-order", "defect")]
    assert kinds(ix["stretched-cloud/k=2"]) == [("repeated-component", "defect")]
    assert ix["stretched-cloud/k=1"].peer.angle == pytest.approx(90)
    assert ix["stretched-cloud/k=1"].peer.closer == "peer"

    for id in ("offset[shift=1e4,dtype=float32]/k=2", "offset-stretched[shift=1e8]/k=2"):
        assert report.by_solver["sklearn-auto"][id].defects[0].cause == "centred-after-multiplying"
        assert report.by_solver["sklearn-full"][id].status == "pass"
    whitened = report.by_solver["sklearn-auto"]["graded[condition=1e11]/k=6"]
    assert ("unbounded-whitening", "note") in kinds(whitened)

    assert not [
        problem.title for problem in report.problems if problem.solver in SOUND and "sklearn" not in problem.solver
    ]
    beyond_the_fit = {problem.finding.family for problem in report.problems if problem.solver in SOUND}
    assert beyond_the_fit == {"probabilistic", "sparse-forms"}
    assert all(sum(each.status == "pass" for each in report.by_solver[name].values()) > 25 for name in SOUND)

    newton = [report.by_solver[f"newton-closed-form{start}"]["ci-jobs/k=2"].status for start in ("", "[start=ones]")]
    assert newton == ["pass", "fail"]
    assert "How newton-closed-form depends on its options" in (here / "pcacheck-report/report.md").read_text()


def test_randomized_fit_transform_is_a_prominent_note(cli):
    printed = cli("run", "--solver", "sklearn-auto", "--case", "large-gaussian", status=1).stdout
    assert "Note: sklearn-auto gives other scores from fit_transform than from transform" in printed


def test_a_defect_of_the_peer_never_counts_against_another_solver():
    report = pcacheck.run(["sklearn-full", "numpy-svd"], "long-sum")
    assert [(problem.solver, problem.cause) for problem in report.problems] == [("sklearn-full", "careless-mean")]
    assert report.by_solver["numpy-svd"]["long-sum/k=3"].peer.closer == "solver"


def test_reference_prints_the_published_table(cli):
    printed = cli("reference", "ci-jobs").stdout
    assert all(f"{value:.4f}" in printed for value in CI_VARIANCES + CI_RATIOS)
    assert "4 for 90%" in printed
    answer = json.loads(cli("reference", "ci-jobs", "--json", "--digits", "70").stdout)
    assert len(answer["variances"][0]) > 70
    axes, data = np.array(answer["components"], dtype=float), pcacheck.load_case("ci-jobs").X
    assert (data[0] @ axes[:2].T).round(4).tolist() == [-1.2345, 1.7418]
    left = [np.mean((data - data @ axes[:k].T @ axes[:k]) ** 2).round(4) for k in range(1, 6)]
    assert left == [0.6133, 0.3137, 0.1310, 0.0412, 0]


def test_iris_needs_three_for_99_percent(cli):
    answer = json.loads(cli("reference", "iris-standardized", "--json").stdout)
    assert (answer["k_for_fraction"]["0.99"], round(float(answer["cumulative_ratios"][2]), 4)) == (3, 0.9948)


def test_pizza_needs_four_for_99_percent(cli, shared_file):
    pizza = shared_file("pizza.csv")
    answer = json.loads(cli("reference", pizza, "--standardize", "--json").stdout)
    assert (answer["k_for_fraction"]["0.99"], round(float(answer["cumulative_ratios"][3]), 4)) == (4, 0.9960)
    report = pcacheck.run("sklearn-full", pizza, data={"standardize": True})
    # The 99% rule holds. scikit-learn's one fault here is get_covariance under whitening, whatever the data.
    assert [problem.id for problem in report.problems] == ["sklearn-full/probabilistic"]
    assert "fraction" in report.results[0].checks
