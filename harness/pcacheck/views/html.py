"""report.html: one file that needs nothing else. Its scripts draw the page from the data that `page_data` gives."""

from __future__ import annotations

import base64
import hashlib
import html
import json
from pathlib import Path
from string import Template

from ..report.model import SIGNATURE, Report
from ..text import printable
from . import digest
from .page_data import page_data

_TEMPLATES = Path(__file__).with_name("templates")
# They are joined into one script, in this order, and share its scope.
_SCRIPTS = ("dom", "data", "address", "plots", "pictures", "result", "summary", "grid", "appendix", "main")


def render(report: Report, folder: str) -> str:
    script = "\n".join(_read(f"{name}.js") for name in _SCRIPTS)
    return Template(_read("report.html")).substitute(
        signature=SIGNATURE,
        verdict=html.escape(printable(digest.verdict(report))),
        tally=digest.tally(report),
        outcome="good" if _is_good(report) else "bad",
        style=_read("report.css"),
        # Without a "<", no text of a user's can end the element that holds the data.
        data=json.dumps(page_data(report, folder), separators=(",", ":")).replace("<", "\\u003c"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _is_good(report: Report) -> bool:
    if report.limits:  # such a report has a result only where a sweep went wrong
        return any(each.last_right for each in report.limits) and not any(each.first_wrong for each in report.limits)
    return report.ok


def _read(name: str) -> str:
    return (_TEMPLATES / name).read_text(encoding="utf-8")
