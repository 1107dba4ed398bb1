"""Shows one finding on mlpack alone: `python confirm.py NAME`. Exits with 1 while the fault exists."""

import sys

import mlpack
import numpy as np


def overwrite() -> bool:
    X = np.random.RandomState(0).standard_normal((64, 6))
    before = X.copy()
    mlpack.pca(input_=X, new_dimensionality=2)
    print(f"Start of the caller's array after the call: expected {before[0, :3].round(3)}, found {X[0, :3].round(3)}")
    return bool(np.array_equal(X, before))


def freed() -> bool:
    X = np.random.RandomState(0).standard_normal((40, 6))
    scores = mlpack.pca(input_=X, new_dimensionality=6)["output"]
    before = scores.copy()
    del X
    unrelated = [np.ones((40, 6)) for _ in range(10)]
    print(
        f"First score, after {len(unrelated)} calls of np.ones: expected {before[0, 0]:.4f}, found {scores[0, 0]:.4f}"
    )
    return bool(np.array_equal(scores, before))


FINDINGS = {"overwrite": overwrite, "freed": freed}

if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1] not in FINDINGS:
        print("usage: confirm.py", "|".join(FINDINGS), file=sys.stderr)
        sys.exit(2)
    sys.exit(0 if FINDINGS[sys.argv[1]]() else 1)
