"""An input that shows a defect, with all that the judge found on it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np

from ..cases.matrix import Case
from ..checks.verdict import Verdict
from ..model.dataset import Dataset
from ..model.outcomes import Broken
from ..model.plans import Plan
from ..model.records import Finding, Result
from ..model.truth import Truth
from ..solvers.protocol import Reply
from ..solvers.worker import RETURNS
from .candidate import Candidate


@dataclass(frozen=True, eq=False)
class Example:
    candidate: Candidate
    case: Case
    dataset: Dataset
    result: Result
    finding: Finding
    verdict: Verdict

    @property
    def broken(self) -> Broken:
        return self.verdict.broken[self.finding.family]

    @property
    def truth(self) -> Truth:
        """Its X is what the solver gets."""
        return self.verdict.trial.truth

    def replies(self, plan: Plan | None = None) -> list[Reply]:
        """To the calls that show the defect, unless another plan is given."""
        return self.verdict.trial.run(plan or self.broken.claim.plan)

    def as_returned(self, output: str) -> Any:
        """The last value of an output in those calls, or None."""
        return next((each.outputs[output] for each in reversed(self.replies()) if output in each.outputs), None)

    def oriented(self, output: str) -> Any:
        """The same, with the components in rows and from the largest down."""
        values, trial, plan = self.as_returned(output), self.verdict.trial, self.broken.claim.plan
        if values is None or output not in RETURNS.values():
            with np.errstate(all="ignore"):
                return trial.fitted(plan).raw.get(output)
        ascending = output == "scores" and trial.conventions.order == "ascending"
        return values[..., ::-1] if ascending else values
