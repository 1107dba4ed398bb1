"""Input past these limits is refused before anything is allocated. docs/cases.md lists them."""

from __future__ import annotations

from .errors import InputError

MATRIX_CELLS = 100_000_000
MATRIX_SHORT_SIDE = 2_000
MATRIX_COLUMNS = 200_000
WIDE_CELLS = 10_000_000
DATA_FILE_BYTES = 2 * 2**30
REPORT_BYTES = 2**30
YAML_BYTES = 4 * 2**20
YAML_DEPTH = 32
YAML_NODES = 2_000_000
SWEEP_CASES = 10_000
DIGITS = 1_000


def check_shape(n: int, p: int) -> None:
    if n * p > MATRIX_CELLS:
        raise InputError(f"a {n} x {p} matrix is past the limit of {MATRIX_CELLS:,} cells. Use a sample of its rows.")
    if min(n, p) > MATRIX_SHORT_SIDE or p > MATRIX_COLUMNS or (p > n and n * p > WIDE_CELLS):
        raise InputError(
            f"a {n} x {p} matrix is past the limit: the shorter side may be {MATRIX_SHORT_SIDE:,}, and wide data may "
            f"have {MATRIX_COLUMNS:,} columns and {WIDE_CELLS:,} cells. Use fewer columns."
        )
