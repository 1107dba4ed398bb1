"""One long-lived solver process. Whatever it does, a request ends in a reply or a failure within its time limit."""

from __future__ import annotations

import json
import os
import selectors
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
from .protocol import Failure, SolverFailedError, garbage

_STDERR_KEPT = 4000
_REPLY_BYTES = 64 * 2**20
_POLL_SECONDS = 0.2


class StoppedError(Exception):
    """The run is being shut down."""


class Keeper:
    """Owns a run's processes, and sees that none outlives it."""

    def __init__(self) -> None:
        self.stopped = False
        self._lock = threading.Lock()
        self._running: set[subprocess.Popen[bytes]] = set()
        self._janitor: subprocess.Popen[bytes] | None = None

    def start(self, command: list[str], folder: Path, env: Mapping[str, str]) -> subprocess.Popen[bytes]:
        pipe = subprocess.PIPE
        with self._lock:
            if self.stopped:
                raise StoppedError
            if self._janitor is None:
                script = [sys.executable, "-I", "-S", str(Path(__file__).with_name("janitor.py"))]
                self._janitor = subprocess.Popen(
                    script, stdin=pipe, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, start_new_session=True
                )
            process = subprocess.Popen(
                command, cwd=folder, env=env, stdin=pipe, stdout=pipe, stderr=pipe, bufsize=0, start_new_session=True
            )
            self._running.add(process)
            self._tell(f"+{process.pid}")
            return process

    def end(self, process: subprocess.Popen[bytes]) -> None:
        with self._lock:
            if process in self._running:
                self._running.remove(process)
                with suppress(OSError):
                    os.killpg(process.pid, signal.SIGKILL)
                process.kill()
                self._tell(f"-{process.pid}")
        process.wait()

    def stop(self) -> None:
        with self._lock:
            self.stopped = True
            running = list(self._running)
        for process in running:
            self.end(process)
        with self._lock:
            if self._janitor:
                self._janitor.communicate()
                self._janitor = None

    def _tell(self, line: str) -> None:
        if self._janitor and self._janitor.stdin:
            with suppress(OSError):
                os.write(self._janitor.stdin.fileno(), f"{line}\n".encode())


class Process:
    def __init__(self, keeper: Keeper, command: list[str], folder: Path, env: Mapping[str, str]) -> None:
        self._keeper = keeper
        self._process = keeper.start(command, folder, env)
        self._pipes = [pipe for pipe in (self._process.stdin, self._process.stdout, self._process.stderr) if pipe]
        self._in, self._out, self._err = (pipe.fileno() for pipe in self._pipes)
        self._selector = selectors.PollSelector()
        for descriptor in (self._in, self._out, self._err):
            os.set_blocking(descriptor, False)
        self._selector.register(self._out, selectors.EVENT_READ)
        self._selector.register(self._err, selectors.EVENT_READ)
        self._count = 0
        self._stderr = b""

    @property
    def stderr(self) -> str:
        """The end of what it wrote there during the last request."""
        return self._stderr.decode(errors="replace").strip()

    def request(self, message: dict[str, Any], seconds: float) -> dict[str, Any]:
        self._count += 1
        self._stderr = b""
        line = self._exchange(json.dumps({"id": self._count, **message}).encode() + b"\n", seconds)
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
        if self._pipes[0].closed:
            return
        self._pipes[0].close()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(grace)
        self._keeper.end(self._process)
        self._drain_stderr()
        for pipe in self._pipes:
            pipe.close()

    def _exchange(self, request: bytes, seconds: float) -> bytes:
        unsent, received = memoryview(request), bytearray()
        deadline, most = time.monotonic() + seconds, _REPLY_BYTES + 32 * len(request)
        self._selector.register(self._in, selectors.EVENT_WRITE)
        while (left := deadline - time.monotonic()) > 0:
            events = self._selector.select(min(left, _POLL_SECONDS))
            if self._keeper.stopped:
                raise StoppedError
            if not events and self._process.poll() is not None:  # a child of its own may hold the pipes open
                raise self._death()
            for key, _ in events:
                if key.fd == self._err:
                    self._drain_stderr()
                elif key.fd == self._in:
                    try:
                        unsent = unsent[os.write(self._in, unsent[: 2**20]) :]
                    except BrokenPipeError:
                        unsent = unsent[:0]  # what it wrote before it died is still to be read
                    if not unsent:
                        self._selector.unregister(self._in)
                elif not (chunk := os.read(self._out, 2**20)):
                    raise self._death()
                else:
                    received += chunk
                    if len(received) > most:
                        raise garbage(f"it flooded stdout with more than {most // 2**20} MB")
                    if b"\n" in chunk and received.strip():
                        if unsent:
                            raise garbage("it answered before it had read the request")
                        self._drain_stderr()
                        return bytes(received)
        raise SolverFailedError(Failure("timeout", f"no answer within {seconds:g} s"))

    def _drain_stderr(self) -> None:
        with suppress(BlockingIOError):
            chunk = os.read(self._err, 2**20)
            self._stderr = (self._stderr + chunk)[-_STDERR_KEPT:]
            if not chunk and self._err in self._selector.get_map():
                self._selector.unregister(self._err)

    def _death(self) -> SolverFailedError:
        try:
            code = self._process.wait(1)
        except subprocess.TimeoutExpired:
            return SolverFailedError(Failure("death", "the process closed its stdout"))
        how = f"exited with status {code}" if code >= 0 else f"died of signal {-code} ({signal.strsignal(-code)})"
        return SolverFailedError(Failure("death", f"the process {how}"))
