"""What report.html holds. Its sentences come from the code that the other views use, and the page lays them out.

The page needs little to start: the problems, and a few numbers for each result. The rest of each solver's results is
compressed, and is unpacked when one of them is opened.
"""

from __future__ import annotations

import base64
import dataclasses
import gzip
import json
import re
from collections.abc import Hashable
from typing import Any

from ..model.catalog import page
from ..model.records import Finding, Result
from ..report.model import CaseRecord, Problem, Report
from . import coverage, detail, digest, markdown, problems

_TABLE_ROWS = 30
_NOT_DRAWN = {"axes", "wrong", "lengths", "true_shares", "returned_shares"}  # the table has what the page needs
# A number in an id such as a[n=1e3,dtype=int8].
_SWEPT = re.compile(r"(?<=[\[,])(\w+)=(-?\d[\d.]*(?:e-?\d+)?)(?=[,\]])")


class _Table(dict[Hashable, int]):
    """Numbers the values that repeat, so that each is stored once."""

    def __missing__(self, value: Hashable) -> int:
        self[value] = len(self)
        return self[value]


def page_data(report: Report, folder: str) -> dict[str, Any]:
    folder = problems.as_argument(folder)
    rows = {result.id: result for result in report.results}
    listed = problems.ordered(report) + report.notes
    owners = {
        (problem.solver, id, check, problem.severity, problem.kind if problem.severity == "note" else ""): place
        for place, problem in enumerate(listed)
        for id, checks in problem.results.items()
        for check in checks
    }
    messages, ages = _Table(), digest.ages(report)

    def mark(result: Result, finding: Finding) -> list[Any]:
        kind = finding.kind if finding.severity == "note" else ""
        owner = owners.get((result.solver, result.id, finding.family, finding.severity, kind))
        return [finding.kind, finding.severity, owner, messages[finding.message]]

    def cell(result: Result | None) -> list[Any] | None:
        if result is None:
            return None
        reason = None if result.reason is None else messages[result.reason]
        marks = [mark(result, finding) for finding in result.findings]
        age, partial = ages.get((result.solver, result.id), ""), int(bool(result.unresolved))
        return [result.status, result.digits, result.peer.digits, age, partial, reason, marks]

    solvers = [
        _solver(report, score, folder) | {"cells": [cell(report.by_solver[score.solver.id].get(id)) for id in rows]}
        for score in digest.scoreboard(report)
    ]
    kinds = {*digest.WATCHED, *(finding.kind for result in report.results for finding in result.findings)}
    return {
        "groups": digest.GROUPS,
        "watched": digest.WATCHED,
        "kinds": {
            kind: {"title": page(kind).title, "what": page(kind).what, "why": page(kind).why} for kind in sorted(kinds)
        },
        "ages": problems.AGES,
        "ownWords": problems.OWN_WORDS,
        "reaches": problems.REACHES,
        "baseline": report.gate and report.gate.baseline,
        "changes": _changes(report),
        "approximate": digest.silent_approximation(report),
        "skipped": report.left_out.skipped,
        "peer": digest.against_peer(report),
        "references": digest.references(report),
        "environment": report.environment,
        "problems": [_problem(report, problem, folder) for problem in listed],
        "limits": [each.model_dump() | {"sentence": digest.limit_sentence(each)} for each in report.limits],
        "answers": [[case.id, markdown.reference_rows(case)] for case in markdown.featured(report)],
        "cases": [_case(case) for case in report.cases],
        "sweeps": _sweeps(report.cases),
        "rows": [[id, result.case] for id, result in rows.items()],
        "solvers": solvers,
        "messages": list(messages),
    }


def _case(case: CaseRecord) -> dict[str, Any]:
    about = " ".join([detail.case_sentence(case), *case.remarks])
    return {"id": case.id, "about": about, "tags": case.recipe.get("tags", [])}


def _sweeps(cases: list[CaseRecord]) -> list[dict[str, Any]]:
    """Cases whose ids differ in one number, in its order."""
    found: dict[tuple[str, str, str], list[tuple[str, str]]] = {}
    for case in cases:
        for match in _SWEPT.finditer(case.id):
            key = (match[1], case.id[: match.start()], case.id[match.end() :])
            found.setdefault(key, []).append((match[2], case.id))
    return [
        {"parameter": key[0], "cases": sorted(members, key=lambda member: abs(float(member[0])))}
        for key, members in found.items()
        if len(members) > 1
    ]


def _changes(report: Report) -> list[dict[str, Any]]:
    return [
        {
            "label": label,
            "title": title,
            "what": changes[0].what,
            "fails": bool(report.gate and report.gate.fails(changes[0])),
            "results": [[change.solver, change.result, change.message] for change in changes],
        }
        for (label, title), changes in digest.grouped_changes(report).items()
    ]


def _problem(report: Report, problem: Problem, folder: str) -> dict[str, Any]:
    reason, link = problems.acceptance(report, problem)
    return problem.model_dump(include={"id", "solver", "title", "kind", "severity", "example", "reach"}) | {
        "check": problem.finding.family,
        "count": len(problem.results),
        "extent": problems.extent(problem),
        "titleParts": problems.split_title(problem),
        "trigger": problem.trigger and problem.trigger.sentence,
        "restOfTrigger": problems.rest_of_trigger(problem),
        "facts": problems.facts(problem),
        "age": problems.age(report, problem),
        "folded": problems.is_folded(report, problem),
        "reason": reason,
        "link": link,
        "linkable": problems.is_web_address(link),
        "command": problems.repro_command(report, problem, folder),
    }


def _solver(report: Report, score: digest.Score, folder: str) -> dict[str, Any]:
    solver = score.solver
    return {
        "id": solver.id,
        "group": digest.group_of(solver),
        "about": solver.declaration.get("about", ""),
        "options": digest.options_of(solver),
        "accuracy": solver.declaration.get("accuracy", ""),
        "versions": ", ".join(f"{name} {version}" for name, version in solver.versions.items()),
        "counts": {status: score.counts[status] for status in digest.STATUSES},
        "barelyJudged": solver.id in report.barely_judged,
        "digits": score.digits,
        "peer": score.peer,
        "approximate": digest.silent_approximation(report, solver.id),
        "coverage": dataclasses.asdict(coverage.of_solver(report, solver.id)),
        "packed": _packed(report, solver.id, folder),
    }


def _packed(report: Report, solver: str, folder: str) -> str:
    results, patterns, covers = {}, _Table(), list[Any]()
    for result in report.by_solver[solver].values():
        if (pattern := patterns[coverage.pattern_of(result)]) == len(covers):
            unchecked = {name: reason for name, (_, reason) in coverage.unchecked(result).items()}
            covers.append({"checked": coverage.checked(result), "unchecked": unchecked})
        results[result.id] = _result(report.case[result.case], result, folder) | {"cover": pattern}
    text = json.dumps({"results": list(results.items()), "covers": covers}, separators=(",", ":"))
    return base64.b64encode(gzip.compress(text.encode(), compresslevel=4, mtime=0)).decode()


def _result(case: CaseRecord, result: Result, folder: str) -> dict[str, Any]:
    found: dict[str, Any] = {
        "accuracy": detail.accuracy_sentence(result),
        "command": detail.show_command(result, folder),
        "findings": [
            {
                "check": each.family,
                "inTable": each.family in detail.PLAIN_FIT,
                "beyond": detail.beyond(each),
                "cause": detail.cause_sentence(each),
                "detail": each.detail,
            }
            for each in result.findings
        ],
    }
    if result.status in ("pass", "fail"):
        found |= {
            "columns": detail.columns(case, result, _TABLE_ROWS),
            "remark": detail.table_remark(result, _TABLE_ROWS),
            "unresolved": coverage.unresolved_sentence(result),
            "facts": detail.result_facts(case, result),
        }
    if result.picture:  # as text, since pydantic writes its many floats several times as fast as json does
        found["picture"] = result.picture.model_dump_json(exclude=_NOT_DRAWN)
    return found
