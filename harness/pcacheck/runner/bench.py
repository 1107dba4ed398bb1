"""One solver, ready to be examined on any matrix."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from ..cases.matrix import Case
from ..judge.records import Result
from ..judge.trace import Fit, Trace
from ..judge.verdict import judge
from ..solvers.connection import Connection
from ..solvers.protocol import Failure, Reply
from .driver import Driver
from .experiments import Laboratory
from .peer import peer_fit
from .subjects import Subject

_RETRIALS = 24


@dataclass(frozen=True, eq=False)
class Outcome:
    result: Result
    fit: Fit  # for pictures and bug reports


class Bench:
    def __init__(self, connection: Connection, seed: int, with_peer: bool) -> None:
        self.connection, self.solver = connection, connection.solver
        self.driver, self._with_peer = Driver(connection, seed), with_peer
        self._laboratory = Laboratory(self.driver)

    def examine(self, case: Case, subject: Subject, k: int, *, explain: bool = True) -> Outcome:
        with np.errstate(all="ignore"):
            trace = self.trace(case, subject, k)
            result = judge(trace, explain=explain, id=case.result_id(k), case=case.id, solver=self.solver.id)
        outputs = {key: value for key, value in trace.fit.reply.outputs.items() if key != "scores"}
        return Outcome(result, Fit(trace.fit.truth, k, Reply(outputs, trace.fit.reply.accuracy)))

    def reordered(self, case: Case, k: int) -> Iterator[Result]:
        """Only an iteration can end somewhere else because of rounding, so other solvers get no second try."""
        for seed in range(_RETRIALS if self.solver.declaration.accuracy == "iterative" else 0):
            rows = np.asarray(np.random.RandomState(seed).permutation(case.X), order=case.recipe.order)
            yield self.examine(replace(case, X=rows), Subject.of(rows), k, explain=False).result

    def trace(self, case: Case, subject: Subject, k: int) -> Trace:
        driver, declaration = self.driver, self.solver.declaration
        limit = declaration.limits.excludes(case.X.shape, k, case.X.dtype.kind != "f")
        seen = limit or subject.seen_by(declaration)
        if isinstance(seen, str):
            return Trace(Fit(subject.truth, k, Reply(failure=Failure("refused", seen))), declaration)
        fit, experiment = Fit(seen.truth, k, driver.fit(seen.given, k)), self._laboratory.experiments(seen, k)
        if fit.reply.failure:
            return Trace(fit, declaration, experiment=experiment)
        probes, held_out = driver.model_probes(seen, k, fit.reply, case.recipe.behaviours)
        fractions = {}
        if case.recipe.behaviours:
            probes |= driver.behaviour_probes(seen, k)
            fractions = driver.fraction_probes(seen, k) if k == case.ks[0] else {}
            probes |= driver.usual_fraction_probes(seen, k) if fractions else {}
        peer = seen.memo.get("peer", lambda: peer_fit(seen.truth)) if self._with_peer else None
        return Trace(fit, declaration, peer, probes, held_out, fractions, driver.offers("seed"), experiment)
