"""Audits solvers that a model wrote without sight of pcacheck's code or cases, and prints what is said of each.

    python benchmarks/unseen.py correct|first|second|third|fourth|fifth|sixth [NAME ...]

Whether a cause or a trigger is right takes a reader, so each solver's true fault stands beside the verdict.
"""

from __future__ import annotations

import importlib
import sys
from pathlib import Path

from pcacheck.api import audit
from pcacheck.cases.collect import select, suite
from pcacheck.runner.judge import Settings
from pcacheck.runner.pool import Session
from pcacheck.solvers.registry import resolve

FOLDER = Path(__file__).parent.parent / "tests/unseen"


def main(module: str, names: list[str]) -> None:
    sys.path.insert(0, str(FOLDER))
    solvers = importlib.import_module(module).SOLVERS
    cases, red = [entry.build() for entry in select(suite())], 0
    with Session(Settings(jobs=1)) as session:
        for name in names or solvers:
            (solver,) = resolve(f"{FOLDER / module}.py:{name}")
            report = audit(session, [solver.declaring(id=name, **solvers[name]["declare"])], cases)
            red += not report.ok
            truth = " Wrong when: ".join(solvers[name][key] for key in ("fault", "trigger") if key in solvers[name])
            print(f"{name}: {'passes' if report.ok else 'fails'}. {truth}")
            for problem in report.problems:
                trigger = f" [{problem.trigger.sentence}]" if problem.trigger and problem.cause else ""
                print(f"    {problem.title}{trigger} ({len(problem.results)}, such as {problem.example})", flush=True)
    print(f"{red} of {len(names or solvers)} fail")


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
