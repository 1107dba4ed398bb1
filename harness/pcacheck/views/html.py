"""report.html: one file that needs nothing else."""

from __future__ import annotations

import base64
import hashlib
from pathlib import Path
from typing import Any

import jinja2

from ..model.catalog import page
from ..model.records import Result
from ..report.model import SIGNATURE, Report
from ..text import numbers, printable
from . import detail, digest, drawings, markdown

_TEMPLATES = Path(__file__).with_name("templates")


def render(report: Report, folder: str) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    script = (_TEMPLATES / "grid.js").read_text(encoding="utf-8")
    return printable(
        environment.get_template("report.html").render(
            report=report,
            folder=folder,
            signature=SIGNATURE,
            script=script,
            script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
            grid=_grid(report),
            digest=digest,
            detail=detail,
            drawings=drawings,
            markdown=markdown,
            page=page,
            numbers=numbers,
        )
    )


def _grid(report: Report) -> dict[str, Any]:
    """The script builds the grid from this. Sentences that repeat are stored once."""
    sentences: dict[str, int] = {}

    def cell(result: Result | None) -> list[Any] | None:
        if result is None:
            return None
        lines = [f"{each.kind} ({each.cause or each.severity}): {each.message}" for each in result.findings]
        lines += [result.reason] if result.reason else [f"Against scikit-learn: {digest.peer_sentence(result.peer)}"]
        return [result.status, result.digits, *(sentences.setdefault(line, len(sentences)) for line in lines)]

    rows = []
    for id, result in {result.id: result for result in report.results}.items():
        case = report.case[result.case]
        about = f"{case.shape[0]} x {case.shape[1]}, {case.dtype}. {case.about}"
        about += f" True variances: {numbers(case.variances[: result.k])}."
        cells = [cell(results.get(id)) for results in report.by_solver.values()]
        rows.append({"id": id, "tags": " ".join(case.recipe.get("tags", ())), "about": about, "cells": cells})
    return {"solvers": list(report.by_solver), "rows": rows, "sentences": list(sentences)}
