"""The size of report.html and how soon it can be used, for the default audit and for ten times its results.

Give it a report.json to save running the audit.
"""

from __future__ import annotations

import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path
from urllib.parse import quote, urlencode

import pcacheck
from pcacheck.report.model import Report, load_report
from pcacheck.views import html
from playwright.sync_api import Browser, sync_playwright

REPEATS = 5


def replicated(report: Report, copies: int) -> Report:
    """Every case so many times, under other ids. A copy of a result belongs to the problems that the original does."""
    prefixes = ["", *(f"copy-{index}-" for index in range(1, copies))]
    cases = [case.model_copy(update={"id": prefix + case.id}) for prefix in prefixes for case in report.cases]
    results = [
        result.model_copy(update={"id": prefix + result.id, "case": prefix + result.case})
        for prefix in prefixes
        for result in report.results
    ]
    problems, notes = (
        [
            each.model_copy(
                update={"results": {prefix + id: x for prefix in prefixes for id, x in each.results.items()}}
            )
            for each in found
        ]
        for found in (report.problems, report.notes)
    )
    return report.replaced(cases=cases, results=results, problems=problems, notes=notes)


def seconds_until(browser: Browser, address: str, selector: str) -> tuple[float, float]:
    """In a new tab, until the element is visible: on the clock, and in the CPU time of the page's thread."""
    tab = browser.new_page(viewport={"width": 1440, "height": 900})
    session = tab.context.new_cdp_session(tab)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})
    start = time.perf_counter()
    tab.goto(address)
    tab.wait_for_selector(selector)
    seconds = time.perf_counter() - start
    metrics = {each["name"]: each["value"] for each in session.send("Performance.getMetrics")["metrics"]}
    tab.close()
    return seconds, metrics["ThreadTime"]


def main() -> None:
    audit = load_report(Path(sys.argv[1])) if sys.argv[1:] else pcacheck.run()
    example = urlencode({"solver": audit.results[0].solver, "result": audit.results[0].id}, quote_via=quote)
    links = {"summary": ("", "#main section"), "grid": ("view=results", "#grid td[tabindex]")}
    links |= {"one result": (example, "#panel h2")}
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for copies in (1, 10):
            report, page = replicated(audit, copies), Path(folder) / f"{copies}.html"
            page.write_text(html.render(report, "pcacheck-report"), encoding="utf-8")
            print(f"{len(report.results):,} results: {page.stat().st_size / 1e6:.1f} MB")
            for name, (link, selector) in links.items():
                times = [seconds_until(browser, f"{page.as_uri()}#{link}", selector) for _ in range(REPEATS)]
                clock, cpu = (statistics.median(each) for each in zip(*times, strict=True))
                print(f"  {name}: {clock:.2f} s, of which {cpu:.2f} s on the CPU", flush=True)


if __name__ == "__main__":
    main()
