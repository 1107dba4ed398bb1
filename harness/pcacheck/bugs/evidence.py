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

from ..checks.check import Trial
from ..model.plans import Settings
from ..runner.auditor import Auditor
from ..solvers import toolchains, worker
from ..solvers.process import Keeper
from . import foreign_script
from .literals import MOST_CELLS
from .python_script import PythonScript
from .shrink import Example

REQUEST_FILE = "input.jsonl"


@dataclass(frozen=True)
class Evidence:
    name: str  # of the file
    text: str
    public_text: str = ""  # the same, with nothing about this machine; empty if it is not a script
    language: str = ""
    output: str = ""  # what it printed
    command: str = ""


def evidence_for(auditor: Auditor, example: Example, folder: Path) -> Evidence:
    """A script that was run and exited with 1; or else the protocol's request, to feed to the adapter."""
    solver, connection, k = auditor.solver, auditor.connection, example.candidate.k
    program, place = toolchains.launch_command(solver, None)
    truth = example.dataset.truth_for(solver.declaration)
    assert not isinstance(truth, str)
    given, texts = truth.X, list[str | None]([None, None])
    if solver.declaration.python:
        with np.errstate(all="ignore"):
            seeds = _seeds_that_matter(auditor.trial(truth, k))
        texts = [PythonScript(auditor, example, seeds).text(each) for each in (folder, None)]
        name, language, command = "repro.py", "python", [program[0], "{}"]
    elif (adapter := foreign_script.find_adapter(solver)) and given.size <= 20 * MOST_CELLS:
        texts = [foreign_script.script(adapter, solver, given, k, example.broken.claim)] * 2
        name, language = f"repro{adapter.path.suffix}", adapter.language
        command = ["{}" if word == adapter.word else word for word in program]
    if texts[0] and texts[1]:
        output = _run(auditor, command, place, folder, name, texts[0])
        if output is not None and ("returned:" in output or example.broken.symptom != "number"):
            return Evidence(name, texts[0], texts[1], language, output)
    settings = auditor.caller.settings(Settings(k))
    data = worker.encode(given if given.dtype.name in connection.hello.dtypes else given.astype(np.float64)) | {
        "layout": "C"
    }
    requests = [
        {"op": "hello", "protocol": worker.PROTOCOL},
        *[{"op": "new", **settings}] * ("new" in connection.offers),
    ]
    lines = [
        json.dumps({"id": id, **request})
        for id, request in enumerate([*requests, {"op": "fit", **settings, "X": data}], 1)
    ]
    words = solver.declaration.command or ["python", "-m", "pcacheck.solvers.worker", solver.declaration.python or ""]
    return Evidence(REQUEST_FILE, "\n".join(lines) + "\n", command=f"{shlex.join(words)} < {REQUEST_FILE}")


def _seeds_that_matter(trial: Trial) -> set[str]:
    plain = trial.answer.reply
    others = {name: trial.fitted(trial.fit_plan(**{name: 1})).reply for name in ("seed", "noise")}
    return {
        name
        for name, other in others.items()
        if plain.failure
        or any(not np.array_equal(x, other.outputs.get(key, ()), equal_nan=True) for key, x in plain.outputs.items())
    }


def _run(auditor: Auditor, command: list[str], place: Path, folder: Path, name: str, text: str) -> str | None:
    """What the script prints, if it exits with 1."""
    declaration, keeper = auditor.solver.declaration, Keeper()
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
            printed, errors = process.communicate(timeout=2 * auditor.connection.timeout + declaration.startup + 10)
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
