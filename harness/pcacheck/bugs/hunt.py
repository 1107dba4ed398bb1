"""A search beyond the fixed suite, steered toward the largest ratio of error to allowance."""

from __future__ import annotations

import multiprocessing
import os
import random
import signal
import threading
import time
import traceback
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from multiprocessing.connection import wait
from typing import Any, cast

from ..cases.recipe import Recipe
from ..errors import InputError
from ..model.dataset import Dataset
from ..model.records import Result
from ..runner.judge import Settings
from ..runner.pool import Session, cores, one_thread
from ..solvers.registry import Solver
from . import proposals

_ELITE = 24
_KEPT_OF_A_SORT = 2
_MOST_FAILING = 60
_NEAR_MISSES = 5


@dataclass(frozen=True)
class Find:
    recipe: Recipe
    ratio: float
    error: float = 0.0
    sort: tuple[object, ...] = ()  # what went wrong, and on what sort of input; empty for a pass


@dataclass
class Bag:
    """What the lanes have found so far."""

    tried: int = 0
    failing: dict[tuple[object, ...], list[Find]] = field(default_factory=dict)
    passing: list[Find] = field(default_factory=list)
    interrupted: bool = False

    def add(self, find: Find) -> None:
        kept = self.failing.setdefault(find.sort, []) if find.sort else self.passing
        kept.append(find)
        kept.sort(key=lambda each: (-each.error, -each.ratio))
        del kept[_KEPT_OF_A_SORT if find.sort else _NEAR_MISSES :]

    def recipes(self) -> list[Recipe]:
        """Each symptom gets its turn before any gets a second, so a common defect does not crowd out a rare one."""
        by_symptom: dict[object, list[Find]] = {}
        for find in (each for turn in zip_longest(*self.failing.values()) for each in turn if each):
            by_symptom.setdefault(find.sort[:3], []).append(find)
        found = [each for turn in zip_longest(*by_symptom.values()) for each in turn if each][:_MOST_FAILING]
        return list({each.recipe.id: each.recipe for each in found + self.passing}.values())


def hunt(
    solvers: Sequence[Solver], settings: Settings, seconds: float, progress: Callable[[str, float], None] | None
) -> Bag:
    """Ctrl-C ends the search, and keeps what it found."""
    context, bag, start = multiprocessing.get_context("spawn"), Bag(), time.monotonic()
    pipes = [context.Pipe(duplex=False) for _ in range(settings.jobs or cores())]
    lanes = [
        context.Process(target=_lane, args=(solvers, settings, index, pipe[1])) for index, pipe in enumerate(pipes)
    ]
    try:
        for lane, (_, writer) in zip(lanes, pipes, strict=True):
            lane.start()
            writer.close()
        # A solver that is slow to start, or hangs, still gets to finish its first fit.
        while (left := start + seconds - time.monotonic()) > 0 or not bag.tried:
            for reader in wait([reader for reader, _ in pipes], min(max(left, 0.05), 0.25)):
                message = cast(Any, reader).recv()
                if isinstance(message, Exception):
                    raise message
                bag.tried += 1
                for find in message:
                    bag.add(find)
            if progress:
                symptoms = len({sort[:3] for sort in bag.failing})
                progress(f"{bag.tried:,} inputs, {symptoms} kinds of defect", 1 - left / seconds)
    except KeyboardInterrupt:
        bag.interrupted = True
    finally:
        for lane in (lane for lane in lanes if lane.pid):
            lane.kill()  # its janitor then ends its solvers
            lane.join()
    return bag


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _lane(solvers: Sequence[Solver], settings: Settings, index: int, pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        with one_thread(), Session(settings) as session:
            _search(session, solvers, random.Random(f"{settings.seed} {index}"), pipe.send)
    except InputError as error:
        pipe.send(InputError(str(error)))
    except Exception:
        pipe.send(RuntimeError(traceback.format_exc()))


def _search(
    session: Session, solvers: Sequence[Solver], draw: random.Random, send: Callable[[list[Find]], None]
) -> None:
    auditors = [session.judge.auditor(solver) for solver in solvers]
    # The best input of each sort, so that the search climbs several hills and not only the first.
    elite: dict[object, tuple[float, proposals.Genes]] = {}
    while True:
        parents = sorted(elite.values(), key=lambda entry: -entry[0])[:_ELITE]
        genes = (
            proposals.mutated(draw.choice(parents)[1], draw)
            if parents and draw.random() < 0.4
            else proposals.fresh(draw)
        )
        case = proposals.case_of(genes)
        dataset = Dataset.of(case)
        results = [each.judge(case, dataset, case.ks[0], explain=False).result for each in auditors]
        finds = [_sighting(result, case.recipe, genes) for result in results if result.status != "refused"]
        for find in finds:
            # A failure needs no more climbing than it takes to make it obvious.
            height = min(find.error, 0.1) if find.sort else find.ratio
            hill = find.sort[:3] or (genes["family"], genes["dtype"], genes["mode"])
            if height > elite.get(hill, (0.0, genes))[0]:
                elite[hill] = height, genes
        send(finds)


def _sighting(result: Result, recipe: Recipe, genes: proposals.Genes) -> Find:
    ratio = max(result.checks.values())
    if not result.defects:
        return Find(recipe, ratio)
    finding = result.defects[0]
    traits = (recipe.dtype, abs(genes["shift"]) > 0.4, round(genes["scale"] * 3))
    return Find(recipe, ratio, finding.error or 0, (result.solver, finding.family, finding.kind, *traits))
