"""A judge works through cases, one solver at a time: in this process, or in one of its own that it speaks to."""

from __future__ import annotations

import contextlib
import functools
import io
import os
import pickle
import sys
import tempfile
import traceback
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

import exactpca
import numpy as np
from exactpca.moments import Progress

from ..cases.matrix import Case
from ..diagnose.diagnosis import Diagnosis
from ..diagnose.grouping import Profile, profile_of
from ..errors import InputError
from ..files import cache_folder
from ..model.dataset import Dataset
from ..model.records import Picture, Result
from ..model.truth import Truth
from ..solvers.connection import Connection, pickled_target, thread_settings
from ..solvers.process import StoppedError, Supervisor
from ..solvers.protocol import Hello
from ..solvers.registry import Solver
from .auditor import Auditor
from .peer import Numbers
from .picture import picture


@dataclass(frozen=True)
class Settings:
    jobs: int | None = None  # by default the cores, up to eight
    timeout: float = 30.0
    seed: int = 0
    in_process: bool = False

    def __post_init__(self) -> None:
        if (
            (self.jobs is not None and self.jobs < 1)
            or not 0 < self.timeout < float("inf")
            or not 0 <= self.seed < 2**31
        ):
            raise InputError("jobs and timeout must be positive, and the seed from 0 to 2147483647.")


class Entry(NamedTuple):
    """A result, with what the later stages need of its answer."""

    result: Result
    numbers: Numbers | None = None
    picture: Picture | None = None
    profile: Profile | None = None


class Judge:
    def __init__(self, settings: Settings, supervisor: Supervisor, progress: Progress | None = None) -> None:
        self._settings, self._supervisor, self._progress = settings, supervisor, progress
        self._cache = exactpca.Cache(cache_folder())
        self._datasets: dict[Case, Dataset] = {}
        self._auditors: dict[Solver, Auditor] = {}
        self._idle: dict[object, Connection] = {}

    def auditor(self, solver: Solver, in_process: bool = False) -> Auditor:
        if solver not in self._auditors:
            connection = self._idle.pop(_code_of(solver), None)
            if connection is None or in_process:
                timeout = self._settings.timeout
                connection = Connection(solver, self._supervisor, timeout, in_process or self._settings.in_process)
            connection.serve(solver)
            self._auditors[solver] = Auditor(connection, self._settings.seed)
        return self._auditors[solver]

    def dataset(self, case: Case) -> Dataset:
        def progress(stage: str, share: float) -> None:
            if self._supervisor.stopped:
                raise StoppedError
            if self._progress and case.X.size > 5_000_000:
                self._progress(f"{case.id}: {stage}", share)

        if case not in self._datasets:
            self._datasets[case] = Dataset.of(case, self._cache, progress)
        return self._datasets[case]

    def start(self, solver: Solver) -> Hello:
        return self.auditor(solver).connection.hello

    def judge(self, solver: Solver, case: Case, vary_rounding: bool = True) -> list[Entry]:
        entries = []
        for k in case.ks:
            try:
                judged = self.auditor(solver).judge(case, self.dataset(case), k, vary_rounding=vary_rounding)
            except exactpca.CertificationError as error:
                raise InputError(f"case '{case.id}' cannot be judged: {error}. Choose a smaller k.") from None
            profile = profile_of(judged.verdict, judged.result) if judged.verdict else None
            if judged.verdict is None or judged.result.status in ("refused", "error"):
                entries.append(Entry(judged.result, profile=profile))
                continue
            answer = judged.verdict.trial.answer
            with np.errstate(all="ignore"):
                drawn = picture(answer, judged.result, case.columns, self.dataset(case))
                entries.append(Entry(judged.result, Numbers.of(answer), drawn, profile))
        return entries

    def diagnose(self, solver: Solver, profiles: list[Profile], known: set[str], *failed: Case) -> Diagnosis:
        return self.auditor(solver).diagnose(profiles, {case: self.dataset(case) for case in failed}, known)

    def truth(self, solver: Solver, case: Case) -> Truth:
        """The one that this solver is held to, or else the case's own."""
        truth = self.dataset(case).truth_for(solver.declaration)
        return self.dataset(case).truth if isinstance(truth, str) else truth

    def finish(self, solver: Solver) -> None:
        """The process of a default solver is kept for the next that differs only in its options."""
        if (auditor := self._auditors.pop(solver, None)) is None:
            return
        if solver.bundled and not solver.shipped and _code_of(solver) not in self._idle:
            self._idle[_code_of(solver)] = auditor.connection
        else:
            auditor.connection.close(grace=2.0 if solver.declaration.command or solver.shipped else 0.0)

    def close(self) -> None:
        for connection in [*self._idle.values(), *(each.connection for each in self._auditors.values())]:
            connection.close()


def _code_of(solver: Solver) -> object:
    return solver.folder, solver.declaration.python, solver.declaration.interpreter, str(solver.declaration.env)


class RemoteJudge:
    """Has the methods of a Judge that a pool needs. Each solver and case is sent once, and later by its number."""

    def __init__(self, settings: Settings, supervisor: Supervisor, scratch: str) -> None:
        """Its temporary files go below `scratch`, which outlives it."""
        # The path goes along, so that the process finds this very copy of pcacheck.
        env = {**thread_settings(), **os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
        self._process = supervisor.start([sys.executable, "-P", "-m", __name__], Path.cwd(), env)
        self._supervisor, self._sent = supervisor, dict[int, object]()
        assert self._process.stdin and self._process.stdout
        self._requests = io.BufferedWriter(self._process.stdin)
        self._replies = io.BufferedReader(self._process.stdout)  # type: ignore[type-var]
        self._send((settings, os.environ.get("PYTHONPATH"), scratch))

    def __getattr__(self, method: str) -> Any:
        return functools.partial(self._call, method)

    def truth(self, solver: Solver, case: Case) -> Truth:
        return replace(self._call("truth", solver, case), X=case.X)  # type: ignore[no-any-return]

    def _call(self, method: str, *arguments: Any) -> Any:
        known = [(id(each), None if id(each) in self._sent else _portable(each)) for each in arguments]
        self._sent |= {id(each): each for each in arguments}
        try:
            self._send((method, known))
            result = pickle.load(self._replies)
        except (EOFError, OSError, ValueError):
            if self._supervisor.stopped:
                raise StoppedError from None
            raise RuntimeError(f"one of pcacheck's own processes ended with status {self._process.wait()}") from None
        if isinstance(result, Exception):
            raise result
        return result

    def _send(self, message: object) -> None:
        pickle.dump(message, self._requests, pickle.HIGHEST_PROTOCOL)
        self._requests.flush()


def _portable(value: Any) -> Any:
    if isinstance(value, Solver) and value.target is not None:
        return replace(value, target=pickled_target(value.target))
    return value


def _serve(requests: BinaryIO, replies: BinaryIO) -> None:
    settings, path, tempfile.tempdir = pickle.load(requests)
    os.environ.pop("PYTHONPATH")  # solvers get the user's own
    os.environ.update({} if path is None else {"PYTHONPATH": path})
    supervisor, known = Supervisor(), dict[int, Any]()
    judge = Judge(settings, supervisor)
    with contextlib.suppress(EOFError), contextlib.closing(judge):
        while True:
            method, arguments = pickle.load(requests)
            try:
                result = getattr(judge, method)(*(known.setdefault(key, value) for key, value in arguments))
                if isinstance(result, Truth):  # the other side has the matrix
                    result = replace(result, X=np.zeros(0), allowances={})
            except InputError as error:
                result = InputError(str(error))
            except Exception:
                result = RuntimeError(traceback.format_exc())
            pickle.dump(result, replies, pickle.HIGHEST_PROTOCOL)
            replies.flush()
    supervisor.stop()


if __name__ == "__main__":
    from pcacheck.runner.judge import _serve as serve  # under their real names, so that its classes can be unpickled

    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # nobody reads that pipe, so it would fill up
    serve(sys.stdin.buffer, sys.stdout.buffer)
