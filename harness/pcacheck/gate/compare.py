"""The gate's one rule, behind the command line, pytest, Python and `diff`.

A run passes only if every claim that was judged is still judged, on the same data and on terms no looser, and if every
broken claim is one that the baseline knows, with the same symptom and no worse. What changes with rounding is written
in the baseline; nothing is forgiven here.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from ..checks import CHECKS, check_of, followers
from ..model.records import BORDERLINE, TOTAL, Result
from ..report.model import CaseRecord, Change, Gate, Report, SolverRecord, What
from ..report.problems import title
from ..solvers.declaration import CLASSES
from ..text import counted, listed, number
from .baseline import Baseline, Coverage, Group, Known, Level, Terms, case_of
from .format_1 import UNKNOWN_DATA
from .update import short_hash, terms_of

WORSE = 10  # times the recorded error
_QUALITY_DROP = 0.7  # log10 of a factor of five: more than other seeds change, and less than one power step gains
# The checks that rest on the decomposition. On an unsteady result they may give any numbers.
_WITH_THE_ANSWER = {"execution", "decomposition", *followers(["decomposition"])}


@dataclass
class _Entry:
    """All that the baseline says of one result."""

    levels: dict[str, list[Level]] = field(default_factory=dict)
    known: list[Known] = field(default_factory=list)
    group: Group | None = None


class Comparison:
    def __init__(self, baseline: Baseline) -> None:
        self.baseline = baseline
        self._entries = defaultdict[str, defaultdict[str, _Entry]](lambda: defaultdict(_Entry))
        for solver, coverage in baseline.coverage.items():
            for id, group in coverage.groups():
                self._entries[solver][id].group = group
            for id, levels in coverage.borderline.items():
                self._entries[solver][id].levels |= levels
        for known in baseline.problems:
            for id, levels in known.results.items():
                self._entries[known.solver][id].levels |= levels
                self._entries[known.solver][id].known.append(known)

    def known(self, result: Result) -> list[Known]:
        return self._entry(result).known

    def knows(self, result: Result) -> bool:
        """Whether the baseline knows all its defects. Changed data and lost claims are not looked at here."""
        entry, coverage = self._entry(result), self.baseline.coverage.get(result.solver)
        broken = [claim for claim, usage in result.claims.items() if usage > 1]
        unsteady = coverage is not None and result.id in coverage.unsteady
        return unsteady or all(_allows(_levels(entry, claim), result, claim) for claim in broken)

    def solvers(self) -> set[str]:
        return set(self._entries)

    def cases(self) -> set[str]:
        return {case_of(id) for entries in self._entries.values() for id in entries}

    def gate(self, report: Report, name: str, strict: bool = False) -> Gate:
        titles = {
            (problem.solver, id, check): (problem.id, problem.title)
            for problem in report.problems
            for id, checks in problem.results.items()
            for check in checks
        }
        accepted, changes = {known.id for known in self.baseline.problems}, []
        for solver in report.solvers:
            for result in report.by_solver[solver.id].values():
                for change in self._changes(result, solver, report.case[result.case]):
                    problem, heading = titles.get((result.solver, result.id, change.family), (None, None))
                    if problem and change.what in ("new", "worse", "newer"):
                        what = "spread" if change.what == "new" and problem in accepted else change.what
                        change = change.model_copy(update={"title": heading, "what": what})
                    changes.append(change)
        reasons = {known.id: (known.reason, known.link) for known in self.baseline.problems}
        return Gate(baseline=name, strict=strict, changes=[*changes, *self._absent(report)], known=reasons)

    def _entry(self, result: Result) -> _Entry:
        entries: dict[str, _Entry] = self._entries.get(result.solver, {})
        own = entries.get(result.id) or _Entry()
        return _Entry(own.levels, own.known, own.group or entries.get(result.case, own).group)

    def _changes(self, result: Result, solver: SolverRecord, case: CaseRecord) -> list[Change]:
        entry, coverage = self._entry(result), self.baseline.coverage.get(result.solver)

        def change(what: What, check: str, heading: str, message: str = "") -> Change:
            return Change(
                what=what, solver=result.solver, result=result.id, family=check, title=heading, message=message
            )

        recorded = coverage.data.get(case.id) if coverage else UNKNOWN_DATA
        if entry.group and recorded not in (UNKNOWN_DATA, short_hash(case)) and (recorded or not case.built_in):
            return [
                change(
                    "lost", "execution", f"the data of {case.id} has changed", "What held was judged on other values."
                )
            ]
        unsteady = (
            coverage is not None and result.id in coverage.unsteady and result.ending in coverage.unsteady_endings
        )
        broken = {claim: usage for claim, usage in result.claims.items() if usage > 1}
        unknown = [
            claim
            for claim in broken
            if not _allows(_levels(entry, claim), result, claim)
            and not (
                unsteady and check_of(claim) in _WITH_THE_ANSWER and result.symptoms.get(claim) not in ("hang", "death")
            )
        ]
        findings = {finding.family: finding for finding in (*result.masked, *result.defects)}
        changes, masked = [], followers(map(check_of, unknown))
        for check, claim in {check_of(claim): claim for claim in reversed(unknown)}.items():
            finding = findings[check]
            what, message = _what(entry, coverage, case, claim), f"{finding.message} {_before(entry, result, claim)}"
            if check not in (followers(map(check_of, broken)) if what == "newer" else masked):
                changes.append(change(what, check, title(result.solver, finding.kind, finding.cause), message.strip()))
        if any(each.what != "newer" for each in changes):
            return changes  # a new defect explains any claim that is no longer judged

        if entry.group and (looser := _looser(entry.group.terms, terms_of(result, solver, case))):
            changes.append(change("looser", "decomposition", f"{result.solver} is judged by {looser}"))
        elif entry.group and not unsteady and (lost := _lost(entry.group, result, case)):
            changes.append(change("lost", check_of(lost[0]), *_loss(result, lost)))
        elif (
            coverage
            and result.quality is not None
            and result.quality > coverage.quality.get(result.id, 0) + _QUALITY_DROP
        ):
            was, now = (number(10**value, 2) for value in (coverage.quality[result.id], result.quality))
            message = f"It missed {was} of the best possible variance, and now misses {now}."
            changes.append(change("worse", "quality", f"{result.solver} approximates less well", message))
        elif not result.unsteady:
            for known in (each for each in entry.known if _is_fixed(each.results[result.id], result)):
                check = check_of(next(iter(known.results[result.id]), ""))
                changes.append(change("fixed", check, known.title or known.id))
        return changes

    def _absent(self, report: Report) -> Iterator[Change]:
        """What the baseline covers, and this run has no result for."""
        chosen = set(report.left_out.cases)
        for solver, entries in self._entries.items():
            results = report.by_solver.get(solver)
            if results is None:
                what: What = "left-out" if solver in report.left_out.solvers else "lost"
                message = f"The baseline covers {solver} on {counted(len(entries), 'result')}."
                yield Change(
                    what=what, solver=solver, result="", family="", title=f"{solver} was not run", message=message
                )
                continue
            for id in (id for id in entries if id not in results and id not in report.case):
                what = "left-out" if case_of(id) in chosen else "lost"
                heading = f"{solver} was not run on {'this k' if case_of(id) in report.case else 'every case'}"
                yield Change(what=what, solver=solver, result=id, family="", title=heading)


def _levels(entry: _Entry, claim: str) -> list[Level]:
    return entry.levels.get(claim) or entry.levels.get(check_of(claim), [])


def _allows(levels: list[Level], result: Result, claim: str) -> bool:
    if claim in result.symptoms:
        return result.symptoms[claim] in levels
    return "any" in levels or any(result.claims[claim] <= WORSE * x for x in levels if not isinstance(x, str))


def _what(entry: _Entry, coverage: Coverage | None, case: CaseRecord, claim: str) -> What:
    since = max(CHECKS[check_of(claim)].since if check_of(claim) in CHECKS else 1, case.since)
    listed_since = entry.group is not None and (claim in entry.group.claims or case.since == since)
    if coverage and since > coverage.suite and not listed_since and not _levels(entry, claim):
        return "newer"
    return "worse" if any(isinstance(level, str) or level > 1 for level in _levels(entry, claim)) else "new"


def _before(entry: _Entry, result: Result, claim: str) -> str:
    levels, usage = _levels(entry, claim), result.claims[claim]
    if not levels:
        known_before = any(check_of(each) == check_of(claim) for each in entry.levels)
        return f"The claim {claim} held before." if known_before else ""
    if isinstance(level := levels[0], str):
        return f"The baseline knows {'a wrong answer' if level == 'any' else f'another failure ({level})'} here."
    now = "now has no correct digit" if usage >= TOTAL else f"is now {number(usage, 2)}"
    return f"It was {number(level, 2)} times its allowance, and {now}."


def _looser(old: Terms, new: Terms) -> str | None:
    if old.accuracy and new.accuracy and CLASSES.index(new.accuracy) > CLASSES.index(old.accuracy):
        return f"a looser class: {new.accuracy}, where it was {old.accuracy}"
    if old.precision and new.precision and (old.precision, new.precision) == ("float64", "float32"):
        return "a looser precision: float32, where it was float64"
    if old.precision == "float64" and (outputs := [x for x in new.in_float32 if x not in old.in_float32]):
        return f"a looser precision: float32 for its {listed(outputs)}, where it was float64"
    if old.tolerance and new.tolerance and new.tolerance > old.tolerance:
        return f"a looser tolerance: {number(new.tolerance)}, where it was {number(old.tolerance)}"
    for name in ("oversamples", "power_steps"):
        if new.accuracy and (getattr(new, name) or 0) < (getattr(old, name) or 0):
            return f"fewer {name.replace('_', ' ')}: {getattr(new, name) or 0}, where it was {getattr(old, name)}"
    return None


def _lost(group: Group, result: Result, case: CaseRecord) -> list[str]:
    if result.status == "error":
        return []  # the baseline knows this failure, and it leaves nothing to judge
    expected = group.claims + (group.with_behaviours if case.behaviours else [])
    judged = {*result.claims, *result.checks}
    if "decomposition" in judged and result.accuracy != "approximate":
        judged.add("sketch")  # an exact decomposition implies it
    return [claim for claim in expected if claim not in judged]


def _loss(result: Result, lost: list[str]) -> tuple[str, str]:
    if result.status == "refused":
        return f"{result.solver} now refuses input that it used to be judged on", result.reason or ""
    names = dict.fromkeys(claim if check_of(claim) in result.checks else check_of(claim) for claim in lost)
    reasons = [why for name, why in result.not_judged.items() if check_of(name) == check_of(lost[0])]
    why = result.not_judged.get(lost[0]) or next(iter(reasons), "it does not return what that needs")
    return f"{result.solver} is no longer checked for {listed(names, 4)}", f"Not judged, because {why}."


def _is_fixed(levels: dict[str, list[Level]], result: Result) -> bool:
    """The check that found it holds, and with room to spare where rounding moves it."""
    check = check_of(next(iter(levels), ""))
    usages = [x for claim, x in result.claims.items() if check_of(claim) == check]
    ceilings = [x for claim, x in result.ceilings.items() if check_of(claim) == check]
    declined = check == "execution" and result.status == "refused"
    return declined or (bool(usages) and max(usages) <= 1 and max(ceilings, default=0) < BORDERLINE)
