"""A process's stdin, stdout and stderr, served all at once so that a full pipe never blocks the caller."""

from __future__ import annotations

import os
import queue
import selectors
import subprocess
import sys
import threading
from abc import ABC, abstractmethod
from contextlib import suppress

_STDERR_KEPT = 4000
_CHUNK = 2**16  # what a pipe holds on Linux


class Pipes(ABC):
    def __init__(self, process: subprocess.Popen[bytes]) -> None:
        assert process.stdin and process.stdout and process.stderr
        self._in, self._out, self._err = process.stdin, process.stdout, process.stderr
        self.unsent = memoryview(b"")
        self.stderr = bytearray()  # only its end

    @abstractmethod
    def send(self, data: bytes) -> None:
        """Returns at once. What a dead process cannot take is dropped, since its last words are still to be read."""

    @abstractmethod
    def receive(self, seconds: float) -> bytes | None:
        """The next bytes of stdout: empty at its end, and None if there are none yet."""

    @abstractmethod
    def close_stdin(self) -> None: ...

    @abstractmethod
    def close(self) -> None:
        """For when the process has ended."""

    def _read_stderr(self) -> bool:
        """False at its end."""
        chunk = os.read(self._err.fileno(), _CHUNK)
        self.stderr += chunk
        del self.stderr[:-_STDERR_KEPT]
        return bool(chunk)


class ThreadedPipes(Pipes):
    """Windows cannot poll a pipe, so each has a thread, which also closes it."""

    def __init__(self, process: subprocess.Popen[bytes]) -> None:
        super().__init__(process)
        self._requests: queue.SimpleQueue[bool] = queue.SimpleQueue()  # False ends the input
        self._chunks: queue.Queue[bytes] = queue.Queue(16)  # bounded, since a flood may come between requests
        self._closed = False
        jobs = (self._serve_stdin, self._serve_stdout, self._serve_stderr)
        self._threads = [threading.Thread(target=job, daemon=True) for job in jobs]
        for thread in self._threads:
            thread.start()

    def send(self, data: bytes) -> None:
        self.unsent = memoryview(data)
        self._requests.put(True)

    def receive(self, seconds: float) -> bytes | None:
        try:
            return self._chunks.get(timeout=seconds)
        except queue.Empty:
            return None

    def close_stdin(self) -> None:
        self._requests.put(False)

    def close(self) -> None:
        self._closed = True
        while self.receive(0):  # makes room for a reader that is waiting with a chunk
            pass
        for thread in self._threads:
            thread.join(1)

    def _serve_stdin(self) -> None:
        with self._in:
            while self._requests.get():
                while self.unsent:
                    # Counted as sent beforehand, because the reply can arrive before the write returns.
                    chunk, self.unsent = self.unsent[:_CHUNK], self.unsent[_CHUNK:]
                    with suppress(OSError):
                        self._in.write(chunk)

    def _serve_stdout(self) -> None:
        with self._out:
            while not self._closed and (chunk := self._out.read(_CHUNK)):
                self._chunks.put(chunk)
        self._chunks.put(b"")

    def _serve_stderr(self) -> None:
        with self._err:
            while self._read_stderr():
                pass


class PolledPipes(Pipes):
    """Needs no switch of thread, which would cost more than a small request does."""

    def __init__(self, process: subprocess.Popen[bytes]) -> None:
        super().__init__(process)
        self._selector = selectors.PollSelector()
        for pipe in (self._in, self._out, self._err):
            os.set_blocking(pipe.fileno(), False)
        self._selector.register(self._out, selectors.EVENT_READ)
        self._selector.register(self._err, selectors.EVENT_READ)

    def send(self, data: bytes) -> None:
        self.unsent = memoryview(data)
        self._write()
        if self.unsent:
            self._selector.register(self._in, selectors.EVENT_WRITE)

    def receive(self, seconds: float) -> bytes | None:
        ready = [key.fileobj for key, _ in self._selector.select(seconds)]
        if self._err in ready and not self._read_stderr():
            self._selector.unregister(self._err)
        if self._in in ready:
            self._write()
            if not self.unsent:
                self._selector.unregister(self._in)
        return os.read(self._out.fileno(), _CHUNK) if self._out in ready else None

    def close_stdin(self) -> None:
        self._in.close()

    def close(self) -> None:
        with suppress(BlockingIOError):
            self._read_stderr()
        self._out.close()
        self._err.close()

    def _write(self) -> None:
        try:
            self.unsent = self.unsent[self._in.write(self.unsent) or 0 :]  # None if the pipe is full
        except BrokenPipeError:
            self.unsent = memoryview(b"")


def open_pipes(process: subprocess.Popen[bytes]) -> Pipes:
    return ThreadedPipes(process) if sys.platform == "win32" else PolledPipes(process)
