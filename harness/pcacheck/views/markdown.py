"""report.md."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from urllib.parse import quote

from ..report.model import SIGNATURE, CaseRecord, Problem, Report
from ..text import counted, listed, number, numbers, one_line, printable
from . import coverage, digest, problems
from .detail import accuracy_sentence, beyond, side_by_side, table_remark


def escaped(text: object) -> str:
    """One line that renders as it reads: no markup, no link, no mention."""
    line = one_line(str(text), 2000).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    line = re.sub(r"([\\`*\[\]|~$]|^[#+-]|(?<![^\W_])_|_(?![^\W_]))", r"\\\1", line)
    return re.sub(r"(@|:(?=//)|(?<=www)\.|(?<![&\\])#(?=\d))", lambda match: f"&#{ord(match[0])};&#8288;", line)


def prose(text: str) -> str:
    """For our own sentences: what stands in backticks stays code."""
    return "`".join(part if index % 2 else escaped(f"x{part}x")[1:-1] for index, part in enumerate(text.split("`")))


def fenced(text: str, language: str = "") -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{language}\n{text.rstrip()}\n{fence}"


def table(rows: Iterable[Sequence[object]]) -> str:
    head, *body = ("| " + " | ".join(map(escaped, row)) + " |" for row in rows)
    return "\n".join([head, "|" + "---|" * (len(re.findall(r"(?<!\\)\|", head)) - 1), *body])


def score_table(scores: Sequence[digest.Score]) -> str:
    head = ["Solver", "Accuracy", *digest.STATUSES, "Median digits", "Against scikit-learn"]
    rows = [
        [
            score.solver.id,
            score.solver.declaration.get("accuracy", ""),
            *(score.counts[status] for status in digest.STATUSES),
            score.digits,
            score.peer,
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
    if approximate := digest.silent_approximation(report):
        parts.append(escaped(approximate))
    if changes := digest.grouped_changes(report):
        parts += ["## Since the baseline"]
        parts += [
            f"- **{label}:** {escaped(title)}. {escaped(digest.extent_of(group))}".rstrip()
            for (label, title), group in changes.items()
        ]
    return parts


def render(report: Report, folder: str) -> str:
    parts = [
        f"<!-- {SIGNATURE} -->\n# PCA divergence report",
        *overview(report),
        *_problems(report, folder),
        *_divergences(report),
        *_notes(report),
        *_solvers(report),
        *_limits(report),
        *_coverage(report),
        *_true_answers(report),
        escaped(", ".join(f"{name} {value}" for name, value in report.environment.items())),
    ]
    return "\n\n".join(filter(None, parts)) + "\n"


def _problems(report: Report, folder: str) -> list[str]:
    parts, folded = ["## Problems", "" if report.problems else "None."], []
    for problem in problems.ordered(report):
        if problems.is_folded(report, problem):
            sentences = [f"{problem.title}.", problems.rest_of_trigger(problem)]
            line = escaped(" ".join([*sentences, problems.headline(report, problem)]))
            folded.append(f"- {line} {_acceptance(report, problem)}".rstrip())
        else:
            parts += _problem(report, problem, folder)
    return parts + (["### Only on extreme data", "\n".join(folded)] if folded else [])


def _problem(report: Report, problem: Problem, folder: str) -> list[str]:
    result, finding = report.by_solver[problem.solver][problem.example], problem.finding
    facts = [f"- **{label}:** {_fact(label, text)}" for label, text in problems.facts(problem).items()]
    parts = [
        f"### {escaped(problem.title)}",
        f"{escaped(problems.headline(report, problem))} {_acceptance(report, problem)}".rstrip(),
        "\n".join(facts),
        f"On {escaped(result.id)}: {escaped(finding.message)} {beyond(finding)}",
    ]
    if result.status == "fail":
        parts += [
            table(side_by_side(report.case[result.case], result)),
            f"{table_remark(result)} It was {accuracy_sentence(result)}.".strip() if result.accuracy else "",
            f"Against scikit-learn: {escaped(digest.peer_sentence(result))}",
        ]
    command = problems.repro_command(report, problem, folder)
    return [*parts, fenced(printable(command), "sh") if command else ""]


def _fact(label: str, text: str) -> str:
    return prose(text) if label in problems.OWN_WORDS else escaped(text)


def _acceptance(report: Report, problem: Problem) -> str:
    reason, link = problems.acceptance(report, problem)
    address = f"<{quote(link, safe=':/?#&=%@+,;')}>" if problems.is_web_address(link) else escaped(link)
    return f"The baseline says: {escaped(reason)} {address}".rstrip() if reason or link else ""


def _divergences(report: Report) -> list[str]:
    parts = []
    for kind, label in digest.WATCHED.items():
        found = digest.of_kind(report, kind)
        parts += [f"## {label}", "" if found else "None."]
        for solver, members in found.items():
            # As a block of code, a message needs no escaping, and a long list stays quick to render.
            lines = [one_line(f"{result.id} ({finding.severity}): {finding.message}") for result, finding in members]
            parts += [f"{escaped(solver)}: {counted(len(members), 'result')}.", fenced("\n".join(lines), "text")]
    return parts


def _notes(report: Report) -> list[str]:
    notes = [note for note in report.notes if note.kind not in digest.WATCHED]
    rows = [[note.title, len(note.results), f"{note.example}: {note.finding.message}"] for note in notes]
    return ["## Notes", "These fail nothing.", table([["Note", "Results", "Example"], *rows])] if notes else []


def _solvers(report: Report) -> list[str]:
    parts = ["## Solvers", digest.against_peer(report), score_table(digest.scoreboard(report))]
    for base, scores in digest.option_studies(report).items():
        rows = [
            [digest.options_of(each.solver), *(each.counts[s] for s in digest.STATUSES), each.digits] for each in scores
        ]
        parts += [
            f"### How {escaped(base)} depends on its options",
            table([["Options", *digest.STATUSES, "Median digits"], *rows]),
        ]
    return parts


def _limits(report: Report) -> list[str]:
    rows = [[each.solver, each.dtype, each.label, digest.limit_sentence(each)] for each in report.limits]
    return ["## Limits", table([["Solver", "Type", "Direction", "Limit"], *rows])] if rows else []


def _coverage(report: Report) -> list[str]:
    """A gap that several solvers share is told once."""
    covered = {solver.id: coverage.of_solver(report, solver.id) for solver in digest.ordered_solvers(report)}
    gaps: dict[tuple[str, str], dict[str, str]] = {}
    for solver, own in covered.items():
        for gap in own.gaps:
            gaps.setdefault((gap.name, gap.needs), {})[solver] = gap.reason
    lines = []
    for (name, needs), reasons in gaps.items():
        why = f": {next(iter(reasons.values()))}" if len(set(reasons.values())) == 1 else ""
        lines.append(f"- **{escaped(name)}**, {escaped(f'in {listed(reasons, 6)}{why}')}. It needs {prose(needs)}.")
    if counts := [f"{solver} ({own.unresolved:,})" for solver, own in covered.items() if own.unresolved]:
        lines.append(
            f"- **components too small to resolve**, with the number of results: {escaped(', '.join(counts))}."
        )
    if derived := [f"{solver}, {item}" for solver, own in covered.items() for item in own.derived]:
        lines.append(f"- **outputs that were derived from others**: {escaped('; '.join(derived))}.")
    return ["## Not checked", "\n".join(lines)] if lines else []


def _true_answers(report: Report) -> list[str]:
    parts = ["## True answers", escaped(digest.references(report))]
    for case in featured(report):
        about = escaped(" ".join([case.about, *case.remarks]))
        parts += [f"### {escaped(case.id)}", about, table(reference_rows(case))]
    return parts
