"""report.html in a real browser, and the text views that must agree with it."""

import contextlib
import shlex
import shutil
from pathlib import Path
from urllib.parse import quote, urlencode

import numpy as np
import pcacheck
import pytest
from click.testing import CliRunner
from markdown_it import MarkdownIt
from pcacheck.cli import pcacheck as command_line
from pcacheck.gate.diff import compared
from pcacheck.report.model import Sweep, SweepPoint, Trigger, load_report
from pcacheck.views import digest, problems, terminal
from pcacheck.views.folder import write_report
from pcacheck.views.screen import Screen
from playwright.sync_api import expect, sync_playwright

NASTY = "</script><img src=x onerror=alert(1)> `c` & #a=+%"
PHONE = {"width": 390, "height": 800}


def exact(X, k):
    _, s, Vt = np.linalg.svd(X - X.mean(axis=0), full_matrices=False)
    largest = np.take_along_axis(Vt, np.abs(Vt).argmax(axis=1)[:, None], axis=1)
    return {"components": (Vt * np.sign(largest))[:k], "variances": s[:k] ** 2 / (len(X) - 1)}


def altered(**changes):
    return lambda X, k: {name: changes.get(name, np.copy)(values) for name, values in exact(X, k).items()}


def raising(X, k):
    raise RuntimeError(NASTY)


SOLVERS = {
    "power": "power-deflation",
    "numpy": "numpy-svd",
    "flips": altered(components=np.negative),
    "reverses": altered(components=np.flipud, variances=np.flipud),
    "negative": altered(variances=np.negative),
    "void": altered(components=np.zeros_like),
    "axes-only": lambda X, k: {"components": exact(X, k)["components"]},
    NASTY: raising,
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    out = tmp_path_factory.mktemp("page")
    cases = ["stretched-cloud", "gaussian-3d", "lauchli"]
    pcacheck.run(SOLVERS, cases, out=out, in_process=True)
    return out


@pytest.fixture(scope="module")
def report(folder):
    return load_report(folder)


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("google-chrome") or pytest.skip("needs Chromium")
    with (
        sync_playwright() as playwright,
        contextlib.closing(playwright.chromium.launch(executable_path=path)) as opened,
    ):
        yield opened


@pytest.fixture(scope="module")
def tab(browser):
    page = browser.new_page()
    page.trouble = []
    for event in ("pageerror", "dialog", "console"):
        page.on(event, lambda what: page.trouble.append(what))
    page.on("request", lambda request: request.url.startswith(("file:", "blob:")) or page.trouble.append(request.url))
    return page


@pytest.fixture
def visit(tab, folder):
    """Follows a link to the page. No visit may raise, log or fetch anything."""

    def go(place=folder, **link):
        tab.goto(f"{(place / 'report.html').as_uri()}#{urlencode(link, quote_via=quote)}")
        if "result" in link:
            expect(tab.locator("#panel h2")).to_have_text(f"{link['solver']} on {link['result']}")
        return tab

    tab.set_viewport_size({"width": 1400, "height": 900})
    tab.trouble.clear()
    yield go
    assert tab.trouble == []


def pictures(element):
    return [figure.get_attribute("data-picture") for figure in element.locator("figure").all()]


def shown(*arguments):
    done = CliRunner().invoke(command_line, list(map(str, arguments)))
    assert done.exit_code == 0, done.output
    return " ".join(done.output.split())


def test_the_scoreboard_puts_libraries_before_textbook_methods_and_says_what_to_fix(visit, report):
    page = visit()
    expect(page.locator("#verdict")).to_contain_text("in 5 of 8 solvers")
    rows = page.locator(".scoreboard tbody tr:not(.heading)")
    assert rows.locator("th a").all_inner_texts()[-2:] == ["numpy", "power"]
    expect(rows.nth(-2)).to_contain_text("no defect")
    expect(rows.filter(has_text="axes-only")).to_contain_text("(axes)")
    rows.last.locator(".advice a").click()
    first = next(problem for problem in report.problems if problem.solver == "power")
    expect(page.locator(".problem[open] .title")).to_contain_text(first.title)
    assert page.url.endswith(f"#problem={quote(first.id, safe='')}")


@pytest.mark.parametrize(
    ("kind", "picture"), [("sign-flip", "arrows"), ("wrong-order", "order"), ("repeated-component", "products")]
)
def test_every_view_lists_every_result_of_a_kind(visit, folder, report, kind, picture):
    found = [(result, each) for result in report.results for each in result.findings if each.kind == kind]
    page = visit(kind=kind)
    cells = page.locator("#grid td[tabindex]:not(.faded)")
    expect(cells).to_have_count(len(found))
    cells.first.click()
    expect(page.locator("#panel figure").first).to_have_attribute("data-picture", picture)
    for text in (shown("show", kind, "--report", folder), (folder / "report.md").read_text()):
        assert all(f"{result.id} ({each.severity}): {each.message}" in text for result, each in found)


def test_every_result_opens_and_draws_only_finite_places(visit, report):
    faults = visit().evaluate(
        """async () => {
          const state = readAddress(), results = keptResults(state), faults = [];
          for (const result of results) {
            const markup = html("div", {}, resultPanel(await inFull(result), state)).innerHTML;
            if (/="[^"]*(NaN|Infinity)|undefined|\\[object/.test(markup)) faults.push([result.solver.id, result.id]);
          }
          return [results.length, faults];
        }"""
    )
    assert faults == [len(report.results), []]


def test_reload_and_back_restore_the_filters_and_the_selection(visit):
    page = visit(view="results")
    page.select_option("#solver-filter", "power")
    page.fill("#text-filter", "repeated stretched")
    cell = page.locator("#grid td[tabindex]")
    expect(cell).to_have_count(1)
    cell.click()
    expect(page.locator("#panel")).to_be_visible()
    assert "#solver=power&result=stretched-cloud%2Fk%3D2" in page.url
    page.reload()
    expect(page.locator("#panel")).to_contain_text("the same axis")
    expect(page.locator("#panel [data-picture=arrows] text.returned")).to_have_text("1, 2")
    expect(cell).to_have_count(1)
    page.go_back()
    expect(page.locator("#panel")).to_be_hidden()
    page.go_back()
    expect(page.locator("#text-filter")).to_have_value("")
    expect(page.locator("#solver-filter")).to_have_value("power")
    expect(cell).not_to_have_count(1)


def test_the_numbers_agree_with_what_is_said_of_them(visit, report):
    panel = visit(solver="negative", result="stretched-cloud/k=1").locator("#panel")
    assert panel.locator("mark").all_inner_texts() == ["-4"]
    zero = panel.locator("[data-picture=spectrum] text.end").get_by_text("0", exact=True).bounding_box()
    assert panel.locator("path.cross").bounding_box()["y"] > zero["y"] + 50

    visit(solver="void", result="stretched-cloud/k=1")
    assert panel.locator("mark").all_inner_texts() == ["no direction", "0"]
    visit(solver="axes-only", result="stretched-cloud/k=1")
    expect(panel).to_contain_text("correct digits in its least accurate axis")
    expect(panel).not_to_contain_text("accurate variance")

    result = report.by_solver["power"]["lauchli[mu=1e-8]/k=2"]
    visit(solver="power", result=result.id)
    assert result.peer.digits > result.digits + 1
    expect(panel).to_contain_text(f"{result.digits:g} correct digits here and {result.peer.digits:g} there, so scikit")
    assert "sweep" in pictures(panel)


def test_a_pass_says_what_it_covers(visit, folder, report):
    panel = visit(solver="flips", result="lauchli[mu=1e-8]/k=5").locator("#panel")
    expect(panel.locator(".badge").first).to_have_text("pass")
    expect(panel).to_contain_text("Not resolved: 4 of 5 components")
    panel.get_by_text("Not checked here").click()
    expect(panel.locator("tr", has_text="it returns no ratios")).to_contain_text("ratios among the outputs")
    assert "It needs `ratios` among the outputs" in shown("show", "flips", "--report", folder)
    line = next(text for text, _ in terminal.summary(report, None, Screen(200)) if text.startswith("Not checked"))
    assert line.endswith("pcacheck show SOLVER") and len(line) < 200


def test_the_grid_is_one_tab_stop_with_arrow_keys(visit):
    page = visit(view="results")
    page.reload()
    expect(page.locator("#grid [tabindex='0']")).to_have_count(1)
    page.focus("#text-filter")
    for key in ("Tab", "ArrowDown", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#panel")).to_be_focused()
    expect(page.locator("#panel h2")).to_have_text("reverses on stretched-cloud/k=2")
    page.keyboard.press("Escape")
    expect(page.locator("#grid tbody tr").nth(1).locator("td").nth(1)).to_be_focused()
    expect(page.locator("#grid [tabindex='0']")).to_have_count(1)


def test_a_phone_shows_every_solver_and_opens_a_result_on_screen(visit):
    page = visit()
    page.set_viewport_size(PHONE)
    for view in ("summary", "coverage", "answers", "results"):
        expect(visit(view=view).locator("#main section").first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    page.locator("#grid td[tabindex]").last.click()
    expect(page.locator("#panel h2")).to_be_in_viewport(ratio=1)


def test_users_text_stays_text_and_can_be_linked(visit):
    page = visit(solver=NASTY, result="stretched-cloud/k=2")
    expect(page.locator("#panel .finding p").first).to_contain_text("<img src=x onerror=alert(1)> `c`")
    visit(problem=f"{NASTY}/execution")
    expect(page.locator(".problem[open] .title")).to_contain_text(NASTY)
    assert page.locator("img").count() == 0
    expect(visit(problem="gone").locator(".missing")).to_contain_text("no problem gone")


def test_new_problems_come_first_and_known_ones_have_their_reason(visit, report, tmp_path):
    old = report.replaced(
        problems=[each for each in report.problems if each.solver != "negative"],
        results=[
            report.by_solver["flips"][each.id].model_copy(update={"solver": "negative"})
            if each.solver == "negative"
            else each
            for each in report.results
        ],
    )
    gated = compared(old, report, "old")
    web, script = [each.id for each in report.problems if each.solver in ("void", "reverses")][:2]
    known = gated.gate.known | {web: ("filed", "https://example.org/1"), script: (NASTY, "javascript:alert(1)")}
    write_report(gated.replaced(gate=gated.gate.model_copy(update={"known": known})), tmp_path)
    page = visit(tmp_path)
    expect(page.locator("#main section").first).to_have_attribute("id", "new")
    expect(page.locator("#new .problem").first).to_have_attribute("open", "")
    assert all(title.startswith("negative") for title in page.locator("#new .title b").all_inner_texts())
    expect(page.locator("#problems .reason", has_text="javascript:")).to_contain_text(NASTY)
    assert [link.get_attribute("href") for link in page.locator(".reason a").all()] == ["https://example.org/1"]
    tokens = MarkdownIt("commonmark").parse((tmp_path / "report.md").read_text())
    links = [child.attrs["href"] for token in tokens for child in token.children or () if child.type == "link_open"]
    assert links == ["https://example.org/1"]
    expect(visit(tmp_path, age="new").locator("#grid td[tabindex]")).to_have_count(len(gated.gate.failures))


def test_diff_writes_the_page_with_the_signs_that_changed(visit, folder, tmp_path):
    arguments = ["diff", str(folder), "--solver", "axes-only", "--solver", "flips", "--out"]
    shown(*arguments, tmp_path)
    changes = visit(tmp_path).locator("#changes")
    changes.get_by_text("Signs changed in flips").click()
    expect(changes).to_contain_text("Negated: component 1")
    assert "would replace" in str(CliRunner().invoke(command_line, [*arguments, str(folder)]).exception)


def test_triggers_reaches_and_limits_show_in_every_view(visit, report, tmp_path):
    trigger = Trigger(sentence="Right up to 9 rows; wrong from 10.")
    first, second = report.problems[:2]
    two = [
        first.model_copy(update={"trigger": trigger, "reach": "ordinary"}),
        second.model_copy(update={"reach": "extreme"}),
    ]
    points = [SweepPoint(value=1, status="right", digits=15), SweepPoint(value=1e8, status="wrong", digits=0)]
    sweep = Sweep(
        solver="numpy", dtype="float64", direction="offset", label="mean", points=points, last_right=1, first_wrong=1e8
    )
    write_report(report := report.replaced(problems=two, limits=[sweep]), tmp_path)
    page = visit(tmp_path, view="summary")
    expect(page.locator("#problems .problem")).to_contain_text([trigger.sentence])
    expect(page.locator("#problems .group")).to_have_text("1 problem only on extreme data")
    expect(visit(tmp_path, problem=second.id).locator(".group .problem[open]")).to_contain_text(second.title)
    expect(visit(tmp_path, reach="extreme").locator("#shown")).to_have_text(f"{len(second.results)} results")
    expect(visit(tmp_path).locator("figure")).to_contain_text(digest.limit_sentence(sweep))
    summary = " ".join(text for text, _ in terminal.summary(report, None, Screen()))
    for text in (summary, (tmp_path / "report.md").read_text(), shown("show", "--report", tmp_path)):
        assert trigger.sentence in text
        assert "only on extreme data" in text.lower()


def test_a_trigger_that_the_title_gives_is_not_told_twice(report):
    problem = next(each for each in report.problems if not each.cause)
    title = problems.split_title(problem)[0] + ": wrong from 10 rows"
    trigger = Trigger(sentence="Wrong from 10 rows. Also in float32.")
    assert (
        problems.rest_of_trigger(problem.model_copy(update={"title": title, "trigger": trigger})) == "Also in float32."
    )


def test_a_fix_is_named_only_for_a_confirmed_cause(folder, report):
    causes = {bool(problem.cause): problem for problem in report.problems}
    assert "Usual fix" in shown("show", causes[True].id, "--report", folder)
    assert "Usual fix" not in shown("show", causes[False].id, "--report", folder)


def test_the_summary_says_when_a_default_turns_approximate():
    report = pcacheck.run(
        "sklearn-auto",
        np.random.default_rng(0).normal(size=(510, 60)),
        data={"k": 3, "behaviours": False},
        in_process=True,
    )
    summary = " ".join(text for text, _ in terminal.summary(report, None, Screen(80, 22)))
    assert "sklearn-auto turned approximate without being asked" in summary


def test_copied_commands_run_on_a_file_outside_the_working_directory(visit, here, monkeypatch):
    np.savetxt(data := here / "my data.csv", pcacheck.load_case("stretched-cloud").X[:, [0, 0, 1]], delimiter=",")
    (here / "work").mkdir()
    monkeypatch.chdir(here / "work")
    pcacheck.run("power-deflation", data, data={"columns": ["2", "3"], "k": 1}, out="my report", in_process=True)
    page = visit(here / "work/my report", solver="power-deflation", result="my data/k=1")
    show, repro = (shlex.split(text)[1:] for text in page.locator("#panel .command code").all_inner_texts()[:2])
    assert "wrong-order" in shown(*show)
    shown(*repro)
    assert list(Path("pcacheck-repro").glob("*/issue.md"))


def test_copied_commands_find_a_far_folder_without_its_path(visit, here, monkeypatch):
    (here / "home/me").mkdir(parents=True)
    monkeypatch.setattr(Path, "home", lambda: here / "home/me")
    monkeypatch.chdir(Path.home())
    first, second = here / "mounted/first/out", here / "mounted/second/out"
    pcacheck.run("power-deflation", "stretched-cloud", out=first, in_process=True)
    pcacheck.run("numpy-svd", "stretched-cloud", out=second, in_process=True)
    page = visit(first, solver="power-deflation", result="stretched-cloud/k=1")
    show, repro = page.locator("#panel .command code").all_inner_texts()[:2]
    assert "mounted" not in show + repro + "".join(path.read_text() for path in first.iterdir())
    assert repro in (first / "report.md").read_text()
    assert "wrong-order" in shown(*shlex.split(show)[1:])
    shown(*shlex.split(repro)[1:], "--seconds", "0.1")
    assert list(Path("pcacheck-repro").glob("*/issue.md"))
    shutil.rmtree(first)
    assert "path of report.json" in str(CliRunner().invoke(command_line, shlex.split(show)[1:]).exception)


def test_a_report_of_format_1_has_its_pictures(visit, tmp_path):
    write_report(load_report(Path(__file__).parent / "formats/1"), tmp_path)
    page = visit(tmp_path, problem="stored/stuck-at-start")
    expect(page.locator(".problem[open] [data-picture=order]")).to_be_visible()
    expect(page.locator("#main")).not_to_contain_text("closer to the truth")  # it has no digits of scikit-learn's
