"""junit.xml: a suite for each solver, and a test for each result."""

from __future__ import annotations

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from ..model.records import Result
from ..report.model import SIGNATURE, Report
from ..text import one_line, printable
from .digest import CHANGE_LABELS, peer_sentence, verdict


def render(report: Report, folder: str) -> str:
    root = Element("testsuites", name="pcacheck")
    lost = [solver for solver, _ in report.gate.failures] if report.gate else []
    for solver, results in ({solver: dict[str, Result]() for solver in lost} | report.by_solver).items():
        suite = SubElement(root, "testsuite", name=one_line(solver))
        for result in results.values():
            _describe(
                SubElement(
                    suite,
                    "testcase",
                    classname=one_line(solver),
                    name=one_line(result.id),
                    time=f"{result.seconds:.3f}",
                ),
                result,
                report,
            )
        for id, message in _without_result(report, solver):
            test = SubElement(suite, "testcase", classname=one_line(solver), name=one_line(id or "coverage"))
            SubElement(test, "failure", type="lost", message=one_line(message))
        _count(suite, ("failures", "errors", "skipped"))
    _count(root, ("failures", "errors"))
    indent(root, "")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<!-- {SIGNATURE} -->\n{tostring(root, "unicode")}\n'


def _without_result(report: Report, solver: str) -> list[tuple[str, str]]:
    """What fails the run though no result does."""
    failures = report.gate.failures.items() if report.gate else ()
    results = report.by_solver.get(solver, {})
    found = [(id, changes[0].title) for (name, id), changes in failures if name == solver and id not in results]
    return found + ([("", verdict(report))] if solver in report.barely_judged else [])


def _count(element: Element, attributes: tuple[str, ...]) -> None:
    tags = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}
    for attribute in ("tests", *attributes):
        element.set(attribute, str(sum(1 for _ in element.iter(tags[attribute]))))
    element.set("time", f"{sum(float(test.get('time', 0)) for test in element.iter('testcase')):.3f}")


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
        lines.append(f"Against scikit-learn: {peer_sentence(result)}")
        SubElement(test, tag, type=failures[0][0], message=one_line(failures[0][1])).text = printable("\n".join(lines))
    elif result.status != "pass":
        reason = f"Known defect: {result.defects[0].message}" if result.defects else f"Refused: {result.reason}"
        SubElement(test, "skipped").text = one_line(reason)
    if notes := [f"{finding.kind}: {finding.message}" for finding in result.findings if finding.severity == "note"]:
        SubElement(test, "system-out").text = printable("\n".join(notes))
