"""Puts a run's outcomes together as a report."""

from __future__ import annotations

import platform
from collections.abc import Mapping, Sequence
from importlib import metadata
from pathlib import Path
from typing import Any

import exactpca
import numpy as np

from ..cases.matrix import Case
from ..judge.exam import Exam
from ..judge.truth import Truth, shown
from ..runner.bench import Outcome
from ..solvers.protocol import Hello
from ..solvers.registry import Solver
from .model import CaseRecord, Problem, Report, SolverRecord
from .picture import FEW_ENTRIES, picture
from .problems import find_problems


def environment() -> dict[str, str]:
    packages = {name: metadata.version(name) for name in ("pcacheck", "numpy", "scipy", "scikit-learn")}
    return {**packages, "python": platform.python_version(), "platform": f"{platform.system()} {platform.machine()}"}


def case_record(case: Case, truth: Truth) -> CaseRecord:
    recipe, k = case.recipe.written(), case.ks[-1]
    if case.built_in and case.recipe.file:
        recipe["file"] = f"data/{Path(case.recipe.file).name}"
    return CaseRecord(
        id=case.id,
        recipe=recipe,
        hash=exactpca.content_hash(case.X),
        shape=(truth.n, truth.p),
        dtype=case.X.dtype.name,
        built_in=case.built_in,
        columns=list(case.columns),
        remarks=[] if case.built_in else list(case.remarks),
        variances=truth.shown_variances(truth.variances[:k]),
        ratios=[shown(value) for value in truth.ratios[:k].tolist()],
        components=truth.axes[:k].tolist() if k * truth.p <= FEW_ENTRIES else [],
    )


def assemble(
    solvers: Sequence[Solver],
    hellos: Mapping[str, Hello],
    truths: Mapping[Case, Truth],
    outcomes: Sequence[Outcome],
    **about: Any,
) -> Report:
    cases = {case.id: case_record(case, truth) for case, truth in truths.items()}
    by_solver: dict[str, dict[str, Outcome]] = {solver.id: {} for solver in solvers}
    for outcome in outcomes:
        by_solver[outcome.result.solver][outcome.result.id] = outcome
    problems, notes = [], []
    for solver in solvers:
        own = by_solver[solver.id]
        defects, remarks = find_problems((outcome.result for outcome in own.values()), cases)
        problems += [_illustrated(problem, own[problem.example], solver, cases) for problem in defects]
        notes += remarks
    return Report(
        environment=environment(),
        problems=problems,
        notes=notes,
        solvers=[_solver_record(solver, hellos[solver.id]) for solver in solvers],
        cases=list(cases.values()),
        results=[outcome.result for outcome in outcomes],
        **about,
    )


def _illustrated(problem: Problem, outcome: Outcome, solver: Solver, cases: Mapping[str, CaseRecord]) -> Problem:
    with np.errstate(all="ignore"):
        exam = Exam(outcome.fit, solver.declaration)
        drawn = picture(exam, problem.finding.components, cases[outcome.result.case].columns)
    return problem.model_copy(update={"picture": drawn})


def _solver_record(solver: Solver, hello: Hello) -> SolverRecord:
    stated = solver.declaration.model_dump(exclude_defaults=True, exclude={"install", "needs"}, mode="json")
    if "env" in stated:  # reports get shared, and these may be secrets
        stated["env"] = dict.fromkeys(stated["env"], "(hidden)")
    stated["accuracy"] = solver.declaration.accuracy
    return SolverRecord(
        id=solver.id, declaration=stated, source=solver.source, versions=hello.versions, base=solver.base
    )
