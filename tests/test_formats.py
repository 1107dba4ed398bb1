"""What users stored with a released version still opens, whole, and still gates."""

import json
from pathlib import Path

import pcacheck
import pytest
from pcacheck.gate.baseline import load_baseline
from pcacheck.gate.diff import compared
from pcacheck.gate.update import updated
from pcacheck.report.model import load_report
from pcacheck.solvers.registry import read_solvers
from sound import plain_eigh

STORED = Path(__file__).with_name("formats") / "1"


def holds(new, old):
    if isinstance(old, dict):
        return all(holds(new[key], value) for key, value in old.items())
    return len(new) == len(old) and all(map(holds, new, old)) if isinstance(old, list) else new == old


def test_a_report_of_format_1_opens_whole():
    stored = json.loads((STORED / "report.json").read_text())
    assert holds(json.loads(load_report(STORED).to_json()), stored | {"format": 2})


def test_files_of_format_1_still_gate(write):
    (solver,) = read_solvers(STORED / "solvers.yaml")
    report, again = load_report(STORED), pcacheck.run(solver, STORED / "cases.yaml", baseline=STORED / "baseline.yaml")
    assert (again.ok, again.gate.changes) == (True, [])
    assert [case.hash for case in again.cases] == [case.hash for case in report.cases]
    assert compared(report, again, "stored").ok
    for source in (report, again):
        path = write("known.yaml", updated(source, load_baseline(STORED / "baseline.yaml")).to_yaml())
        assert load_baseline(path).problems[0].reason == "known since the first audit"
        assert pcacheck.run(solver, STORED / "cases.yaml", baseline=path).ok
    assert not pcacheck.run(solver, STORED / "cases.yaml", baseline=STORED / "baseline.yaml", skip="graded").ok


WHOLE_SUITE = """
format: 1
problems: [{id: mine/decomposition, solver: mine, results: {iris/k=2: {decomposition: any}}}]
coverage:
  mine:
    suite: 1
    whole_suite: true
    checks: [components, decomposition, determinism, execution, input, layout, mean, ratios, row-order, sign, variances]
    refused: [wine/k=13]
    skipped: {ratios: [wine/k=2]}
"""


def dies(X, k):
    import os

    return os.abort() if (len(X), k) == (150, 2) else plain_eigh(X, k)


@pytest.mark.parametrize(
    ("solver", "changes"),
    [
        (plain_eigh, {"left-out", "fixed"}),
        (lambda X, k: plain_eigh(X[:-1] if len(X) == 101 else X, k), {"left-out", "fixed", "spread"}),
        (lambda X, k: plain_eigh(X, k) | {"mean": None}, {"left-out", "fixed", "lost"}),
        (lambda X, k: plain_eigh(X[:-1] if len(X) == 31 else X, k), {"left-out", "fixed", "newer"}),
        (dies, {"left-out", "new"}),
    ],
)
def test_a_baseline_of_format_1_on_the_whole_suite(write, solver, changes):
    cases = ["iris", "wine", "drifting", "bad-input"]
    report = pcacheck.run({"mine": solver}, case=cases, baseline=write("known.yaml", WHOLE_SUITE))
    assert {change.what for change in report.gate.changes} == changes
    assert report.ok == (changes <= {"left-out", "fixed", "newer"})
