"""A solver as the runner sees it: operations go in, and replies come out. A failure is a reply too."""

from __future__ import annotations

import math
import os
import pickle
import sys
import tempfile
import weakref
from collections.abc import Callable
from dataclasses import replace
from importlib.machinery import PathFinder
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from ..errors import InputError, suggestion
from ..files import writing
from ..privacy import without_paths, without_secrets
from . import toolchains, worker
from .process import Process, Supervisor
from .protocol import Array, Failure, Hello, Reply, SolverFailedError, UnknownOutputError, parse_hello, parse_reply
from .registry import Solver

T = TypeVar("T")

_THREAD_VARIABLES = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")
# By default an idle thread keeps its core busy for a tenth of a second, while other processes wait for it.
_NO_SPINNING = {"OPENBLAS_THREAD_TIMEOUT": "4", "OMP_WAIT_POLICY": "PASSIVE"}
_NOTHING_SENT: tuple[Callable[[], None], dict[str, Any]] = (lambda: None, {})
_SILENT_FITS_TO_GIVE_UP = 5
# The time limit holds up to this much work, counted as n p (min(n, p) + 100), and grows in proportion beyond it.
_USUAL_WORK = 2e8
# A solver may use this much memory, and so many copies of its input. Two such solvers fit on an ordinary CI machine.
_MEMORY, _COPIES = 3 * 2**30, 16


def thread_settings() -> dict[str, str]:
    """Solvers run side by side, so each gets one thread unless the user has asked for more."""
    asked = any(name in os.environ for name in _THREAD_VARIABLES)
    return _NO_SPINNING | ({} if asked else dict.fromkeys(_THREAD_VARIABLES, "1"))


class InProcess:
    """For debuggers: no isolation and no time limit."""

    stderr = ""

    def __init__(self, solver: Solver) -> None:
        self._solver = solver
        self._session: worker.Session | None = None

    def request(self, message: dict[str, Any], seconds: float, memory: int | None = None) -> dict[str, Any]:
        if self._session is None:
            target, spec = self._solver.target, self._solver.declaration.python or ""
            try:
                self._session = worker.Session(worker.load(_placed(spec, self._solver)) if target is None else target)
            except (worker.SolverError, worker.MisuseError) as error:
                return worker.failure(error)
        return self._session.handle(message)

    def close(self, grace: float = 0.0) -> None:
        """There is no process to end."""


class Connection:
    def __init__(self, solver: Solver, supervisor: Supervisor, timeout: float, in_process: bool = False) -> None:
        """Raises InputError if the solver cannot start."""
        self.solver, self.supervisor, self.timeout = solver, supervisor, timeout
        self.in_process = in_process and not solver.declaration.command and not solver.declaration.interpreter
        self._channel: Process | InProcess | None = None
        self._folder: tempfile.TemporaryDirectory[str] | None = None  # for arrays that are too large for a message
        # The last input, for as long as anyone else holds it, and its message.
        self._sent: tuple[Callable[[], Array | None], dict[str, Any]] = _NOTHING_SENT
        self._answered, self._timeouts = False, 0
        self._given_up: Failure | None = None
        self._seconds, self._memory = timeout, _MEMORY
        try:
            self.hello = self._start()
        except SolverFailedError as error:
            failure = error.failure
            message = f"solver '{solver.id}' cannot start: {failure.message.rstrip('.')}."
            if failure.kind == "timeout":
                message += " If it is only slow to import, declare the seconds that it needs, as in `startup: 120`."
            if solver.shipped:
                message += f" To get it: {toolchains.how_to_get(solver)}"
            elif failure.detail:
                message += f"\n{failure.detail}"
            raise InputError(without_secrets(message, solver.declaration.env.values())) from None
        self.offers = frozenset(self.hello.operations + self.hello.features)
        self.serve(solver)

    def serve(self, solver: Solver) -> None:
        """From now on it stands for this solver, which has the same code."""
        self.solver = solver
        if mistake := self._wrong_option():
            self.close()
            raise InputError(f"solver '{solver.id}' {mistake}")

    def expect(self, X: Array) -> None:
        """Sets the limits on time and memory for the calls on this matrix."""
        work = X.size * (min(X.shape) + 100)
        self._seconds = self.timeout * math.ceil(work / _USUAL_WORK or 1)
        self._memory = _MEMORY + _COPIES * 8 * X.size

    def call(self, operation: str, data: Array | None = None, layout: str | None = None, **fields: Any) -> Reply:
        if self._given_up:
            return Reply(failure=self._given_up)
        try:
            if self._channel is None:
                self._restart()
            message = {"op": operation, **fields}
            if data is not None:
                message["X"] = self._encoded(data, layout)
                if self.solver.declaration.convert:
                    message["convert"] = _placed(self.solver.declaration.convert, self.solver)
            reply = self._ask(message, self._seconds, lambda answer: parse_reply(answer, operation, self._files()))
        except UnknownOutputError as error:
            raise InputError(f"solver '{self.solver.id}' returned an {error}") from None
        except SolverFailedError as error:
            failure = error.failure
            failure = replace(failure, message=self.shareable(failure.message), detail=self.shareable(failure.detail))
            self._note(failure)
            return Reply(failure=failure)
        self._answered = self._answered or operation == "fit"
        return replace(reply, unconverged=self.shareable(reply.unconverged)) if reply.unconverged else reply

    def shareable(self, text: str) -> str:
        """What the solver wrote, without the values of its `env` and without local paths."""
        return without_paths(without_secrets(text, self.solver.declaration.env.values()))

    @property
    def is_running(self) -> bool:
        return self._channel is not None

    def close(self, grace: float = 0.0) -> None:
        """The next call starts a new process."""
        if self._channel:
            self._channel.close(grace)
        if self._folder:
            self._folder.cleanup()
        self._channel, self._folder, self._sent = None, None, _NOTHING_SENT

    def _wrong_option(self) -> str | None:
        offered = self.hello.options
        set_by_checks = {self.hello.k_name: "Choose it with --k, or with `k` in a case."} if self._files() else {}
        if "whiten" in self.offers and self._files():
            set_by_checks["whiten"] = "Every case is run with and without it."
        for key in self.solver.declaration.options:
            if key in set_by_checks:
                return f"cannot take the option '{key}', because pcacheck sets it. {set_by_checks[key]}"
            if offered is not None and key not in offered:
                return f"has no option '{key}'. {suggestion(key, offered) if offered else 'It takes none.'}"
        return None

    def _files(self) -> str | None:
        return self._folder.name if self._folder and "files" in self.offers else None

    def _encoded(self, data: Array, layout: str | None) -> Any:
        if "lists" in self.offers:
            rows = data.astype(np.float64).tolist()
            return rows if np.isfinite(data).all() else [[x if math.isfinite(x) else _word(x) for x in r] for r in rows]
        if data is not self._sent[0]():
            folder, last = self._files(), self._sent[1]
            for part in last.get("csr", [last]):
                if "file" in part and folder:
                    Path(folder, part["file"]).unlink()
            sent = data if worker.dtype_name(data.dtype) in self.hello.dtypes else data.astype(np.float64)
            with writing(Path(folder or ".")):
                self._sent = weakref.ref(data), worker.encode(sent, folder)
        return self._sent[1] | {"layout": layout or own_layout(data)}

    def _note(self, failure: Failure) -> None:
        if self._answered:
            return
        if failure.kind == "misuse":
            raise InputError(f"solver '{self.solver.id}': {failure.message}")
        self._timeouts += failure.kind == "timeout"
        if self._timeouts >= _SILENT_FITS_TO_GIVE_UP:
            self._given_up = Failure("timeout", f"not tried, after {self._timeouts} time-outs and no answer at all")

    def _ask(self, message: dict[str, Any], seconds: float, parse: Callable[[dict[str, Any]], T]) -> T:
        channel = self._channel
        assert channel
        try:
            return parse(channel.request(message, seconds, self._memory))
        except SolverFailedError as error:
            if error.failure.kind in ("death", "timeout", "garbage", "memory") or message["op"] == "hello":
                self.close()
            detail = "\n".join(filter(None, [error.failure.detail, channel.stderr]))
            raise SolverFailedError(replace(error.failure, detail=detail)) from None

    def _restart(self) -> None:
        try:
            self._start()
        except SolverFailedError as error:
            message, detail = self.shareable(str(error)), self.shareable(error.failure.detail)
            self._given_up = Failure("death", f"it could not start again: {message}", detail)
            raise SolverFailedError(self._given_up) from None

    def _start(self) -> Hello:
        self._folder = tempfile.TemporaryDirectory(prefix="pcacheck-", ignore_cleanup_errors=True)
        self._channel = InProcess(self.solver) if self.in_process else self._spawn(Path(self._folder.name))
        greeting = {"op": "hello", "protocol": worker.PROTOCOL}
        if not self.solver.declaration.command:
            greeting["folder"] = self._folder.name
        hello = self._ask(greeting, max(self.timeout, self.solver.declaration.startup), parse_hello)
        return hello.model_copy(update={"versions": {name: self.shareable(x) for name, x in hello.versions.items()}})

    def _spawn(self, folder: Path) -> Process:
        target, pickled = self.solver.target, None
        if target is not None:
            # Another interpreter must find its own libraries, so it gets only the paths that hold the user's code.
            other = self.solver.declaration.interpreter
            paths = [path for path in sys.path if not (other and _is_installation(path))]
            pickled = folder / "solver"
            pickled.write_bytes(
                pickle.dumps(paths, 4) + (target if isinstance(target, bytes) else pickled_target(target))
            )
        env = {"PYTHONHASHSEED": "0", **thread_settings(), **os.environ, **self.solver.declaration.env}
        try:
            return Process(self.supervisor, *toolchains.launch_command(self.solver, pickled), env)
        except (OSError, ValueError) as error:
            raise SolverFailedError(Failure("death", str(error))) from None


def own_layout(data: Array) -> str:
    if hasattr(data, "indptr"):
        return "sparse"
    return "F" if data.flags.f_contiguous and not data.flags.c_contiguous else "C"


def _word(value: float) -> str:
    return "NaN" if math.isnan(value) else str(value).replace("inf", "Infinity")


def _placed(spec: str, solver: Solver) -> str:
    where, _, name = spec.rpartition(":")
    return f"{solver.folder / where}:{name}" if where.endswith(".py") else spec


def _is_installation(path: str) -> bool:
    folder = Path(path)
    return folder.name.endswith("-packages") or folder.is_relative_to(Path(os.__file__).parent.parent)


def pickled_target(target: Any) -> bytes:
    """By value where the worker could not import its module, as with a notebook or some test files."""
    import cloudpickle

    module = sys.modules.get(getattr(target, "__module__", None) or "")
    package = module.__name__.partition(".")[0] if module else ""
    installed = module is None or hasattr(sys.modules.get(package), "__path__") or PathFinder.find_spec(package)
    by_value = not installed and package != "__main__"
    if by_value:
        cloudpickle.register_pickle_by_value(module)
    try:
        return bytes(cloudpickle.dumps(target, 4))
    except Exception as error:
        message = f"it cannot be sent to a worker process ({error}). Pass in_process=True"
        raise SolverFailedError(Failure("death", message)) from None
    finally:
        if by_value:
            cloudpickle.unregister_pickle_by_value(module)
