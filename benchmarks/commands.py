"""Times every command and interface as a user calls it: a new process, in an empty folder, with an empty cache."""

from __future__ import annotations

import contextlib
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import psutil

SOLVER = """
import numpy as np

def fit(X, k):
    X = X.astype(float)
    mean = X.mean(axis=0)
    _, s, Vt = np.linalg.svd(X - mean, full_matrices=False)
    variances = s**2 / (len(X) - 1)
    return {"components": Vt[:k], "variances": variances[:k], "ratios": variances[:k] / variances.sum(), "mean": mean}
"""
FILES = {
    "my.py": SOLVER,
    "test_my.py": "import pcacheck\n@pcacheck.parametrize('my.py:fit')\ndef test_pca(check): check()",
    "api.py": "import pcacheck, my; assert pcacheck.run(my.fit).ok",
    "one.py": "import pcacheck, my, numpy as np; X = np.load('small.npy'); pcacheck.assert_pca(X, **my.fit(X, 2))",
    "mistake.yaml": "cases: [{id: a, rowz: [[1], [2]]}]",
    "order.yaml": "cases: [{id: a, k: 1, generator: {name: spectrum, n: 200, p: 8, orthogonal_to: ones,"
    " deviations: [1.2, 1, 0.3, 0.2, 0.1, 0.05, 0.02, 0.01]}}]",
    "offset.yaml": "cases: [{id: a, k: 2, shift: 1e4, dtype: float32, generator: {name: spectrum, n: 1000, p: 5}}]",
    **{
        f"{count}.yaml": f"cases: [{{id: a, generator: {{name: noise, n: 50, p: 6, seed: {list(range(count))}}}}}]"
        for count in (100, 1000)
    },
    **{
        f"solvers-{count}.yaml": f"solvers: {[{'id': f's{at}', 'python': 'my.py:fit'} for at in range(count)]}"
        for count in (2, 20)
    },
}
COMMANDS = [
    "pytest -q -p no:cacheprovider --pyargs sklearn.decomposition.tests.test_pca",
    "pcacheck run --solver my.py:fit --out mine",
    "pcacheck baseline mine/report.json --out known.yaml",
    "pcacheck run --solver my.py:fit --baseline known.yaml --out gated",
    "pytest -q test_my.py",
    "api.py",
    "one.py",
    "pcacheck run --exit-zero",
    "pcacheck show sklearn-auto/centred-after-multiplying",
    "pcacheck baseline pcacheck-report/report.json --out all.yaml",
    "pcacheck diff pcacheck-report/report.json pcacheck-report/report.json",
    "pcacheck --help",
    "pcacheck explain sign-flip",
    "pcacheck run mistake.yaml",
    "pcacheck cases",
    "pcacheck solvers",
    "pcacheck init",
    *(f"pcacheck run {count}.yaml --solver my.py:fit --out scaling" for count in (100, 1000)),
    *(f"pcacheck run --solver solvers-{count}.yaml --out scaling" for count in (2, 20)),
    *(f"pcacheck reference {name}" for name in ("small.csv", "large.csv", "large.npy")),
    *(f"pcacheck run {name}.csv --solver my.py:fit --out data" for name in ("small", "large")),
    "pcacheck run order.yaml --solver power-deflation --out order --exit-zero",
    "pcacheck repro order/report.json",
    "pcacheck run offset.yaml --solver sklearn-auto --out offset --exit-zero",
    "pcacheck repro offset/report.json",
]


def measure(command: str) -> tuple[float, float, int]:
    """Seconds, the peak megabytes of the process and its workers together, and the exit status."""
    words = command.split()
    with tempfile.TemporaryDirectory() as cache:
        start, peak = time.perf_counter(), 0
        process = psutil.Popen(
            [sys.executable, *["-m"] * (not words[0].endswith(".py")), *words],
            env=os.environ | {"PCACHECK_CACHE_DIR": cache},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        while True:
            with contextlib.suppress(psutil.TimeoutExpired):
                status = process.wait(0.25)
                return time.perf_counter() - start, peak / 1e6, int(status)
            with contextlib.suppress(psutil.NoSuchProcess):
                peak = max(peak, sum(each.memory_info().rss for each in [process, *process.children(recursive=True)]))


def main() -> None:
    for name, text in FILES.items():
        Path(name).write_text(text)
    for name, (n, p) in {"small": (150, 4), "large": (100_000, 20)}.items():
        data = np.random.default_rng(n).standard_normal((n, p)) * np.arange(1, p + 1)
        np.save(f"{name}.npy", data)
        np.savetxt(f"{name}.csv", data, delimiter=",", fmt="%.8g")
    for command in COMMANDS:
        seconds, megabytes, status = measure(command)
        print(f"{seconds:6.2f} s {megabytes:5.0f} MB  exit {status}  {command}", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        main()
