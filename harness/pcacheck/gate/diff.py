"""What changed between two solvers, in one report or in two."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from ..errors import InputError, suggestion
from ..judge.families import followers
from ..judge.records import Result
from ..report.model import Report
from ..report.problems import title
from ..text import listed, number
from .baseline import judged
from .compare import WORSE, unjudged

SECTIONS = {
    "New": "red",
    "Worse": "red",
    "Fixed": "green",
    "Better": "green",
    "Coverage": "",
    "Digits": "",
    "Signs": "",
}
_DIGITS = 2.0  # smaller changes are ordinary rounding


@dataclass
class Difference:
    old: str
    new: str
    compared: int = 0
    unmatched: int = 0
    # For each section and heading, the results and what to say of each.
    sections: dict[str, dict[str, list[tuple[str, str]]]] = field(default_factory=lambda: defaultdict(dict))

    @property
    def regressed(self) -> bool:
        return any(self.sections.get(name) for name in ("New", "Worse"))

    def add(self, section: str, heading: str, result: str, message: str) -> None:
        self.sections[section].setdefault(heading, []).append((result, message))


def differences(old: Report, new: Report, solvers: Sequence[str] = ()) -> list[Difference]:
    if len(solvers) > 2 or (old is new and len(solvers) != 2 and len(old.solvers) != 2):
        raise InputError("to compare two solvers, name both: --solver OLD --solver NEW.")
    if solvers:
        pairs = [(solvers[0], solvers[-1])]
    elif old is new:
        pairs = [(old.solvers[0].id, old.solvers[1].id)]
    else:
        pairs = [(name, name) for name in old.by_solver if name in new.by_solver]
        if not pairs and len(old.solvers) == len(new.solvers) == 1:
            pairs = [(old.solvers[0].id, new.solvers[0].id)]
    if not pairs:
        raise InputError("the reports have no solver in common. Name a pair: --solver OLD --solver NEW.")
    for names in pairs:
        for report, name in zip((old, new), names, strict=True):
            if name not in report.by_solver:
                raise InputError(f"the report has no solver '{name}'. {suggestion(name, report.by_solver)}")
    found = [_difference(old, before, new, after) for before, after in pairs]
    if not any(difference.compared for difference in found):
        raise InputError("the reports have no result on the same data in common, so there is nothing to compare.")
    return found


def _label(report: Report, solver: str) -> str:
    release = next(record.release for record in report.solvers if record.id == solver)
    return f"{solver} ({release})" if release else solver


def _titles(report: Report, solver: str) -> dict[tuple[str, str], str]:
    own = [problem for problem in report.problems if problem.solver == solver]
    return {
        (id, family): problem.title
        for problem in own
        for id, families in problem.results.items()
        for family in families
    }


def _difference(old: Report, before: str, new: Report, after: str) -> Difference:
    found = Difference(_label(old, before), _label(new, after))
    earlier, later = old.by_solver[before], new.by_solver[after]
    old_titles, new_titles = _titles(old, before), _titles(new, after)
    shared = [
        id for id, result in later.items() if id in earlier and old.case[result.case].hash == new.case[result.case].hash
    ]
    found.compared, found.unmatched = len(shared), len(earlier.keys() | later.keys()) - len(shared)
    for id in shared:
        was, now = earlier[id], later[id]
        limits = {family: max(ratio, was.ceilings.get(family, 0)) for family, ratio in was.checks.items()}
        worse = {
            finding.family: ("Worse" if known else "New", finding)
            for finding in (*now.defects, *now.masked)
            if not (known := was.checks.get(finding.family, 0) > 1)
            or now.checks[finding.family] > WORSE * limits[finding.family]
        }
        for family in sorted(worse.keys() - followers(worse)):
            section, finding = worse[family]
            heading = new_titles.get((id, family)) or title(after, finding.kind, finding.cause)
            found.add(section, heading, id, finding.message)
        for finding in was.defects:
            ratio, heading = now.checks.get(finding.family, 2), old_titles.get((id, finding.family), finding.kind)
            if finding.family in now.checks and ratio <= 1:
                found.add("Fixed", heading, id, f"Before: {finding.message}")
            elif 1 < ratio < was.checks[finding.family] / WORSE and finding.family in now.checks:
                found.add("Better", heading, id, f"It is now {number(ratio, 2)} times its allowance.")
        _compare_numbers(found, was, now)
    return found


def _compare_numbers(found: Difference, was: Result, now: Result) -> None:
    if (was.status == "refused") != (now.status == "refused"):
        heading = "Now refused" if now.status == "refused" else "Now judged"
        found.add("Coverage", heading, now.id, now.reason or f"Before: {was.reason}")
    if now.status in ("pass", "fail") and (lost := unjudged(now, judged(was))):
        found.add(
            "Coverage", f"No longer checked for {listed(sorted(lost))}", now.id, "It does not offer what that needs."
        )
    if was.digits is not None and now.digits is not None and abs(now.digits - was.digits) >= _DIGITS:
        heading = f"Digits {'gained' if now.digits > was.digits else 'lost'}, {_DIGITS:g} or more"
        found.add("Digits", heading, now.id, f"From {was.digits:g} correct digits to {now.digits:g}.")
    flipped = [at for at, pair in enumerate(zip(was.signs, now.signs, strict=False), 1) if set(pair) == {"+", "-"}]
    if flipped:
        found.add("Signs", "Signs changed", now.id, f"Negated: component {listed(flipped)}.")
