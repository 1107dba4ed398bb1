"""Runs every solver on every case, with one judge for each job."""

from __future__ import annotations

import os
import tempfile
import threading
from collections.abc import Sequence

from exactpca.moments import Progress

from ..cases.matrix import Case
from ..model.records import Peer
from ..model.truth import Truth
from ..solvers.process import Supervisor
from ..solvers.registry import Solver
from ..threads import one_thread
from .judge import Entry, Judge, RemoteJudge, Settings
from .peer import PeerFits
from .work import PLAIN, Audit, Known, Work, form_of

_WORTH_A_JUDGE = 60  # pairs of solver and case: starting one takes as long as judging so many


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Session:
    """Owns the processes and references of one run. Leaving it ends every process."""

    def __init__(self, settings: Settings, progress: Progress | None = None) -> None:
        self.settings, self.progress = settings, progress or (lambda stage, share: None)
        self._supervisor = Supervisor()
        self.judge, self.peer = (
            Judge(settings, self._supervisor, progress),
            PeerFits(self._supervisor, settings.timeout),
        )
        self._others: list[RemoteJudge] = []
        self._scratch = tempfile.TemporaryDirectory(prefix="pcacheck-", ignore_cleanup_errors=True)

    def __enter__(self) -> Session:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        self._supervisor.stop()
        self.judge.close()
        self.peer.close()
        self._scratch.cleanup()

    def expect(self, solvers: Sequence[Solver], cases: int) -> None:
        """Starts the other processes, so that they load while this one builds the cases."""
        self.peer.start()
        jobs = 1 if self.settings.in_process else self.settings.jobs or min(cores(), 8)
        wanted = min(jobs - 1, max(len(solvers) * cases // _WORTH_A_JUDGE, len(solvers) - 1))
        self._others += [
            RemoteJudge(self.settings, self._supervisor, self._scratch.name) for _ in range(wanted - len(self._others))
        ]

    def audit(
        self,
        solvers: Sequence[Solver],
        cases: Sequence[Case],
        *,
        keep_running: bool = False,
        known: Known | None = None,
    ) -> Audit:
        """With `keep_running`, the solvers' processes stay for another audit. A `known` defect needs no trigger."""
        work = Work(solvers, cases, self.progress, known or (lambda result: False))
        with one_thread():
            for solver in solvers:
                for case in cases:
                    self.peer.prepare(case, solver.declaration)
            for other in self._others:
                threading.Thread(target=work.help, args=(other,), daemon=True).start()
            work.run(self.judge, keep_running, lambda: self._compare(work.found))
            work.wait()
            for case in (case for case in cases if (case, PLAIN) not in work.found.truths):
                work.found.truths[case, PLAIN] = self.judge.dataset(case).truth
            self._compare(work.found)
        return work.found

    def _compare(self, found: Audit) -> None:
        """With scikit-learn, for the results that have come in since the last time."""
        while found.fresh:
            solver, case = found.fresh.popleft()
            entries, truth = found.entries[solver, case], found.truths[case, form_of(solver)]
            entries[:] = [self._beside_peer(entry, solver, case, truth) for entry in entries]

    def _beside_peer(self, entry: Entry, solver: Solver, case: Case, truth: Truth) -> Entry:
        peer = Peer(remark="the solver gave no answer")
        if entry.numbers:
            peer = self.peer.compare(case, solver.declaration, truth, entry.result, entry.numbers)
        return entry._replace(
            result=entry.result.model_copy(update={"peer": peer, "picture": entry.picture}), numbers=None
        )
