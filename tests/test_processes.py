"""The process layer on its own, with real processes. `make test-windows` runs this file on Windows too."""

import os
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from pcacheck.solvers import pipes, process
from pcacheck.solvers.process import Process, StoppedError, Supervisor
from pcacheck.solvers.protocol import SolverFailedError

MB = 2**20
WINDOWS = sys.platform == "win32"
PYTHON = [sys.executable, "-S", "-c"]

# Runs the code in each request, which may alter the reply.
SERVER = """
import json, os, sys, time

def child(code="import time; time.sleep(600)", **how):
    import subprocess
    started = subprocess.Popen([sys.executable, "-S", "-c", code], **how)
    with open("pids", "a") as file:
        print(started.pid, file=file)
    return started

for line in sys.stdin:
    request = json.loads(line)
    reply = {"id": request["id"]}
    exec(request["code"])
    print(json.dumps(reply), flush=True)
open("tidied", "w").close()
"""
GROW = "import time; kept = [b'x' * 2**20 for _ in range(200)]; time.sleep(600)"


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def recorded():
    return [int(word) for word in Path("pids").read_text().split()] if Path("pids").exists() else []


def alive(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    return False


def all_end(count):
    assert len(recorded()) == count
    eventually(lambda: not any(map(alive, recorded())))


def failure(server, code, seconds=60, **limits):
    with pytest.raises(SolverFailedError) as raised:
        server.request({"code": code}, seconds, **limits)
    return raised.value.failure


@pytest.fixture
def supervisor():
    supervisor = Supervisor()
    yield supervisor
    supervisor.stop()


@pytest.fixture(params=[pipes.ThreadedPipes] if WINDOWS else [pipes.ThreadedPipes, pipes.PolledPipes])
def either_pipes(request, monkeypatch):
    monkeypatch.setattr(process, "open_pipes", request.param)


@pytest.fixture
def server(supervisor, here):
    started = Process(supervisor, [*PYTHON, SERVER], here, os.environ)
    yield started
    started.close()


def test_large_requests_replies_and_stderr_cross_together(either_pipes, server, here):
    text = "".join(map(str, range(200_000)))
    code = "sys.stderr.write(request['text']); reply['text'] = request['text']"
    for _ in range(2):
        assert server.request({"code": code, "text": text}, 60)["text"] == text
    server.close(grace=60)
    assert (here / "tidied").exists()
    assert server.stderr == text[-4000:]


@pytest.mark.parametrize(
    ("code", "kind", "message"),
    [
        ("os._exit(7)", "death", "exited with status 7"),
        ("child(stdout=sys.stdout); os._exit(7)", "death", "exited with status 7"),
        ("print('hello', flush=True); time.sleep(600)", "garbage", "it wrote 'hello'"),
        ("while True: sys.stdout.write('x' * 10**5)", "garbage", "more than 1 MB"),
    ],
)
def test_a_failure_is_named_and_keeps_the_last_words(either_pipes, server, code, kind, message):
    found = failure(server, f"print('last words', file=sys.stderr, flush=True)\n{code}", most_bytes=MB)
    server.close()
    assert (found.kind, server.stderr) == (kind, "last words")
    assert message in found.message


def test_a_native_crash_is_named(server):
    found = failure(server, "import faulthandler; faulthandler._read_null()")
    assert found.message.startswith(f"the process died of {'exception 0xC0000005' if WINDOWS else 'signal 11'}")


@pytest.mark.parametrize(("code", "kind"), [("", "timeout"), ("print('{}', flush=True)", "garbage")])
def test_a_process_that_never_reads_cannot_block_a_large_request(either_pipes, supervisor, here, code, kind):
    deaf = Process(supervisor, [*PYTHON, f"import time\n{code}\ntime.sleep(600)"], here, os.environ)
    assert failure(deaf, " " * 4 * MB, 0.2 if kind == "timeout" else 60).kind == kind
    deaf.close()


def test_a_hang_ends_with_its_children_its_orphans_and_those_that_left_its_session(server):
    orphan = "import subprocess, sys; sleeper = [sys.executable, '-S', '-c', 'import time; time.sleep(600)']; "
    orphan += "print(subprocess.Popen(sleeper).pid, file=open('pids', 'a'), flush=True)"
    server.request({"code": f"child(); child(start_new_session=True); child({orphan!r}).wait()"}, 60)
    assert failure(server, "time.sleep(600)", 0.1).kind == "timeout"
    assert sum(map(alive, recorded())) == 3
    server.close()
    all_end(4)


def test_stopping_interrupts_a_request_and_refuses_new_processes(supervisor, server, here):
    stopper = threading.Thread(target=lambda: (eventually(recorded), supervisor.stop()))
    stopper.start()
    with pytest.raises(StoppedError):
        server.request({"code": "child(); time.sleep(600)"}, 60)
    stopper.join()
    all_end(1)
    with pytest.raises(StoppedError):
        supervisor.start([*PYTHON, ""], here, os.environ)


@pytest.mark.parametrize(
    "code",
    [GROW, f"child({GROW!r}).wait()", f"child({GROW!r}, start_new_session=True).wait()"],
    ids=["itself", "child", "other session"],
)
def test_a_tree_that_passes_its_memory_is_ended_at_once(server, code):
    server.request({"code": "print(os.getpid(), file=open('pids', 'a'), flush=True)"}, 60)
    server.request({"code": "time.sleep(0.06)"}, 60, memory=100 * MB)
    found = failure(server, code, memory=100 * MB)
    assert (found.kind, found.message) == ("memory", "it used more than 100 MB of memory")
    eventually(lambda: not any(map(alive, recorded())))


def test_a_leak_over_many_quick_requests_is_seen(server):
    server.request({"code": "kept = []"}, 60)
    with pytest.raises(SolverFailedError, match="more than 60 MB of memory"):
        for _ in range(2000):
            server.request({"code": "kept.append(b'x' * 2**18)"}, 60, memory=60 * MB)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux says which pages are shared")
def test_reserved_and_shared_memory_is_no_false_alarm(server):
    code = "import mmap; reserved = mmap.mmap(-1, 2**30); kept = b'x' * 40 * 2**20\n"
    code += "for _ in range(4): os.fork() or time.sleep(600)\ntime.sleep(0.2)"
    assert server.request({"code": code}, 60, memory=100 * MB) == {"id": 1}


OWNER = """
import os, sys, time
from pcacheck.solvers.process import Supervisor, Process

server = Process(Supervisor(), [sys.executable, "-S", "-c", sys.argv[1]], ".", os.environ)
server.request({"code": "child(); print(os.getpid(), file=open('pids', 'a'), flush=True); time.sleep(600)"}, 600)
"""


@pytest.mark.parametrize(
    "end", [Supervisor.end, lambda supervisor, owner: subprocess.Popen.kill(owner)], ids=["end", "kill"]
)
def test_nothing_outlives_a_process_with_a_supervisor_of_its_own(supervisor, here, end):
    owner = supervisor.start([sys.executable, "-c", OWNER, SERVER], here, os.environ)
    eventually(lambda: len(recorded()) == 2)
    end(supervisor, owner)
    all_end(2)
    owner.communicate()
