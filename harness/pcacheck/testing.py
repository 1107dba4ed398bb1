"""One pytest test for each case. There is no plugin, so a test run that does not import this pays nothing."""

from __future__ import annotations

import atexit
import os
import sys
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import pytest

from .api import PathLike, declared
from .cases.casefile import Entry
from .cases.collect import gather, select
from .gate.baseline import load_baseline
from .gate.compare import Gatekeeper
from .judge.records import Result
from .report.assemble import case_record
from .report.model import Gate
from .runner.bench import Bench
from .runner.pool import Session, Settings, one_thread
from .solvers.registry import Solver, resolve
from .views.detail import result_lines
from .views.digest import CHANGE_LABELS
from .views.screen import Screen


class _Audit:
    """What the tests of one solver share. Its worker starts with the first test that runs."""

    def __init__(self, solver: Solver, settings: Settings, gatekeeper: Gatekeeper | None, strict: bool) -> None:
        self.solver, self.gatekeeper, self.strict = solver, gatekeeper, strict
        self.session = Session(settings)

    @cached_property
    def bench(self) -> Bench:
        atexit.register(self.session.close)
        return self.session.bench(self.solver)


class Check:
    """Call it to judge one case at each of its k."""

    def __init__(self, audit: _Audit, entry: Entry) -> None:
        self._audit, self._entry = audit, entry

    def __repr__(self) -> str:
        return f"<{self._audit.solver.id} on {self._entry.recipe.id}>"

    def __call__(self) -> list[Result]:
        __tracebackhide__ = True
        audit, case = self._audit, self._entry.build()
        with one_thread():
            subject = audit.session.subject(case)
            results = [audit.bench.examine(case, subject, k).result for k in case.ks]
        record, gate = case_record(case, subject.truth), Gate(baseline="", strict=audit.strict)
        failures, known = [], []
        for result in results:
            again = audit.bench.reordered(case, result.k)
            changes = [*filter(gate.fails, audit.gatekeeper.changes(result, record, again))] if audit.gatekeeper else []
            if changes or (result.defects and not audit.gatekeeper):
                failures += [f"{CHANGE_LABELS[change.what]}: {change.title}. {change.message}" for change in changes]
                failures += [*(text for text, _ in result_lines(record, result, Screen())), ""]
            elif result.defects and audit.gatekeeper:
                reasons = [
                    " ".join(filter(None, [each.reason or each.title, each.link]))
                    for each in audit.gatekeeper.known(result)
                ]
                known += reasons or [result.defects[0].message]
        if failures:
            pytest.fail("\n".join(failures).rstrip(), pytrace=False)
        if known:
            pytest.xfail("; ".join(dict.fromkeys(known)))
        if all(result.status == "refused" for result in results):
            pytest.skip(results[0].reason or "refused")
        return results


def parametrize(
    solver: Any,
    cases: Any = None,
    *,
    baseline: PathLike | None = None,
    strict: bool = False,
    case: Sequence[str] = (),
    tags: Sequence[str] = (),
    options: Mapping[str, Any] | None = None,
    declare: Mapping[str, Any] | None = None,
    **settings: Any,
) -> Callable[[Any], Any]:
    """Decorates a test that takes `check` and calls it. The arguments are those of `pcacheck.run`.

    A relative path is looked for beside the test file, and then in the working directory.
    """
    folder = Path(sys._getframe(1).f_globals.get("__file__", ".")).parent

    def placed(name: Any) -> Any:
        path = isinstance(name, str | os.PathLike) and str(name).partition(":")[0]
        return str(folder / name) if path and (folder / path).is_file() else name

    gatekeeper = None if baseline is None else Gatekeeper(load_baseline(Path(placed(baseline))))
    solver, cases = ([*map(placed, each)] if isinstance(each, list) else placed(each) for each in (solver, cases))
    audits = [
        _Audit(each, Settings(**settings), gatekeeper, strict) for each in declared(resolve(solver, options), declare)
    ]
    entries = select(gather(cases), case, tags)
    checks = [
        pytest.param(
            Check(audit, entry), id=f"{audit.solver.id}-{entry.recipe.id}" if len(audits) > 1 else entry.recipe.id
        )
        for audit in audits
        for entry in entries
    ]
    return pytest.mark.parametrize("check", checks)
