"""Simplifies a failing input while the same defect remains, judging each candidate against a fresh reference."""

from __future__ import annotations

import itertools
import time
from collections.abc import Iterable, Iterator

import numpy as np

from ..checks import CHECKS, check_of, followers
from ..errors import InputError
from ..model.dataset import Dataset
from ..model.outcomes import Broken
from ..model.records import Finding
from ..runner.auditor import Auditor
from . import moves, synthetic
from .candidate import FEW_CELLS, Candidate
from .example import Example

_OBVIOUS = 0.05  # an error of this share of the leading value is plain to see
_CLEAR_MARGIN = 10  # a usage that other rounding will not bring below 1
# Rounding decides which of these two kinds a numerical error shows as, so they count as the same defect.
_ALIKE = {"wrong-variance", "wrong-subspace"}


class Shrinker:
    def __init__(self, auditor: Auditor, wanted: Finding, seconds: float) -> None:
        self.auditor, self.wanted, self.seconds = auditor, wanted, seconds
        self.deadline = 0.0
        self.rejected: set[object] = set()
        self.full_rank = False
        self.least_error = self.least_usage = 0.0
        self.tolerated: set[str] | None = None  # the claims that may be broken; any other would be a second fault

    def shrunk(self, start: Candidate, private: bool = False) -> list[Example]:
        """The simplest example, then the one that it came from. The list is empty if `start` does not show the defect.

        For `private` data both are made up. If no made-up input shows the defect, there is one, which is `inherited`.
        """
        if (first := self._example(start)) is None:
            return []
        self.deadline = time.monotonic() + self.seconds
        # A maintainer dismisses a report on degenerate data more easily, so full rank is kept.
        self.full_rank, self.tolerated = _has_full_rank(first.dataset), _broken_claims(first)
        self._hold_to(first)
        if private:
            self.auditor.connection.close()  # a solver that remembers its inputs might quote them later
        with np.errstate(all="ignore"):
            made_up = self._made_up(first, private)
            if private and made_up is None:  # once it is small, it is easier to imitate
                own = self._simplest(first, self._deadline_after(1 / 3))
                self.auditor.connection.close()
                if (made_up := self._made_up(own, private)) is None:
                    return [own]
            first = made_up or first
            best = self._simplest(first, self.deadline)
        return [best] if best is first else [best, first]

    def _deadline_after(self, share: float) -> float:
        """The end of a stage that may take this share of the time."""
        return min(time.monotonic() + share * self.seconds, self.deadline)

    def _made_up(self, best: Example, private: bool) -> Example | None:
        candidate, limit = best.candidate, best.candidate.complexity()
        small = [each for each in synthetic.small(candidate) if private or each.complexity() < limit]
        # An input that shows two faults at once is a last resort.
        found = None
        if self._other_faults(best):
            failing = self._failing(small, self._deadline_after(1 / 4))
            found = next((each for each in failing if not self._other_faults(each)), None)
        found = found or next(self._failing(small, self._deadline_after(1 / 4)), None)
        if found is None and (private or candidate.cells > FEW_CELLS):
            self.least_error = 0.0  # a smaller error will do, since the input could otherwise not be shown
            alike = synthetic.lookalikes(candidate, best.dataset.truth) if private else ()
            found = next(self._failing(itertools.chain(synthetic.patterned(candidate), alike), self.deadline), None)
        self._hold_to(found or best)
        return found

    def _simplest(self, best: Example, deadline: float) -> Example:
        while time.monotonic() < deadline:
            before = best
            for move in moves.moves_for(best.candidate):
                while move in moves.moves_for(best.candidate) and time.monotonic() < deadline:
                    limit = best.candidate.complexity()
                    simpler = (each for each in move(best.candidate) if min(each.shape) and each.complexity() < limit)
                    if (found := next(self._failing(simpler, deadline), None)) is None:
                        break
                    self._hold_to(best := found)
            best = self._with_larger_error(best, deadline)
            if best is before:
                break
        return best

    def _hold_to(self, best: Example) -> None:
        """Later candidates must be about as plainly wrong as this one, and may break no further claim."""
        self.least_error = max(self.least_error, min((best.finding.error or 0) / 2, _OBVIOUS))
        self.least_usage = max(self.least_usage, min((best.finding.ratio or 0) / 2, _CLEAR_MARGIN))
        own = {claim for claim in self.tolerated or () if check_of(claim) == self.wanted.family}
        self.tolerated = own | _broken_claims(best)

    def _other_faults(self, example: Example) -> set[str]:
        """The broken checks on which the wanted one rests."""
        return example.verdict.broken.keys() & CHECKS[self.wanted.family].follows

    def _with_larger_error(self, best: Example, deadline: float) -> Example:
        for candidate in moves.more_extreme(best.candidate):
            error = best.finding.error or 0
            if error >= _OBVIOUS or time.monotonic() > deadline:
                break
            if (found := self._example(candidate)) and (found.finding.error or 0) > 5 * error:
                self._hold_to(best := found)
        return best

    def _failing(self, candidates: Iterable[Candidate], deadline: float) -> Iterator[Example]:
        """The first candidate is tried even if the time is up."""
        for candidate in candidates:
            if (key := candidate.key()) in self.rejected:
                continue
            if found := self._example(candidate):
                yield found
            else:
                self.rejected.add(key)
            if time.monotonic() > deadline:
                return

    def _example(self, candidate: Candidate) -> Example | None:
        try:
            case = candidate.case(
                behaviours=CHECKS[self.wanted.family].behaviour
                or self.wanted.family in ("input", "scores", "whitening")
            )
        except InputError:  # too few rows, or values that the type cannot hold
            return None
        dataset = Dataset.of(case)
        if self.full_rank and not _has_full_rank(dataset):
            return None
        judged = self.auditor.judge(case, dataset, candidate.k, vary_rounding=False)
        result, verdict = judged.result, judged.verdict
        # A finding with a cause of its own may be masked by another one here, and still be the wanted one.
        found = [*result.defects, *(result.masked if self.wanted.cause else ())]
        if verdict is None or (finding := next(filter(self._same, found), None)) is None:
            return None
        if self._adds_a_fault(example := Example(candidate, case, dataset, result, finding, verdict)):
            return None
        if not self.wanted.cause:
            return example
        finding = self.auditor.with_cause(judged, dataset, finding)  # costs more, so it comes last
        return (
            Example(candidate, case, dataset, result, finding, verdict) if finding.cause == self.wanted.cause else None
        )

    def _adds_a_fault(self, example: Example) -> bool:
        if self.tolerated is None:
            return False
        follow = followers([self.wanted.family])
        return any(check_of(claim) not in follow for claim in _broken_claims(example) - self.tolerated)

    def _same(self, finding: Finding) -> bool:
        wanted = self.wanted
        return (
            finding.family == wanted.family
            and (finding.kind == wanted.kind or {finding.kind, wanted.kind} == _ALIKE)
            and finding.exception == wanted.exception
            and (finding.error or 0) >= self.least_error
            and (finding.ratio or 0) >= self.least_usage
        )


def _broken_claims(example: Example) -> set[str]:
    return {name for name, outcome in example.verdict.claims.items() if isinstance(outcome, Broken)}


def _has_full_rank(dataset: Dataset) -> bool:
    truth = dataset.truth
    return bool(truth.n > truth.p > 1 and truth.variances[-1] > 1e-12)
