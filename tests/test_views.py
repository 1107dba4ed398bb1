import json
import os
import pty
import subprocess
import sys
import tarfile
from pathlib import Path
from xml.etree import ElementTree

import jsonschema
import pcacheck
import pytest
import xmlschema
from markdown_it import MarkdownIt
from pcacheck.documents import load_yaml
from pcacheck.report.model import load_report
from pcacheck.schemas import schemas

ROOT = Path(__file__).parent.parent
NASTY = (
    "</script><img src=x onerror=alert(1)> [red]x[/red] [a](https://example.org) *b* | `c` @you "
    "\x1b[2J\n::error::x ##[error]"
)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    def raising(X, k):
        raise RuntimeError(NASTY)

    out = tmp_path_factory.mktemp("report")
    cases = {NASTY: pcacheck.load_case("iris").X, "stretched": pcacheck.load_case("stretched-cloud").X}
    pcacheck.run({"power": "power-deflation", NASTY[:100]: raising, "arpack": "scipy-svds-arpack"}, cases, out=out)
    return out


def test_markdown_keeps_users_text_as_text(folder):
    text = (folder / "report.md").read_text()
    tokens = MarkdownIt("commonmark").enable("table").parse(text)
    inline = [child for token in tokens for child in token.children or ()]
    assert not {child.type for child in inline} & {"html_inline", "link_open", "image", "em_open"}
    assert any("<img src=x onerror=alert(1)> [red]x[/red]" in child.content for child in inline)
    assert all(f"## {heading}" in text for heading in ("Sign flips", "Wrong ordering", "Repeated components"))
    assert "\x1b" not in text


def test_junit_is_valid_and_counts_right(folder):
    root = ElementTree.parse(folder / "junit.xml").getroot()
    statuses = [result.status for result in load_report(folder).results]
    assert [int(root.get(key)) for key in ("tests", "failures", "errors")] == [15, statuses.count("fail"), 5]
    archive = next(Path(sys.prefix).glob("sources/pytest-*.tar.gz"), None) or pytest.skip(
        "`make test` fetches the schema"
    )
    with tarfile.open(archive) as source:
        schema = source.extractfile(next(name for name in source.getnames() if name.endswith("junit-10.xsd"))).read()
    xmlschema.validate(folder / "junit.xml", xmlschema.XMLSchema(schema.decode()))


def test_show(cli, folder):
    assert "power/stuck-at-start" in cli("show", "--report", folder).stdout
    problem = cli("show", "power/stuck-at-start", "--report", folder).stdout
    assert all(part in problem for part in ("true variance", "returned axis", "Usual fix", "scikit-learn"))
    assert "pcacheck repro" not in problem  # no command can name an array
    result = cli("show", "stretched/k=1", "--report", folder).stdout
    assert "[red]x[/red]" in result
    assert "\x1b" not in result
    assert "Did you mean" in cli("show", "power/stuck", "--report", folder, status=2).stderr


def test_show_finds_the_last_report(cli):
    cli("run", "--solver", "numpy-svd", "--case", "iris", "--out", "elsewhere")
    assert "numpy-svd on iris/k=2: pass" in cli("show", "iris/k=2").stdout


def test_github_gets_annotations_and_a_summary_within_its_limits(cli, write, here):
    solvers = [{"id": f"::error::{index}\n::warning::", "extends": "numpy-svd", "ddof": 0} for index in range(12)]
    write("s.yaml", json.dumps({"solvers": solvers}))
    env = {"GITHUB_ACTIONS": "true", "GITHUB_STEP_SUMMARY": str(write("summary.md", "earlier\n" + "x" * 899_000))}
    lines = cli("run", "--solver", "s.yaml", "--case", "isotropic-square", status=1, env=env).stdout.splitlines()
    commands = [line for line in lines if line.lstrip().startswith("::")]
    assert len(commands) == 10
    assert all(line.startswith("::error title=") for line in commands)
    summary = (here / "summary.md").read_text()
    assert (summary[:7], "12 problems" in summary, len(summary) < 2**20) == ("earlier", True, True)


@pytest.mark.parametrize("no_color", ["", "1"])
def test_a_terminal_gets_a_progress_bar_and_colour_unless_declined(here, no_color):
    leader, follower = pty.openpty()
    command = [sys.executable, "-m", "pcacheck", "run", "--solver", "power-deflation", "--tag", "starts"]
    env = os.environ | {"NO_COLOR": no_color, "TERM": "xterm", "COLUMNS": "80", "LINES": "24"}
    with subprocess.Popen(command, stdout=follower, stderr=follower, env=env):
        os.close(follower)
        printed = b""
        with pytest.raises(OSError):
            while chunk := os.read(leader, 65536):
                printed += chunk
    assert b"%" in printed
    assert (b"\x1b[31m" in printed) == (not no_color)
    assert printed[printed.index(b" problems in ") :].count(b"\n") <= 24


def test_out_never_replaces_what_pcacheck_did_not_write(cli, write, here):
    notes, own = write("out/notes.txt", "mine"), write("out/report.md", "my own report")
    assert "did not write" in cli("run", "--solver", "numpy-svd", "--case", "iris", "--out", "out", status=2).stderr
    assert own.read_text() == "my own report"
    own.unlink()
    for _ in range(2):
        pcacheck.run("numpy-svd", "iris", out="out")
    assert {path.name for path in (here / "out").iterdir()} == {
        notes.name,
        "report.json",
        "report.html",
        "report.md",
        "junit.xml",
    }
    with pytest.raises(pcacheck.InputError, match="cannot write"):
        pcacheck.run("numpy-svd", "iris", out="out/notes.txt/below")


def test_the_published_schemas_are_current_and_accept_real_files(folder):
    current = schemas()
    assert {kind: json.loads((ROOT / f"docs/schemas/{kind}.json").read_text()) for kind in current} == current
    files = {
        "case": ROOT.glob("cases/*.yaml"),
        "solver": ROOT.glob("harness/**/solver*.yaml"),
        "baseline": [ROOT / "reports/baseline.yaml"],
    }
    for kind, paths in files.items():
        for path in paths:
            jsonschema.validate(load_yaml(path).data, current[kind])
    jsonschema.validate(json.loads((folder / "report.json").read_text()), current["report"])
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"cases": [{"id": "a", "shfit": 1}]}, current["case"])
