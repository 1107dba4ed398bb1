import json
import os
import subprocess
import sys
import types
from pathlib import Path

import faulty
import faulty_calls
import faulty_estimators
import numpy as np
import pcacheck
import pytest
import sound
from pcacheck.api import audit
from pcacheck.bugs.candidate import Candidate
from pcacheck.bugs.literals import save_input
from pcacheck.bugs.python_script import PythonScript
from pcacheck.bugs.repro import Reporter
from pcacheck.bugs.shrink import Shrinker
from pcacheck.cases.collect import gather
from pcacheck.cases.matrix import build
from pcacheck.cases.recipe import Recipe
from pcacheck.checks import CHECKS
from pcacheck.cli import pcacheck as pcacheck_command
from pcacheck.errors import InputError
from pcacheck.report.model import Trigger
from pcacheck.solvers.declaration import Declaration
from pcacheck.solvers.registry import Solver, resolve
from pcacheck.threads import one_thread

VARIANCES = """import os, types, numpy as np
def right(X, k): return np.linalg.eigvalsh(np.atleast_2d(np.cov(X.T)))[::-1][:k]
"""


def run_script(folder):
    return subprocess.run([sys.executable, folder / "repro.py"], capture_output=True, text=True, cwd="/")


def shrunk(folder):
    return gather(folder / "case.yaml")[0].build()


def case_of(**keys):
    return build(Recipe.model_validate({"id": "own", **keys}))


def zoo(name):
    return next(getattr(each, name) for each in (faulty_calls, faulty_estimators, faulty, sound) if hasattr(each, name))


@pytest.fixture
def bug_reports(session, here, monkeypatch):
    """Audits a solver on one case, and writes its bug reports."""
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")

    def reports(spec, case, seconds=0.3, include_data=False, trigger=None, **declared):
        solver = resolve(spec)[0].declaring(**declared)
        report = audit(session, [solver], [case])
        problems = [each.model_copy(update={"trigger": trigger}) for each in report.problems]
        return list(Reporter(report, session, here / "bugs", seconds, [], include_data).bug_reports(solver, problems))

    return reports


@pytest.fixture
def command(here, capsys):
    """The command line without a new process, which would cost more than these small runs do."""

    def run(*arguments, status=0):
        assert pcacheck_command.main([str(each) for each in arguments], standalone_mode=False) == status
        return capsys.readouterr().out

    return run


def issue_of(bug):
    return (bug.folder / "issue.md").read_text()


def test_ixs_wrong_order_shrinks_to_a_few_small_integers(bug_reports):
    noise = np.random.default_rng(0).normal(size=(100, 4)) * [9, 3, 2, 1]
    other = np.random.default_rng(1).normal(size=(100, 4)) * [3, 1, 0.5, 0.2]
    np.save("big.npy", np.block([[other + noise, other - noise], [other - noise, other + noise]]))
    (bug,) = bug_reports("power-deflation", case_of(file="big.npy", k=1, behaviours=False), seconds=200)
    case = shrunk(bug.folder)
    assert case.X.shape <= (6, 2)
    assert case.X.shape[1] == 2
    assert (np.rint(case.X) == case.X).all()
    assert np.abs(case.X).max() < 10
    assert "pcacheck" not in (bug.folder / "repro.py").read_text().partition("\n")[2]
    assert run_script(bug.folder).returncode == 1
    assert [each.kind for each in pcacheck.run("power-deflation", [case]).problems] == ["wrong-order"]


def test_scikit_learns_offset_defect_shrinks_to_twenty_rows(bug_reports, here):
    case = case_of(generator={"name": "noise", "n": 1000, "p": 5, "decay": 0.7}, shift=1e7, k=2, behaviours=False)
    trigger = Trigger(sentence="Right up to an offset of 100.")
    (bug,) = bug_reports("sklearn-auto", case, seconds=200, trigger=trigger)
    assert shrunk(bug.folder).X.shape == (20, 2)
    script, issue = (bug.folder / "repro.py").read_text(), issue_of(bug)
    assert len(script.splitlines()) <= 25
    assert "from sklearn.decomposition import PCA" in script
    for part in ("centres after multiplying", "Usual fix", "right: sklearn-full", "blas", "np.tile", trigger.sentence):
        assert part in issue
    assert str(here) not in issue
    assert "own data" not in issue


SKETCH = {"accuracy": "approximate"}
# The check, a solver that breaks it, the same solver mended, a case that shows it, and what both declare.
SCRIPTS = [
    ("execution", "trips_on_one_column", "plain_eigh", "one-column"),
    ("decomposition", "absolute_axes", "plain_eigh", "iris"),
    ("decomposition", "axes_in_columns", "plain_eigh", "iris"),
    ("decomposition", "complex_type", "plain_eigh", "iris"),
    ("decomposition", "loadings_for_axes", "plain_eigh", "iris"),
    ("decomposition", "OpaqueShiftsRows", "Opaque", "iris"),
    ("ratios", "ratios_over_kept", "plain_eigh", "iris"),
    ("mean", "reports_the_sum", "plain_eigh", "iris"),
    ("singular-values", "SingularValuesOverN", "Estimator", "iris"),
    ("noise-variance", "NoiseIsTheSum", "Estimator", "iris"),
    ("sign", "signed_backwards", "signed", "iris", {"sign": "first-entry"}),
    ("sketch", "sketch_loses_a_fifth", "sketched", "sketch-low-rank[n=520,p=60]", SKETCH),
    ("scores", "TransformCentresAnew", "Estimator", "iris"),
    ("scores", "SqueezesOneRow", "Estimator", "iris"),
    ("distant-rows", "ClipsToTheFittedRange", "Estimator", "iris"),
    ("input-forms", "multiplies_booleans", "plain_eigh", "indicators"),
    ("reconstruction", "InverseForgetsTheMean", "Estimator", "iris"),
    ("round-trip", "OpaqueForgetsTheMean", "Opaque", "iris"),
    ("model", "TransformStoresItsMean", "Estimator", "iris"),
    ("whitening", "WhitensBySingularValues", "Estimator", "iris"),
    ("whitening", "WhitensByTheRowsAtHand", "Estimator", "iris"),
    (
        "finite-whitening",
        "WhitensNullAxes",
        "Estimator",
        {"rows": [[1, 2, 5], [2, 4, 5], [4, 1, 5], [0, 3, 5]], "k": 3},
    ),
    ("whitened-axes", "rotates_its_white_scores", "whitens", {"rows": [[1, 2], [2, 4], [4, 1], [0, 3]], "k": 2}),
    ("probabilistic", "CovarianceWithoutNoise", "Gaussian", "iris"),
    ("quality", "loses_power_steps", "sketched", "sketch-quality", SKETCH | {"oversamples": 10, "power_steps": 4}),
    ("determinism", "ignores_its_seed", "sketched", "iris"),
    ("row-order", "skips_the_first_row", "plain_eigh", {"rows": [[0, 0], [1, 2], [-1, -2], [3, -1], [-3, 1]], "k": 1}),
    ("layout", "reads_raw_memory", "plain_eigh", "iris"),
    ("input-forms", "NeedsToWrite", "Estimator", "iris"),
    ("input-forms", "ignores_the_row_stride", "plain_eigh", "iris"),
    ("input-forms", "ignores_the_byte_order", "plain_eigh", "iris"),
    ("sparse-forms", "LastCoordinateWins", "Estimator", "iris"),
    ("sparse", "SparseIsNotCentred", "Estimator", "iris"),
    ("sparse-forms", "LastDuplicateWins", "Estimator", "iris"),
    ("threads", "drops_a_share_for_each_thread", "plain_eigh", "iris"),
    ("state", "FitDoesNotReset", "Estimator", "iris"),
    ("state", "FractionIsOverwritten", "Estimator", "iris-standardized"),
    ("state", "KeepsItsProjection", "Estimator", "iris"),
    ("fit-transform", "FitTransformKeepsOldSigns", "Estimator", "iris"),
    ("fit-transform-signs", "FitTransformNegates", "Estimator", "iris"),
    ("fraction", "FractionOffByOne", "Estimator", "iris"),
    ("fraction", "FractionRenormalizesRatios", "Estimator", "iris"),
    ("mle", "EvidenceOffByOne", "ChoosesByEvidence", "iris"),
    ("batches", "BatchesIgnoreTheirMeans", "Estimator", "drifting"),
    ("sequences", "PickleLosesTheMean", "Estimator", "iris"),
    ("sequences", "KeepsItsFirstK", "Estimator", "iris"),
    ("sequences", "HoldsOnToBatches", "Estimator", "drifting"),
    ("sequences", "KeepsTheFirstType", "Estimator", "whole-then-fractional"),
    ("reuse", "KeepsItsWhitening", "Estimator", "iris"),
    ("reuse", "InvertsWithTheFirstBatch", "Estimator", "drifting"),
    ("changed-row", "caches_by_the_first_rows", "plain_eigh", "iris"),
    ("earlier-results", "ReusesItsBuffer", "Estimator", "iris"),
    ("weights", "KeepsItsWeights", "Weighted", "whole-weights"),
    ("bad-input", "zeroes_nan", "rejects_nan", "bad-input"),
    ("input", "centres_in_place", "plain_eigh", "iris"),
    ("decomposition", "WeightedDivisorHalved", "Weighted", "whole-weights"),
    ("decomposition", "standardizing_doubles_variances", "standardizing", "iris", {"standardizes": True}),
    ("scores", "standardizing_shifts_scores", "standardizing", "iris", {"standardizes": True}),
    ("decomposition", "truncated_triples_variances", "truncated", "iris", {"decomposes": "raw"}),
    ("ratios", "truncated_halves_ratios", "truncated", "iris", {"decomposes": "raw"}),
    ("scores", "truncated_centres_scores", "truncated", "iris", {"decomposes": "raw"}),
    ("decomposition", "divides_by_n", "plain_eigh", "iris", {"centres": False}),
    (
        "scores",
        "ascending_with_descending_scores",
        "ascending_in_columns",
        "iris",
        {"order": "ascending", "axes": "columns"},
    ),
    ("scores", "WrappedScoresAreDoubled", "TakesWrapped", "iris", {"convert": "faulty_calls:Wrapped"}),
    ("input", "WrappedInputIsCentred", "TakesWrapped", "iris", {"convert": "faulty_calls:Wrapped"}),
]


@pytest.fixture
def proved_script(session, here, monkeypatch):
    """Shrinks a fault, and runs its script on the faulty solver and on the mended one."""
    library = types.ModuleType("library")
    monkeypatch.setitem(sys.modules, "library", library)

    def status(text, name):
        library.solver = zoo(name)
        with one_thread(), np.errstate(all="ignore"):
            try:
                exec(text, {"__file__": str(here / "repro.py")})
            except SystemExit as end:
                return end.code
            except Exception as error:
                return type(error).__name__
        return 0

    def prove(check, wrong, mended, case, declared=None, seconds=0.03):
        library.solver = zoo(wrong)
        solver = Solver(Declaration(id=wrong, python="library:solver", **declared or {}), here)
        case = pcacheck.load_case(case) if isinstance(case, str) else case_of(**case)
        auditor, dataset = session.judge.auditor(solver, in_process=True), session.judge.dataset(case)
        results = (auditor.judge(case, dataset, k).result for k in case.ks)
        k, finding = next((each.k, found) for each in results for found in each.defects if found.family == check)
        examples = Shrinker(auditor, finding, seconds).shrunk(Candidate.of(case, k))
        save_input(examples[0].case.X, here)
        text = next(PythonScript.variants(auditor, examples[0], {})).text(None)
        exception = examples[0].replies()[-1].failure and examples[0].replies()[-1].failure.exception
        assert status(text, wrong) == (exception or 1), text
        assert status(text, mended) == 0, text
        session.judge.finish(solver)
        return examples[0], text

    return prove


def test_every_check_has_a_script():
    assert {each[0] for each in SCRIPTS} == set(CHECKS)


@pytest.mark.parametrize("row", SCRIPTS, ids=lambda row: row[1])
def test_a_script_fails_while_the_defect_exists_and_passes_once_it_is_mended(proved_script, row):
    proved_script(*row)


NOISE = {"name": "noise", "seed": 1}
SPARSE = {"name": "sparse-counts", "n": 2100, "p": 2000, "density": 0.002, "groups": 3}


@pytest.mark.parametrize(
    ("check", "wrong", "mended", "generator", "seconds", "shape"),
    [
        ("decomposition", "ignores_columns_past_1024", "densified", NOISE | {"n": 2, "p": 1500}, 60, (2, 1200)),
        (
            "decomposition",
            "ignores_rows_past_a_million",
            "plain_eigh",
            NOISE | {"n": 1000003, "p": 1},
            0.1,
            (1000003, 1),
        ),
        ("mean", "sparse_mean_over_stored_entries", "mean_alone", SPARSE, 60, (6, 2)),
    ],
)
def test_a_large_input_is_made_in_a_few_lines(proved_script, check, wrong, mended, generator, seconds, shape):
    case = {"generator": generator, "k": 1, "behaviours": False}
    example, text = proved_script(check, wrong, mended, case, seconds=seconds)
    assert example.case.X.shape <= shape
    assert len(text) < 1500
    assert "load" not in text


@pytest.mark.parametrize(
    "source",
    [
        "def solver(X, k): return types.SimpleNamespace(explained_variance_=right(X, k) + ERROR)",
        "class Model:\n def __init__(self, n_components=1): self.n_components = n_components\n"
        " def fit(self, X): self.explained_variance_ = right(X, self.n_components) + ERROR\nsolver = Model()",
        "def solver(X, k): return os._exit(0) if ERROR else {'variances': right(X, k)}",
    ],
    ids=["returns-a-model", "instance", "dies"],
)
def test_a_script_calls_the_solver_as_it_is_written(bug_reports, write, source):
    write("lib.py", f"{VARIANCES}ERROR = 1\n{source}")
    (bug,) = bug_reports("lib.py:solver", case_of(dataset="iris", k=2, behaviours=False), seconds=0.01)
    assert bug.evidence.name == "repro.py"
    write("lib.py", f"{VARIANCES}ERROR = 0\n{source}")
    assert run_script(bug.folder).returncode == 0


def test_shrinking_brings_in_no_second_fault(session):
    def two_faults(X, k):
        return faulty.ratios_over_kept(X, k) | ({"mean": X[0] + 1.0} if len(X) < 5 else {})

    case, solver = pcacheck.load_case("iris"), resolve([two_faults])[0]
    auditor = session.judge.auditor(solver, in_process=True)
    (finding,) = auditor.judge(case, session.judge.dataset(case), 2).result.defects
    example = Shrinker(auditor, finding, 60).shrunk(Candidate.of(case, 2))[0]
    assert list(example.verdict.broken) == ["ratios"]
    assert example.case.X.shape == (5, 2)


PAY = "salary,bonus\n51.5,3\n73.25,8\n40.125,1\n66.75,2\n"


def test_a_script_pins_the_threads_that_the_audit_had(bug_reports, write, monkeypatch):
    error = "int(os.environ.get('OPENBLAS_NUM_THREADS', 6))"
    write("my.py", VARIANCES + f"def fit(X, k): return {{'variances': right(X, k) + {error}}}")
    (bug,) = bug_reports("my.py:fit", case_of(dataset="iris", k=1, behaviours=False))
    monkeypatch.delenv("OPENBLAS_NUM_THREADS")
    assert run_script(bug.folder).stdout.strip() in issue_of(bug)


def test_private_values_are_replaced_even_in_an_exception(bug_reports, write):
    write("my.py", "def fit(X, k): return {}[str(X.tolist())]")
    write("pay.csv", PAY)
    trigger = Trigger(sentence="Wrong on payroll/k=1; right once it is centred.")
    (bug,) = bug_reports("my.py:fit", case_of(id="payroll", file="pay.csv", k=1), trigger=trigger)
    assert "right once it is centred" in issue_of(bug)
    assert (bug.own_data, bug.evidence.name) == ("replaced", "repro.py")
    assert "KeyError" in issue_of(bug)
    assert "Usual fix" not in issue_of(bug)
    assert not any(
        value in path.read_text() for path in bug.folder.iterdir() for value in ("51.5", "73.25", "salary", "payroll")
    )


def test_values_that_cannot_be_replaced_stay_out_unless_they_are_asked_for(command, bug_reports, write):
    write("my.py", VARIANCES + "def fit(X, k): return {}[X.max()] if 73.25 in X else {'variances': right(X, k)}")
    write("pay.csv", PAY)
    command("run", "pay.csv", "--solver", "my.py:fit", "--k", "1", status=1)
    arguments = ("repro", "pcacheck-report", "--solver", "my.py:fit", "--seconds", "0.3", "--out", "bugs")
    assert "your own data" in command(*arguments, "--include-data")
    (folder,) = Path("bugs").iterdir()
    assert "73.25" in (folder / "issue.md").read_text()
    (bug,) = bug_reports("my.py:fit", case_of(file="pay.csv", k=1))
    assert bug.own_data == "left out"
    assert [path.name for path in folder.iterdir()] == ["issue.md"]
    assert "KeyError" in issue_of(bug)
    assert "73.25" not in issue_of(bug)


def test_env_values_and_local_paths_reach_no_report(command, write, here):
    secret, padding = "tok-4f9a1c77e2b05d3a", "x" * 365  # a message is cut in the middle of the secret
    write(
        "a b/my.py",
        f"import os\ndef fit(X, k):\n print(os.environ['TOKEN'], __file__, os.__file__)\n"
        f" raise KeyError('{padding} ' + os.environ['TOKEN'])",
    )
    solver = {"id": "mine", "python": f"{here}/a b/my.py:fit", "interpreter": sys.executable, "env": {"TOKEN": secret}}
    named = ("--solver", write("s.yaml", json.dumps({"solvers": [solver]})))
    command("run", write("pay.csv", PAY), *named, "--k", "1", status=1)
    command("repro", "pcacheck-report", *named, "--seconds", "0.1")
    for path in (*Path("pcacheck-report").iterdir(), *Path("pcacheck-repro").glob("*/issue.md")):
        for private in (secret[:8], str(here), sys.executable, os.path.dirname(os.__file__)):
            assert private not in path.read_text(), path
    assert "(hidden)" in next(Path("pcacheck-repro").glob("*/issue.md")).read_text()


def test_an_issue_stays_within_githubs_limit(bug_reports, write):
    write("my.py", VARIANCES + "def fit(X, k): return {'variances': right(X, k) * (1 + (X.size == 6000))}")
    case = case_of(generator=NOISE | {"n": 3000, "p": 2}, k=1, behaviours=False)
    (bug,) = bug_reports("my.py:fit", case)
    assert "np.indices((3000, 2)" in issue_of(bug)
    assert shrunk(bug.folder).X.shape == (3000, 2)
    write("my.py", "def fit(X, k, text): return {'variances': [-1.0] * k}")
    (bug,) = bug_reports("my.py:fit", case, seconds=0.01, options={"text": "x" * 70_000})
    assert len(issue_of(bug)) < 65_536
    assert "attached as `repro.py`" in issue_of(bug)


def test_an_edited_issue_is_never_replaced(bug_reports, write):
    write("my.py", "def fit(X, k): return {'variances': [-1.0] * k}")
    case = case_of(dataset="iris", k=1, behaviours=False)
    (bug,) = bug_reports("my.py:fit", case, seconds=0.01)
    issue = bug.folder / "issue.md"
    issue.write_bytes(issue.read_bytes().replace(b"\n", b"\r\n"))  # as git may, which is no edit
    assert bug_reports("my.py:fit", case, seconds=0.01)[0].folder == bug.folder
    edited = issue.read_text() + "My own words.\n"
    issue.write_text(edited)
    assert bug_reports("my.py:fit", case, seconds=0.01)[0].edited == issue
    assert issue.read_text() == edited


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a limit on the size of files")
def test_a_write_that_fails_gets_a_message_and_leaves_nothing(session, write, here):
    import resource

    write("my.py", "def fit(X, k): return {'variances': [-1.0] * k}")
    (solver,) = resolve("my.py:fit")
    report = audit(session, [solver], [case_of(dataset="iris", k=1, behaviours=False)])
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, before[1]))
    try:
        with pytest.raises(InputError, match="cannot write here"):
            list(Reporter(report, session, here / "bugs", 0.01, []).bug_reports(solver, report.problems))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
    assert not [path for path in (here / "bugs").rglob("*") if path.is_file()]


def test_a_report_runs_no_code_and_its_ids_steer_no_path(command, write, here):
    write("my.py", "open('ran', 'w')\ndef fit(X, k): return {'variances': [-1.0] * k}")
    write("s.yaml", json.dumps({"solvers": [{"id": "../../up'\"", "python": "my.py:fit"}]}))
    command("run", "--solver", "s.yaml", "--case", "iris", status=1)
    (here / "ran").unlink()
    with pytest.raises(InputError, match=r"--solver s\.yaml"):
        command("repro", "pcacheck-report", "--out", "a/bugs")
    assert not (here / "ran").exists()
    command("repro", "pcacheck-report", "--solver", "s.yaml", "--out", "a/bugs", "--seconds", "0.01")
    assert [path.parent.parent for path in here.rglob("issue.md")] == [here / "a/bugs"]
