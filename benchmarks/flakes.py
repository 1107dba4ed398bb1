"""Gates solvers with defects twenty times, under other BLAS kernels, thread counts and numbers of jobs."""

from __future__ import annotations

import itertools
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

BASELINE = Path(__file__).parent.parent / "reports/baseline.yaml"
SOLVERS = ("sklearn-auto", "power-deflation", "scipy-svds-propack", "newton-closed-form[start=ones]")
KERNELS = ("Prescott", "Nehalem", "Sandybridge", "Haswell", "")  # the last leaves the choice to OpenBLAS


def main(solvers: list[str]) -> int:
    red, answers = 0, set()
    for kernel, threads, jobs in itertools.product(KERNELS, "12", "13"):
        env = {"OPENBLAS_NUM_THREADS": threads} | ({"OPENBLAS_CORETYPE": kernel} if kernel else {})
        with tempfile.TemporaryDirectory() as out:
            command = [sys.executable, "-m", "pcacheck", "run", "--baseline", BASELINE, "--jobs", jobs, "--out", out]
            command += [f"--solver={solver}" for solver in solvers]
            done = subprocess.run(list(map(str, command)), env=os.environ | env, capture_output=True, text=True)
            results = json.loads(Path(out, "report.json").read_text())["results"]
        answers.add(json.dumps([result.get("variances") for result in results]))
        red += done.returncode != 0
        print(f"kernel {kernel or 'default'}, threads {threads}, jobs {jobs}: exit {done.returncode}", flush=True)
        print(done.stdout + done.stderr if done.returncode else "", end="")
    print(f"{red} red runs; {len(answers)} different sets of returned variances")
    return int(bool(red))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or list(SOLVERS)))
