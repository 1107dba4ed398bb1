"""Simplifies a failing input while the same defect remains, judging each candidate against a fresh reference."""

from __future__ import annotations

import time
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from ..cases.matrix import Case
from ..errors import InputError
from ..judge.families import BEHAVIOURS
from ..judge.records import Finding, Result
from ..runner.bench import Bench
from ..runner.subjects import Subject
from . import moves
from .specimen import Specimen

_OBVIOUS = 0.05
_CLEAR_MARGIN = 10
# Which of these a numerical error shows as hangs on rounding.
_ALIKE = {"wrong-variance", "wrong-subspace"}


@dataclass(frozen=True, eq=False)
class Exhibit:
    specimen: Specimen
    case: Case
    subject: Subject
    result: Result
    finding: Finding


class Shrinker:
    def __init__(self, bench: Bench, wanted: Finding, seconds: float) -> None:
        self.bench, self.wanted, self.deadline = bench, wanted, time.monotonic() + seconds
        self.tried: set[object] = set()
        self.ordinary = False
        self.least_error = self.least_ratio = 0.0

    def shrunk(self, start: Specimen) -> Exhibit | None:
        """None if the defect is not there to begin with."""
        if (best := self._exhibit(start)) is None:
            return None
        # A maintainer dismisses a report on degenerate data more easily, so ordinary input stays ordinary.
        self.ordinary = _is_ordinary(best.subject)
        self._raise_the_bar(best)
        with np.errstate(all="ignore"):
            best = self._simpler(best, moves.leaps(best.specimen)) or best
            while True:
                before = best
                for move in moves.MOVES:
                    while found := self._simpler(best, move(best.specimen)):
                        best = found
                best = self._louder(best)
                if best is before:
                    return best

    def _raise_the_bar(self, best: Exhibit) -> None:
        self.least_error = max(self.least_error, min((best.finding.error or 0) / 2, _OBVIOUS))
        self.least_ratio = max(self.least_ratio, min((best.finding.ratio or 0) / 2, _CLEAR_MARGIN))

    def _simpler(self, best: Exhibit, candidates: Iterable[Specimen]) -> Exhibit | None:
        limit = best.specimen.complexity()
        for candidate in candidates:
            if time.monotonic() > self.deadline:
                break
            if min(candidate.shape) and candidate.complexity() < limit and (found := self._attempt(candidate)):
                self._raise_the_bar(found)
                return found
        return None

    def _louder(self, best: Exhibit) -> Exhibit:
        for candidate in moves.louder(best.specimen):
            error = best.finding.error or 0
            if error >= _OBVIOUS or time.monotonic() > self.deadline:
                break
            if (found := self._attempt(candidate)) and (found.finding.error or 0) > 5 * error:
                self._raise_the_bar(best := found)
        return best

    def _attempt(self, specimen: Specimen) -> Exhibit | None:
        key = (hash(specimen.rows.tobytes()), specimen.rows.shape, specimen.k, *specimen.transforms().items())
        if key in self.tried:
            return None
        self.tried.add(key)
        return self._exhibit(specimen)

    def _exhibit(self, specimen: Specimen) -> Exhibit | None:
        try:
            case = specimen.case(behaviours=self.wanted.family in (*BEHAVIOURS, "input", "scores", "whitening"))
        except InputError:  # too few rows, or values that the type cannot hold
            return None
        subject = Subject.of(case.X)
        if self.ordinary and not _is_ordinary(subject):
            return None
        # The experiments that confirm the cause cost more, so they wait until the symptom is there.
        for explain in (False, True):
            result = self.bench.examine(case, subject, specimen.k, explain=explain).result
            found = [*result.defects, *(() if explain else result.masked)]
            if (finding := next((each for each in found if self._same(each, explain)), None)) is None:
                return None
        assert finding
        return Exhibit(specimen, case, subject, result, finding)

    def _same(self, finding: Finding, explained: bool) -> bool:
        wanted = self.wanted
        return (
            finding.family == wanted.family
            and (finding.kind == wanted.kind or {finding.kind, wanted.kind} == _ALIKE)
            and (
                finding.kind not in ("crash", "wrong-k")
                or finding.message.partition(":")[0] == wanted.message.partition(":")[0]
            )
            and (not explained or finding.cause == wanted.cause)
            and (finding.error or 0) >= self.least_error
            and (finding.ratio or 0) >= self.least_ratio
        )


def _is_ordinary(subject: Subject) -> bool:
    truth = subject.truth
    return bool(truth.n > truth.p > 1 and truth.variances[-1] > 1e-12)
