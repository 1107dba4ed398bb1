"""junit.xml: a suite for each solver, and a test for each result."""

from __future__ import annotations

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from ..judge.records import Result
from ..report.model import SIGNATURE, Report
from ..text import one_line, printable
from .digest import CHANGE_LABELS, peer_sentence


def render(report: Report, folder: str) -> str:
    root = Element("testsuites", name="pcacheck")
    for solver, results in report.by_solver.items():
        suite = SubElement(root, "testsuite", name=one_line(solver))
        for result in results.values():
            _describe(
                SubElement(suite, "testcase", classname=one_line(solver), name=one_line(result.id)), result, report
            )
        # A stale entry has no result, but under --strict it fails the run, and so must show.
        for (name, id), changes in report.gate.failures.items() if report.gate else ():
            if name == solver and id not in results:
                test = SubElement(suite, "testcase", classname=one_line(solver), name=one_line(id))
                SubElement(test, "failure", type="stale", message=one_line(changes[0].message))
        _count(suite, ("failures", "errors", "skipped"))
    _count(root, ("failures", "errors"))
    indent(root, "")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<!-- {SIGNATURE} -->\n{tostring(root, "unicode")}\n'


def _count(element: Element, attributes: tuple[str, ...]) -> None:
    tags = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}
    for attribute in ("tests", *attributes):
        element.set(attribute, str(sum(1 for _ in element.iter(tags[attribute]))))


def _describe(test: Element, result: Result, report: Report) -> None:
    if report.gate is None:
        failures = [(finding.kind, finding.message) for finding in result.defects]
    else:
        changes = report.gate.failures.get((result.solver, result.id), [])
        failures = [
            (change.what, f"{CHANGE_LABELS[change.what]}: {change.title}. {change.message}") for change in changes
        ]
    if failures:
        tag = "error" if result.status == "error" else "failure"
        lines = [message for _, message in failures]
        lines += [f"Cause: {finding.cause}. {finding.evidence}" for finding in result.defects if finding.cause]
        lines += [finding.detail for finding in result.defects if finding.detail]
        lines.append(f"Against scikit-learn: {peer_sentence(result.peer)}")
        SubElement(test, tag, type=failures[0][0], message=one_line(failures[0][1])).text = printable("\n".join(lines))
    elif result.status != "pass":
        reason = f"Known defect: {result.defects[0].message}" if result.defects else f"Refused: {result.reason}"
        SubElement(test, "skipped").text = one_line(reason)
    if notes := [f"{finding.kind}: {finding.message}" for finding in result.findings if finding.severity == "note"]:
        SubElement(test, "system-out").text = printable("\n".join(notes))
