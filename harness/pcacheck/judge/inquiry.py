"""One finding under investigation, with the experiments that can be read for it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..solvers.declaration import Conventions
from .exam import Exam, Measure
from .outputs import CHECKS
from .records import TOTAL, Finding
from .trace import Fit

Experiment = Callable[[str], Fit | None]
REORDERINGS = ("reordered-1", "reordered-2")
_GROSS = 0.01


def measure_of(exam: Exam | None, family: str) -> Measure:
    """A control serves hundreds of results, so its measures are kept with it."""
    if exam is None:
        return Measure(TOTAL)
    if family not in exam.memo:
        exam.memo[family] = exam.faults.get(family) or CHECKS[family](exam) or Measure(TOTAL)
    return exam.memo[family]  # type: ignore[no-any-return]


@dataclass(frozen=True, eq=False)
class Inquiry:
    exam: Exam
    finding: Finding
    experiment: Experiment

    def tried(self, name: str) -> Exam | None:
        if (fit := self.experiment(name)) is None or fit.reply.failure:
            return None
        key = tuple(getattr(self.exam.conventions, name) for name in Conventions.model_fields)
        if key not in fit.exams:
            fit.exams[key] = Exam(fit, self.exam.conventions)
        return fit.exams[key]  # type: ignore[no-any-return]

    def measure(self, exam: Exam | None) -> Measure:
        """By the check that failed. A crash is cured only by a right decomposition."""
        return measure_of(exam, self.finding.family if self.finding.family in CHECKS else "decomposition")

    def ratio(self, exam: Exam | None) -> float:
        return self.measure(exam).ratio

    def free_of_it(self, exam: Exam | None) -> bool:
        """It passes; or the fault was gross, and only a thousandth is left, as from a second and slighter fault."""
        measure, error = self.measure(exam), self.finding.error or 0
        left = measure.finding.error if measure.finding else None
        return measure.ratio <= 1 or (error >= _GROSS and left is not None and left < error / 1000)

    def cured_by(self, name: str) -> bool:
        """Clearly so: a result near its limit, or a random one, passes now and then whatever is changed."""
        return self.eased_by(name) and self.repeats and self.eased_by(f"{name}, reordered")

    def eased_by(self, name: str) -> bool:
        """On one try, which is enough for a suspicion."""
        exam = self.tried(name)
        return self.free_of_it(exam) and self.ratio(exam) <= (self.finding.ratio or TOTAL) / 4

    @cached_property
    def repeats(self) -> bool:
        """Whether a second fit on the same data goes wrong in the same way."""
        if (again := self.experiment("again")) is None:
            return False
        # The placebo: another order of rows changes the rounding and nothing else, so it must not be a cure too.
        if all(self.ratio(self.tried(name)) <= 1 for name in REORDERINGS):
            return False
        first, second = self.exam.fit.reply, again.reply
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
    def control(self) -> Exam | None:
        return self.tried("control")

    @property
    def control_passes(self) -> bool:
        return self.free_of_it(self.control)
