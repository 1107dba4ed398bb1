"""One solver, ready to be judged on any matrix."""

from __future__ import annotations

import functools
import time
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..cases.matrix import Case, is_sparse
from ..checks.check import Trial
from ..checks.verdict import Verdict, judge
from ..diagnose.diagnosis import Diagnosis, SolverAccess, diagnose, parts_of, with_cause
from ..diagnose.experiments import Example, Experimenter
from ..diagnose.grouping import Profile
from ..model.dataset import Dataset
from ..model.measures import measure
from ..model.records import Finding, Result
from ..model.truth import Truth
from ..solvers.connection import Connection
from .caller import Caller
from .rounding import steadiness, with_other_rounding


@dataclass(frozen=True, eq=False)
class Judged:
    result: Result
    verdict: Verdict | None = None  # None where the case was never sent to the solver


class Auditor:
    def __init__(self, connection: Connection, seed: int) -> None:
        self.connection, self.solver, self.caller = connection, connection.solver, Caller(connection, seed)

    def judge(self, case: Case, dataset: Dataset, k: int, *, vary_rounding: bool = True) -> Judged:
        """With `vary_rounding`, further fits look for what changes with rounding."""
        start = time.perf_counter()
        identity: dict[str, Any] = {"id": case.result_id(k), "case": case.id, "solver": self.solver.id}
        with np.errstate(all="ignore"):
            truth = self._excludes(case, k) or self._truth_within_limits(dataset, k)
            if isinstance(truth, str):
                reasons = {"execution": truth}
                return Judged(
                    Result(k=k, status="refused", reason=truth, excluded=True, not_judged=reasons, **identity)
                )
            trial = functools.partial(self._trial_of, case, k)
            verdict = judge(trial(truth))
            if not vary_rounding:
                return Judged(verdict.result(**identity), verdict)

            def again(seed: int, checks: Collection[str]) -> Verdict:
                other = dataset.once(("rounding", truth, seed), lambda: with_other_rounding(truth, seed))
                return judge(trial(other), checks)

            fields = steadiness(verdict, again)
            seconds = round(time.perf_counter() - start, 4)
            return Judged(verdict.result(seconds=seconds, **identity, **fields), verdict)

    def with_cause(self, judged: Judged, dataset: Dataset, finding: Finding) -> Finding:
        """One finding of one result, with its cause if that is confirmed."""
        assert judged.verdict
        parts = parts_of(judged.result, finding.family)
        return with_cause(Example(self._experimenter(), dataset, judged.verdict.trial, finding, parts))

    def diagnose(
        self, profiles: Sequence[Profile], datasets: Mapping[Case, Dataset], known: Collection[str]
    ) -> Diagnosis:
        """`datasets` has the cases that failed."""
        cases, experimenter = {case.id: case for case in datasets}, self._experimenter()

        def example(result: Result, finding: Finding) -> Example:
            case = cases[result.case]
            truth = datasets[case].truth_for(self.solver.declaration)
            assert not isinstance(truth, str)
            trial = self._trial_of(case, result.k, truth)
            return Example(experimenter, datasets[case], trial, finding, parts_of(result, finding.family))

        familiar = {
            id for id, case in cases.items() if not case.built_in or {"real", "published"} & set(case.recipe.tags)
        }
        return diagnose(SolverAccess(experimenter, example, familiar, self._restart), profiles, known)

    def _experimenter(self) -> Experimenter:
        return Experimenter(self.trial, self.solver.declaration.limits)

    def trial(self, truth: Truth, k: int) -> Trial:
        self.caller.forget()
        declaration, execute = self.solver.declaration, functools.partial(self.caller.execute, truth=truth)
        return Trial(truth, k, declaration, execute, self.connection.offers, declaration.limits)

    def _trial_of(self, case: Case, k: int, truth: Truth) -> Trial:
        trial = self.trial(truth, k)
        trial.behaviours = case.recipe.behaviours and not is_sparse(case.X) and case.weights is None
        trial.leads, trial.tags = k == case.ks[0], frozenset(case.recipe.tags)
        return trial

    def _excludes(self, case: Case, k: int) -> str | None:
        declaration, offers = self.solver.declaration, self.connection.offers
        if case.weights is not None and "weights" not in offers:
            return "it takes no weights"
        if is_sparse(case.X) and (declaration.sparse is False or not {"sparse", "files"} <= offers):
            return "it takes no large sparse input"
        return declaration.limits.excludes(case.X.shape, k, case.X.dtype.kind != "f")

    def _truth_within_limits(self, dataset: Dataset, k: int) -> Truth | str:
        declaration = self.solver.declaration
        if isinstance(truth := dataset.truth_for(declaration), str):
            return truth
        return declaration.limits.excludes_values(truth.precision, functools.partial(measure, truth, k)) or truth

    def _restart(self) -> bool:
        """Only the user's Python code is both in doubt and cheap enough to start again."""
        if self.connection.in_process or self.solver.declaration.command or self.solver.bundled:
            return False
        self.connection.close()
        return True
