"""README.md. What pcacheck wrote stands in quotations and tables, and what we wrote stands under our own labels."""

from __future__ import annotations

import html
import re
from collections.abc import Iterable, Sequence
from itertools import groupby

from library import FIT_SECONDS, Finding, Library
from pcacheck.bugs.folder import ISSUE_FILE, folder_name
from pcacheck.diagnose.traits import REACHES
from pcacheck.report.model import Sweep
from pcacheck.text import listed, number
from pcacheck.views import digest
from pcacheck.views.markdown import escaped, fenced, prose, table
from pcacheck.views.problems import rest_of_trigger

INTRODUCTION = """\
# The audit of real libraries

We ran pcacheck on {libraries} libraries. The suite seeks out hard input, so this page says where a solver breaks,
and not how often its users meet that. On everyday data, most of these libraries return the right components.
Nothing here has been sent to their projects. Where we found that someone else had reported a fault, we link to it.

Three kinds of text stand under each finding.

- **pcacheck says:** the tool's own words, unedited. So are the tables of limits, scores and problems.
- **Called directly:** the output of a small script that calls the library with no pcacheck in between.
- **Our reading:** written by a language model that read the library's documentation and source. So are the titles,
  the summaries, the order, and the choice between a defect and a documented limit. pcacheck did not find these
  explanations, and no maintainer has checked them.

This is suite version {suite}, on {platform} and one thread. Everything ran on a CPU: GPU builds
were not audited."""

OVERVIEW = """\
Findings are counted by their [reach](../docs/causes.md#reach). *Ordinary* input is what users have, timestamps and
float32 included. *Demanding* input has very small or large units, a near tie or the like. *Extreme* input is past
1e±30, or the fault is only in axes of no variance; few users will ever see these."""

METHOD = """\
## How to read the tables

**Limits** come from [`pcacheck limits`](../docs/limits.md), which makes plain data harder in one way at a time. A
cell has the last value at which the solver was right, then its correct digits there in brackets, and then the first
value at which it was wrong, if there was one. Where there was none, the search or the allowance ended first. An
offset is the mean over the first deviation, a scale is the first deviation, and a gap is relative. "Right" means
within the accuracy that the solver claims, so an approximate solver can be right with few digits.

**Scores** count results, and one fault can fail hundreds of them. A result is *refused* where the input is outside
what the solver takes, or could not be judged. Digits are the median, over the results, of the correct digits in the
least accurate variance. Each fit had {seconds} seconds. The claims and conventions are those that we declared in our
adapters.

## How to make this page

`make reports` installs every release, runs everything, and writes this page and [bugs/](bugs/). It stops if a script
no longer shows its fault, or if pcacheck finds a problem that no finding accounts for. Our text is in
`libraries/*/audit.yaml`.

Each library's reports stay in `.runs/`, which git ignores, so later runs can do less:

```sh
python reports/publish.py faiss opencv           # run these again, and write the page
python reports/publish.py faiss --steps confirm  # only its scripts; the others are suite, limits and bugs
python reports/publish.py --steps                # only write the page
```"""

_GROUPS = ("On ordinary input", "On demanding input", "Only on extreme input", "Documented limits")


def page(libraries: Sequence[Library]) -> str:
    for library in libraries:
        library.check_findings()
    report = libraries[0].report
    introduction = INTRODUCTION.format(
        libraries=len(libraries),
        suite=report.suite,
        platform=report.environment["platform"],
    )
    parts = [introduction, *_leading(libraries), "## All libraries", OVERVIEW, _overview(libraries)]
    for library in libraries:
        parts += _section(library)
    return "\n\n".join([*parts, METHOD.format(seconds=FIT_SECONDS)]) + "\n"


def _group(finding: Finding) -> int:
    """Its place in _GROUPS."""
    return REACHES.index(finding.reach) if finding.verdict == "defect" else len(REACHES)


def _link(library: Library) -> str:
    anchor = re.sub(r"[^\w -]", "", library.audit.library.lower()).replace(" ", "-")  # as GitHub makes them
    return f"[{escaped(library.audit.library)}](#{anchor})"


def _folded(summary: str, parts: Iterable[str]) -> str:
    return "\n\n".join([f"<details><summary>{html.escape(summary, quote=False)}</summary>", *parts, "</details>"])


def _leading(libraries: Sequence[Library]) -> list[str]:
    ranked = {each.rank: (library, each) for library in libraries for each in library.audit.findings if each.rank}
    parts = ["## The findings that matter most", "Each is a silent fault on ordinary input, shown by a direct call."]
    for _, (library, finding) in sorted(ranked.items()):
        parts += [f"**{_link(library)}:** {prose(finding.title)}.", fenced(library.printed(finding), "text")]
    return parts if ranked else []


def _overview(libraries: Sequence[Library]) -> str:
    lines = [table([["Library", "Releases", "Ordinary", "Demanding", "Extreme", "Documented limits"]])]
    for library in libraries:
        releases = dict.fromkeys(solver.versions[library.audit.package] for solver in library.report.solvers)
        groups = [_group(finding) for finding in library.audit.findings]
        counts = [str(groups.count(index) or "") for index in range(len(_GROUPS))]
        lines.append(f"| {' | '.join([_link(library), ', '.join(releases), *counts])} |")
    return "\n".join(lines)


def _section(library: Library) -> list[str]:
    audit = library.audit
    parts = [f"## {escaped(audit.library)}", prose(audit.summary)]
    if skipped := [f"`{id}`" for id in library.report.left_out.skipped]:
        parts.append(f"To save time, we left out these large cases: {listed(skipped, len(skipped))}.")
    for group, findings in groupby(sorted(audit.findings, key=_group), _group):
        parts += [f"**{_GROUPS[group]}**", *(_folded(each.title, _finding(library, each)) for each in findings)]
    sources = "\n".join(f"- {prose(source)}" for source in audit.sources)
    return [
        *parts,
        "**Measurements**",
        _folded("Limits", _limits(library.limits.limits)),
        _folded("Scores, and the problems as pcacheck tells them", _scores(library)),
        _folded("Conventions, and what we read", [prose(audit.conventions), sources]),
    ]


def _finding(library: Library, finding: Finding) -> list[str]:
    example = library.examples(finding)[0]
    said = [f"{example.result}: {example.said.message}"]
    # The title and trigger of a problem that holds two of our findings may be about the other one.
    if (problem := example.problem) and len(library.findings_in(problem)) == 1:
        said.insert(0, f"{problem.title}. {rest_of_trigger(problem)}".strip())
    links = [f"[{escaped(name)}]({address})" for name, address in finding.upstream.items()]
    script = next(word for word in finding.confirm if word.startswith("{here}/")).removeprefix("{here}/")
    parts = [
        f"In {listed([f'`{id}`' for id in finding.solvers], len(finding.solvers))}. **pcacheck says:**",
        "\n>\n".join(f"> {escaped(line)}" for line in said),
        f"**Called directly,** by [{script}](libraries/{library.name}/{script}) with `{finding.confirm[-1]}`:",
        fenced(library.printed(finding), "text"),
        f"**Our reading:** {prose(finding.remark)}",
    ]
    if links:
        parts.append(f"Others have reported this: {listed(links)}.")
    if finding.bug_report and problem:
        parts.append(f"pcacheck wrote [a minimal bug report](bugs/{folder_name(problem)}/{ISSUE_FILE}).")
    return parts


def _limits(sweeps: Sequence[Sweep]) -> list[str]:
    head = ["Solver", "Type", *dict.fromkeys(sweep.direction.replace("-", " ") for sweep in sweeps)]
    rows = [[*key, *map(_limit, own)] for key, own in groupby(sweeps, lambda sweep: (sweep.solver, sweep.dtype))]
    remarks: dict[str, str] = {}
    for sweep in sweeps:
        for check, message in sweep.left_out.items():
            remarks.setdefault(f"`{sweep.solver}` fails the check `{check}` on plain data, so it is left out", message)
        if sweep.points[0].status == "wrong":
            remarks.setdefault(
                f"`{sweep.solver}` fails on the plain data where a search starts", sweep.points[0].reason
            )
    return [table([head, *rows]), *(f"{ours}:\n\n> {escaped(message)}" for ours, message in remarks.items())]


def _limit(sweep: Sweep) -> str:
    def written(value: float) -> str:
        return f"{value:,.0f}" if sweep.direction in ("rows", "columns") else number(value)

    if sweep.last_right is None:
        return "not judged" if sweep.first_wrong is None else f"wrong at {written(sweep.first_wrong)}"
    digits = next(point.digits for point in sweep.points if point.value == sweep.last_right)
    right = written(sweep.last_right) + ("" if digits is None else f" ({digits:.0f})")
    return right if sweep.first_wrong is None else f"{right}; wrong at {written(sweep.first_wrong)}"


def _scores(library: Library) -> list[str]:
    scores = [
        [
            score.solver.id,
            f"{library.audit.package} {score.solver.versions[library.audit.package]}",
            score.solver.conventions.accuracy,
            *(score.counts[status] for status in digest.STATUSES),
            score.digits,
        ]
        for score in digest.scoreboard(library.report)
    ]
    problems = [[each.id, each.reach, len(each.results), each.title] for each in library.report.problems]
    return [
        f"> {escaped(digest.verdict(library.report))}",
        table([["Solver", "Release", "Claim", *digest.STATUSES, "Digits"], *scores]),
        table([["Problem", "Reach", "Results", "Title"], *problems]) if problems else "It found no problem.",
    ]
