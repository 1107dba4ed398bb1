import json
import subprocess
import sys
from pathlib import Path

import pcacheck
import pytest
from pcacheck.gate.baseline import Baseline, load_baseline
from pcacheck.gate.compare import Comparison
from pcacheck.gate.update import updated
from pcacheck.views.screen import Screen
from pcacheck.views.terminal import gate_blocks

LIBRARY = """
import numpy as np

FAULTS = {faults!r}

def fit(X, k):
    if "refuses" in FAULTS and X.shape[1] == 4:
        raise NotImplementedError("four columns")
    data = X.astype(float)
    mean = data.mean(axis=0)
    scatter = data.T @ data - len(X) * np.outer(mean, mean) if "late" in FAULTS else (data - mean).T @ (data - mean)
    values, vectors = np.linalg.eigh(scatter / (len(X) - 1))
    values, axes = values[::-1], vectors.T[::-1]
    total = values[:k].sum() if "kept" in FAULTS else values.sum()
    variances = values[:k] * FAULTS.get("factor", 1)
    outputs = dict(components=axes[:k], variances=variances, ratios=values[:k] / total, mean=mean)
    if "overwrites" in FAULTS:
        X[0] = 0
    if "no axes" in FAULTS:
        del outputs["components"]
    if "silent" in FAULTS:
        del outputs["variances"]
    return outputs
"""
CASES = ["iris", "offset-stretched", "offset-tall", "tie-at-top"]


@pytest.fixture
def library(write, monkeypatch):
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    return lambda *names, **values: write("lib.py", LIBRARY.format(faults=dict.fromkeys(names) | values))


def run(cases=CASES, **keywords):
    return pcacheck.run("lib.py:fit", case=cases, **keywords)


def accept(report, path=Path("known.yaml")):
    path.write_text(updated(report, load_baseline(path) if path.exists() else None).to_yaml())


def changes(cases=CASES, **keywords):
    report = run(cases, baseline="known.yaml", **keywords)
    return report.ok, {change.what for change in report.gate.changes} - {"left-out"}


def test_the_whole_story(cli, library, write):
    write("pyproject.toml", f'[tool.pcacheck]\nsolvers = ["lib.py:fit"]\ncase = {json.dumps(CASES)}\n')
    library("kept", "late")
    assert "2 problems" in cli("run", status=1).stdout
    assert "2 known problems" in cli("baseline", "pcacheck-report/report.json", "--out", "known.yaml").stdout
    assert "The gate passes" in cli("run", "--baseline", "known.yaml").stdout

    library("kept", "late", "overwrites")
    printed = cli("run", "--baseline", "known.yaml", status=1).stdout
    assert "New defect: lib.py:fit overwrites its input" in printed
    assert "kept variance" not in printed
    assert "centres after" not in printed

    library("kept")
    printed = " ".join(cli("run", "--baseline", "known.yaml").stdout.split())
    assert "Fixed: lib.py:fit returns wrong variances: it centres after multiplying" in printed
    assert "kept variance" not in printed.partition("Fixed: ")[2].partition("Known defect")[0]
    cli("run", "--baseline", "known.yaml", "--strict", status=1)


def test_worse_means_ten_times_worse(library):
    library(factor=1 + 1e-8)
    accept(run(["iris"]))
    library(factor=1 + 5e-8)
    assert changes(["iris"]) == (True, set())
    library(factor=1 + 2e-7)
    assert changes(["iris"]) == (False, {"worse"})


def test_a_claim_that_held_near_its_limit_must_still_hold(library):
    library(factor=1 + 3e-13)
    accept(report := run(["iris"]))
    assert (report.ok, report.results[0].checks["decomposition"] > 0.1) == (True, True)
    library(factor=1 + 2e-12)
    assert changes(["iris"]) == (False, {"new"})


def test_a_new_fault_behind_a_known_one_is_red(library):
    library(factor=1.01)
    accept(run())
    library("kept", factor=1.01)
    assert changes() == (False, {"new"})


def test_a_known_defect_on_a_new_case_is_red(library):
    library("kept")
    accept(run(["iris"]))
    assert changes(["iris", "tie-at-top"]) == (False, {"spread"})


@pytest.mark.parametrize("loss", ["refuses", "silent"])
def test_lost_coverage_is_red(library, loss):
    library()
    accept(run())
    library(loss)
    assert changes() == (False, {"lost"})


def test_gate_and_diff_see_what_changes_behind_a_known_defect(cli, library):
    library(factor=1.01)
    accept(run(["iris"], out="old"))
    library("no axes", factor=1.01)
    assert changes(["iris"], out="new") == (False, {"lost"})
    assert "no longer checked for decomposition.axes" in cli("diff", "old", "new", status=1).stdout
    library("kept", factor=1.01)
    run(["iris"], out="new")
    assert "New defect: lib.py:fit returns wrong variance ratios" in cli("diff", "old", "new", status=1).stdout


def test_an_update_keeps_comments(cli, library, here):
    library("kept", "late")
    accept(run(out="."))
    path = here / "known.yaml"
    typed = (
        path.read_text().replace("reason: ''", "reason: 'see #12'  # ask first", 1).replace("  - id", "  # one\n  - id")
    )
    path.write_text("# ours\n" + typed)
    library("late")
    run(out=".")
    for _ in range(2):
        cli("baseline", ".", "--out", path)
        comments = [line.strip() for line in path.read_text().splitlines() if line.strip().startswith("#")]
        assert sorted(comments[2:]) == ["# ask first", "# one", "# one", "# ours"]
    assert "    # ask first\n    reason: 'see #12'\n" in path.read_text()


def test_an_iteration_that_ends_by_chance_does_not_flake(cli):
    solvers = [f"--solver=newton-closed-form[start={start}]" for start in ("ones", "random")]
    arguments = ["run", *solvers, "--case", "isotropic", "--case", "lapack"]
    cli(*arguments, status=1, env={"OPENBLAS_CORETYPE": "Haswell"})
    cli("baseline", "pcacheck-report", "--out", "known.yaml")
    cli(*arguments, "--baseline", "known.yaml", env={"OPENBLAS_CORETYPE": "Nehalem"})


def test_a_run_that_judged_nothing_never_passes(cli, library):
    library("refuses")
    assert (
        "Nothing was judged" in cli("run", "--solver", "lib.py:fit", "--case", "iris", "--exit-zero", status=2).stdout
    )
    cli("baseline", "pcacheck-report", status=2)


def test_what_is_left_out_by_choice_is_told_once_for_all_solvers(here):
    solvers = dict.fromkeys("abcd", "numpy-svd")
    cases = ["stretched-cloud", "isotropic-square"]
    accept(pcacheck.run(solvers, cases, in_process=True))
    part = dict.fromkeys("ab", "numpy-svd")
    report = pcacheck.run(part, cases[0], baseline="known.yaml", subset=True, in_process=True, out="part")
    assert [text for block in gate_blocks(report, Screen()) for text, _ in block] == [
        "Left out: a and b were not run on every case (4 results).",
        "  isotropic-square/k=1 and isotropic-square/k=2",
        "Left out: c and d were not run.",
    ]
    assert "- **Left out:** c and d were not run.\n" in (here / "part/report.md").read_text()


def test_a_chosen_subset_passes_and_says_what_it_left_out(cli, library, write):
    library("kept")
    for name in "ab":
        write(f"{name}.yaml", f"cases: [{{id: {name}, dataset: iris, k: 2, behaviours: false}}]")
    write("pyproject.toml", '[tool.pcacheck]\nsolvers = ["lib.py:fit", "numpy-svd"]\nbaseline = "known.yaml"')
    accept(pcacheck.run(["lib.py:fit", "numpy-svd"], ["a.yaml", "b.yaml"]))
    printed = cli("run", "a.yaml", "b.yaml", "--case", "a", "--solver", "lib.py:fit", "--strict").stdout
    assert all(part in printed for part in ("Left out: numpy-svd was not run", "b/k=2"))
    assert "Skipped: b" in cli("run", "a.yaml", "b.yaml", "--skip", "b", status=1).stdout
    assert pcacheck.run("lib.py:fit", "a.yaml", baseline="known.yaml", subset=True).ok
    assert "--prune" in cli("run", "a.yaml", status=1).stdout
    cli("baseline", "pcacheck-report", "--prune")
    assert pcacheck.run(["lib.py:fit", "numpy-svd"], "a.yaml", baseline="known.yaml").gate.changes == []


def test_lost_coverage_quotes_the_error(library):
    library()
    accept(run())
    library("refuses")
    assert "NotImplementedError: four columns" in run(baseline="known.yaml").gate.changes[0].message


def test_after_a_fix_the_gate_and_diff_say_the_same_once(cli, library):
    library("kept", "late")
    accept(run(out="old"))
    library("late")
    gate = cli("run", "--solver", "lib.py:fit", *(f"--case={id}" for id in CASES), "--baseline", "known.yaml").stdout
    diff = cli("diff", "old", "pcacheck-report").stdout
    ((fixed,),) = {tuple(line for line in text.splitlines() if line.startswith("Fixed")) for text in (gate, diff)}
    assert "kept variance" in fixed


def test_an_update_keeps_reasons_links_and_what_the_run_did_not_cover(library, here):
    library("kept", "late")
    accept(pcacheck.run(["lib.py:fit", "power-deflation"], case=CASES))
    path = here / "known.yaml"
    path.write_text(
        path.read_text()
        .replace("reason: ''", "reason: 'see #12: später'")
        .replace("link: ''", "link: https://example.org/12")
    )
    before = load_baseline(path)
    accept(run(["iris"]))
    assert load_baseline(path) == before
    library("late")
    accept(run())
    kept = [
        (each.id, each.reason, each.link)
        for each in before.problems
        if each.id != "lib.py:fit/ratios-over-kept-variance"
    ]
    assert [(each.id, each.reason, each.link) for each in load_baseline(path).problems] == kept
    assert kept[0][1:] == ("see #12: später", "https://example.org/12")


def test_cases_and_checks_newer_than_the_baseline_do_not_fail_until_it_is_updated():
    first = pcacheck.run("sklearn-full", "iris")
    assert [problem.finding.family for problem in first.problems] == ["probabilistic"]
    older = updated(first).model_dump() | {"problems": []}
    older["coverage"]["sklearn-full"]["suite"] = 1
    for group in older["coverage"]["sklearn-full"]["judged"]:
        group["claims"] = [claim for claim in group["claims"] if not claim.startswith("probabilistic")]
    baseline, report = Baseline(**older), pcacheck.run("sklearn-full", ["iris", "planted-rank"])
    gate = Comparison(baseline).gate(report, "known.yaml", strict=True)
    assert ({change.what for change in gate.changes}, gate.failures) == ({"newer"}, {})
    assert not Comparison(updated(report, baseline)).gate(report, "known.yaml", strict=True).changes
    assert Comparison(updated(first).model_copy(update={"problems": []})).gate(first, "known.yaml").failures


def test_no_flake_across_blas_kernels_threads_and_jobs(cli):
    arguments = ["run", "--solver", "sklearn-auto", "--solver", "power-deflation", "--tag", "offset"]
    cli(*arguments, status=1, env={"OPENBLAS_CORETYPE": "Haswell"})
    cli("baseline", "pcacheck-report", "--out", "known.yaml")
    for jobs, kernel in enumerate(["Nehalem", "Sandybridge"], 1):
        env = {"OPENBLAS_CORETYPE": kernel, "OPENBLAS_NUM_THREADS": str(jobs)}
        cli(*arguments, "--baseline", "known.yaml", "--jobs", jobs, env=env)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("report.json", '{"format": 1, "results": [', "damaged"),
        ("report.json", '{"format": 1}', "damaged"),
        ("report.json", '{"format": 3}', "newer"),
        ("known.yaml", "format: 3", "newer"),
        ("known.yaml", "format: 1\nproblems: [{id: a, solver: a, results: {a: {maen: 2}}}]", "Did you mean 'mean'"),
        ("known.yaml", "format: 1\nproblems: [{id: a}]", "known.yaml:2: the key 'solver' is missing"),
    ],
)
def test_damaged_files_are_refused_and_left_alone(cli, library, write, name, text, message):
    library()
    run(["iris"], out=".")
    path = write(name, text)
    assert message in cli("baseline", "report.json", "--out", "known.yaml", status=2).stderr
    assert path.read_text() == text


def test_diff(cli, library):
    library("kept")
    run(out="old")
    library("late")
    run(out="new")
    printed = " ".join(cli("diff", "old/report.json", "new/report.json", status=1).stdout.split())
    assert "New defect: lib.py:fit returns wrong variances: it centres after multiplying" in printed
    assert "Fixed: lib.py:fit returns wrong variance ratios" in printed
    assert "Digits lost" in printed
    assert "No change" in cli("diff", "old", "old").stdout
    pcacheck.run(["numpy-svd", "example"], "iris", out="both")
    assert "Signs changed" in cli("diff", "both", "--solver", "numpy-svd", "--solver", "example", status=1).stdout


@pytest.mark.parametrize("flags", [[], ["-n", "2"]])
def test_pytest_gives_one_test_for_each_case(library, write, here, flags):
    library("late")
    accept(run(), here / "known.yaml")
    (here / "known.yaml").write_text(
        (here / "known.yaml").read_text().replace("reason: ''", "reason: tracked upstream")
    )
    write(
        "test_mine.py",
        f"""
        import pcacheck
        from lib import fit

        @pcacheck.parametrize("lib.py:fit", baseline="known.yaml", case={CASES})
        def test_known(check):
            check()

        @pcacheck.parametrize(lambda X, k: fit(X, k), case="offset-stretched")
        def test_bare(check):
            check()
        """,
    )
    command = [sys.executable, "-m", "pytest", "-q", "-rfx", "-p", "no:cacheprovider", *flags]
    printed = subprocess.run(command, capture_output=True, text=True).stdout
    assert "2 failed, 4 passed, 5 xfailed" in printed
    assert "FAILED test_mine.py::test_bare[offset-stretched[shift=1e8]]" in printed
    assert "The variance should be 3.478" in printed
    assert "tracked upstream" in printed


def test_pytest_takes_its_defaults_from_pyproject(library, write):
    library("late")
    accept(run())
    write(
        "pyproject.toml",
        f'[tool.pcacheck]\nsolvers = ["lib.py:fit"]\ncase = {json.dumps(CASES)}\nbaseline = "known.yaml"',
    )
    write("tests/test_mine.py", "import pcacheck\n@pcacheck.parametrize()\ndef test_pca(check): check()")
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider"]
    assert "3 passed, 5 xfailed" in subprocess.run(command, capture_output=True, text=True, cwd="tests").stdout
