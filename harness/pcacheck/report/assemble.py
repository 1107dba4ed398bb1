"""Puts a run's outcomes together as a report."""

from __future__ import annotations

import functools
import hashlib
import platform
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path
from typing import Any

import exactpca

from ..cases.matrix import Case
from ..diagnose.diagnosis import Diagnosis
from ..model.truth import Truth, shown
from ..privacy import HIDDEN, relative
from ..runner.picture import FEW_ENTRIES
from ..runner.work import Audit
from ..solvers.protocol import Hello
from ..solvers.registry import Solver
from .locations import remember
from .model import CaseRecord, Report, SolverRecord
from .problems import find_notes, harm, problem_of


@functools.cache
def environment() -> dict[str, str]:
    packages = {name: metadata.version(name) for name in ("pcacheck", "numpy", "scipy", "scikit-learn")}
    return {**packages, "python": platform.python_version(), "platform": f"{platform.system()} {platform.machine()}"}


def data_hash(case: Case) -> str:
    digest = exactpca.content_hash(case.X)
    return digest if case.weights is None else hashlib.sha256(digest.encode() + case.weights.tobytes()).hexdigest()


def case_record(case: Case, truth: Truth) -> CaseRecord:
    recipe, k = case.recipe.written(), case.ks[-1]
    if case.built_in and case.recipe.file:
        recipe["file"] = f"data/{Path(case.recipe.file).name}"
    elif case.recipe.file:
        recipe["file"] = relative(case.recipe.file)
    return CaseRecord(
        id=case.id,
        recipe=recipe,
        hash=data_hash(case),
        reference=truth.route,
        shape=(truth.n, truth.p),
        dtype=case.X.dtype.name,
        built_in=case.built_in,
        columns=list(case.columns),
        remarks=[] if case.built_in else list(case.remarks),
        variances=truth.shown_variances(truth.variances[:k]),
        ratios=[shown(value) for value in truth.ratios[:k].tolist()],
        components=truth.axes[:k].tolist() if k * truth.p <= FEW_ENTRIES else [],
    )


def assemble(solvers: Sequence[Solver], cases: Sequence[Case], audit: Audit, **about: Any) -> Report:
    records = {case.id: case_record(case, audit.truth_of(case)) for case in cases}
    for case in cases:
        if case.recipe.file and not case.built_in:
            remember("data-files", records[case.id].hash, Path(case.recipe.file).absolute())
    problems, notes, results = [], [], []
    for solver in solvers:
        own = {entry.result.id: entry for case in cases for entry in audit.entries[solver, case]}
        diagnosis = audit.diagnoses.get(solver, Diagnosis([], {}))
        defects = [problem_of(solver.id, group) for group in diagnosis.groups]
        problems += [problem.model_copy(update={"picture": own[problem.example].picture}) for problem in defects]
        notes += find_notes((entry.result for entry in own.values()), records)
        results += [diagnosis.applied_to(entry.result) for entry in own.values()]
    return Report(
        environment=environment(),
        problems=sorted(problems, key=harm),
        notes=notes,
        solvers=[_solver_record(solver, audit.hellos[solver]) for solver in solvers],
        cases=list(records.values()),
        results=results,
        **about,
    )


def _solver_record(solver: Solver, hello: Hello) -> SolverRecord:
    stated = solver.declaration.model_dump(exclude_defaults=True, exclude={"install", "needs"}, mode="json")
    if "env" in stated:  # reports get shared, and these may be secrets
        stated["env"] = dict.fromkeys(stated["env"], HIDDEN)
    stated["accuracy"] = solver.declaration.accuracy
    if solver.declaration.ceiling != solver.declaration.accuracy:
        stated["loosest"] = solver.declaration.ceiling
    return SolverRecord(
        id=solver.id,
        declaration=relative(stated),
        source=relative(solver.source),
        versions=hello.versions,
        base=solver.base,
    )
