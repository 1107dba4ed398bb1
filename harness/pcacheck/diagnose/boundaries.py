"""Finds where right turns to wrong along one whole number, with few tries."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple

from .experiments import SMALL_WORK, Observation

Try = Callable[[int, int], Observation]  # at a value, on the data of a seed

# Thresholds in code are mostly round numbers, so these are tried first.
_ROUND = sorted({2**i for i in range(40)} | {lead * 10**i for i in range(12) for lead in (1, 2, 3, 4, 5, 15, 25)})
_JUMP = 10  # rounding errors on data of nearly the same size differ by less


class Boundary(NamedTuple):
    right: int
    wrong: int

    @property
    def direction(self) -> int:
        """+1 or -1: the direction in which the solver gets worse."""
        return 1 if self.wrong > self.right else -1

    def holds(self, attempt: Try, seed: int) -> bool:
        return attempt(self.wrong, seed).wrong and attempt(self.right, seed).right


def bisected(attempt: Try, start: Boundary, guesses: Iterable[int] = (), round_first: bool = False) -> Boundary:
    """The two ends are neighbours, unless a value between them could not be judged."""
    (right, wrong), waiting, unknown = start, list(guesses), set[int]()
    neighbours_tried = not round_first
    while abs(wrong - right) > 1 and len(unknown) < 2:
        low, high = sorted((right, wrong))
        rungs = [value for value in _ROUND if low < value < high and value not in unknown] if round_first else []
        if not (waiting or rungs or neighbours_tried):
            waiting, neighbours_tried = [low + 1, high - 1], True
        middles = waiting[:1] or rungs or [(low + high) // 2 + len(unknown)]
        value, waiting = middles[len(middles) // 2], waiting[1:]
        if not low < value < high:
            unknown |= {value} if unknown else set()
        elif (seen := attempt(value, 0)).right:
            right = value
        elif seen.wrong:
            wrong = value
        else:
            unknown.add(value)
    return Boundary(right, wrong)


def confirmed(attempt: Try, found: Boundary, start: Boundary) -> Boundary | None:
    """On fresh data. Where the data decides which side a value falls on, that end moves outward until it does not."""

    def settled(value: int, last: int, step: int, is_it: Callable[[Observation], bool]) -> int | None:
        values = dict.fromkeys([*range(value, last, step)[:3], last])
        return next((each for each in values if all(is_it(attempt(each, seed)) for seed in (1, 0))), None)

    wrong = settled(found.wrong, start.wrong, found.direction, lambda seen: seen.wrong)
    right = None if wrong is None else settled(found.right, start.right, -found.direction, lambda seen: seen.right)
    return None if right is None or wrong is None else Boundary(right, wrong)


def is_gradual(attempt: Try, found: Boundary) -> bool:
    """Whether the error merely passes its allowance here. At a switch of method it jumps."""
    return attempt(found.wrong, 0).usage < _JUMP * attempt(found.right, 0).usage


def exceptions(attempt: Try, found: Boundary, work: float) -> tuple[list[int], list[int]]:
    """Values on the wrong side that are right, and the reverse. Faults of remainders and of parity have them."""
    low, high = sorted(found)
    above, below = [high + 1, 2 * low, 2 * high], [low - 1, low // 2 + 1]
    # Large tries are slow. Twice the lower end tells most: if that is a block's size, it leaves no partial block.
    if work > SMALL_WORK:
        above, below = [2 * low] if work < 5 * SMALL_WORK else [], []
    above, below = ([x for x in dict.fromkeys(side) if x > 0 and not low <= x <= high] for side in (above, below))
    worse, better = (above, below) if found.direction > 0 else (below, above)
    return sorted(x for x in worse if attempt(x, 0).right), sorted(x for x in better if attempt(x, 0).wrong)
