"""Large inputs that a script makes in a line or two, with the same values in every language."""

from __future__ import annotations

import importlib
from typing import Any, NamedTuple

import numpy as np

# Whole-number expressions in the row i and the column j. Each remainder has its own parentheses, since R binds that
# operator more tightly than a product. All products stay below 2^53, so a language that has only doubles is exact too.
_SCRAMBLED = "((((i * 7919 + j * 6007 + 1) % 99991) * (i + j * 31 + 7)) % 99991)"
_DIGIT = f"({_SCRAMBLED} % 10)"
CELLS = (
    f"{_DIGIT} * (1 + (j % 7))",  # unequal columns
    f"{_DIGIT} + i",  # a mean that drifts, so that every row counts
    f"{_DIGIT} + (i % 3) * (j % 5) * 10",  # one component far above the others
    _DIGIT,  # close variances
    f"({_DIGIT} % 2)",
)


class Pattern(NamedTuple):
    cell: str
    n: int
    p: int
    each: int = 0  # for a sparse matrix, the entries that are drawn for each row

    def source(self) -> list[str]:
        """Python that sets X. It needs `np`, and `sparse` from SciPy."""
        if not self.each:
            return [f"i, j = np.indices(({self.n}, {self.p}), dtype=np.int64)", f"X = ({self.cell}).astype(float)"]
        columns = f"{_SCRAMBLED} * {self.p} // 99991"
        return [
            f"i, j = np.indices(({self.n}, {self.each}), dtype=np.int64).reshape(2, -1)",
            f"X = sparse.csr_matrix((1.0 + {self.cell}, (i, {columns})), shape=({self.n}, {self.p}))",
        ]

    def matrix(self) -> Any:
        """Runs the very lines that a script shows. They hold nothing but the constants above and whole numbers."""
        names = {"np": np, "sparse": importlib.import_module("scipy.sparse") if self.each else None}
        exec("\n".join(self.source()), names)
        return names["X"]
