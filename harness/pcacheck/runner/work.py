"""Shares out the pairs of solver and case among the judges, and collects what they find."""

from __future__ import annotations

import threading
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from exactpca.moments import Progress

from ..cases.matrix import Case
from ..diagnose.diagnosis import Diagnosis
from ..model.records import Result
from ..model.truth import Truth
from ..solvers.protocol import Hello
from ..solvers.registry import Solver
from .judge import Entry, Judge, RemoteJudge

Known = Callable[[Result], bool]  # whether a baseline knows the defects of a result

_WORTH_A_START = 8  # a second process for a solver pays only if so many of its cases are waiting
_HUGE_CELLS = 20_000_000  # such cases stay with the first judge, so that only one is in memory at a time


@dataclass
class Audit:
    """What the judges found, by solver and case."""

    entries: dict[tuple[Solver, Case], list[Entry]] = field(default_factory=dict)
    fresh: deque[tuple[Solver, Case]] = field(default_factory=deque)  # entries not yet compared with scikit-learn
    diagnoses: dict[Solver, Diagnosis] = field(default_factory=dict)
    hellos: dict[Solver, Hello] = field(default_factory=dict)
    truths: dict[tuple[Case, object], Truth] = field(default_factory=dict)  # by the form of the problem

    def truth_of(self, case: Case) -> Truth:
        return self.truths[case, PLAIN]


PLAIN = ("centred", True, False)


def form_of(solver: Solver) -> object:
    return solver.declaration.decomposes, solver.declaration.centres, solver.declaration.standardizes


class Work:
    """Each judge takes a solver of its own while there are any, and then helps with the longest queue."""

    def __init__(self, solvers: Sequence[Solver], cases: Sequence[Case], progress: Progress, known: Known) -> None:
        self._cases, self._known = cases, known
        self.found, self._progress, self._size = Audit(), progress, len(solvers) * len(cases)
        # From the smallest up: this judge starts with those, and the others with the largest.
        self._queues = {solver: deque(sorted(cases, key=lambda case: case.X.size)) for solver in solvers}
        self._left = dict.fromkeys(solvers, len(cases))
        self._waiting = deque(sorted(solvers, key=lambda solver: solver.bundled))  # a user's may fail to load
        self._changed = threading.Condition()
        self._error: BaseException | None = None

    def run(
        self, judge: Judge | RemoteJudge, keep_running: bool = False, between: Callable[[], None] = lambda: None
    ) -> None:
        """`between` is called before each solver."""
        first = isinstance(judge, Judge)
        while solver := self._next_solver(first):
            between()
            self.found.hellos[solver] = judge.start(solver)
            while case := self._next_case(solver, first):
                entries = judge.judge(solver, case)
                if (case, form_of(solver)) not in self.found.truths:
                    self.found.truths[case, form_of(solver)] = judge.truth(solver, case)
                with self._changed:
                    self.found.entries[solver, case] = entries
                    self.found.fresh.append((solver, case))
                    self._left[solver] -= 1
                    last = not self._left[solver]
                self._progress(solver.id, len(self.found.entries) / self._size)
                if last:
                    self._diagnose(judge, solver)
            if not keep_running:
                judge.finish(solver)

    def help(self, judge: RemoteJudge) -> None:
        try:
            self.run(judge)
        except Exception as error:
            with self._changed:
                self._error = error
                self._changed.notify_all()

    def wait(self) -> None:
        """For the cases that other judges have begun; not for a judge that is still starting."""
        with self._changed:
            while self._size and len(self.found.diagnoses) < len(self._queues) and not self._error:
                self._changed.wait(0.5)
        if self._error:
            raise self._error

    def _diagnose(self, judge: Judge | RemoteJudge, solver: Solver) -> None:
        """By the judge that ends the solver's last case, since it has the solver running."""
        entries = {case: self.found.entries[solver, case] for case in self._cases}
        failed = [case for case, its in entries.items() if any(entry.result.defects for entry in its)]
        profiles = [entry.profile for its in entries.values() for entry in its if entry.profile]
        known = {each.result.id for each in profiles if each.result.defects and self._known(each.result)}
        diagnosis = judge.diagnose(solver, profiles, known, *failed) if failed else Diagnosis([], {})
        with self._changed:
            self.found.diagnoses[solver] = diagnosis
            self._changed.notify_all()

    def _next_solver(self, first: bool) -> Solver | None:
        with self._changed:
            if self._waiting and not self._error and (first or len(self._queues) > 1):
                return self._waiting.popleft()
            busiest = max(self._queues, key=lambda solver: len(self._queues[solver]))
            queue = self._queues[busiest]
            if first:
                return busiest if queue and not self._error else None
            return busiest if len(queue) >= _WORTH_A_START and queue[0].X.size < _HUGE_CELLS else None

    def _next_case(self, solver: Solver, first: bool) -> Case | None:
        with self._changed:
            queue = self._queues[solver]
            if first:
                return queue.popleft() if queue and not self._error else None
            case = next((case for case in reversed(queue) if case.X.size < _HUGE_CELLS), None)
            if case and not self._error:
                queue.remove(case)
                return case
            return None
