"""The script for a shrunk input, in the solver's language, and the proof that it shows the defect."""

from __future__ import annotations

import json
import os
import shlex
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ..cases.matrix import Matrix
from ..judge.exam import Exam
from ..runner.bench import Bench
from ..runner.driver import Driver
from ..solvers import toolchains, worker
from ..solvers.process import Keeper
from . import foreign_script
from .claims import claim_for
from .python_calls import MOST_CELLS
from .python_script import PythonScript
from .shrink import Exhibit

REQUEST_FILE = "input.jsonl"


@dataclass(frozen=True)
class Evidence:
    name: str  # of the file
    text: str
    public_text: str = ""  # the same, with nothing about this machine; empty if it is not a script
    language: str = ""
    output: str = ""  # what it printed
    command: str = ""


def evidence_for(bench: Bench, exhibit: Exhibit, folder: Path) -> Evidence:
    """A script that was run and exited with 1; or else the protocol's request, to feed to the adapter."""
    solver, connection, k = bench.solver, bench.connection, exhibit.specimen.k
    program, place = toolchains.launch_command(solver, None)
    with np.errstate(all="ignore"):
        trace = bench.trace(exhibit.case, exhibit.subject, k)
        seen = exhibit.subject.seen_by(solver.declaration)
        given = exhibit.case.X if isinstance(seen, str) else seen.given
        if solver.declaration.python:
            seeds = _seeds_that_matter(bench.driver, given, k)
            texts = [
                PythonScript(solver, connection.hello, exhibit, trace, seeds, connection.timeout).text(each)
                for each in (folder, None)
            ]
            name, language, command = "repro.py", "python", [program[0], "{}"]
        elif (adapter := foreign_script.find_adapter(solver)) and given.size <= 20 * MOST_CELLS:
            claim = None if trace.fit.reply.failure else claim_for(Exam(trace.fit, solver.declaration), exhibit.finding)
            shown = claim or (trace.fit.reply.failure and trace.fit.reply.failure.kind == "exception")
            texts = [foreign_script.script(adapter, solver, given, k, claim) if shown else None] * 2
            name, language = f"repro{adapter.path.suffix}", adapter.language
            command = ["{}" if word == adapter.word else word for word in program]
        else:
            texts = [None, None]
    if texts[0] and texts[1]:
        output = _run(bench, command, place, folder, name, texts[0])
        if output is not None and ("returned:" in output or exhibit.finding.kind in ("crash", "timeout")):
            return Evidence(name, texts[0], texts[1], language, output)
    settings = bench.driver.settings(k)
    data = worker.encode(given if given.dtype.name in connection.hello.dtypes else given.astype(np.float64)) | {
        "layout": "C"
    }
    requests = [{"op": "hello", "protocol": worker.PROTOCOL}, *[{"op": "new", **settings}] * connection.offers("new")]
    lines = [
        json.dumps({"id": id, **request})
        for id, request in enumerate([*requests, {"op": "fit", **settings, "X": data}], 1)
    ]
    words = solver.declaration.command or ["python", "-m", "pcacheck.solvers.worker", solver.declaration.python or ""]
    return Evidence(REQUEST_FILE, "\n".join(lines) + "\n", command=f"{shlex.join(words)} < {REQUEST_FILE}")


def _seeds_that_matter(driver: Driver, data: Matrix, k: int) -> dict[str, int]:
    plain, settings = driver.fit(data, k), driver.settings(k)
    if plain.failure:
        return {"seed": driver.seed} if driver.offers("seed") else {}
    others = {"seed": driver.fit(data, k, seed=driver.seed + 1), "noise": driver.fit(data, k, noise="other")}
    return {
        name: settings[name]
        for name, other in others.items()
        if any(
            not np.array_equal(values, other.outputs.get(key, ()), equal_nan=True)
            for key, values in plain.outputs.items()
        )
    }


def _run(bench: Bench, command: list[str], place: Path, folder: Path, name: str, text: str) -> str | None:
    """What the script prints, if it exits with 1."""
    declaration, keeper = bench.solver.declaration, Keeper()
    # A Python script finds its module from its own folder; the others find their libraries from the adapter's.
    with tempfile.NamedTemporaryFile(
        "w", dir=folder if declaration.python else place, suffix=name, encoding="utf-8"
    ) as file:
        file.write(text)
        file.flush()
        try:
            process = keeper.start(
                [file.name if word == "{}" else word for word in command], place, os.environ | declaration.env
            )
            printed, errors = process.communicate(timeout=2 * bench.connection.timeout + declaration.startup + 10)
        except subprocess.TimeoutExpired:
            return None
        finally:
            keeper.stop()
    output = printed.decode(errors="replace")
    if "returned:" in output and b"Traceback (most recent call last)" in errors:
        return None  # it exits with 1 for a reason of its own
    if "returned:" not in output:
        output += "\n".join(errors.decode(errors="replace").splitlines()[-8:])
    return output.replace(Path(file.name).name, name)[-3000:] if process.returncode == 1 else None
