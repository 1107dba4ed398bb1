"""A process with all that it starts: a job object on Windows, and a session elsewhere."""

from __future__ import annotations

import os
import signal
import subprocess
import sys
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil


def _start(command: list[str], folder: Path, env: Mapping[str, str], **how: Any) -> subprocess.Popen[bytes]:
    pipe = subprocess.PIPE
    return subprocess.Popen(command, cwd=folder, env=env, stdin=pipe, stdout=pipe, stderr=pipe, bufsize=0, **how)


def resident(pids: Iterable[int]) -> int:
    return _total(pids, lambda process: process.memory_info().rss)


def use_more_than(pids: Collection[int], memory: int) -> bool:
    """Whether the processes together have more than so many bytes resident."""
    if resident(pids) <= memory:
        return False
    if psutil.LINUX and len(pids) > 1:
        # Forked workers share pages, which that sum counted once for each. This one does not, but is slow to read.
        return _total(pids, lambda process: process.memory_full_info().pss) > memory
    return True


def _total(pids: Iterable[int], measure: Callable[[psutil.Process], int]) -> int:
    total = 0
    for pid in pids:
        with suppress(psutil.Error):  # it has just ended
            total += measure(psutil.Process(pid))
    return total


if sys.platform == "win32":
    import win32api
    import win32con
    import win32job

    class ProcessTree:
        """Windows ends a job's processes when its last handle closes, so also when pcacheck is killed."""

        def __init__(self, command: list[str], folder: Path, env: Mapping[str, str]) -> None:
            self._job = win32job.CreateJobObject(None, "")
            limits = win32job.QueryInformationJobObject(self._job, win32job.JobObjectExtendedLimitInformation)
            limits["BasicLimitInformation"]["LimitFlags"] = (
                win32job.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
                | win32job.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION  # or a crash would wait on a dialog
            )
            win32job.SetInformationJobObject(self._job, win32job.JobObjectExtendedLimitInformation, limits)
            # Suspended, so that it starts no child before it is in the job. Its own group keeps Ctrl-C from it.
            flags = win32con.CREATE_SUSPENDED | subprocess.CREATE_NEW_PROCESS_GROUP
            self.root = _start(command, folder, env, creationflags=flags)
            try:
                access = win32con.PROCESS_SET_QUOTA | win32con.PROCESS_TERMINATE
                win32job.AssignProcessToJobObject(self._job, win32api.OpenProcess(access, False, self.root.pid))
                psutil.Process(self.root.pid).resume()
            except BaseException:
                self.root.kill()
                raise

        def pids(self) -> list[int]:
            return list(win32job.QueryInformationJobObject(self._job, win32job.JobObjectBasicProcessIdList))

        def kill(self) -> None:
            win32job.TerminateJobObject(self._job, 1)

else:

    class ProcessTree:
        def __init__(self, command: list[str], folder: Path, env: Mapping[str, str]) -> None:
            self._seen = set(psutil.pids())
            self.root = _start(command, folder, env, start_new_session=True)
            self._members = {self.root.pid: psutil.Process(self.root.pid)}

        def pids(self) -> list[int]:
            """Asking every process for its parent takes milliseconds, so only new ones are asked."""
            running = set(psutil.pids())
            members = {pid: process for pid, process in self._members.items() if process.is_running()}
            for pid in sorted(running - self._seen):
                with suppress(psutil.Error, OSError):
                    process, session = psutil.Process(pid), os.getsid(pid)
                    # The session finds an orphan, and the parent finds a child that has left the session.
                    if session == self.root.pid or session in members or process.ppid() in members:
                        members[pid] = process
            self._members, self._seen = members, running
            return list(members)

        def kill(self) -> None:
            with suppress(OSError):
                os.killpg(self.root.pid, signal.SIGSTOP)  # so that it starts no child while they are listed
            for pid in self.pids():
                with suppress(OSError):
                    os.killpg(os.getpgid(pid), signal.SIGKILL)
            with suppress(OSError):
                os.killpg(self.root.pid, signal.SIGKILL)
