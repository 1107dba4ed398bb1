"""One finding under investigation, with the experiments that can be read for it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..checks.variants import OUTPUT_CHECKS, outcomes_of
from ..model.answer import Answer
from ..model.outcomes import Broken, Held
from ..model.records import TOTAL, Finding

Experiment = Callable[[str], Answer | None]
CHECKS = [each.id for each in OUTPUT_CHECKS]
REORDERINGS = ("reordered-1", "reordered-2")
_GROSS = 0.01


class Measure(NamedTuple):
    ratio: float
    finding: Finding | None = None


def measure_of(answer: Answer | None, family: str) -> Measure:
    """The worst of one check's claims. What cannot be judged counts as wrong, so that it confirms nothing."""
    judged = [each for each in outcomes_of(answer)[family] if isinstance(each, Held | Broken)] if answer else []
    findings = [each.finding for each in judged if isinstance(each, Broken)]
    return Measure(max((each.usage for each in judged), default=TOTAL), findings[0] if findings else None)


@dataclass(frozen=True, eq=False)
class Defect:
    answer: Answer
    finding: Finding
    experiment: Experiment

    def tried(self, name: str) -> Answer | None:
        answer = self.experiment(name)
        return None if answer is None or answer.reply.failure else answer

    def measure(self, answer: Answer | None) -> Measure:
        """By the check that failed. A crash is cured only by a right decomposition."""
        return measure_of(answer, self.finding.family if self.finding.family in CHECKS else "decomposition")

    def ratio(self, answer: Answer | None) -> float:
        return self.measure(answer).ratio

    def free_of_it(self, answer: Answer | None) -> bool:
        """It passes; or the fault was gross, and only a thousandth is left, as from a second and slighter fault."""
        measure, error = self.measure(answer), self.finding.error or 0
        left = measure.finding.error if measure.finding else None
        return measure.ratio <= 1 or (error >= _GROSS and left is not None and left < error / 1000)

    def cured_by(self, name: str) -> bool:
        """Clearly so: a result near its limit, or a random one, passes now and then whatever is changed."""
        return self.eased_by(name) and self.repeats and self.eased_by(f"{name}, reordered")

    def eased_by(self, name: str) -> bool:
        """On one try, which is enough for a suspicion."""
        answer = self.tried(name)
        return self.free_of_it(answer) and self.ratio(answer) <= (self.finding.ratio or TOTAL) / 4

    @cached_property
    def repeats(self) -> bool:
        """Whether a second fit on the same data goes wrong in the same way."""
        if (again := self.experiment("again")) is None:
            return False
        # The placebo: another order of rows changes the rounding and nothing else, so it must not be a cure too.
        if all(self.ratio(self.tried(name)) <= 1 for name in REORDERINGS):
            return False
        first, second = self.answer.reply, again.reply
        if first.failure or second.failure:
            return bool(first.failure and second.failure)
        ratios = self.finding.ratio or TOTAL, self.ratio(self.tried("again"))
        return abs(ratios[0] - ratios[1]) < 0.05 * ratios[0] and all(
            key in second.outputs
            and values.shape == second.outputs[key].shape
            and np.allclose(np.abs(values), np.abs(second.outputs[key]), rtol=1e-3, atol=0, equal_nan=True)
            for key, values in first.outputs.items()
            if key in ("variances", "ratios")
        )

    @cached_property
    def control(self) -> Answer | None:
        return self.tried("control")

    @property
    def control_passes(self) -> bool:
        return self.free_of_it(self.control)
