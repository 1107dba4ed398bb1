"""What every view says about a problem."""

from __future__ import annotations

import shlex
from typing import Literal
from urllib.parse import urlsplit

from ..model.catalog import page
from ..privacy import FAR_FOLDER, relative
from ..report.model import Problem, Report
from ..report.problems import title
from ..solvers.registry import defaults, known
from ..text import counted
from . import digest

Age = Literal["new", "worse", "known", "newer", ""]
AGES = {
    "new": "New",
    "worse": "Known, and now worse",
    "known": "Known",
    "newer": "Found by a case or check newer than the baseline",
}
REACHES = {
    "ordinary": "on ordinary data",
    "demanding": "only on demanding data",
    "extreme": "only on extreme data",
}
OWN_WORDS = ("Why it matters", "Usual fix")  # these hold no user's text, so their backticks are shown as code


def age(report: Report, problem: Problem) -> Age:
    """What the baseline knows of it."""
    if report.gate is None or problem.severity == "note":
        return ""
    changes = [
        change
        for change in report.gate.changes
        if change.solver == problem.solver and change.family in problem.results.get(change.result, ())
    ]
    sorts, accepted = {change.what for change in changes}, problem.id in report.gate.known
    if sorts & {"new", "spread", "worse"}:
        return "new" if "new" in sorts and not accepted else "worse"
    if accepted:
        return "known"
    if "newer" in sorts:
        return "newer"
    # The baseline knows its results under another problem's id, unless they were never compared with it.
    return "new" if all((problem.solver, id) in report.gate.failures for id in problem.results) else "known"


def fails(report: Report, problem: Problem) -> bool:
    return age(report, problem) in ("new", "worse") if report.gate else problem.severity == "defect"


def is_folded(report: Report, problem: Problem) -> bool:
    """Few users meet extreme data, so such a problem gets one line, unless it is what fails the gate."""
    return problem.reach == "extreme" and not (report.gate and fails(report, problem))


def ordered(report: Report) -> list[Problem]:
    """Those that fail the run first, libraries before textbook methods, and otherwise by harm, as they come."""
    groups = {solver.id: digest.group_of(solver) for solver in report.solvers}
    return sorted(report.problems, key=lambda problem: (not fails(report, problem), groups[problem.solver]))


def acceptance(report: Report, problem: Problem) -> tuple[str, str]:
    """The reason and the link that the baseline gives."""
    return report.gate.known.get(problem.id, ("", "")) if report.gate else ("", "")


def is_web_address(link: str) -> bool:
    """A baseline is data, so nothing else that it names becomes a link."""
    try:
        parts = urlsplit(link)
    except ValueError:
        return False
    return parts.scheme in ("http", "https") and bool(parts.netloc) and link.isprintable() and " " not in link


def extent(problem: Problem) -> str:
    text = counted(len(problem.results), "result")
    if len(problem.kinds) > 1:
        text += f" ({', '.join(f'{count} {kind}' for kind, count in problem.kinds.items())})"
    return text + (f"; cause confirmed on {problem.confirmed}" if 0 < problem.confirmed < len(problem.results) else "")


def headline(report: Report, problem: Problem) -> str:
    """Its id, how far it goes, and what the baseline knows of it."""
    reach = f"; it shows {REACHES[problem.reach]}" if problem.reach else ""
    standing = f" {AGES[state]}." if (state := age(report, problem)) else ""
    return f"{problem.id}: {extent(problem)}{reach}.{standing}"


def split_title(problem: Problem) -> tuple[str, str]:
    """What is wrong, and the condition that the title gives where no cause is confirmed."""
    short = title(problem.solver, problem.kind, problem.cause)
    return (short, problem.title.removeprefix(short)) if problem.title.startswith(short) else (problem.title, "")


def rest_of_trigger(problem: Problem) -> str:
    """What the title does not say already."""
    sentence, told = problem.trigger.sentence if problem.trigger else "", split_title(problem)[1].removeprefix(": ")
    return sentence[len(told) :].lstrip(". ") if sentence.lower().startswith(f"{told.lower()}.") else sentence


def facts(problem: Problem) -> dict[str, str]:
    """Labelled sentences. A fix is named only for a confirmed cause, since one kind of finding has many causes."""
    cause, declaration = page(problem.cause) if problem.cause else None, problem.finding.declaration
    found = {
        "When": rest_of_trigger(problem),
        "Call": problem.call or "",
        "Cause": f"It {cause.title}. {problem.finding.evidence or ''}".strip() if cause else "",
        "Why it matters": (cause or page(problem.kind)).why,
        "Usual fix": cause.fix if cause else "",
    }
    if declaration and declaration not in found["Usual fix"]:
        found["If it is intended"] = f"Declare {declaration}."
    return {label: text for label, text in found.items() if text}


def repro_command(report: Report, problem: Problem, folder: str) -> str:
    """Empty where the solver or the data was an object in Python, which no command can name."""
    solver = next(record for record in report.solvers if record.id == problem.solver)
    case = report.case[report.by_solver[problem.solver][problem.example].case]
    has_source = case.built_in or case.recipe.keys() & {"rows", "file", "dataset", "generator"}
    nameable = solver.source or any({solver.id, solver.base} & ours().keys() for ours in (defaults, known))
    if problem.severity == "note" or not nameable or not has_source:
        return ""
    words = ["pcacheck", "repro", as_argument(f"{folder}/report.json"), "--problem", problem.id]
    if solver.source:
        words += ["--solver", solver.source]
    hint = f"  # write the solver's folder in place of {FAR_FOLDER}" if solver.source.startswith(FAR_FOLDER) else ""
    return shlex.join(words) + hint


def as_argument(path: str) -> str:
    """Relative to the working directory if it lies near that, and never starting like a flag."""
    near = relative(path)
    path = path if near.startswith(FAR_FOLDER) else near
    return f"./{path}" if path.startswith("-") else path
