"""The plain route: mpmath's own symmetric solver. Slow, and independent of the fast one."""

from __future__ import annotations

from typing import Any

import numpy as np

from .fixed import DIGIT_BITS, Fixed
from .moments import Progress


def eigenpairs(matrix: Fixed, places: int, progress: Progress) -> tuple[Fixed, Fixed]:
    import mpmath

    progress("mpmath's eigsy", 0.0)
    context = mpmath.MPContext()  # leaves the caller's precision alone
    context.prec = DIGIT_BITS * (places + 1)
    values, vectors = context.eigsy(context.matrix(matrix.integers().tolist()))

    def fixed(numbers: Any, exponent: int) -> Fixed:
        whole = [[int(context.nint(context.ldexp(x, DIGIT_BITS * exponent))) for x in row] for row in numbers.tolist()]
        return Fixed.from_integers(np.array(whole, dtype=object), -places)

    return fixed(values, places + matrix.low)[:, 0], fixed(vectors, places)
