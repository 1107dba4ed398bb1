import json
import shlex
import subprocess
from pathlib import Path

import numpy as np
import pytest
from pcacheck.solvers import registry, toolchains, worker


def as_lists(X):
    """NaN and the infinities go as strings."""
    return json.loads(json.dumps(X.tolist()), parse_constant=str)


@pytest.fixture
def ask():
    """Sends requests to one process of a command solver, and gives its replies. X goes as the solver asks for it."""

    def converse(name, *requests):
        (solver,) = registry.resolve([name])
        place = toolchains.build_folder(solver)

        def replies(messages):
            lines = "".join(json.dumps({"id": 1, **message}) + "\n" for message in messages)
            printed = subprocess.check_output(solver.declaration.command, cwd=place, input=lines, text=True)
            return [json.loads(line) for line in printed.splitlines()]

        (hello,) = replies([{"op": "hello", "protocol": 1}])
        assert {request["op"] for request in requests} <= set(hello["operations"])
        encode = as_lists if "lists" in hello.get("features", []) else worker.encode
        settings = {"k": 1, "seed": 0, "whiten": False, "options": solver.declaration.options, "noise": 0}
        return replies(settings | each | {"X": encode(np.array(each.get("X", []), float))} for each in requests)

    return converse


@pytest.fixture
def assert_transforms(ask):
    def check(name):
        # The mean is (1, 2) and the first axis (0.6, 0.8), which gives these scores.
        cloud = [[7, 10], [-5, -6], [5, -1], [-3, 5]]
        _, reply = ask(name, {"op": "fit", "X": cloud}, {"op": "transform", "X": [[7, 10], [5, -1], [4, 6]]})
        scores = reply["outputs"]["scores"]
        scores = worker.decode(scores) if isinstance(scores, dict) else scores
        np.testing.assert_allclose(np.abs(scores), [[10], [0], [5]], atol=1e-9)

    return check


@pytest.fixture
def assert_starter_works(cli, assert_transforms):
    """Builds a starter and runs the whole suite on it, by the commands that `init` prints."""

    def check(language):
        printed = cli("init", language).stdout.splitlines()
        install, run = (shlex.split(line, comments=True)[1:] for line in printed if line.startswith("  pcacheck "))
        cli(*install)
        cli(*run)
        assert_transforms(Path("pcacheck-adapter/solver.yaml"))

    return check
