"""Runs every solver on every case, on several workers at once."""

from __future__ import annotations

import functools
import os
import threading
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from types import TracebackType

import exactpca
from exactpca.moments import Progress
from threadpoolctl import ThreadpoolController

from ..cases.matrix import Case
from ..errors import InputError
from ..files import cache_folder
from ..solvers import registry
from ..solvers.connection import Connection
from ..solvers.process import Keeper
from ..solvers.protocol import Hello
from ..solvers.registry import Solver
from .bench import Bench, Outcome
from .subjects import Memo, Subject

# A second process for a solver pays only if this many of its cases are still waiting.
_WORTH_A_START = 8


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@functools.cache
def _controller() -> ThreadpoolController:
    import scipy.linalg  # noqa: F401  It brings a BLAS of its own, which must be loaded to be found.

    return ThreadpoolController()


def one_thread() -> AbstractContextManager[object]:
    """Idle BLAS threads spin, and would take the cores from the solvers."""
    return _controller().limit(limits=1)  # type: ignore[no-any-return]


@dataclass(frozen=True)
class Settings:
    jobs: int = field(default_factory=lambda: min(cores(), 8))
    timeout: float = 30.0
    seed: int = 0
    in_process: bool = False

    def __post_init__(self) -> None:
        if self.jobs < 1 or not 0 < self.timeout < float("inf") or not 0 <= self.seed < 2**31:
            raise InputError("jobs and timeout must be positive, and the seed from 0 to 2147483647.")


class Session:
    """Owns the processes and references of one run. Leaving it ends every process."""

    def __init__(self, settings: Settings, progress: Progress | None = None) -> None:
        self.settings, self.progress = settings, progress or (lambda stage, share: None)
        self._keeper, self._cache, self._subjects = Keeper(), exactpca.Cache(cache_folder()), Memo()
        self._connections: list[Connection] = []

    def __enter__(self) -> Session:
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: TracebackType | None) -> None:
        self.close()

    def close(self) -> None:
        self._keeper.stop()
        for connection in self._connections:
            connection.close()

    def bench(self, solver: Solver, *, with_peer: bool = True, in_process: bool = False) -> Bench:
        connection = Connection(solver, self._keeper, self.settings.timeout, in_process or self.settings.in_process)
        self._connections.append(connection)
        return Bench(connection, self.settings.seed, with_peer)

    def subject(self, case: Case) -> Subject:
        def progress(stage: str, share: float) -> None:
            if self._keeper.stopped:
                raise KeyboardInterrupt
            if case.X.size > 500_000:
                self.progress(f"{case.id}: {stage}", share)

        return self._subjects.get(case, lambda: Subject.of(case.X, self._cache, progress))

    def audit(self, solvers: Sequence[Solver], cases: Sequence[Case]) -> tuple[list[Outcome], dict[str, Hello]]:
        """The outcomes by solver, case and k, and what each solver said of itself."""
        work = _Work(solvers, cases)
        lanes = 1 if self.settings.in_process else self.settings.jobs
        with one_thread():
            if lanes == 1:  # in this thread, where a debugger expects it
                self._lane(work, 0)
            else:
                self._in_threads(lanes, lambda lane: self._lane(work, lane))
        return [each for solver in solvers for case in cases for each in work.done[solver.id, case.id]], work.hellos

    def _in_threads(self, count: int, job: Callable[[int], None]) -> None:
        with ThreadPoolExecutor(count) as pool:
            try:
                finished, _ = wait([pool.submit(job, lane) for lane in range(count)], return_when=FIRST_EXCEPTION)
                for future in finished:
                    future.result()
            except BaseException:
                self._keeper.stop()
                raise

    def _lane(self, work: _Work, lane: int) -> None:
        while solver := work.next_solver(lane):
            bench = self.bench(solver)
            work.hellos[solver.id] = bench.connection.hello
            while case := work.next_case(solver):
                subject = self.subject(case)
                work.done[solver.id, case.id] = [bench.examine(case, subject, k) for k in case.ks]
                self.progress(solver.id, len(work.done) / work.size)
            bench.connection.close(grace=2.0 if solver.declaration.command or solver.shipped else 0.0)


class _Work:
    """Each lane takes a solver of its own while there are any, and then helps with the longest queue."""

    def __init__(self, solvers: Sequence[Solver], cases: Sequence[Case]) -> None:
        self.size = len(solvers) * len(cases)
        self.done: dict[tuple[str, str], list[Outcome]] = {}
        self.hellos: dict[str, Hello] = {}
        self._queues = {solver: deque(cases) for solver in solvers}
        # Those that may fail to load go first, so that the user hears of it at once.
        self._doubtful = deque(solver for solver in solvers if solver.id not in registry.defaults())
        self._ours = deque(solver for solver in solvers if solver.id in registry.defaults())
        self._lock = threading.Lock()

    def next_solver(self, lane: int) -> Solver | None:
        with self._lock:
            if self._doubtful:
                return self._doubtful.popleft()
            if self._ours:
                # From both ends: slow fits, which leave the judge idle, then run beside quick ones that keep it busy.
                return self._ours.pop() if lane % 2 else self._ours.popleft()
            busiest = max(self._queues, key=lambda solver: len(self._queues[solver]))
            return busiest if len(self._queues[busiest]) >= _WORTH_A_START else None

    def next_case(self, solver: Solver) -> Case | None:
        with self._lock:
            return self._queues[solver].popleft() if self._queues[solver] else None
