"""Annotations and a step summary for GitHub Actions."""

from __future__ import annotations

import os
import re
from pathlib import Path

from ..files import writing
from ..report.model import Report
from ..text import one_line
from . import digest, markdown
from .folder import shareable

# GitHub shows ten annotations of each level for a step, and drops a step summary over 1 MiB.
_ANNOTATIONS = 10
_SUMMARY_BYTES = 900_000


def harmless(line: str) -> str:
    """A log line that the runner will not take for a command."""
    return re.sub(r"^(\s*):(?=:)|#(?=#\[)", lambda match: f"{match[0]} ", line)


def annotation_lines(report: Report) -> list[str]:
    if report.gate is None:
        items = [("error", each.title, f"{each.example}: {each.finding.message}") for each in report.problems]
    else:
        items = [
            (
                "error" if report.gate.fails(changes[0]) else "notice",
                f"{label}: {title}",
                digest.extent_of(changes) or title,
            )
            for (label, title), changes in digest.grouped_changes(report).items()
        ]
    lines = []
    for level in ("error", "notice"):
        own = [item for item in items if item[0] == level]
        if len(own) > _ANNOTATIONS:
            own[_ANNOTATIONS - 1 :] = [
                (level, "pcacheck", f"{len(own) - _ANNOTATIONS + 1} more are in the step summary.")
            ]
        for _, title, message in own:
            name = _data(title, 250).replace(":", "%3A").replace(",", "%2C")
            lines.append(f"::{level} title={name}::{_data(message, 1000)}")
    return lines


def append_summary(report: Report, folder: str) -> None:
    if not (name := os.environ.get("GITHUB_STEP_SUMMARY")):
        return
    parts = ["# pcacheck", *markdown.overview(report), markdown.score_table(digest.scoreboard(report))]
    text = ("\n\n".join(parts) + "\n" if report.gate else markdown.render(report, shareable(Path(folder)))).encode()
    with writing(path := Path(name)), path.open("ab") as file:
        room = max(_SUMMARY_BYTES - file.tell(), 0)
        if len(text) > room:
            text = text[:room].rpartition(b"\n\n")[0] + b"\n\nCut short here; report.md has the rest.\n"
        file.write(text)


def _data(text: str, most: int) -> str:
    return one_line(text, most).replace("%", "%25")
