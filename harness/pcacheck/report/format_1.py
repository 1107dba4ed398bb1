"""Reports of format 1, which knew checks but not their claims."""

from __future__ import annotations

from typing import Any

from ..cases.collect import suite
from ..model.records import TOTAL

# These were listed even where they could not fail: without a sign rule, and without a seed.
ALWAYS_LISTED = ("sign", "determinism")


def from_format_1(data: dict[str, Any]) -> dict[str, Any]:
    ran = {case["id"] for case in data["cases"]}
    left_out = [x.recipe.id for x in suite() if x.recipe.id not in ran] if data.get("filtered") else []
    pictures = {(each["solver"], each["example"]): each.get("picture") for each in data["problems"]}
    results = [_result(each) | {"picture": pictures.get((each["solver"], each["id"]))} for each in data["results"]]
    return data | {"format": 2, "results": results, "left_out": {"cases": left_out}}


def _result(result: dict[str, Any]) -> dict[str, Any]:
    """Each check stands as one claim."""
    claims = {name: usage for name, usage in result.get("checks", {}).items() if name not in ALWAYS_LISTED or usage > 1}
    findings = [*result.get("findings", []), *result.get("masked", [])]
    unanswered = {"crash": "exception", "timeout": "hang"}
    noisy = result.get("ceilings", {}).get("decomposition", 0) >= TOTAL
    return result | {
        "claims": claims,
        "symptoms": {each["family"]: unanswered[each["kind"]] for each in findings if each["kind"] in unanswered},
        "unsteady": ["answer"] if noisy else [],
        "excluded": (result.get("reason") or "").startswith(("declared limit", "the covariance is", "the data is")),
    }
