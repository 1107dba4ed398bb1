"""Numbers as a script writes them, and the file for an input that is too large for that."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import numpy as np

from ..cases.matrix import Matrix, is_sparse
from ..model.truth import Floats
from ..text import shortest

INPUT_FILES = _DENSE_FILE, _SPARSE_FILE = "input.npy", "input.npz"


def input_file(X: Matrix) -> str:
    return _SPARSE_FILE if is_sparse(X) else _DENSE_FILE


def save_input(X: Matrix, folder: Path) -> None:
    if is_sparse(X):
        from scipy import sparse

        sparse.save_npz(folder / _SPARSE_FILE, X)
    else:
        np.save(folder / _DENSE_FILE, X)


def literal(values: Any) -> str:
    if isinstance(values, np.ndarray | np.generic):
        return literal(values.tolist())
    if isinstance(values, list | tuple):
        parts = list(map(literal, values))
        long = sum(map(len, parts)) > 80 and isinstance(values[0], list)
        return "[\n" + "".join(f"    {part},\n" for part in parts) + "]" if long else f"[{', '.join(parts)}]"
    text = shortest(values).replace("inf", "np.inf")
    return text if isinstance(values, int) or not text.lstrip("-").isdecimal() or len(text) < 15 else f"{text}.0"


def stated_tolerance(tolerance: Floats | float) -> list[float]:
    """Rounded up to two digits, and one number where all are about alike."""
    each = np.atleast_1d(tolerance)
    each = each[[each.argmax()]] if each.max() <= 1.5 * each.min() else each
    return [float(f"{1.05 * value:.2g}") for value in each.tolist()]
