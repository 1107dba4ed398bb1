"""A search beyond the fixed suite, steered toward the largest error for its allowance."""

from __future__ import annotations

import multiprocessing
import os
import random
import signal
import threading
import time
import traceback
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from multiprocessing.connection import wait
from typing import Any, NamedTuple, cast

from ..cases.matrix import Case
from ..cases.recipe import Recipe
from ..errors import InputError
from ..model.dataset import Dataset
from ..model.records import Result
from ..runner.auditor import Auditor
from ..runner.judge import Settings
from ..runner.pool import Session, cores
from ..solvers.registry import Solver
from ..text import in_turns
from ..threads import one_thread
from . import proposals
from .proposals import Choices
from .shapes import USUAL_COLUMNS, Shape, constants_in, random_shape, straddling

_MOST_PROMISING = 24  # the inputs that the search keeps changing
_CHANGED_SHARE = 0.4  # of the small inputs; the others are fresh
_OBVIOUS = 0.1  # the search does not try to enlarge an error past this
_KEPT_OF_A_SORT = 2
_MOST_FAILING = 60
_NEAR_MISSES = 5
_BEHAVIOURS_COST = 10  # the checks with several fits cost about this many plain fits
_QUICK_COST = 3  # a shape that costs no more than this counts as small


class Defect(NamedTuple):
    """What tells one failure from another."""

    solver: str
    check: str
    kind: str


@dataclass(frozen=True)
class Find:
    """One solver on one input."""

    recipe: Recipe
    usage: float  # the largest error over its allowance
    cost: float  # of its shape, or 0 if that is small
    error: float = 0.0
    defect: Defect | None = None  # None for a pass
    sort: tuple[object, ...] = ()  # inputs of one sort are alike in type, offset and scale


@dataclass
class Finds:
    tried: int = 0
    failing: dict[tuple[Defect, object], list[Find]] = field(default_factory=dict)
    passing: list[Find] = field(default_factory=list)
    interrupted: bool = False

    def add(self, find: Find) -> None:
        """Of the failing inputs it keeps the smallest, and of those the plainest failures."""
        if find.defect:
            kept = self.failing.setdefault((find.defect, find.sort), [])
            kept[:] = sorted([*kept, find], key=lambda each: (each.cost, -each.error, -each.usage))[:_KEPT_OF_A_SORT]
        else:
            self.passing = sorted([*self.passing, find], key=lambda each: -each.usage)[:_NEAR_MISSES]

    def recipes(self) -> list[Recipe]:
        """One input of each defect comes before any second one, so a common defect does not crowd out a rare one."""
        by_defect: dict[Defect | None, list[Find]] = {}
        for find in in_turns(self.failing.values()):
            by_defect.setdefault(find.defect, []).append(find)
        found = in_turns(by_defect.values())[:_MOST_FAILING]
        return list({each.recipe.id: each.recipe for each in found + self.passing}.values())


class Search:
    """The inputs of one process. Small and large ones take turns by their estimated cost, so a seed fixes them all."""

    def __init__(self, auditors: Sequence[Auditor], draw: random.Random, shapes: Sequence[Shape]) -> None:
        self._auditors, self._draw, self._shapes = auditors, draw, shapes
        # A route that is taken from some size on may be wrong in itself, or only far from the origin.
        self._planned = deque(proposals.plain(draw, shape, shift) for shape in shapes for shift in (0.1, 0.6))
        self._offers = frozenset().union(*(auditor.connection.offers for auditor in auditors))
        self._spent = {"small": 0.0, "planned": 0.0, "large": 0.0}
        # The best input of each sort, so that the search follows several leads and not only the first.
        self._promising: dict[object, tuple[float, Choices]] = {}

    def step(self) -> list[Find]:
        source = min((name for name in self._spent if name != "planned" or self._planned), key=self._spent.__getitem__)
        choices = {"small": self._small, "planned": self._planned.popleft, "large": self._large}[source]()
        case = proposals.case_of(choices if "weights" in self._offers else choices | {"weights": None})
        dataset, cost = Dataset.of(case), Shape(*case.X.shape).cost
        self._spent[source] += cost * (_BEHAVIOURS_COST if case.recipe.behaviours else 1)
        results = [each.judge(case, dataset, case.ks[0], vary_rounding=False).result for each in self._auditors]
        finds = [_find(result, case, choices) for result in results if _is_evidence(result, case)]
        for find in finds if source == "small" else ():
            promise = min(find.error, _OBVIOUS) if find.defect else find.usage
            sort = find.defect or (choices["pattern"] or choices["generator"], choices["dtype"], choices["mode"])
            if promise > self._promising.get(sort, (0.0,))[0]:
                self._promising[sort] = promise, choices
        return finds

    def _small(self) -> Choices:
        best = sorted(self._promising.values(), key=lambda entry: -entry[0])[:_MOST_PROMISING]
        if best and self._draw.random() < _CHANGED_SHARE:
            return proposals.changed(self._draw.choice(best)[1], self._draw)
        return self._with_sequences(proposals.fresh(self._draw))

    def _large(self) -> Choices:
        shape = random_shape(self._draw)
        if self._shapes and self._draw.random() < 0.5:
            shape = min(self._draw.choices(self._shapes, k=2), key=lambda each: each.cost)
        choices = proposals.fresh(self._draw, shape)
        return self._with_sequences(choices) if shape.cost < 10 * _QUICK_COST else choices | {"behaviours": False}

    def _with_sequences(self, choices: Choices) -> Choices:
        """An estimator has a state, so it gets the checks that make several calls more often than a function does."""
        return choices | {"behaviours": True} if "new" in self._offers and self._draw.random() < 0.15 else choices


def _is_evidence(result: Result, case: Case) -> bool:
    merely_slow = case.X.shape[1] > USUAL_COLUMNS and result.ending == "hang"
    return result.status != "refused" and not merely_slow


def _find(result: Result, case: Case, choices: Choices) -> Find:
    usage, cost = max(result.checks.values()), Shape(*case.X.shape).cost
    cost = cost if cost > _QUICK_COST else 0.0
    if not result.defects:
        return Find(case.recipe, usage, cost)
    finding = result.defects[0]
    # Large inputs make one sort, since each that is kept is slow to explain.
    sort = () if cost else (case.recipe.dtype, abs(choices["shift"]) > 0.4, round(choices["scale"] * 3))
    return Find(case.recipe, usage, cost, finding.error or 0, Defect(result.solver, finding.family, finding.kind), sort)


def hunt(
    solvers: Sequence[Solver], settings: Settings, seconds: float, progress: Callable[[str, float], None] | None
) -> Finds:
    """Ctrl-C ends the search, and keeps what it found."""
    constants = [constants_in(solver, settings.timeout) for solver in solvers]
    shapes = straddling(list(dict.fromkeys(in_turns(constants))))
    context, found, start = multiprocessing.get_context("spawn"), Finds(), time.monotonic()
    pipes = [context.Pipe(duplex=False) for _ in range(settings.jobs or cores())]
    processes = [
        context.Process(target=_search, args=(solvers, settings, index, shapes[index :: len(pipes)], writer))
        for index, (_, writer) in enumerate(pipes)
    ]
    try:
        for process, (_, writer) in zip(processes, pipes, strict=True):
            process.start()
            writer.close()
        # A solver that is slow to start, or hangs, still gets to finish its first fit.
        while (left := start + seconds - time.monotonic()) > 0 or not found.tried:
            for reader in wait([reader for reader, _ in pipes], min(max(left, 0.05), 0.25)):
                message = cast(Any, reader).recv()
                if isinstance(message, Exception):
                    raise message
                found.tried += 1
                for find in message:
                    found.add(find)
            if progress:
                defects = len({defect for defect, _ in found.failing})
                progress(f"{found.tried:,} inputs, {defects} kinds of defect", 1 - left / seconds)
    except KeyboardInterrupt:
        found.interrupted = True
    finally:
        for process in (process for process in processes if process.pid):
            process.kill()  # its watchdog then ends its solvers
            process.join()
    return found


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _search(solvers: Sequence[Solver], settings: Settings, index: int, shapes: Sequence[Shape], pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        with one_thread(), Session(settings) as session:
            auditors = [session.judge.auditor(solver) for solver in solvers]
            search = Search(auditors, random.Random(f"{settings.seed} {index}"), shapes)
            while True:
                pipe.send(search.step())
    except InputError as error:
        pipe.send(InputError(str(error)))
    except Exception:
        pipe.send(RuntimeError(traceback.format_exc()))
