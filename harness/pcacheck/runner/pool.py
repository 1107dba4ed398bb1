"""Runs every solver on every case, with one judge for each job."""

from __future__ import annotations

import functools
import os
import threading
from collections import deque
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import Any

from exactpca.moments import Progress
from threadpoolctl import ThreadpoolController

from ..cases.matrix import Case
from ..model.records import Peer
from ..model.truth import Truth
from ..solvers.process import Keeper
from ..solvers.protocol import Hello
from ..solvers.registry import Solver
from .judge import Entry, Judge, RemoteJudge, Settings
from .peer import PeerFits

# Another judge, or a second process for a solver, pays only if this many cases are waiting.
_WORTH_A_JUDGE, _WORTH_A_START = 60, 8
_HUGE_CELLS = 20_000_000  # such cases stay with the first judge, so that only one is in memory at a time


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@functools.cache
def _controller() -> ThreadpoolController:
    return ThreadpoolController()


def one_thread() -> AbstractContextManager[object]:
    """Idle BLAS threads spin, and would take the cores from the solvers."""
    return _controller().limit(limits=1)  # type: ignore[no-any-return]


@dataclass
class Audit:
    """What the judges found, by solver and case."""

    entries: dict[tuple[Solver, Case], list[Entry]] = field(default_factory=dict)
    hellos: dict[Solver, Hello] = field(default_factory=dict)
    truths: dict[tuple[Case, object], Truth] = field(default_factory=dict)  # by the form of the problem

    def truth_of(self, case: Case) -> Truth:
        return self.truths[case, _PLAIN]


_PLAIN = ("centred", True, False)


def _form(solver: Solver) -> object:
    return solver.declaration.decomposes, solver.declaration.centres, solver.declaration.standardizes


class Session:
    """Owns the processes and references of one run. Leaving it ends every process."""

    def __init__(self, settings: Settings, progress: Progress | None = None) -> None:
        self.settings, self.progress = settings, progress or (lambda stage, share: None)
        self._keeper = Keeper()
        self.judge, self.peer = Judge(settings, self._keeper, progress), PeerFits(self._keeper, settings.timeout)
        self._others: list[RemoteJudge] = []

    def __enter__(self) -> Session:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        self._keeper.stop()
        self.judge.close()
        self.peer.close()

    def expect(self, solvers: Sequence[Solver], cases: int) -> None:
        """Starts the other processes, so that they load while this one builds the cases."""
        self.peer.start()
        jobs = 1 if self.settings.in_process else self.settings.jobs or min(cores(), 8)
        wanted = min(jobs - 1, max(len(solvers) * cases // _WORTH_A_JUDGE, len(solvers) - 1))
        self._others += [RemoteJudge(self.settings, self._keeper) for _ in range(wanted - len(self._others))]

    def audit(self, solvers: Sequence[Solver], cases: Sequence[Case], *, keep_running: bool = False) -> Audit:
        """With `keep_running`, the solvers' processes stay for another audit."""
        work = _Work(solvers, cases, self.progress)
        with one_thread():
            for solver in solvers:
                for case in cases:
                    self.peer.prepare(case, solver.declaration)
            for other in self._others:
                threading.Thread(target=work.help, args=(other,), daemon=True).start()
            work.run(self.judge, keep_running)
            work.wait()
            for case in (case for case in cases if (case, _PLAIN) not in work.found.truths):
                work.found.truths[case, _PLAIN] = self.judge.dataset(case).truth
            for (solver, case), entries in work.found.entries.items():
                truth = work.found.truths[case, _form(solver)]
                entries[:] = [self._beside_peer(entry, solver, case, truth) for entry in entries]
        return work.found

    def _beside_peer(self, entry: Entry, solver: Solver, case: Case, truth: Truth) -> Entry:
        peer = Peer(remark="the solver gave no answer")
        if entry.numbers:
            peer = self.peer.compare(case, solver.declaration, truth, entry.result, entry.numbers)
        return Entry(entry.result.model_copy(update={"peer": peer, "picture": entry.picture}), None, entry.picture)


class _Work:
    """Each judge takes a solver of its own while there are any, and then helps with the longest queue."""

    def __init__(self, solvers: Sequence[Solver], cases: Sequence[Case], progress: Progress) -> None:
        self.found, self._progress, self._size = Audit(), progress, len(solvers) * len(cases)
        # From the smallest up: this judge starts with those, and the others with the largest.
        self._queues = {solver: deque(sorted(cases, key=lambda case: case.X.size)) for solver in solvers}
        self._waiting = deque(sorted(solvers, key=lambda solver: solver.bundled))  # a user's may fail to load
        self._changed = threading.Condition()
        self._error: BaseException | None = None

    def run(self, judge: Any, keep_running: bool = False) -> None:
        first = isinstance(judge, Judge)
        while solver := self._next_solver(first):
            self.found.hellos[solver] = judge.start(solver)
            while case := self._next_case(solver, first):
                entries = judge.judge(solver, case)
                if (case, _form(solver)) not in self.found.truths:
                    self.found.truths[case, _form(solver)] = judge.truth(solver, case)
                with self._changed:
                    self.found.entries[solver, case] = entries
                    self._changed.notify_all()
                self._progress(solver.id, len(self.found.entries) / self._size)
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
            while len(self.found.entries) < self._size and not self._error:
                self._changed.wait(0.5)
        if self._error:
            raise self._error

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
