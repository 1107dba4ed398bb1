"""Tells whether a PCA implementation is right."""

from __future__ import annotations

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .api import run
    from .assertion import assert_pca
    from .cases.collect import load_case
    from .errors import InputError
    from .report.model import Report
    from .testing import parametrize

__all__ = ["InputError", "Report", "assert_pca", "load_case", "parametrize", "run"]

# Loaded on first use, so that `pcacheck --help` and the workers import no more than they need.
_HOMES = {
    "InputError": "errors",
    "Report": "report.model",
    "assert_pca": "assertion",
    "load_case": "cases.collect",
    "parametrize": "testing",
    "run": "api",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'pcacheck' has no attribute '{name}'")
    return getattr(importlib.import_module(f".{_HOMES[name]}", __name__), name)


def __dir__() -> list[str]:
    return __all__
