"""The script for a shrunk input, in the solver's language, and the proof that it shows the defect."""

from __future__ import annotations

import json
import os
import re
import shlex
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ..model.plans import READING, Settings
from ..privacy import relative, without_secrets
from ..runner.auditor import Auditor
from ..solvers import toolchains, worker
from ..solvers.connection import own_layout, thread_settings
from ..solvers.process import Supervisor
from ..solvers.programs import find_program
from .adapter import Adapter, find_adapter
from .example import Example
from .program import program
from .python_script import PythonScript

REQUEST_FILE = "input.jsonl"
_BUILD_SECONDS = 600  # as a rule, only the program itself is compiled
_SHOWN_CHARACTERS = 3000


@dataclass(frozen=True)
class Evidence:
    name: str  # of the file
    text: str
    public_text: str = ""  # the same, with nothing about this machine; empty if it is not a script
    language: str = ""
    comment: str = ""  # what starts a comment in that language
    output: str = ""  # what it printed
    status: int | None = 1  # its exit status; None if it did not end
    command: str = ""  # how to run it, where that is not obvious


class _Run(NamedTuple):
    status: int | None
    stdout: str
    stderr: str


def script_for(auditor: Auditor, example: Example, scratch: Path) -> Evidence | None:
    """A script that was run and showed the defect. `scratch` lies beside the report's folder, and holds its input."""
    if auditor.solver.declaration.python:
        return _python(auditor, example, scratch)
    adapter = find_adapter(auditor.solver)
    try:
        return _program(adapter, auditor, example, scratch) if adapter else None
    except PermissionError:  # some programs are built in the adapter's folder, which may be read-only
        return None


def _python(auditor: Auditor, example: Example, scratch: Path) -> Evidence | None:
    (interpreter, *_), place = toolchains.launch_command(auditor.solver, None)
    for script in PythonScript.variants(auditor, example, _threads(auditor)):
        text, path = script.text(scratch), scratch / "repro.py"
        path.write_text(text, encoding="utf-8")
        run = _run(auditor, [interpreter, str(path)], place, _seconds(auditor))
        if run.status == 1 and _shows_it(run, example):
            return Evidence(path.name, text, _public(auditor, script.text(None)), "python", "#", _output(auditor, run))
    return None


def _program(adapter: Adapter, auditor: Auditor, example: Example, scratch: Path) -> Evidence | None:
    if (text := program(adapter, auditor, example)) is None:
        return None
    place, hangs = toolchains.build_folder(auditor.solver), example.broken.symptom == "hang"
    with adapter.written(text, scratch) as commands:
        if commands is None or (commands.build and _run(auditor, commands.build, place, _BUILD_SECONDS).status != 0):
            return None
        limit = auditor.connection.timeout + auditor.solver.declaration.startup if hangs else _seconds(auditor)
        run = _run(auditor, commands.run, place, limit)
    if (run.status is None) != hangs or not _shows_it(run, example):
        return None
    saved_as = adapter.place_for(adapter.name) or Path(adapter.name)
    shown = adapter.commands(saved_as, Path("repro"))
    assert shown
    settings = [f"{name}={value}" for name, value in _threads(auditor).items()]
    words = [*settings, *(["./repro"] if shown.run == ["repro"] else shown.run)]
    compiles = shown.build and shown.build[0] != shown.run[0]
    command = "\n".join(shlex.join(relative(each)) for each in ([shown.build, words] if compiles else [words]))
    command = f"# Saved as {saved_as.as_posix()}\n{auditor.connection.shareable(command)}"
    output = re.sub(r"pcacheck_[0-9a-f]{12}", "repro", _output(auditor, run))
    language, public = adapter.language, _public(auditor, text)
    return Evidence(adapter.name, text, public, language.name, language.comment, output, run.status, command)


def _shows_it(run: _Run, example: Example) -> bool:
    """Whether the script failed for the defect, and not for a reason of its own."""
    broken, raised = example.broken, "Traceback (most recent call last)" in run.stderr
    if run.status == 0 or "expected:" not in run.stdout:
        return False
    if broken.symptom == "number":
        return run.status == 1 and "returned:" in run.stdout and not raised
    exception = broken.finding.exception or _exception_in(example)
    if exception and exception != "SystemExit":
        return "returned:" not in run.stdout and exception in run.stderr
    return "returned:" not in run.stdout and not raised


def _exception_in(example: Example) -> str:
    failure = example.replies()[-1].failure
    return failure.exception if failure else ""


def _threads(auditor: Auditor) -> dict[str, str]:
    """The settings that the audit ran with. Another number of threads may give other numbers."""
    variables = _environment(auditor).items()
    return {name: value for name, value in variables if re.fullmatch(r"\w+_THREADS=\d{1,3}", f"{name}={value}")}


def _environment(auditor: Auditor) -> dict[str, str]:
    return {"PYTHONHASHSEED": "0", **thread_settings(), **os.environ, **auditor.solver.declaration.env}


def _seconds(auditor: Auditor) -> float:
    return 4 * auditor.connection.timeout + auditor.solver.declaration.startup + 10


def _run(auditor: Auditor, command: list[str], place: Path, seconds: float) -> _Run:
    supervisor, status = Supervisor(), None
    try:
        process = supervisor.start([find_program(command[0], place), *command[1:]], place, _environment(auditor))
        try:
            streams = process.communicate(timeout=seconds)
            status = process.returncode
        except subprocess.TimeoutExpired:
            supervisor.end(process)
            streams = process.communicate()
    except FileNotFoundError as error:  # a compiler that the audit itself did not need
        return _Run(127, "", str(error))
    finally:
        supervisor.stop()
    return _Run(status, *(each.decode(errors="replace").replace("\r\n", "\n") for each in streams))


def _output(auditor: Auditor, run: _Run) -> str:
    """From the script's own first line, since what a library prints before that may be long."""
    text = run.stdout[run.stdout.index("expected:") :]
    if "returned:" not in text:
        text = "\n".join([text.partition("\n")[0], *run.stderr.splitlines()[-8:]])
    return auditor.connection.shareable(text[:_SHOWN_CHARACTERS])


def _public(auditor: Auditor, text: str) -> str:
    """An option or the adapter's source may hold a local path or a secret, in quotes."""
    secrets = auditor.solver.declaration.env.values()

    def cleaned(quoted: re.Match[str]) -> str:
        return f"{quoted[1]}{without_secrets(relative(quoted[2]), secrets)}{quoted[1]}"

    return re.sub(r"""(["'])([^"'\n]*)\1""", cleaned, text)


def requests_for(auditor: Auditor, example: Example) -> Evidence:
    """Where no script can show the defect: the protocol's requests, to feed to the adapter."""
    connection, declaration, truth = auditor.connection, auditor.solver.declaration, example.truth
    requests: list[dict[str, Any]] = [{"op": "hello", "protocol": worker.PROTOCOL}]
    settings, replies = dict[str, Settings](), example.replies()
    for at, step in enumerate(example.broken.claim.plan[: len(replies)]):
        settings |= {step.model: step.settings} if step.settings else {}
        request: dict[str, Any] = {"op": step.operation, "model": step.model}
        request |= {} if step.operation in READING else auditor.caller.settings(settings[step.model])
        if step.weighted and truth.weights is not None:
            request["weights"] = truth.weights.tolist()
        if step.data or step.operation == "inverse_transform":
            X = step.data.of(truth.X) if step.data else replies[at - 1].outputs["scores"]
            X = X if X.dtype.name in connection.hello.dtypes else X.astype(np.float64)
            layout = (step.data and step.data.layout) or own_layout(X)
            request["X"] = X.tolist() if "lists" in connection.offers else worker.encode(X) | {"layout": layout}
        if step.operation != "new" or "new" in connection.offers:
            requests.append(request)
    text = "".join(json.dumps({"id": id, **request}) + "\n" for id, request in enumerate(requests, 1))
    words = declaration.command or ["python", "-m", "pcacheck.solvers.worker", declaration.python or ""]
    command = connection.shareable(shlex.join(relative(list(words))))
    return Evidence(REQUEST_FILE, text, command=f"{command} < {REQUEST_FILE}")
