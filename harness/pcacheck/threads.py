"""Keeps the harness's own linear algebra to one thread: idle BLAS threads spin, and take the cores from the solvers."""

from __future__ import annotations

import functools
import sys
from contextlib import AbstractContextManager

from threadpoolctl import ThreadpoolController


def one_thread() -> AbstractContextManager[object]:
    """For the libraries that are loaded by now. SciPy brings a BLAS of its own."""
    return _controller("scipy.linalg" in sys.modules).limit(limits=1)  # type: ignore[no-any-return]


@functools.cache
def _controller(with_scipy: bool) -> ThreadpoolController:
    return ThreadpoolController()
