"""reports/publish.py on a library of our own, and the committed page against its sources."""

import re
import shutil
from pathlib import Path

import pcacheck
import pytest
import yaml
from library import Library, libraries
from pcacheck.bugs.folder import replace_report
from pcacheck.errors import InputError
from pcacheck.report.model import SIGNATURE, Sweep, SweepPoint
from pcacheck.views.markdown import prose
from publish import main

REPORTS = Path(__file__).parent.parent / "reports"
SOLVER = """\
import numpy as np

def fit(X, k):
    values, vectors = np.linalg.eigh(np.cov(X, rowvar=False))
    kept = values[::-1][:k]
    return {"components": vectors.T[::-1][:k], "variances": kept, "ratios": kept / kept.sum()}
"""
CONFIRM = """\
import sys
status = int(sys.argv[1])
print("the first ratio is 1")
sys.exit(status)
"""
FINDING = {
    "title": "Ratios of k < p components sum to 1",
    "verdict": "defect",
    "reach": "ordinary",
    "rank": 1,
    "solvers": ["mine"],
    "check": "ratios",
    "results": ["iris/k=1"],
    "remark": "It divides by the wrong sum.",
    "confirm": ["{python}", "{here}/confirm.py", "1"],
}


def describe(root, *findings):
    audit = {"library": "Mine", "package": "numpy", "solvers": ["mine"], "findings": list(findings)}
    words = {"conventions": "", "summary": "", "sources": []}
    (root / "libraries/mine/audit.yaml").write_text(yaml.safe_dump(audit | words))


@pytest.fixture(scope="module")
def audited(tmp_path_factory):
    """As a run leaves it, but on one case."""
    root = tmp_path_factory.mktemp("reports")
    (folder := root / "libraries/mine").mkdir(parents=True)
    (folder / "my.py").write_text(SOLVER)
    (folder / "confirm.py").write_text(CONFIRM)
    (folder / "solvers.yaml").write_text("solvers: [{id: mine, python: 'my.py:fit'}]")
    describe(root)
    report = pcacheck.run(list(Library(root, "mine").solvers.values()), "iris", jobs=1)
    points = [SweepPoint(value=200, status="right", digits=9.6), SweepPoint(value=400, status="wrong")]
    sweep = Sweep(
        solver="mine", dtype="float64", direction="offset", label="", points=points, last_right=200, first_wrong=400
    )
    (kept := root / ".runs/mine").mkdir(parents=True)
    (kept / "report.json").write_text(report.to_json())
    (kept / "limits.json").write_text(report.replaced(limits=[sweep]).to_json())
    return root


@pytest.fixture
def root(audited, tmp_path):
    return Path(shutil.copytree(audited, tmp_path / "reports"))


def test_the_page_tells_whose_words_are_whose(root):
    describe(root, FINDING)
    main(root, ["--steps", "confirm"])
    page = (root / "README.md").read_text()
    assert "<summary>Ratios of k &lt; p components sum to 1</summary>" in page
    said, direct, ours = re.split(r"\*\*(?:pcacheck says:|Called directly,|Our reading:)\*\*", page)[-3:]
    assert "> mine returns wrong variance ratios" in said
    assert "> iris/k=1: The ratio should be 0.9246" in said
    assert "the first ratio is 1" in direct
    assert ours.startswith(" It divides by the wrong sum.")
    assert "| mine | float64 | 200 (10); wrong at 400 |" in page


def test_the_page_is_written_again_without_running_anything(root):
    describe(root, FINDING)
    main(root, ["--steps", "confirm"])
    for name in ("my.py", "confirm.py"):
        (root / "libraries/mine" / name).unlink()
    describe(root, FINDING | {"reach": "extreme", "rank": None})
    main(root, ["--steps"])
    assert "| [Mine](#mine) |" in (page := (root / "README.md").read_text())
    assert "**Only on extreme input**" in page
    assert "**On ordinary input**" not in page


def test_a_bug_report_goes_with_its_finding_unless_it_was_edited(root):
    describe(root, FINDING)
    for name in ("as-written", "edited"):
        replace_report(root / "bugs" / name, {"issue.md": f"<!-- {SIGNATURE} -->"}, [])
    with (root / "bugs/edited/issue.md").open("a") as file:
        file.write("My own words.")
    main(root, ["--steps", "confirm"])
    assert [path.name for path in (root / "bugs").iterdir()] == ["edited"]


@pytest.mark.parametrize(
    ("findings", "steps", "message"),
    [
        ([], ["confirm"], "no finding in audit.yaml accounts for the check ratios in mine/"),
        ([FINDING | {"confirm": ["{python}", "{here}/confirm.py", "0"]}], ["confirm"], r"not confirmed \(exit 0\)"),
        ([FINDING | {"confirm": ["{python}", "{here}/confirm.py", "x"]}], ["confirm"], "Traceback"),
        ([FINDING, FINDING | {"results": ["iris/k=4"]}], ["confirm"], "mine does not show"),
        ([FINDING], [], "no run has left its confirmed.json"),
    ],
)
def test_nothing_is_published_that_is_not_shown(root, findings, steps, message):
    describe(root, *findings)
    with pytest.raises(InputError, match=message):
        main(root, ["--steps", *steps])
    assert not (root / "README.md").exists()


def test_the_committed_page_is_that_of_its_sources():
    page = (REPORTS / "README.md").read_text("utf-8")
    audits = [library.audit for library in libraries(REPORTS)]
    texts = [audit.summary for audit in audits] + [each.remark for audit in audits for each in audit.findings]
    assert [text for text in texts if prose(text) not in page] == []
    assert page.count("**Our reading:**") == 1 + sum(len(audit.findings) for audit in audits)  # and once in the key
    links = set(re.findall(r"\]\(([^)#:]+)[)#]", page))
    assert [path for path in links if not (REPORTS / path).exists()] == []
    assert {path.relative_to(REPORTS).as_posix() for path in REPORTS.glob("bugs/*/issue.md")} <= links
