"""Follows each direction up its ladder, and bisects where the solver stops being right."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Literal, NamedTuple

from ..api import audit
from ..cases.matrix import Case
from ..errors import InputError
from ..model.answer import Answer
from ..model.dataset import Dataset
from ..model.measures import measure
from ..model.records import Result
from ..model.truth import Truth
from ..report.model import Report, Sweep, SweepPoint
from ..runner.peer import Numbers
from ..runner.pool import Session
from ..solvers.declaration import ORDINARY
from ..solvers.registry import Solver
from ..threads import one_thread
from .directions import DIRECTIONS, LONG, Direction, Line

Status = Literal["right", "wrong", "not-judged"]
DType = Literal["float64", "float32"]
_DTYPES: tuple[DType, ...] = ("float64", "float32")
_SEEDS = 2  # for each shape; and so many matrices must agree before a point is called right or wrong
_DRIFT = 3  # the factor by which rounding or standardizing may move a matrix from the value that it stands for


class Probe(NamedTuple):
    """The solver on one matrix."""

    line: Line
    status: Status
    reason: str
    result: Result


@dataclass(frozen=True)
class Point:
    value: float
    probes: list[Probe]

    def having(self, status: Status) -> list[Probe]:
        return [probe for probe in self.probes if probe.status == status]

    @property
    def status(self) -> Status:
        if wrong := self.having("wrong"):
            return "wrong" if len(wrong) >= _SEEDS else "not-judged"
        return "right" if len(self.having("right")) >= _SEEDS else "not-judged"

    @property
    def reason(self) -> str:
        if self.status == "right":
            return ""
        first = (self.having("wrong") or self.having("not-judged"))[0]
        return (
            first.reason if first.status == self.status else f"it is wrong on only one of the matrices: {first.reason}"
        )


def find_limits(session: Session, solvers: Sequence[Solver]) -> Report:
    """The report's results are those on ordinary data, and at the mildest failure along each direction."""
    session.peer.start()
    solvers = [_without_limits_on_values(solver) for solver in solvers]
    sweeps, cases = list[Sweep](), dict[str, Case]()
    tasks = list(product(solvers, _DTYPES, DIRECTIONS))
    with one_thread():
        for done, (solver, dtype, direction) in enumerate(tasks):
            session.progress(f"{solver.id}: {direction.label} in {dtype}", done / len(tasks))
            earlier = [each for each in sweeps if (each.solver, each.dtype) == (solver.id, dtype)]
            search = Search(session, solver, dtype, direction, earlier[-1].left_out if earlier else None)
            sweeps.append(sweep := search.run())
            cases |= {case.id: case for case in search.examples(sweep)}
    for solver in solvers:
        points = [point for sweep in sweeps if sweep.solver == solver.id for point in sweep.points]
        if all(point.status == "not-judged" for point in points):
            raise InputError(f"solver '{solver.id}' was judged on no input: {points[0].reason}")
    return audit(session, solvers, list(cases.values())).replaced(limits=sweeps)


def _without_limits_on_values(solver: Solver) -> Solver:
    """Those are measured anew. Limits on shapes stay, since they may guard against running out of memory."""
    return solver.declaring(limits=solver.declaration.limits.model_dump(exclude_unset=True, exclude=set(ORDINARY)))


class Search:
    """Of one solver, in one type, along one direction."""

    def __init__(
        self,
        session: Session,
        solver: Solver,
        dtype: DType,
        direction: Direction,
        left_out: dict[str, str] | None = None,
    ) -> None:
        self._session, self._solver, self._dtype, self._direction = session, solver, dtype, direction
        first = session.settings.seed * _SEEDS
        self._lines = [
            Line(direction, dtype, shape, seed, solver.declaration).fitting()
            for shape in direction.shapes
            for seed in range(first, first + _SEEDS)
        ]
        self._lines = list({(line.shape, line.seed): line for line in self._lines}.values())
        self._ladder = list((dtype == "float32" and direction.float32_ladder) or direction.ladder)
        if direction.is_size:
            start = self._lines[0].shape[direction.name == "columns"]
            most = getattr(solver.declaration.limits, direction.key) or math.inf
            self._ladder = sorted({start, *(min(size, most) for size in self._ladder if size > start)})
        self._points: dict[float, Point] = {}
        # Checks that fail on ordinary data, beside a right decomposition. They would hide every boundary.
        self._left_out = dict(left_out or {})
        self._peer_digits: dict[float, list[float]] = {}

    def run(self) -> Sweep:
        climbed = self._climb()
        last_right = first_wrong = None
        if stop := next((value for value in climbed if self._at(value).status != "right"), None):
            wrong = next((value for value in climbed if self._at(value).status == "wrong"), None)
            if wrong is not None:
                first_wrong = self._edge(climbed, wrong, lambda point: point.status != "wrong")[1]
            # Where the allowance merely runs out, the exact place says nothing about the solver.
            worth = wrong is not None or self._direction.is_size
            last_right = self._edge(climbed, stop, lambda point: point.status == "right", worth)[0]
        else:
            last_right = climbed[-1]
        shown = {*climbed, *(value for value in (last_right, first_wrong) if value is not None)}
        return Sweep(
            solver=self._solver.id,
            dtype=self._dtype,
            direction=self._direction.name,
            label=self._direction.label,
            points=[self._record(value) for value in self._from_mildest(shown)],
            last_right=last_right,
            first_wrong=first_wrong,
            left_out=self._left_out,
        )

    def examples(self, sweep: Sweep) -> list[Case]:
        """The mildest failure, even of one seed. All directions start alike, so only the first lists that data."""
        start, points = self._at(self._ladder[0]), (self._at(point.value) for point in sweep.points[1:])
        cases = [probe.line.case(start.value) for probe in start.probes if self._direction is DIRECTIONS[0]]
        if failing := next((point for point in points if point.having("wrong")), None):
            cases.append(failing.having("wrong")[0].line.case(failing.value))
        return cases

    def _from_mildest(self, values: set[float]) -> list[float]:
        return sorted(values, reverse=self._direction.key.startswith("min_"))

    def _climb(self) -> list[float]:
        """Past the first failure too, for the plot, unless that would only cost time."""
        # A solver that fails on many rows alone would hide this direction's boundary; that of rows tells of it.
        self._lines = [
            line for line in self._lines if line.shape != LONG or self._probe(line, self._ladder[0]).status != "wrong"
        ]
        for index, value in enumerate(self._ladder):
            point = self._at(value)
            hangs = any(probe.result.ending in ("hang", "death") for probe in point.probes)
            if point.status != "right" and (hangs or not index or (self._direction.is_size and point.having("wrong"))):
                return self._ladder[: index + 1]
        return self._ladder

    def _edge(
        self, climbed: list[float], outer: float, holds: Callable[[Point], bool], bisect: bool = True
    ) -> tuple[float | None, float]:
        """The last value where `holds` is true and the first where it is not, up to the ladder's value `outer`."""
        if outer == climbed[0]:
            return None, outer
        known = self._from_mildest(set(self._points))
        outer = next(value for value in known if not holds(self._points[value]))
        inner = known[known.index(outer) - 1]
        while bisect and (middle := self._direction.between(inner, outer)) not in (inner, outer):
            inner, outer = (middle, outer) if holds(self._at(middle)) else (inner, middle)
        return inner, outer

    def _at(self, value: float) -> Point:
        if value not in self._points:
            point = self._points[value] = Point(value, [])
            for line in self._lines:
                if point.status != "wrong":
                    point.probes.append(self._probe(line, value))
        return self._points[value]

    def _probe(self, line: Line, value: float) -> Probe:
        case = line.case(value)
        auditor = self._session.judge.auditor(self._solver)
        judged = auditor.judge(case, Dataset.of(case), case.ks[0], vary_rounding=False)
        result = judged.result
        if judged.verdict is None:
            return Probe(line, "not-judged", result.reason or "", result)
        answer = judged.verdict.trial.answer
        if value in self._ladder:  # most steps of a bisection are never shown
            self._compare(case, answer.truth, result, value)
        if value == self._ladder[0] and not judged.verdict.broken.keys() & {"execution", "decomposition"}:
            self._left_out = {x: each.finding.message for x, each in judged.verdict.broken.items()} | self._left_out
        if wrong := [each for check, each in judged.verdict.broken.items() if check not in self._left_out]:
            return Probe(line, "wrong", wrong[0].finding.message, result)
        reason = result.reason or self._unresolved(answer, value)
        return Probe(line, "not-judged" if reason else "right", reason or "", result)

    def _compare(self, case: Case, truth: Truth, result: Result, value: float) -> None:
        variances = Numbers(None, truth.variances[: result.k], None)  # so that its digits are of the variances
        peer = self._session.peer.compare(case, self._solver.declaration, truth, result, variances)
        if peer.digits is not None:
            self._peer_digits.setdefault(value, []).append(peer.digits)

    def _unresolved(self, answer: Answer, value: float) -> str | None:
        """Why a pass shows nothing about this direction."""
        truth, allowances, k = answer.truth, answer.allowances, answer.asked
        if not self._direction.is_size and not 1 / _DRIFT < measure(truth, k, self._direction.key) / value < _DRIFT:
            return "after rounding or standardizing, the data no longer has this value"
        if not allowances.variances_fit:
            return f"the variances are outside the range of {allowances.precision}"
        if not allowances.resolved[:k].all():
            return "the allowance is larger than the smallest variance"
        if self._direction.name == "gap" and allowances.angles(k)[0] >= 1:
            return "the allowance does not tell the two axes apart"
        return None

    def _record(self, value: float) -> SweepPoint:
        point = self._at(value)
        for probe in point.probes if value not in self._ladder else ():
            case = probe.line.case(value)
            if not isinstance(truth := Dataset.of(case).truth_for(self._solver.declaration), str):
                self._compare(case, truth, probe.result, value)
        digits = [0.0 if probe.result.status == "error" else probe.result.digits for probe in point.probes]
        return SweepPoint(
            value=value,
            status=point.status,
            digits=min((each for each in digits if each is not None), default=None),
            peer_digits=min(self._peer_digits.get(value, []), default=None),
            reason=point.reason,
        )
