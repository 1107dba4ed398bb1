"""A solver as the runner sees it: operations go in, and replies come out. A failure is a reply too."""

from __future__ import annotations

import os
import pickle
import sys
import tempfile
from dataclasses import replace
from importlib.machinery import PathFinder
from pathlib import Path
from typing import Any

import numpy as np

from ..errors import InputError, suggestion
from . import toolchains, worker
from .process import Keeper, Process
from .protocol import Array, Failure, Hello, Reply, SolverFailedError, UnknownOutputError, parse_hello, parse_reply
from .registry import Solver

# Solvers run side by side, so each gets one thread unless the user has asked for more.
_THREAD_VARIABLES = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")
_SILENT_FITS_TO_GIVE_UP = 5


class InProcess:
    """For debuggers: no isolation and no time limit."""

    stderr = ""

    def __init__(self, solver: Solver) -> None:
        where, _, name = (solver.declaration.python or "").rpartition(":")
        spec = f"{solver.folder / where if where.endswith('.py') else where}:{name}"
        try:
            self._session = worker.Session(worker.load(spec) if solver.target is None else solver.target)
        except (Exception, SystemExit) as error:
            raise SolverFailedError(Failure("exception", worker.failure(error)["error"])) from None

    def request(self, message: dict[str, Any], seconds: float) -> dict[str, Any]:
        return self._session.handle(message)

    def close(self, grace: float = 0.0) -> None:
        """There is no process to end."""


class Connection:
    def __init__(self, solver: Solver, keeper: Keeper, timeout: float, in_process: bool = False) -> None:
        """Raises InputError if the solver cannot start."""
        self.solver, self.keeper, self.timeout = solver, keeper, timeout
        self.in_process = in_process and not solver.declaration.command
        self._channel: Process | InProcess | None = None
        self._answered, self._timeouts = False, 0
        self._given_up: Failure | None = None
        try:
            self.hello = self._start()
        except SolverFailedError as error:
            failure = error.failure
            get = f" To get it: {toolchains.how_to_get(solver)}" if solver.shipped else ""
            detail = f"\n{failure.detail}" if failure.detail and not get else ""
            raise InputError(
                f"solver '{solver.id}' cannot start: {failure.message.rstrip('.')}.{get}{detail}"
            ) from None
        offered = self.hello.options
        for key in solver.declaration.options:
            if offered is not None and key not in offered:
                self.close()
                hint = suggestion(key, offered) if offered else "It takes none."
                raise InputError(f"solver '{solver.id}' has no option '{key}'. {hint}")

    def offers(self, name: str) -> bool:
        return name in self.hello.operations or name in self.hello.features

    def call(self, operation: str, data: Array | None = None, layout: str | None = None, **fields: Any) -> Reply:
        if self._given_up:
            return Reply(failure=self._given_up)
        message = {"op": operation, **fields}
        if data is not None:
            sent = data if data.dtype.name in self.hello.dtypes else data.astype(np.float64)
            message["X"] = worker.encode(sent) | {"layout": layout or ("C" if data.flags.c_contiguous else "F")}
        try:
            if self._channel is None:
                self._restart()
            reply = self._ask(message, self.timeout, lambda answer: parse_reply(answer, operation))
        except UnknownOutputError as error:
            raise InputError(f"solver '{self.solver.id}' returned an {error}") from None
        except SolverFailedError as error:
            self._note(error.failure)
            return Reply(failure=error.failure)
        self._answered = self._answered or operation == "fit"
        return reply  # type: ignore[no-any-return]

    def close(self, grace: float = 0.0) -> None:
        """The next call starts a new process."""
        if self._channel:
            self._channel.close(grace)
        self._channel = None

    def _note(self, failure: Failure) -> None:
        if self._answered:
            return
        if failure.kind == "misuse":
            raise InputError(f"solver '{self.solver.id}': {failure.message}")
        self._timeouts += failure.kind == "timeout"
        if self._timeouts >= _SILENT_FITS_TO_GIVE_UP:
            self._given_up = Failure("timeout", f"not tried, after {self._timeouts} time-outs and no answer at all")

    def _ask(self, message: dict[str, Any], seconds: float, parse: Any) -> Any:
        channel = self._channel
        assert channel
        try:
            return parse(channel.request(message, seconds))
        except SolverFailedError as error:
            if error.failure.kind in ("death", "timeout", "garbage") or message["op"] == "hello":
                self.close()
            detail = "\n".join(filter(None, [error.failure.detail, channel.stderr]))
            raise SolverFailedError(replace(error.failure, detail=detail)) from None

    def _restart(self) -> None:
        try:
            self._start()
        except SolverFailedError as error:
            self._given_up = Failure("death", f"it could not start again: {error}", error.failure.detail)
            raise SolverFailedError(self._given_up) from None

    def _start(self) -> Hello:
        declaration = self.solver.declaration
        with tempfile.NamedTemporaryFile(prefix="pcacheck-") as file:
            if self.in_process:
                self._channel = InProcess(self.solver)
            else:
                if self.solver.target is not None:
                    file.write(pickle.dumps(sys.path) + _pickled(self.solver.target))
                    file.flush()
                self._channel = self._spawn(None if self.solver.target is None else Path(file.name))
            greeting = {"op": "hello", "protocol": worker.PROTOCOL}
            hello: Hello = self._ask(greeting, max(self.timeout, declaration.startup), parse_hello)
            return hello

    def _spawn(self, pickled: Path | None) -> Process:
        threads = {} if any(name in os.environ for name in _THREAD_VARIABLES) else dict.fromkeys(_THREAD_VARIABLES, "1")
        env = {"PYTHONHASHSEED": "0", **threads, **os.environ, **self.solver.declaration.env}
        try:
            return Process(self.keeper, *toolchains.launch_command(self.solver, pickled), env)
        except (OSError, ValueError) as error:
            raise SolverFailedError(Failure("death", str(error))) from None


def _pickled(target: Any) -> bytes:
    """By value where the worker could not import its module, as with a notebook or some test files."""
    import cloudpickle

    module = sys.modules.get(getattr(target, "__module__", None) or "")
    package = module.__name__.partition(".")[0] if module else ""
    installed = module is None or hasattr(sys.modules.get(package), "__path__") or PathFinder.find_spec(package)
    by_value = not installed and package != "__main__"
    if by_value:
        cloudpickle.register_pickle_by_value(module)
    try:
        return bytes(cloudpickle.dumps(target))
    except Exception as error:
        message = f"it cannot be sent to a worker process ({error}). Pass in_process=True"
        raise SolverFailedError(Failure("death", message)) from None
    finally:
        if by_value:
            cloudpickle.unregister_pickle_by_value(module)
