"""Runs that write together, are killed, or fill the disk. `make test-windows` runs this file on Windows too."""

import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from pcacheck import InputError
from pcacheck.files import locked, replace_files

NAMES = ["a", "b", "c", "d"]


def fill(folder, text):
    replace_files({folder / name: text for name in NAMES})


def contents(folder):
    return {path.name: path.read_text() for path in folder.iterdir()}


def test_writers_that_finish_together_leave_the_files_of_one(here):
    def write_when_all_are_ready(text):
        barrier.wait()
        fill(here, text)

    barrier = threading.Barrier(3)
    with ThreadPoolExecutor(3) as pool:
        for _ in range(8):
            list(pool.map(write_when_all_are_ready, "xyz"))
            assert contents(here) in [dict.fromkeys(NAMES, text) for text in "xyz"]


def test_the_next_writer_clears_up_after_a_killed_one(write, here):
    fill(here, "old")
    write(".mine.tmp", "mine")
    code = "import os; from pathlib import Path; from pcacheck.files import replace_files\n"
    code += "os.fsync = lambda _: os._exit(9); replace_files({Path('a'): 'killed'})"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 9
    assert [path.read_text() for path in here.glob(".pcacheck*.tmp")] == ["killed"]
    replace_files({here / "b": "new"})
    assert contents(here) == dict.fromkeys(NAMES, "old") | {"b": "new", ".mine.tmp": "mine"}


def test_a_writer_gives_up_on_one_that_is_stuck(here, monkeypatch):
    monkeypatch.setattr("pcacheck.files._LOCK_SECONDS", 0.1)
    with locked(here), ThreadPoolExecutor(1) as pool, pytest.raises(InputError, match="another run"):
        pool.submit(fill, here, "late").result()
    assert contents(here) == {}


def test_a_write_that_runs_out_of_room_keeps_the_old_files(here):
    resource = pytest.importorskip("resource")
    fill(here, "old")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (10**7, limits[1]))
    try:
        with pytest.raises(InputError, match="b: cannot write here: File too large"):
            replace_files({here / "a": "new", here / "b": "x" * 2 * 10**7})
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert contents(here) == dict.fromkeys(NAMES, "old")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_output_to_a_full_disk_gets_a_message():
    env = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "pcacheck", "--help"]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True, env=env)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "the disk is full" in done.stderr
