"""Shows one finding on mlpack alone: `python confirm.py NAME`. Exits with 1 while the fault exists."""

import sys

import mlpack
import numpy as np


def overwrite() -> bool:
    X = np.random.RandomState(0).standard_normal((64, 6))
    before = X.copy()
    mlpack.pca(input_=X, new_dimensionality=2)
    print(f"Start of the caller's array after the call: expected {before[0, :3]}, returned {X[0, :3]}")
    return bool(np.array_equal(X, before))


FINDINGS = {"overwrite": overwrite}

if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1] not in FINDINGS:
        print("usage: confirm.py", "|".join(FINDINGS), file=sys.stderr)
        sys.exit(2)
    sys.exit(0 if FINDINGS[sys.argv[1]]() else 1)
