"""Shows one finding on scanpy alone: `python confirm.py NAME`. Exits with 1 while the fault exists."""

import sys
from typing import Any

import numpy as np
import scanpy
from dask.array import from_array
from scipy.sparse import csr_matrix

# Its axes are the diagonals, and its variances over n are 10/3 and 2/3.
STRETCHED = np.array([[1, -1], [-1, 1], [2, -2], [-2, 2], [1, 1], [-1, -1]])


def dask_variances(X: Any) -> Any:
    return scanpy.pp.pca(from_array(X, chunks=(3, -1)), 2, svd_solver="covariance_eigh", return_info=True)[3]


def integer_scores() -> bool:
    counts = (STRETCHED + 2).astype(np.uint8)
    expected, returned = (scanpy.pp.pca(X, 1, chunked=True, chunk_size=6)[:4, 0] for X in (counts * 1.0, counts))
    print(f"Scores of uint8 counts, with chunked=True: expected {expected.round(2)}, returned {returned}")
    return bool(np.allclose(returned, expected))


def integer_products() -> bool:
    counts = (100 * (STRETCHED + 2)).astype(np.int16)
    expected, returned = dask_variances(counts * 1.0), dask_variances(counts)
    print(f"Variances of int16 counts up to 400, in a dask array: expected {expected}, returned {returned}")
    return bool(np.allclose(returned, expected))


def offset() -> bool:
    returned = dask_variances((STRETCHED + 1e4).astype(np.float32))
    print(f"Variances of float32 data near 1e4, in a dask array: expected [3.333 0.667], returned {returned}")
    return bool(np.allclose(returned, [10 / 3, 2 / 3], rtol=1e-2))


def long_sum() -> bool:
    X = (np.random.RandomState(0).standard_normal((20000, 3)) + 12345.6).astype(np.float32)
    expected = np.linalg.eigvalsh(np.cov(X.T))[-1]
    returned = scanpy.pp.pca(X, 3, chunked=True, chunk_size=10000, return_info=True)[3][0]
    print(f"First variance of 20000 float32 rows near 12345.6: expected {expected:.3f}, returned {returned:.3f}")
    return bool(np.isclose(returned, expected, rtol=1e-2))


def duplicates() -> bool:
    plain = csr_matrix([[4.0, 1], [0, 2], [1, 0], [7, 1]])
    halves = csr_matrix((plain.data.repeat(2) / 2, plain.indices.repeat(2), 2 * plain.indptr))
    expected, returned = (scanpy.pp.pca(X, 1, return_info=True)[2][0] for X in (halves.toarray(), halves))
    print(f"First ratio, with each entry stored as two halves: expected {expected:.4f}, returned {returned:.4f}")
    return bool(np.isclose(returned, expected))


FINDINGS = {
    "integer-scores": integer_scores,
    "integer-products": integer_products,
    "offset": offset,
    "long-sum": long_sum,
    "duplicates": duplicates,
}

if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1] not in FINDINGS:
        print("usage: confirm.py", "|".join(FINDINGS), file=sys.stderr)
        sys.exit(2)
    sys.exit(0 if FINDINGS[sys.argv[1]]() else 1)
