"""Simplifies a failing input while the same defect remains, judging each candidate against a fresh reference."""

from __future__ import annotations

import time
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from ..cases.matrix import Case
from ..checks import CHECKS
from ..errors import InputError
from ..model.dataset import Dataset
from ..model.outcomes import Broken
from ..model.records import Finding, Result
from ..runner.auditor import Auditor
from . import moves
from .candidate import Candidate

_OBVIOUS = 0.05
_CLEAR_MARGIN = 10
# Which of these a numerical error shows as hangs on rounding.
_ALIKE = {"wrong-variance", "wrong-subspace"}


@dataclass(frozen=True, eq=False)
class Example:
    candidate: Candidate
    case: Case
    dataset: Dataset
    result: Result
    finding: Finding
    broken: Broken
    outputs: list[str]  # that its fit returns


class Shrinker:
    def __init__(self, auditor: Auditor, wanted: Finding, seconds: float) -> None:
        self.auditor, self.wanted, self.deadline = auditor, wanted, time.monotonic() + seconds
        self.tried: set[object] = set()
        self.ordinary = False
        self.least_error = self.least_ratio = 0.0

    def shrunk(self, start: Candidate) -> Example | None:
        """None if the defect is not there to begin with."""
        if (best := self._example(start)) is None:
            return None
        # A maintainer dismisses a report on degenerate data more easily, so ordinary input stays ordinary.
        self.ordinary = _is_ordinary(best.dataset)
        self._raise_the_bar(best)
        with np.errstate(all="ignore"):
            best = self._simpler(best, moves.leaps(best.candidate)) or best
            while True:
                before = best
                for move in moves.MOVES:
                    while found := self._simpler(best, move(best.candidate)):
                        best = found
                best = self._louder(best)
                if best is before:
                    return best

    def _raise_the_bar(self, best: Example) -> None:
        self.least_error = max(self.least_error, min((best.finding.error or 0) / 2, _OBVIOUS))
        self.least_ratio = max(self.least_ratio, min((best.finding.ratio or 0) / 2, _CLEAR_MARGIN))

    def _simpler(self, best: Example, candidates: Iterable[Candidate]) -> Example | None:
        limit = best.candidate.complexity()
        for candidate in candidates:
            if time.monotonic() > self.deadline:
                break
            if min(candidate.shape) and candidate.complexity() < limit and (found := self._attempt(candidate)):
                self._raise_the_bar(found)
                return found
        return None

    def _louder(self, best: Example) -> Example:
        for candidate in moves.louder(best.candidate):
            error = best.finding.error or 0
            if error >= _OBVIOUS or time.monotonic() > self.deadline:
                break
            if (found := self._attempt(candidate)) and (found.finding.error or 0) > 5 * error:
                self._raise_the_bar(best := found)
        return best

    def _attempt(self, candidate: Candidate) -> Example | None:
        key = (hash(candidate.rows.tobytes()), candidate.rows.shape, candidate.k, repr(candidate.transforms()))
        if key in self.tried:
            return None
        self.tried.add(key)
        return self._example(candidate)

    def _example(self, candidate: Candidate) -> Example | None:
        try:
            case = candidate.case(
                behaviours=CHECKS[self.wanted.family].behaviour
                or self.wanted.family in ("input", "scores", "whitening")
            )
        except InputError:  # too few rows, or values that the type cannot hold
            return None
        dataset = Dataset.of(case)
        if self.ordinary and not _is_ordinary(dataset):
            return None
        # The experiments that confirm the cause cost more, so they wait until the symptom is there.
        for explain in (False, True):
            judged = self.auditor.judge(case, dataset, candidate.k, explain=explain)
            result, verdict = judged.result, judged.verdict
            found = [*result.defects, *(() if explain else result.masked)]
            if (finding := next((each for each in found if self._same(each, explain)), None)) is None:
                return None
        assert finding and verdict
        outputs = list(verdict.trial.answer.raw)
        return Example(candidate, case, dataset, result, finding, verdict.broken[finding.family], outputs)

    def _same(self, finding: Finding, explained: bool) -> bool:
        wanted = self.wanted
        return (
            finding.family == wanted.family
            and (finding.kind == wanted.kind or {finding.kind, wanted.kind} == _ALIKE)
            and finding.exception == wanted.exception
            and (not explained or finding.cause == wanted.cause)
            and (finding.error or 0) >= self.least_error
            and (finding.ratio or 0) >= self.least_ratio
        )


def _is_ordinary(dataset: Dataset) -> bool:
    truth = dataset.truth
    return bool(truth.n > truth.p > 1 and truth.variances[-1] > 1e-12)
