"""Times every command and interface as a user calls it: a new process, in an empty folder, with an empty cache.

Name parts to run only those: commands, own_data.
"""

from __future__ import annotations

import contextlib
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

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
    "timed.py": """
import my, time

def fit(X, k):
    start = time.perf_counter()
    try:
        return my.fit(X, k)
    finally:
        with open("inside.txt", "a") as log:
            print(time.perf_counter() - start, file=log)
""",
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
    "pcacheck run --solver my.py:fit --skip-tag sizes --out smaller",
    "pytest -q test_my.py",
    "api.py",
    "one.py",
    "pcacheck run --exit-zero --jobs 1",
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
    "pcacheck limits --solver my.py:fit --out limits",
]


def measure(command: str) -> tuple[float, float, float, int]:
    """Seconds; the peak megabytes of all its processes together, and of the first alone; and the exit status."""
    words = command.split()
    with tempfile.TemporaryDirectory() as cache:
        start, peak, own = time.perf_counter(), 0, 0
        process = psutil.Popen(
            [sys.executable, *["-m"] * (not words[0].endswith(".py")), *words],
            env=os.environ | {"PCACHECK_CACHE_DIR": cache},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        while True:
            with contextlib.suppress(psutil.TimeoutExpired):
                status = process.wait(0.25)
                return time.perf_counter() - start, peak / 1e6, own / 1e6, int(status)
            with contextlib.suppress(psutil.NoSuchProcess):
                sizes = [each.memory_info().rss for each in [process, *process.children(recursive=True)]]
                peak, own = max(peak, sum(sizes)), max(own, sizes[0])


def columns_of_rising_spread(n: int, p: int) -> Any:
    return np.random.default_rng(n).standard_normal((n, p)) * np.arange(1, p + 1)


def commands() -> None:
    for name, shape in {"small": (150, 4), "large": (100_000, 20)}.items():
        np.save(f"{name}.npy", data := columns_of_rising_spread(*shape))
        np.savetxt(f"{name}.csv", data, delimiter=",", fmt="%.8g")
    for command in COMMANDS:
        seconds, megabytes, _, status = measure(command)
        print(f"{seconds:6.2f} s {megabytes:5.0f} MB  exit {status}  {command}", flush=True)


def own_data() -> None:
    for n, p in ((100_000, 50), (1_000_000, 50), (3000, 1000), (5000, 2500)):
        np.save("own.npy", columns_of_rising_spread(n, p))
        seconds, _, megabytes, status = measure("pcacheck run own.npy --solver timed.py:fit --out own")
        inside = np.loadtxt("inside.txt", ndmin=1)
        Path("inside.txt").unlink()
        print(
            f"{n} x {p}, {8e-6 * n * p:.0f} MB: {seconds:.1f} s, of which {inside.sum():.1f} s in {len(inside)} fits; "
            f"{megabytes:.0f} MB in pcacheck's own process; exit {status}",
            flush=True,
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for name, text in FILES.items():
            Path(name).write_text(text)
        parts = {part.__name__: part for part in (commands, own_data)}
        for name in sys.argv[1:] or parts:
            parts[name]()
