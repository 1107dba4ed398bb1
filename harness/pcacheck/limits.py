"""Input past these limits is refused before anything is allocated. docs/cases.md lists them."""

from __future__ import annotations

from .errors import InputError

MATRIX_CELLS = 200_000_000  # 1.6 GB of float64
MATRIX_SHORT_SIDE = 10_000  # the reference for dense data takes time in proportion to its square
MATRIX_COLUMNS = 2_000_000
SPARSE_ENTRIES = 200_000_000
SPARSE_ROWS = 20_000_000  # an empty row costs memory too
SPARSE_K = 500  # of sparse data only the leading components are found, and each is a dense vector
LEADING_K = 50  # the default where only leading components are found: what single-cell analyses usually keep
DENSIFIED_CELLS = 4_000_000  # sparse data up to this size is made dense, so that every solver and check can take it
EXACT_SHORT_SIDE, EXACT_CELLS = 2_000, 100_000_000  # for 50 digits, which take minutes at these sizes
DATA_FILE_BYTES = 4 * 2**30  # the largest dense matrix as text, at 20 characters a cell
REPORT_BYTES = 2**30
YAML_BYTES = 4 * 2**20
YAML_DEPTH = 32
YAML_NODES = 2_000_000
SWEEP_CASES = 10_000
DIGITS = 1_000


def check_shape(n: int, p: int, entries: int | None = None) -> None:
    """`entries` is the number of stored entries of a sparse matrix, and None for a dense one."""
    fewer_rows, fewer_columns = "Use a sample of its rows.", "Use fewer columns."
    if entries is None:
        bounds = [
            (n * p, MATRIX_CELLS, "cells", fewer_rows),
            (min(n, p), MATRIX_SHORT_SIDE, "for the shorter side", fewer_columns),
        ]
    else:
        bounds = [(entries, SPARSE_ENTRIES, "stored entries", fewer_rows), (n, SPARSE_ROWS, "rows", fewer_rows)]
    for size, limit, what, remedy in [*bounds, (p, MATRIX_COLUMNS, "columns", fewer_columns)]:
        if size > limit:
            raise InputError(f"a {n} x {p} matrix is past the limit of {limit:,} {what}. {remedy}")
