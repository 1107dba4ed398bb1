"""One pytest test for each case. There is no plugin, so a test run that does not import this pays nothing."""

from __future__ import annotations

import atexit
import os
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import pytest

from .api import PathLike, audit
from .cases.casefile import Entry
from .config import load_config
from .documents import many
from .errors import InputError
from .gate.baseline import load_baseline
from .gate.compare import Comparison
from .model.records import Result
from .report.model import LeftOut, Report, SolverRecord, share_judged
from .runner.judge import Settings
from .runner.pool import Session
from .selection import Selection, choose
from .solvers.registry import Solver
from .views.detail import result_lines
from .views.screen import Screen
from .views.terminal import gate_blocks


class _Run:
    """What the tests of one call to `parametrize` share. Its processes start with the first test that runs."""

    def __init__(self, chosen: Selection, settings: Settings, comparison: Comparison | None, strict: bool) -> None:
        self.chosen, self.settings, self.comparison, self.strict = chosen, settings, comparison, strict
        self._reports: dict[tuple[Solver, str], Report] = {}

    @cached_property
    def session(self) -> Session:
        session = Session(self.settings)
        atexit.register(session.close)
        return session

    def report(self, solver: Solver, entry: Entry) -> Report:
        """Of one case. The other solvers and cases are left to the other tests."""
        if (key := (solver, entry.recipe.id)) not in self._reports:
            report = audit(self.session, [solver], [entry.build()], keep_running=True, comparison=self.comparison)
            if self.comparison:
                others = LeftOut(
                    cases=list(self.comparison.cases() - {key[1]}), solvers=list(self.comparison.solvers())
                )
                report = self._gated(report.replaced(left_out=others))
            self._reports[key] = report
        return self._reports[key]

    def report_of_lost_coverage(self) -> Report:
        """A report without results. Its gate lists what the baseline covers and no test does."""
        chosen = self.chosen
        cases = chosen.left_out.cases + [entry.recipe.id for entry in chosen.entries]
        solvers = [SolverRecord(id=solver.id, declaration={}) for solver in chosen.solvers]
        empty = Report(environment={}, suite=1, problems=[], solvers=solvers, cases=[], results=[])
        return self._gated(empty.replaced(left_out=LeftOut(cases=cases, solvers=chosen.left_out.solvers)))

    def share_judged(self, solver: Solver) -> tuple[int, int]:
        """Counts over all the cases. Under xdist other processes test some of them, so this runs those again."""
        return share_judged(result for entry in self.chosen.entries for result in self.report(solver, entry).results)

    def _gated(self, report: Report) -> Report:
        gate = self.comparison.gate(report, "the baseline", self.strict) if self.comparison else None
        return report.replaced(
            gate=gate and gate.model_copy(update={"changes": list(filter(gate.fails, gate.changes))})
        )


@dataclass(repr=False)
class Check:
    """Call it to judge one case at each of its k. It returns the results."""

    run: _Run
    solver: Solver
    entry: Entry

    def __repr__(self) -> str:
        return f"<{self.solver.id} on {self.entry.recipe.id}>"

    def __call__(self) -> list[Result]:
        __tracebackhide__ = True
        report, comparison = self.run.report(self.solver, self.entry), self.run.comparison
        results = report.results
        failing = [x for x in results if ((x.solver, x.id) in report.gate.failures if report.gate else x.defects)]
        details = [text for result in failing for text, _ in result_lines(report.cases[0], result, Screen())]
        _fail_on(_changes(report) + details)
        if any(result.status == "refused" and not result.excluded for result in results):
            judged, allowed = self.run.share_judged(self.solver)
            if 2 * judged < allowed:
                _fail_on(
                    [f"{self.solver.id} was judged on only {judged} of the {allowed} results that its limits allow."]
                )
        if comparison and (faulty := [result for result in results if result.defects]):
            known = [f"{each.reason or each.title} {each.link}".strip() for x in faulty for each in comparison.known(x)]
            pytest.xfail("; ".join(dict.fromkeys(known)) or faulty[0].defects[0].message)
        if not report.judged:
            if not any(self.run.report(self.solver, entry).judged for entry in self.run.chosen.entries):
                _fail_on([f"Nothing was judged: every result was refused ({results[0].reason})."])
            pytest.skip(results[0].reason or "refused")
        return results


def _changes(report: Report) -> list[str]:
    return [text for block in gate_blocks(report, Screen()) for text, _ in block] if report.gate else []


def _fail_on(lines: list[str]) -> None:
    __tracebackhide__ = True
    if lines:
        pytest.fail("\n".join(lines), pytrace=False)


def parametrize(
    solver: Any = None,
    cases: Any = None,
    *,
    baseline: PathLike | None = None,
    strict: bool | None = None,
    subset: bool = False,
    case: Sequence[str] = (),
    tags: Sequence[str] = (),
    skip: Sequence[str] = (),
    skip_tags: Sequence[str] = (),
    options: Mapping[str, Any] | None = None,
    declare: Mapping[str, Any] | None = None,
    data: Mapping[str, Any] | None = None,
    **settings: Any,
) -> Callable[[Any], Any]:
    """Makes one pytest test for each solver and case.

    Parameters
    ----------
    solver
        As `solvers` of `pcacheck.run`. Without it, the solvers and all the settings that are not given here come from
        `[tool.pcacheck]` in the pyproject.toml nearest to the test file.
    cases, baseline, strict, subset, case, tags, skip, skip_tags, options, declare, data, **settings
        As for `pcacheck.run`. A relative path is looked for beside the test file, and then in the working directory.

    Returns
    -------
    A decorator for a test that takes `check` and calls it. A known defect is an xfail, and a refused case a skip.

    Examples
    --------
    >>> @parametrize("numpy-svd", tags=["ties"])
    ... def test_pca(check):
    ...     check()
    """
    folder = Path(sys._getframe(1).f_globals.get("__file__", ".")).parent

    def placed(name: Any) -> Any:
        path = isinstance(name, str | os.PathLike) and str(name).partition(":")[0]
        return str(folder / name) if path and (folder / path).is_file() else name

    solver, cases = ([*map(placed, each)] if isinstance(each, list) else placed(each) for each in (solver, cases))
    baseline = placed(baseline)
    if solver is None:
        config = load_config(folder)
        if not (solver := config.solvers):
            raise InputError("name a solver, here or under [tool.pcacheck] in pyproject.toml.")
        if not (cases or case or tags):
            cases, case, tags = config.cases or None, config.case, config.tags
            skip, skip_tags = many(skip) + config.skip, many(skip_tags) + config.skip_tags
        baseline, strict = baseline or config.baseline, config.strict if strict is None else strict
        options, declare = {**config.options, **(options or {})}, {**config.declare, **(declare or {})}
        settings = config.model_dump(include={"timeout", "seed"}, exclude_none=True) | settings
    comparison = None if baseline is None else Comparison(load_baseline(Path(baseline)))
    chosen = choose(solver, cases, case, tags, skip, skip_tags, options, declare, data, comparison, subset)
    run, several = _Run(chosen, Settings(**settings), comparison, bool(strict)), len(chosen.solvers) > 1
    checks = [
        pytest.param(Check(run, each, entry), id=f"{each.id}-{entry.recipe.id}" if several else entry.recipe.id)
        for each in chosen.solvers
        for entry in chosen.entries
    ]
    if lost := _changes(run.report_of_lost_coverage()):
        checks.append(pytest.param(lambda: _fail_on(lost), id="coverage"))
    return pytest.mark.parametrize("check", checks)
