"""Real processes that misbehave, and the ways in which a solver can be named."""

import json
import os
import signal
import subprocess
import sys
import time

import numpy as np
import pcacheck
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from pcacheck.solvers import protocol, worker
from sklearn.decomposition import PCA
from sound import plain_svd

SOLVER = """
import ctypes, os, subprocess, sys, time
import numpy as np

def fit(X, k):
    if k == 2:
        {trouble}
    return {{"variances": np.linalg.eigvalsh(np.cov(X.T))[::-1][:k]}}
"""

ADAPTER = """
import base64, json, os, sys, time
import numpy as np

for line in sys.stdin:
    request = json.loads(line)
    reply = {{"id": request["id"], "protocol": 1}}
    if request["op"] == "fit":
        X = np.frombuffer(base64.b64decode(request["X"]["data"])).reshape(request["X"]["shape"])
        reply["outputs"] = {{"variances": np.linalg.eigvalsh(np.cov(X.T))[::-1][: request["k"]].tolist()}}
        if request["k"] == 2:
            print("last words", file=sys.stderr, flush=True)
            {trouble}
    print(json.dumps(reply), flush=True)
"""


def verdicts(report):
    return [(result.status, *(finding.kind for finding in result.defects)) for result in report.results]


def alive(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout
    return bool(state.strip()) and "Z" not in state


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.parametrize(
    ("trouble", "expected"),
    [
        ("raise KeyError('x')", ("error", "crash")),
        ("sys.exit(0)", ("error", "crash")),
        ("os._exit(0)", ("error", "crash")),
        ("ctypes.string_at(0)", ("error", "crash")),
        ("time.sleep(600)", ("error", "timeout")),
        ("input()", ("error", "crash")),
        ("return {'variances': [[1], [1, 2]]}", ("error", "crash")),
        ("print('{\"id\": 3}' * 10**5); os.write(1, b'\\xff\\n' * 10**5); os.write(2, b'x' * 10**6)", ("pass",)),
    ],
)
def test_trouble_in_python_costs_one_result(write, trouble, expected):
    write("my.py", SOLVER.format(trouble=trouble))
    assert verdicts(pcacheck.run("my.py:fit", "iris", timeout=3)) == [("pass",), expected, ("pass",)]


@pytest.mark.parametrize(
    ("trouble", "kind"),
    [
        ("print('hello')", "crash"),
        ("while True: sys.stdout.write('x' * 10**6)", "crash"),
        ("reply['id'] += 1", "crash"),
        ("reply['outputs'] = 3", "crash"),
        ("reply = []", "crash"),
        ("os.abort()", "crash"),
        ("time.sleep(600)", "timeout"),
    ],
)
def test_trouble_in_a_command_costs_one_result_and_keeps_its_stderr(write, trouble, kind):
    write("adapter.py", ADAPTER.format(trouble=trouble))
    write("s.yaml", json.dumps({"solvers": [{"id": "mine", "command": [sys.executable, "adapter.py"]}]}))
    report = pcacheck.run("s.yaml", "iris", timeout=3)
    assert verdicts(report) == [("pass",), ("error", kind), ("pass",)]
    assert "last words" in report.results[1].defects[0].detail


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_no_worker_outlives_an_interrupted_run(write, here, how):
    hang = "child = subprocess.Popen(['sleep', '600']); "
    hang += "open('pids', 'w').write(f'{os.getpid()} {child.pid}'); time.sleep(600)"
    write("my.py", SOLVER.format(trouble=hang))
    earlier = write("pcacheck-report/report.md", "<!-- Written by pcacheck --> earlier")
    run = subprocess.Popen(
        [sys.executable, "-m", "pcacheck", "run", "--solver", "my.py:fit", "--case", "iris"], stderr=subprocess.PIPE
    )
    eventually(lambda: (here / "pids").exists() and (here / "pids").read_text())
    run.send_signal(how)
    assert b"Traceback" not in run.communicate(timeout=60)[1]
    assert run.returncode not in (0, 1)
    eventually(lambda: not any(map(alive, (here / "pids").read_text().split())))
    assert earlier.read_text().endswith("earlier")


def test_lambdas_closures_and_instances_reach_a_worker():
    def closure(X, k):
        assert os.getpid() != parent
        return plain_svd(X, k)

    parent = os.getpid()
    report = pcacheck.run([lambda X, k: plain_svd(X, k), lambda X, k: PCA(k).fit(X), closure, PCA(whiten=True)], "iris")
    assert [solver.id for solver in report.solvers] == ["lambda", "lambda-2", "closure", "PCA"]
    assert {result.checks["decomposition"] <= 1 for result in report.results} == {True}


def test_a_file_in_a_package_may_use_relative_imports(write):
    write("lib/__init__.py", "")
    write("lib/core.py", SOLVER.format(trouble="pass"))
    write("lib/adapter.py", "from .core import fit")
    assert pcacheck.run(["lib/adapter.py:fit", "lib.core:fit"], "iris").ok


def test_options_reach_the_solver_and_several_values_are_compared(cli, write, here):
    write(
        "my.py",
        "import numpy as np\ndef fit(X, k, ddof=1): "
        "return {'variances': np.linalg.eigvalsh(np.cov(X.T, ddof=ddof))[::-1][:k]}",
    )
    printed = cli(
        "run", "--solver", "my.py:fit", "--case", "iris", "--option", "ddof=1", "--option", "ddof=0", status=1
    ).stdout
    assert "my.py:fit[ddof=0] returns wrong variances" in printed
    assert "Not checked: axes, ratios, scores" in printed
    assert "depends on its options" in (here / "pcacheck-report/report.md").read_text()


@pytest.mark.parametrize(
    ("source", "solver", "message"),
    [
        ("", "sklern-full", "Did you mean 'sklearn-full'"),
        ("", "absent.py:fit", "no file"),
        ("", "my.py", "my.py:fit"),
        ("def pca(X, k): pass", "my.py:fit", "It has: pca"),
        ("import absent_library", "my.py:fit", "absent_library"),
        ("def fit(X): pass", "my.py:fit", "two arguments"),
        ("def fit(X, k): return X, k", "my.py:fit", "Return a dict"),
        ("def fit(X, k): return {'explained_variance': [1]}", "my.py:fit", "Did you mean 'variances'"),
        ("solvers: [{id: a, command: 'touch made; true'}]", "s.yaml", "no shell"),
        ("solvers: [{id: a, python: 'my.py:fit', acuracy: svd}]", "s.yaml", "s.yaml:1: unknown key 'acuracy'"),
        ("solvers: [{id: a, extends: numpy-svd, options: {x: 1}}]", "s.yaml", "no option 'x'"),
    ],
)
def test_a_solver_that_cannot_be_used_is_an_input_error(write, here, source, solver, message):
    write("s.yaml" if solver == "s.yaml" else "my.py", source)
    with pytest.raises(pcacheck.InputError, match=message):
        pcacheck.run(solver, "iris")
    assert not (here / "made").exists()


def test_a_shipped_adapter_that_is_not_installed_says_how_to_get_it(cli, here):
    env = {"PCACHECK_TOOLCHAINS": str(here / "none")}
    assert "--install linfa" in cli("run", "--solver", "linfa", "--case", "iris", status=2, env=env).stderr


def test_an_entry_point_registers_a_solver(cli, write, here):
    write("site/theirs.py", SOLVER.format(trouble="pass"))
    write("site/theirs-1.0.dist-info/METADATA", "Name: theirs\nVersion: 1.0\n")
    write("site/theirs-1.0.dist-info/entry_points.txt", "[pcacheck.solvers]\ntheirs = theirs:fit\n")
    env = {"PYTHONPATH": str(here / "site"), "PCACHECK_TOOLCHAINS": str(here / "none")}
    cli("run", "--solver", "theirs", "--case", "iris", env=env)
    available, _, missing = cli("solvers", env=env).stdout.partition("Not installed")
    assert "theirs" in available
    assert "pcacheck solvers --install faiss" in missing


def test_init_writes_a_working_adapter_and_overwrites_nothing(cli):
    cli("init")
    cli("run", "--solver", "pcacheck-adapter/solver.yaml", "--tag", "ties")
    assert "exists already" in cli("init", "python", status=2).stderr


@settings(max_examples=60)
@given(
    arrays(st.sampled_from(worker.DTYPES), array_shapes(min_dims=2, max_dims=2)), st.sampled_from(["C", "F", "strided"])
)
def test_arrays_cross_bit_for_bit(values, layout):
    sent = worker.LAYOUTS[layout](worker.decode(json.loads(json.dumps(worker.encode(values)))))
    back = protocol.parse_reply(
        json.loads(json.dumps({"outputs": worker.encode_outputs({"scores": sent})})), "fit"
    ).outputs["scores"]
    assert (back.dtype, back.shape, back.tobytes()) == (values.dtype, values.shape, values.tobytes())


def test_plain_lists_carry_nan_and_infinity():
    reply = protocol.parse_reply({"outputs": {"variances": ["NaN", None, "-Infinity", 0.1]}}, "fit")
    np.testing.assert_array_equal(reply.outputs["variances"], [np.nan, np.nan, -np.inf, 0.1])


WORDS = st.sampled_from(
    ["outputs", "error", "variances", "dtype", "shape", "data", "float64", "accuracy", "warnings", "AAAA"]
)
JSON = st.recursive(
    st.none() | st.integers() | st.floats() | WORDS,
    lambda inner: st.lists(inner) | st.dictionaries(WORDS, inner),
    max_leaves=12,
)


@settings(max_examples=300)
@given(st.dictionaries(WORDS, JSON) | st.fixed_dictionaries({"outputs": st.fixed_dictionaries({"variances": JSON})}))
def test_any_reply_is_arrays_or_a_named_failure(message):
    try:
        reply = protocol.parse_reply(message, "fit")
    except (protocol.SolverFailedError, protocol.UnknownOutputError) as error:
        assert str(error) or message["error"] == ""
    else:
        assert all(values.dtype.kind in "biufc" for values in reply.outputs.values())
