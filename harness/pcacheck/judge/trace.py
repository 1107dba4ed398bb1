"""What the runner recorded for one solver, case and k."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from ..solvers.declaration import Conventions
from ..solvers.protocol import Array, Reply
from .truth import Truth


@dataclass(frozen=True, eq=False)
class Fit:
    truth: Truth
    k: int
    reply: Reply
    exams: dict[object, Any] = field(default_factory=dict)  # the judge's own, for a control that it reads often


@dataclass(frozen=True, eq=False)
class Trace:
    fit: Fit
    conventions: Conventions
    peer: Reply | None = None
    probes: dict[str, Reply] = field(default_factory=dict)  # further operations on the same data, by name
    held_out: Array | None = None
    fractions: dict[float, Reply] = field(default_factory=dict)
    seeded: bool = False
    # Fits on changed data, by name. Most are never needed, so the runner makes each when it is first read.
    experiment: Callable[[str], Fit | None] = lambda name: None
