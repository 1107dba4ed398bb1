"""pcacheck from Python."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from .cases.collect import is_opt_in, suite, suite_version
from .cases.matrix import Case
from .gate.baseline import load_baseline
from .gate.compare import Comparison
from .report.assemble import assemble
from .report.model import Report
from .runner.judge import Settings
from .runner.pool import Session
from .selection import choose
from .solvers.registry import Solver
from .threads import one_thread
from .views.folder import check_writable, write_report

PathLike = str | os.PathLike[str]


def run(
    solvers: Any = None,
    cases: Any = None,
    *,
    case: str | Sequence[str] = (),
    tags: str | Sequence[str] = (),
    skip: str | Sequence[str] = (),
    skip_tags: str | Sequence[str] = (),
    options: Mapping[str, Any] | None = None,
    declare: Mapping[str, Any] | None = None,
    data: Mapping[str, Any] | None = None,
    baseline: PathLike | None = None,
    strict: bool = False,
    subset: bool = False,
    out: PathLike | None = None,
    progress: Callable[[str, float], None] | None = None,
    **settings: Any,
) -> Report:
    """Audits solvers on cases.

    Parameters
    ----------
    solvers
        What `--solver` takes, or a function, an estimator class or an estimator: one, a list, or a dict whose keys are
        names. The default is the built-in solvers.
    cases
        Paths, ids of built-in cases, arrays or data frames, given in the same ways. The default is the built-in suite.
    case, tags
        Select among the cases, by id and by tag.
    skip, skip_tags
        Leave cases out. A baseline that covers them fails.
    options
        Keyword arguments for the solvers. A list of values runs each solver once with each.
    declare
        Declaration keys for every solver, such as `{"ddof": 0}`.
    data
        Case keys for the data files and arrays, such as `{"k": 3}`.
    baseline, strict
        A file of known defects, and whether a fixed one fails the gate too.
    subset
        Whether the solvers and cases that the baseline covers, and this run does not, are left out on purpose.
    out
        The folder for the report's files. Without it, nothing is written.
    progress
        Is called with a few words on the present work, and the share that is done.
    **settings
        `jobs`, `timeout`, `seed` and `in_process`, as on the command line.

    Returns
    -------
    Report
        What report.json holds. `ok` is the verdict, and `problems` lists the distinct defects.

    Raises
    ------
    InputError
        For bad input, or a solver that cannot start.

    Examples
    --------
    >>> run("numpy-svd", "iris").ok
    True
    """
    comparison = None if baseline is None else Comparison(load_baseline(Path(baseline)))
    chosen = choose(solvers, cases, case, tags, skip, skip_tags, options, declare, data, comparison, subset)
    if out is not None:
        check_writable(Path(out))
    with Session(Settings(**settings), progress) as session:
        session.expect(chosen.solvers, len(chosen.entries))
        with one_thread():
            built = [entry.build() for entry in chosen.entries]
        report = audit(session, chosen.solvers, built, comparison=comparison)
    ran = {each.id for each in report.cases if each.built_in}
    whole = bool(ran) and all(entry.recipe.id in ran or is_opt_in(entry) for entry in suite())
    report = report.replaced(whole_suite=whole, filtered=chosen.filtered, left_out=chosen.left_out)
    if comparison and baseline is not None:
        report = report.replaced(gate=comparison.gate(report, Path(baseline).name, strict))
    if out is not None:
        write_report(report, Path(out))
    return report


def audit(
    session: Session,
    solvers: Sequence[Solver],
    cases: Sequence[Case],
    keep_running: bool = False,
    comparison: Comparison | None = None,
) -> Report:
    about = {"suite": suite_version(), "seed": session.settings.seed, "timeout": session.settings.timeout}
    found = session.audit(solvers, cases, keep_running=keep_running, known=comparison.knows if comparison else None)
    return assemble(solvers, cases, found, **about)
