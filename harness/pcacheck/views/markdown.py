"""report.md."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from ..model.catalog import page
from ..report.model import SIGNATURE, CaseRecord, Problem, Report
from ..text import counted, number, numbers, one_line
from . import digest
from .detail import beyond, side_by_side


def escaped(text: object) -> str:
    """One line that renders as it reads: no markup, no link, no mention."""
    line = one_line(str(text), 2000).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    line = re.sub(r"([\\`*\[\]|~$]|^[#+-]|(?<![^\W_])_|_(?![^\W_]))", r"\\\1", line)
    return re.sub(r"(@|:(?=//)|(?<=www)\.|(?<![&\\])#(?=\d))", lambda match: f"&#{ord(match[0])};&#8288;", line)


def prose(text: str) -> str:
    """Our own sentences, whose code spans are meant."""
    return "`".join(part if index % 2 else escaped(f"x{part}x")[1:-1] for index, part in enumerate(text.split("`")))


def fenced(text: str, language: str = "") -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{language}\n{text.rstrip()}\n{fence}"


def table(rows: Iterable[Sequence[object]]) -> str:
    head, *body = ("| " + " | ".join(map(escaped, row)) + " |" for row in rows)
    return "\n".join([head, "|" + "---|" * (len(re.findall(r"(?<!\\)\|", head)) - 1), *body])


def score_table(scores: Sequence[digest.Score]) -> str:
    head = ["Solver", "Accuracy", *digest.STATUSES, "Median digits", "Against scikit-learn", "Not checked"]
    rows = [
        [
            score.solver.id,
            score.solver.declaration.get("accuracy", ""),
            *(score.counts[status] for status in digest.STATUSES),
            score.digits,
            score.peer,
            ", ".join(score.unchecked) + "".join(f"; derived {item}" for item in score.derived),
        ]
        for score in scores
    ]
    return table([head, *rows])


def reference_rows(case: CaseRecord) -> list[list[str]]:
    axes = [numbers(axis, 3, 12) for axis in case.components] or [""] * len(case.variances)
    rows = zip(case.variances, case.ratios, axes, strict=False)
    body = [
        [str(index), number(variance, 5), number(ratio, 4), axis]
        for index, (variance, ratio, axis) in enumerate(rows, 1)
    ]
    return [["", "variance", "ratio", "axis"], *body[:20]]


def featured(report: Report) -> list[CaseRecord]:
    """The cases whose true answer is printed: all if they are few, or else those with a published one."""
    return [case for case in report.cases if len(report.cases) <= 5 or "published" in case.recipe.get("tags", ())]


def overview(report: Report) -> list[str]:
    parts = [f"**{escaped(digest.verdict(report))}** {digest.tally(report)}"]
    if changes := digest.grouped_changes(report):
        parts += ["## Since the baseline"]
        parts += [
            f"- **{label}:** {escaped(title)} ({counted(len(group), 'result')}). "
            f"{escaped(group[0].result)}: {escaped(group[0].message)}"
            for (label, title), group in changes.items()
        ]
    return parts


def render(report: Report, folder: str) -> str:
    parts = [f"<!-- {SIGNATURE} -->\n# PCA divergence report", *overview(report), "## Problems"]
    parts += [part for problem in report.problems for part in _problem(report, problem, folder)] or ["None."]
    for label, solvers in digest.watched(report).items():
        rows = [[solver, len(found), f"{found[0][0].id}: {found[0][1]}"] for solver, found in solvers.items()]
        parts += [f"## {label}", table([["Solver", "Results", "Example"], *rows]) if rows else "None."]
    if notes := [note for note in report.notes if note.kind != "sign-flip"]:
        rows = [[note.title, len(note.results), f"{note.example}: {note.finding.message}"] for note in notes]
        parts += ["## Notes", "These fail nothing.", table([["Note", "Results", "Example"], *rows])]
    parts += ["## Solvers", digest.against_peer(report), score_table(digest.scoreboard(report))]
    for base, scores in digest.option_studies(report).items():
        rows = [
            [digest.options_of(each.solver), *(each.counts[s] for s in digest.STATUSES), each.digits] for each in scores
        ]
        parts += [
            f"### How {escaped(base)} depends on its options",
            table([["Options", *digest.STATUSES, "Median digits"], *rows]),
        ]
    parts.append("## True answers")
    for case in featured(report):
        parts += [
            f"### {escaped(case.id)}",
            escaped(" ".join([case.about, *case.remarks])),
            table(reference_rows(case)),
        ]
    parts.append(escaped(", ".join(f"{name} {value}" for name, value in report.environment.items())))
    return "\n\n".join(filter(None, parts)) + "\n"


def _problem(report: Report, problem: Problem, folder: str) -> list[str]:
    result, finding = report.by_solver[problem.solver][problem.example], problem.finding
    return [
        f"### {escaped(problem.title)}",
        f"{escaped(problem.id)}: {digest.reach(problem)}.",
        f"On {escaped(result.id)}: {escaped(finding.message)} {beyond(finding)}",
        table(side_by_side(report.case[result.case], result)) if result.status == "fail" else "",
        f"**Cause:** it {page(problem.cause).title}. {escaped(finding.evidence)}" if problem.cause else "",
        f"**Against scikit-learn:** {escaped(digest.peer_sentence(result.peer))}",
        f"**Usual fix:** {prose(digest.remedy(problem))}",
        "    " + one_line(digest.repro_command(report, problem, folder), 2000),
    ]
