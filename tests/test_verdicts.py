"""A pass is earned, a refusal is deliberate, and the right party is blamed."""

import inspect
import subprocess
import sys
import time
import warnings

import numpy as np
import pcacheck
import pytest
from pcacheck.solvers import worker
from sklearn.decomposition import PCA
from sound import Estimator, plain_eigh, plain_svd


def run(solver, cases="iris", **declare):
    return pcacheck.run(solver, cases, declare=declare, in_process=True)


def raising(error):
    def solver(X, k):
        raise error

    return solver


def assigns_to_a_tuple(X, k):
    X.shape[0] = 1


CONSTANT = "constant-data[scale=2.5]"


@pytest.mark.parametrize(
    ("solver", "case", "status"),
    [
        (raising(RuntimeError("did not converge")), "iris", "refused"),
        (raising(NotImplementedError()), "iris", "refused"),
        (raising(ValueError("no variance")), CONSTANT, "refused"),
        (raising(ValueError("nothing to do")), CONSTANT, "refused"),
        (raising(ValueError("no variance")), "iris", "error"),
        (raising(ZeroDivisionError()), CONSTANT, "error"),
        (raising(TypeError("unsupported operand type(s) for -")), "iris", "error"),
        (raising(RuntimeError("Unknown status code")), CONSTANT, "error"),
        (raising(ValueError("Unknown status code")), CONSTANT, "error"),
        (assigns_to_a_tuple, "iris", "error"),
        (lambda X, k: k < "1", "iris", "error"),
        (lambda X, k: plain_svd(X, rank=k), CONSTANT, "error"),
        (lambda X, k: np.linalg.inv(0 * X.T @ X), CONSTANT, "error"),
        (lambda X, k: np.linalg.eigh(np.cov(X.T).astype(np.float16)), "iris", "error"),
    ],
)
def test_a_refusal_is_deliberate(solver, case, status):
    report = run(solver, case)
    assert ({result.status for result in report.results}, report.ok) == ({status}, False)


def only_iris(X, k):
    if len(X) != 150:
        raise NotImplementedError("unsupported")
    return plain_eigh(X, k)


def test_a_solver_judged_on_under_half_never_passes(cli, write):
    write(
        "my.py",
        "from sound import plain_eigh\n" + inspect.getsource(only_iris),
    )
    env, arguments = (
        {"PYTHONPATH": sys.modules["sound"].__file__.removesuffix("sound.py")},
        ["run", "--solver", "my.py:only_iris"],
    )
    printed = " ".join(cli(*arguments, "--case", "iris", "--case", "every-k", status=1, env=env).stdout.split())
    assert "judged on only 3 of the 13 results" in printed
    assert "on 1 of 2 cases" in printed
    cli("baseline", "pcacheck-report", "--out", "known.yaml")
    cli(*arguments, "--case", "iris", "--case", "every-k", "--baseline", "known.yaml", status=1, env=env)
    assert run(only_iris, ["iris", "every-k"], limits={"max_columns": 4}).ok


def test_a_convergence_warning_excuses_only_what_convergence_explains():
    def warning(change):
        def solver(X, k):
            warnings.warn("did not converge", stacklevel=1)
            return (outputs := plain_eigh(X, k)) | change(outputs)

        return run(solver, "ci-jobs")

    def unconverged(outputs):
        return {"components": np.linalg.qr(outputs["components"].T + 0.01)[0].T}

    def kept(outputs):
        return {"ratios": outputs["ratios"] / outputs["ratios"].sum()}

    assert {result.status for result in warning(unconverged).results} == {"refused"}
    assert [problem.kind for problem in warning(kept).problems] == ["wrong-ratio"]
    assert [problem.kind for problem in warning(lambda x: kept(x) | unconverged(x)).problems] == ["wrong-ratio"]
    assert [problem.kind for problem in warning(lambda x: {"variances": 2 * x["variances"]}).problems] == [
        "wrong-variance"
    ]


class FitsAlone(Estimator):
    factor = 1

    def fit(self, X):
        self.count = 0
        Estimator.partial_fit(self, X)
        self.explained_variance_ *= self.factor
        return self


class PartialFitDoesNothing(FitsAlone):
    def partial_fit(self, X):
        return self


class PartialFitIsFarOff(FitsAlone):
    factor = 1 + 3e-13

    def partial_fit(self, X):
        super().partial_fit(X).explained_variance_ *= 1000
        return self


@pytest.mark.parametrize("solver", [PartialFitDoesNothing, PartialFitIsFarOff])
def test_partial_fit_is_judged_in_its_own_right(solver):
    assert "batches" in [problem.finding.family for problem in run(solver).problems]


def test_a_declared_class_is_a_ceiling():
    def low(X, k):
        return {"variances": 0.6 * plain_svd(X, k)["variances"], "accuracy": "approximate"}

    assert run(low, "ci-jobs").results[0].accuracy == "approximate"
    assert run(low, "ci-jobs", accuracy="covariance").results[0].status == "fail"
    for solver in ("sklearn-auto", "sklearn-incremental"):
        assert run(solver, "large-gaussian").results[0].accuracy == "approximate"
        assert run(solver, "large-gaussian", accuracy="svd").results[0].status == "fail"


@pytest.mark.parametrize("option", ["n_components", "whiten"])
def test_an_option_that_pcacheck_sets_is_an_error(option):
    with pytest.raises(pcacheck.InputError, match="because pcacheck sets it"):
        pcacheck.run(PCA, "iris", options={option: "nonsense"}, in_process=True)


def test_the_workers_own_errors_are_not_the_solvers(monkeypatch):
    class Unbatched(Estimator):
        batch_size_, n_samples_seen_ = None, 150

    assert run(Unbatched).ok
    monkeypatch.setattr(worker, "same", None)
    with pytest.raises(RuntimeError, match="pcacheck's worker failed"):
        run(Estimator)


def test_an_exception_in_the_peer_ends_nothing(monkeypatch):
    monkeypatch.setattr(PCA, "fit", lambda self, X: {}["broken"])
    report = run(plain_svd)
    assert (report.ok, "KeyError" in report.results[0].peer.remark) == (True, True)


def test_an_object_is_audited_in_the_declared_interpreter(write, here, monkeypatch):
    source = "import numpy as np\n__version__ = '{}'\n"
    source += "def fit(X, k): return dict(variances=np.linalg.eigvalsh(np.cov(X.T))[::-1][:k])"
    monkeypatch.syspath_prepend(write("ours/site-packages/mylib.py", source.format("ours")).parent)
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", "other"], check=True)
    (packages,) = here.glob("other/lib/*/site-packages")
    write(packages / "mylib.py", source.format("theirs"))
    write(packages / "numpy.pth", np.__path__[0].removesuffix("numpy"))
    import mylib

    for in_process in (False, True):
        report = pcacheck.run(mylib.fit, "iris", declare={"interpreter": "other/bin/python"}, in_process=in_process)
        assert report.solvers[0].versions["mylib"] == "theirs"


def test_running_out_of_memory_is_told_as_that():
    def gram(X, k):
        return {"variances": np.linalg.eigvalsh(np.empty((len(X) * 1000,) * 2))[:k]}

    report = pcacheck.run(gram, "tall[n=66000]")
    assert (report.results[0].status, report.notes[0].kind) == ("refused", "out-of-memory")
    assert "max_rows" in report.notes[0].finding.declaration
    assert run(gram, "tall[n=66000]", limits={"max_rows": 5000}).results[0].excluded
    assert run(raising(MemoryError())).results[0].status == "error"


@pytest.mark.parametrize(("side", "status"), [(0, "error"), (5000, "refused")])
def test_a_slow_fit_on_long_data_is_a_hang_unless_it_holds_a_square_matrix(side, status):
    def slow(X, k):
        square = np.ones((side, side))
        time.sleep(60)
        return square

    X = np.random.default_rng(0).standard_normal((5000, 1))
    assert pcacheck.run(slow, X, timeout=3).results[0].status == status
