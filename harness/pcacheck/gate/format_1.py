"""Baselines of format 1, which knew checks but not their claims, and recorded neither terms nor data."""

from __future__ import annotations

from collections import defaultdict
from typing import Any

from pydantic import Field

from ..cases.collect import suite
from ..checks import CHECKS
from ..documents import Document, Strict
from ..report.format_1 import ALWAYS_LISTED

UNKNOWN_DATA = "unknown"
_OUTPUT_CLAIMS = {"components": "decomposition.axes", "variances": "decomposition.variances"}


class _Coverage(Strict):
    suite: int = Field(ge=1)
    whole_suite: bool = False
    cases: list[str] = []
    checks: list[str] = []
    refused: list[str] = []
    skipped: dict[str, list[str]] = {}


class _Known(Strict):
    id: str
    solver: str
    title: str | None = None
    reason: str | None = None
    link: str | None = None
    results: dict[str, dict[str, Any]]


class _Baseline(Strict):
    format: Any
    problems: list[_Known] = []
    borderline: dict[str, dict[str, dict[str, Any]]] = {}
    coverage: dict[str, _Coverage] = {}


def from_format_1(document: Document, data: dict[str, Any]) -> dict[str, Any]:
    old = document.parse(_Baseline, data)
    noisy = defaultdict[str, list[str]](list)
    for known in old.problems:
        noisy[known.solver] += [id for id, levels in known.results.items() if levels.get("decomposition") == "any"]
    problems = [
        known.model_dump() | {"results": {id: _levels(levels) for id, levels in known.results.items()}}
        for known in old.problems
    ]
    coverage = {
        solver: _coverage(old.coverage.get(solver, _Coverage(suite=1)))
        | {"borderline": old.borderline.get(solver, {}), "unsteady": noisy[solver]}
        | {"unsteady_endings": ["answer", "refusal", "exception"] if noisy[solver] else []}
        for solver in [*old.coverage, *old.borderline, *noisy]
    }
    return {"problems": problems, "coverage": coverage}


def _levels(levels: dict[str, Any]) -> dict[str, Any]:
    """`any` also stood for a call without an answer. Only for the fit itself may that have been a hang or a death."""
    meanings = {"execution": ["exception", "hang", "death"], "decomposition": ["any"]}
    return {
        name: meanings.get(name, ["any", "exception"]) if level == "any" else level for name, level in levels.items()
    }


def _coverage(old: _Coverage) -> dict[str, Any]:
    built_in = [entry.recipe.id for entry in suite() if entry.recipe.since <= old.suite] if old.whole_suite else []
    lacking: dict[str, set[str]] = {id: set() for id in built_in + old.cases}
    for check, ids in old.skipped.items():
        for id in ids:
            lacking.setdefault(id, set()).add(check)
    groups = defaultdict[tuple[str, ...], list[str]](list)
    for id, skipped in (lacking | {id: set(old.checks) for id in old.refused}).items():
        kept = [name for name in old.checks if name not in skipped and name not in ALWAYS_LISTED]
        groups[tuple(_OUTPUT_CLAIMS.get(name, name) for name in kept)].append(id)
    behaviours = {id for id, check in CHECKS.items() if check.behaviour}
    judged = [
        {
            "claims": [name for name in claims if name not in behaviours],
            "with_behaviours": [name for name in claims if name in behaviours],
            "results": ids,
        }
        for claims, ids in groups.items()
    ]
    return {"suite": old.suite, "data": dict.fromkeys(old.cases, UNKNOWN_DATA), "judged": judged}
