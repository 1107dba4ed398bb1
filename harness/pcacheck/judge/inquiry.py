"""One finding under investigation, with the experiments that can be read for it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from ..solvers.declaration import Conventions
from .exam import Exam
from .outputs import CHECKS
from .records import TOTAL, Finding
from .trace import Fit


def ratio_of(exam: Exam | None, family: str) -> float:
    """A control serves hundreds of results, so its ratios are kept with it."""
    if exam is None:
        return TOTAL
    if family not in exam.memo:
        measure = exam.faults.get(family) or CHECKS[family](exam)
        exam.memo[family] = measure.ratio if measure else TOTAL
    return float(exam.memo[family])


@dataclass(frozen=True, eq=False)
class Inquiry:
    exam: Exam
    finding: Finding
    experiment: Callable[[str], Fit | None]

    def tried(self, name: str) -> Exam | None:
        if (fit := self.experiment(name)) is None or fit.reply.failure:
            return None
        conventions = self.exam.conventions
        key = tuple(getattr(conventions, name) for name in Conventions.model_fields)
        if key not in fit.exams:
            fit.exams[key] = Exam(fit, conventions)
        return fit.exams[key]  # type: ignore[no-any-return]

    def ratio(self, exam: Exam | None) -> float:
        """Of the check that failed. A crash is cured only by a right decomposition."""
        return ratio_of(exam, self.finding.family if self.finding.family in CHECKS else "decomposition")

    def cured_by(self, name: str) -> bool:
        """Clearly so: a result near its limit passes now and then whatever is changed."""
        return self.ratio(self.tried(name)) <= min(1, (self.finding.ratio or TOTAL) / 4)

    @property
    def control(self) -> Exam | None:
        return self.tried("control")

    @property
    def control_passes(self) -> bool:
        return self.ratio(self.control) <= 1
