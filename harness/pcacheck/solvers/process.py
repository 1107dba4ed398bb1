"""One long-lived solver process. Whatever it does, a request ends in a reply or a failure within its time limit."""

from __future__ import annotations

import json
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..text import one_line
from .pipes import open_pipes
from .process_tree import ProcessTree, resident, use_more_than
from .protocol import Failure, SolverFailedError, garbage
from .watchdog import Watchdog

_REPLY_BYTES = 64 * 2**20
# A process fills a few GB of fresh memory a second, so it passes its bound by some 100 MB before it is seen.
_POLL_SECONDS = 0.025
_WINDOWS_EXCEPTIONS = 0x80000000  # exit statuses from here up are codes of exceptions, known by their hexadecimal


class StoppedError(Exception):
    """The run is being shut down."""


class Supervisor:
    """Owns a run's processes, and sees that none outlives it, nor any that they start."""

    def __init__(self) -> None:
        self.stopped = False
        self._lock = threading.Lock()
        self._running: dict[subprocess.Popen[bytes], ProcessTree] = {}
        self._watchdog: Watchdog | None = None

    def start(self, command: list[str], folder: Path, env: Mapping[str, str]) -> subprocess.Popen[bytes]:
        """Its stdin, stdout and stderr are binary pipes without a buffer."""
        with self._lock:
            if self.stopped:
                raise StoppedError
            if self._watchdog is None and sys.platform != "win32":
                self._watchdog = Watchdog()
            tree = ProcessTree(command, folder, env)
            self._running[tree.root] = tree
            self._tell_watchdog()
            return tree.root

    def end(self, process: subprocess.Popen[bytes]) -> None:
        with self._lock:
            if process in self._running:
                self._running[process].kill()
                del self._running[process]
                self._tell_watchdog()
        process.wait()

    def stop(self) -> None:
        with self._lock:
            self.stopped = True
            running = list(self._running)
        for process in running:
            self.end(process)
        with self._lock:
            if self._watchdog:
                self._watchdog.close()
                self._watchdog = None

    def pids(self, process: subprocess.Popen[bytes]) -> set[int]:
        """Of the process and its descendants."""
        with self._lock:
            return set(self._running[process].pids() if process in self._running else ())

    def _tell_watchdog(self) -> None:
        if self._watchdog:
            self._watchdog.watch(process.pid for process in self._running)


class Process:
    def __init__(self, supervisor: Supervisor, command: list[str], folder: Path, env: Mapping[str, str]) -> None:
        self._supervisor = supervisor
        self._process = supervisor.start(command, folder, env)
        self._pipes = open_pipes(self._process)
        self._closed = False
        self._count = 0
        self._pids = {self._process.pid}  # as of the last measurement
        self._next_measurement = 0.0  # kept between requests, so that a leak over many quick ones is seen too

    @property
    def stderr(self) -> str:
        """The end of what it wrote there during the last request."""
        return self._pipes.stderr.decode(errors="replace").replace("\r\n", "\n").strip()

    def request(
        self, message: dict[str, Any], seconds: float, memory: int | None = None, most_bytes: int | None = None
    ) -> dict[str, Any]:
        """`memory` bounds the resident bytes of the process and its descendants, and `most_bytes` the reply."""
        self._count += 1
        self._pipes.stderr.clear()
        request = json.dumps({"id": self._count, **message}).encode() + b"\n"
        self._pipes.send(request)
        line = self._receive_line(seconds, memory, most_bytes or _REPLY_BYTES + 32 * len(request))
        try:
            reply = json.loads(line)
        except (ValueError, RecursionError):
            reply = None
        if not isinstance(reply, dict):
            shown = one_line(line[:200].decode(errors="replace"), 80)
            raise garbage(f"it wrote '{shown}' to stdout, where one line of JSON belongs; other text goes to stderr")
        if reply.get("id") != self._count:
            raise garbage(f"it answered request {self._count} with id {one_line(repr(reply.get('id')), 40)}")
        return reply

    def close(self, grace: float = 0.0) -> None:
        """With `grace`, the solver first gets the end of its input, and so long to tidy up."""
        if self._closed:
            return
        self._closed = True
        self._pipes.close_stdin()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(grace)
        self._supervisor.end(self._process)
        self._pipes.close()

    def _receive_line(self, seconds: float, memory: int | None, most_bytes: int) -> bytearray:
        received, deadline = bytearray(), time.monotonic() + seconds
        while (now := time.monotonic()) < deadline:
            if memory is not None and now >= self._next_measurement:
                self._enforce(memory)
            # A child of its own may hold the pipes open after its death, so their end cannot be relied on.
            dead = self._process.poll() is not None
            chunk = self._pipes.receive(min(deadline - now, _POLL_SECONDS))
            if self._supervisor.stopped:
                raise StoppedError
            if chunk == b"" or (chunk is None and dead):
                raise self._death()
            if chunk:
                received += chunk
                if len(received) > most_bytes:
                    raise garbage(f"it flooded stdout with more than {_size(most_bytes)}")
                if b"\n" in chunk and not received.isspace():
                    if self._pipes.unsent:
                        raise garbage("it answered before it had read the request")
                    return received
        raise SolverFailedError(Failure("timeout", f"no answer within {seconds:g} s", resident=resident(self._pids)))

    def _enforce(self, memory: int) -> None:
        # A child counts from the second time that it is seen: while it starts, it shows its parent's memory as its own.
        earlier, self._pids = self._pids, self._supervisor.pids(self._process)
        if use_more_than(earlier & self._pids, memory):
            self._supervisor.end(self._process)
            raise SolverFailedError(Failure("memory", f"it used more than {_size(memory)} of memory"))
        self._next_measurement = time.monotonic() + _POLL_SECONDS

    def _death(self) -> SolverFailedError:
        try:
            code = self._process.wait(1)
        except subprocess.TimeoutExpired:
            return SolverFailedError(Failure("death", "the process closed its stdout"))
        if code < 0:
            how = f"died of signal {-code} ({signal.strsignal(-code)})"
        elif code >= _WINDOWS_EXCEPTIONS:
            how = f"died of exception 0x{code:X}"
        else:
            how = f"exited with status {code}"
        return SolverFailedError(Failure("death", f"the process {how}"))


def _size(count: int) -> str:
    return f"{round(count / 2**30, 1):g} GB" if count >= 2**30 else f"{count / 2**20:.0f} MB"
