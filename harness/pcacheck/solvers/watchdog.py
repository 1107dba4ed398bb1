"""Ends the solvers' process groups when pcacheck is gone, however it went. Windows has job objects for that."""

from __future__ import annotations

import subprocess
from collections.abc import Iterable
from contextlib import suppress

# Each line replaces the list of groups. The input ends only when pcacheck does. A shell starts far faster than Python.
_SCRIPT = 'while read -r line; do groups=$line; done; for group in $groups; do kill -s KILL -- "-$group"; done'


class Watchdog:
    def __init__(self) -> None:
        self._shell = subprocess.Popen(
            ["/bin/sh", "-c", _SCRIPT],
            env={},
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            bufsize=0,
            start_new_session=True,  # so that it survives whatever ends our own group
        )

    def watch(self, groups: Iterable[int]) -> None:
        assert self._shell.stdin
        with suppress(OSError):
            self._shell.stdin.write(" ".join(map(str, groups)).encode() + b"\n")

    def close(self) -> None:
        self._shell.kill()
        self._shell.communicate()
