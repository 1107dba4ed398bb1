"""A run against its baseline. Entries match on solver, result id and family: rounding can change kind and cause."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator

from ..judge.families import followers
from ..judge.records import BORDERLINE, TOTAL, Result
from ..report.model import CaseRecord, Change, Gate, Report
from ..report.problems import title
from ..text import listed, number
from .baseline import Baseline, Coverage, Known, expected, judged, size

WORSE = 10
# The same solver's results on the same case, under other roundings.
Retrial = Callable[[Result], Iterable[Result]]
_MOST_RETRIED, _MOST_SWAPPED = 40, 8  # results of one solver; more than that do not change by chance
_BY_CHANCE = ("execution", "decomposition", "ratios")
_MALFORMED = ("wrong-shape", "complex-values", "non-finite", "crash", "timeout")


class Gatekeeper:
    def __init__(self, baseline: Baseline) -> None:
        self.baseline = baseline
        self._levels = defaultdict[tuple[str, str], dict[str, float]](dict)
        self._known = defaultdict[tuple[str, str], dict[str, Known]](dict)
        self._families = defaultdict[str, set[str]](set)
        self._noisy = {
            known.solver
            for known in baseline.problems
            if any(levels.get("decomposition") == "any" for levels in known.results.values())
        }
        for solver, entries in baseline.borderline.items():
            for id, levels in entries.items():
                self._levels[solver, id] |= {family: size(level) for family, level in levels.items()}
        for known in baseline.problems:
            for id, levels in known.results.items():
                self._levels[known.solver, id] |= {family: size(level) for family, level in levels.items()}
                failing = [family for family, level in levels.items() if size(level) > 1]
                self._known[known.solver, id] |= dict.fromkeys(failing, known)
                self._families[known.solver].update(failing)

    def known(self, result: Result) -> list[Known]:
        return list({known.id: known for known in self._known[result.solver, result.id].values()}.values())

    def gate(self, report: Report, name: str, strict: bool, retrial: Retrial = lambda result: ()) -> Gate:
        titles = {
            (problem.solver, id, family): (problem.id, problem.title)
            for problem in report.problems
            for id, families in problem.results.items()
            for family in families
            if problem.cause in {None, *(each.cause for each in report.by_solver[problem.solver][id].defects)}
        }
        accepted = {known.id for known in self.baseline.problems}
        changes = []
        changed = [result for result in report.results if any(self._changes(result, report.case[result.case]))]
        counts = Counter(result.solver for result in changed)
        swaps = Counter(result.solver for result in changed if self._swapped(result, report.case[result.case]))
        for result in changed:
            few = counts[result.solver] <= _MOST_RETRIED and swaps[result.solver] <= _MOST_SWAPPED
            again = retrial(result) if few else ()
            for change in self.changes(result, report.case[result.case], again):
                problem, heading = titles.get((result.solver, result.id, change.family), (None, None))
                if problem and change.what not in ("fixed", "lost", "unsteady"):
                    spread = change.what == "new" and problem in accepted
                    change = change.model_copy(update={"title": heading, "what": "spread" if spread else change.what})
                changes.append(change)
        return Gate(baseline=name, strict=strict, changes=[*changes, *self._stale(report)])

    def changes(self, result: Result, case: CaseRecord, again: Iterable[Result] = ()) -> list[Change]:
        """Where an iteration gives up, or is known to end by chance, a change must show under every rounding."""
        found = list(self._changes(result, case))
        by_chance = _BY_CHANCE if result.status == "refused" or result.solver in self._noisy else ()
        if not found or result.status == "error" or any(change.family not in by_chance for change in found):
            return found
        fixed = all(change.what == "fixed" for change in found)
        for other in again:
            if self._swapped(result, case) or not any(
                (change.what == "fixed") == fixed for change in self._changes(other, case)
            ):
                return [change.model_copy(update={"what": "unsteady"}) for change in found]
        return found

    def _swapped(self, result: Result, case: CaseRecord) -> bool:
        """A wrong answer, or one past the rank, has become a refusal; or a refusal has become a wrong answer."""
        if result.status == "refused":
            return case.variances[result.k - 1] == 0 or "decomposition" in self._known[result.solver, result.id]
        coverage = self.baseline.coverage.get(result.solver)
        return result.status == "fail" and coverage is not None and result.id in coverage.refused

    def _changes(self, result: Result, case: CaseRecord) -> Iterator[Change]:
        levels, known = self._levels[result.solver, result.id], self._known[result.solver, result.id]
        coverage = self.baseline.coverage.get(result.solver)
        failing = {finding.family: finding for finding in (*result.defects, *result.masked)}
        # Where the answer is known to be noise, what follows from it is noise too, and may even be an exception.
        noise = {family for family, level in levels.items() if level >= TOTAL}
        excused = followers(noise & {"decomposition"}) | ({"execution"} if "decomposition" in noise else set())

        def change(what: str, family: str, heading: str, message: str = "") -> Change:
            return Change.model_validate(
                {
                    "what": what,
                    "solver": result.solver,
                    "result": result.id,
                    "family": family,
                    "title": heading,
                    "message": message,
                }
            )

        mended = [
            family for family in known if max(result.checks.get(family, 1), result.ceilings.get(family, 0)) < BORDERLINE
        ]
        for family in mended:
            if family not in followers(known):
                yield change("fixed", family, known[family].title or known[family].id)
        worse = [f for f in failing if f not in excused and result.checks[f] > max(1, WORSE * levels.get(f, 0))]
        for family in worse:
            finding = failing[family]
            heading, message = title(result.solver, finding.kind, finding.cause), finding.message
            if family in followers(worse):
                continue
            if coverage and coverage.predates(case):
                yield change("newer", family, heading, message)
            elif family in self._families[result.solver] and ("execution" in mended or family in followers(mended)):
                yield change("uncovered", family, heading, message)
            elif family in known:
                was = f"It was {number(levels[family], 2)} times its allowance"
                now = (
                    "now has no correct digit"
                    if result.checks[family] >= TOTAL
                    else f"is now {number(result.checks[family], 2)}"
                )
                yield change("worse", family, heading, f"{message} {was}, and {now}.")
            elif coverage is None and self.baseline.coverage:
                others = listed((f"'{name}'" for name in self.baseline.coverage), 3)
                yield change("new", family, heading, f"{message} The baseline knows {others}, but not this solver.")
            else:
                yield change("new", family, heading, message)
        if coverage and coverage.covers(case) and "decomposition" not in noise:
            for family, heading, message in _lost(result, case, coverage):
                yield change("lost", family, heading, message)

    def _stale(self, report: Report) -> Iterator[Change]:
        for known in self.baseline.problems:
            results = report.by_solver.get(known.solver)
            for id, levels in known.results.items() if results is not None else ():
                left_out = report.filtered and id.rpartition("/k=")[0] not in report.case
                if results is not None and id not in results and not left_out:
                    family, heading = next(iter(levels), ""), known.title or known.id
                    message = "This run has no such result."
                    yield Change(
                        what="stale", solver=known.solver, result=id, family=family, title=heading, message=message
                    )


def unjudged(result: Result, checks: set[str]) -> set[str]:
    """A malformed output is reported as a defect, and leaves nothing for the checks that need it."""
    malformed = {each.family for each in (*result.defects, *result.masked) if each.kind in _MALFORMED}
    needs = {"components", "variances"} if "decomposition" in malformed else set()
    return checks - judged(result) - followers(malformed) - needs


def _lost(result: Result, case: CaseRecord, coverage: Coverage) -> Iterator[tuple[str, str, str]]:
    if result.id in coverage.refused or result.status == "error":
        return
    if result.status == "refused":
        yield "execution", f"{result.solver} now refuses input that it used to be judged on", result.reason or ""
        return
    missing = unjudged(result, expected(coverage.checks, case))
    if lost := sorted(check for check in missing if result.id not in coverage.skipped.get(check, ())):
        yield lost[0], f"{result.solver} is no longer checked for {listed(lost)}", "It does not offer what that needs."
