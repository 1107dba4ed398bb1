"""pcacheck from Python."""

from __future__ import annotations

import functools
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from .cases.collect import gather, select, suite, suite_version
from .cases.matrix import Case
from .gate.baseline import load_baseline
from .gate.compare import Gatekeeper, Retrial
from .judge.records import Result
from .report.assemble import assemble
from .report.model import Report
from .runner.pool import Session, Settings
from .solvers.registry import Solver, resolve
from .views.folder import check_writable, write_report

PathLike = str | os.PathLike[str]


def run(
    solvers: Any = None,
    cases: Any = None,
    *,
    case: str | Sequence[str] = (),
    tags: str | Sequence[str] = (),
    options: Mapping[str, Any] | None = None,
    declare: Mapping[str, Any] | None = None,
    data: Mapping[str, Any] | None = None,
    baseline: PathLike | None = None,
    strict: bool = False,
    out: PathLike | None = None,
    progress: Callable[[str, float], None] | None = None,
    **settings: Any,
) -> Report:
    """Audits `solvers` on `cases`; by default, the default solvers on the built-in suite.

    A solver is what `--solver` takes, or a function, an estimator class or an estimator. A case is a path, the id of a
    built-in case, an array or a data frame. Both may be one, a list, or a dict whose keys are names.

    `case` and `tags` select among the cases. `options` go to the solvers, and a list of values runs each. `declare`
    holds declaration keys for every solver, such as `{"ddof": 0}`, and `data` holds case keys for data files and
    arrays, such as `{"k": 3}`. Files are written only if `out` is given. `settings` are `jobs`, `timeout`, `seed` and
    `in_process`. Bad input raises InputError.
    """
    chosen = Settings(**settings)
    available = gather(cases, data)
    entries = select(available, case, tags)
    named = declared(resolve(solvers, options), declare)
    gatekeeper = None if baseline is None else Gatekeeper(load_baseline(Path(baseline)))
    if out is not None:
        check_writable(Path(out))
    whole = (
        sum(entry.built_in for entry in entries) == len(suite()) if any(entry.built_in for entry in entries) else False
    )
    built = [entry.build() for entry in entries]
    with Session(chosen, progress) as session:
        report = audit(session, named, built)
        report = report.model_copy(update={"whole_suite": whole, "filtered": len(entries) < len(available)})
        if gatekeeper and baseline is not None:
            gate = gatekeeper.gate(report, Path(baseline).name, strict, _retrial(session, named, built))
            report = report.model_copy(update={"gate": gate})
    if out is not None:
        write_report(report, Path(out))
    return report


def audit(session: Session, solvers: Sequence[Solver], cases: Sequence[Case]) -> Report:
    outcomes, hellos = session.audit(solvers, cases)
    truths = {case: session.subject(case).truth for case in cases}
    about = {"suite": suite_version(), "seed": session.settings.seed, "timeout": session.settings.timeout}
    return assemble(solvers, hellos, truths, outcomes, **about)


def _retrial(session: Session, solvers: Sequence[Solver], cases: Sequence[Case]) -> Retrial:
    solver_of, case_of = {solver.id: solver for solver in solvers}, {case.id: case for case in cases}
    bench_of = functools.cache(lambda id: session.bench(solver_of[id], with_peer=False))

    def again(result: Result) -> Iterator[Result]:
        yield from bench_of(result.solver).reordered(case_of[result.case], result.k)

    return again


def declared(solvers: list[Solver], keys: Mapping[str, Any] | None) -> list[Solver]:
    return [solver.declaring(**keys) for solver in solvers] if keys else solvers
