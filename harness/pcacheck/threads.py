"""Keeps the harness's own linear algebra to one thread: idle BLAS threads spin, and take the cores from the solvers."""

from __future__ import annotations

import functools
import importlib
import sys
from contextlib import AbstractContextManager

from threadpoolctl import ThreadpoolController


def one_thread(*, needs_scipy: bool = False) -> AbstractContextManager[object]:
    """For the libraries that are loaded by now. SciPy brings a BLAS of its own, and is slow to load."""
    if needs_scipy:
        importlib.import_module("scipy.linalg")
    return _controller("scipy.linalg" in sys.modules).limit(limits=1)  # type: ignore[no-any-return]


@functools.cache
def _controller(with_scipy: bool) -> ThreadpoolController:
    return ThreadpoolController()
