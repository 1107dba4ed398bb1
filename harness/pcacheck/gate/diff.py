"""What changed between two reports, or two solvers of one. The verdict is the gate's, with the old one as baseline."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..errors import InputError, suggestion
from ..model.records import Result
from ..report.model import Change, LeftOut, Report, What
from ..text import listed
from .compare import WORSE, Comparison
from .update import updated

_DIGITS = 2.0  # smaller changes are ordinary rounding


def compared(old: Report, new: Report, name: str, solvers: Sequence[str] = ()) -> Report:
    """The new report, with a gate against the old one, which is called `name`."""
    if len(solvers) > 2 or (old is new and len(solvers) != 2 and len(old.solvers) != 2):
        raise InputError("to compare two solvers, name both: --solver OLD --solver NEW.")
    if old is new and not solvers:
        solvers = [solver.id for solver in old.solvers]
    if solvers:
        name = _label(old, solvers[0]) if old is new else f"{name}, {_label(old, solvers[0])}"
        old, new = _only(old, solvers[0], solvers[-1]), _only(new, solvers[-1], solvers[-1])
    gate = Comparison(updated(old)).gate(new, name)
    pairs = [(old.by_solver.get(now.solver, {}).get(now.id), now) for now in new.results]
    same_data = [(was, now) for was, now in pairs if was and old.case[was.case].hash == new.case[now.case].hash]
    remarks = [change for was, now in same_data for change in _remarks(was, now)]
    return new.replaced(gate=gate.model_copy(update={"changes": gate.changes + remarks}))


def _label(report: Report, solver: str) -> str:
    release = next((record.release for record in report.solvers if record.id == solver), "")
    return f"{solver} ({release})" if release else solver


def _only(report: Report, solver: str, name: str) -> Report:
    """One solver's part of the report, under another name."""
    if solver not in report.by_solver:
        raise InputError(f"the report has no solver '{solver}'. {suggestion(solver, report.by_solver)}")
    renamed = {
        key: [
            each.model_copy(update={"solver": name, "id": name + each.id.removeprefix(solver)})
            for each in getattr(report, key)
            if each.solver == solver
        ]
        for key in ("problems", "notes")
    }
    return report.replaced(
        solvers=[each.model_copy(update={"id": name}) for each in report.solvers if each.id == solver],
        results=[each.model_copy(update={"solver": name}) for each in report.by_solver[solver].values()],
        left_out=LeftOut(cases=report.left_out.cases),
        **renamed,
    )


def _remarks(was: Result, now: Result) -> Iterator[Change]:
    """What is worth knowing, and fails nothing."""

    def remark(what: What, heading: str, message: str, check: str = "") -> Change:
        return Change(what=what, solver=now.solver, result=now.id, family=check, title=heading, message=message)

    if was.status == "refused" and now.status != "refused":
        yield remark("better", f"{now.solver} is now judged on input that it refused", f"Before: {was.reason}")
    for check in (finding.family for finding in was.defects):
        if 1 < now.checks.get(check, 0) < was.checks[check] / WORSE:
            message = f"It is now {now.checks[check]:.2g} times its allowance, where it was {was.checks[check]:.2g}."
            yield remark("better", f"{now.solver} is less wrong in {check}", message, check)
    if was.digits is not None and now.digits is not None and abs(now.digits - was.digits) >= _DIGITS:
        heading = f"Digits {'gained' if now.digits > was.digits else 'lost'}, {_DIGITS:g} or more, by {now.solver}"
        yield remark("digits", heading, f"From {was.digits:g} correct digits to {now.digits:g}.")
    if flipped := [at for at, pair in enumerate(zip(was.signs, now.signs, strict=False), 1) if set(pair) == {"+", "-"}]:
        yield remark("signs", f"Signs changed in {now.solver}", f"Negated: component {listed(flipped)}.")
    before, after = ({x.kind: x.message for x in each.findings if x.severity == "note"} for each in (was, now))
    for kind in sorted((before.keys() ^ after.keys()) - {"sign-flip"}):
        heading = f"The note {kind} is {'new' if kind in after else 'gone'} in {now.solver}"
        yield remark("notes", heading, after.get(kind) or f"Before: {before[kind]}")
