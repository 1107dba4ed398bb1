"""Sequences of calls, drawn from a model of an estimator, and shrunk where they fail.

The model is simple. `fit` forgets all that came before, `partial_fit` adds rows, and nothing else changes a model.
Every sequence leaves the model with exactly the case's rows, so the case's truth holds at its end.
"""

from __future__ import annotations

import random
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

import numpy as np

from ..cases.matrix import Matrix
from ..model.outcomes import Broken, Held, NotJudged, Outcome
from ..model.plans import READ, Input, Plan, Settings, Step, X, fit, new, transform
from ..text import counted
from .batches import batches, cannot_stream, declines
from .check import Trial, check
from .state import OTHER
from .variants import judge_variant, with_scores

_DRAWS = 2  # of each sort, for each result; the cases differ in shape, and so in what is drawn


def wider(X: Matrix) -> Matrix:
    return np.hstack([X[::-1], X[:, :1]])


def as_integers(X: Matrix) -> Matrix:
    return X.astype(np.int64)


def _starts_with_whole_numbers(X: Matrix) -> bool:
    """Only then can the first half come as integers, as a table that is read in chunks gives it."""
    first = X[: len(X) // 2]
    return bool(np.abs(X).max() < 2**53 and not (first % 1).any())


class Move(NamedTuple):
    words: str
    steps: Plan
    needed: bool = False  # whether the model's rows depend on it


@check(
    "sequences",
    ("decomposition", "state", "batches", "model"),
    since=2,
    needs=("new", "read"),
    behaviour=True,
    many_fits=True,
)
def check_sequences(trial: Trial) -> Iterator[Outcome]:
    n, p = trial.truth.X.shape
    draw = random.Random(f"{n} {p} {trial.k}")
    yield _judged(trial, "refit", trial.k, [_refit(trial, draw) for _ in range(_DRAWS)])
    default = _default_k(trial) if "default-k" in trial.offers and trial.leads else None
    if default:
        yield default
    if "partial_fit" not in trial.offers:
        return
    if reason := cannot_stream(trial):
        yield NotJudged(reason, "stream")
        return
    for part, least in (("stream", p + 1), ("after-fit", p + 1), ("tiny-start", 1)):
        streams = [_stream(trial, draw, least, part == "after-fit") for _ in range(_DRAWS)]
        yield _judged(trial, part, p, streams)
    if "reused" in trial.offers:
        steps = [step._replace(data=step.data._replace(layout="reused")) for step in batches(_thirds(n)) if step.data]
        circumstance = "By partial_fit from one buffer that is filled with each batch"
        plan = (new(p), *steps)
        yield judge_variant(
            trial, plan, "sequence-dependent", circumstance, "reused", k=p, optional=declines(trial, plan)
        )
    if trial.truth.X.dtype == np.float64 and _starts_with_whole_numbers(trial.truth.X):
        first, second = batches([0, n // 2, n])
        plan = (new(p), first._replace(data=Input(as_integers, (0, n // 2))), second)
        circumstance = "By partial_fit on a batch of integers and then one of floats"
        yield judge_variant(
            trial, plan, "sequence-dependent", circumstance, "types", k=p, optional=declines(trial, plan)
        )
    if isinstance(default, Held):
        yield _judged(trial, "stream-default-k", None, [_stream(trial, draw, p + 1, False)])


def _earlier_uses(trial: Trial, k: int) -> list[Move]:
    """What a later `fit` must forget."""
    use = (transform(OTHER),) if "scores" in with_scores(trial, trial.fit_plan()).raw else ()
    moves = [Move("fit on other data", (fit(OTHER), *use)), Move("fit on wider data", (fit(Input(wider)),))]
    if "partial_fit" in trial.offers:
        moves.append(Move("fit and partial_fit on other data", (fit(OTHER), Step("partial_fit", OTHER))))
    if "fit_transform" in trial.offers:
        moves.append(Move("fit_transform on other data", (Step("fit_transform", OTHER),)))
    if "set" in trial.offers:
        other = Settings(2 if k == 1 and min(trial.truth.X.shape) > 2 else 1, whiten="whiten" in trial.offers)
        steps = (Step("set", settings=other), fit(OTHER), *use, Step("set", settings=Settings(k)))
        moves.append(Move("fit with other settings", steps))
    return moves


def _harmless(trial: Trial, k: int) -> list[Move]:
    """What must leave a fitted model as it is."""
    moves = [Move("pickle and unpickle", (Step("pickle"),))] if "pickle" in trial.offers else []
    if "models" in trial.offers:
        moves.append(Move("fit a second model", (new(k, "second"), fit(OTHER, model="second"))))
    if "scores" in with_scores(trial, trial.fit_plan()).raw and "transform" in trial.offers:
        moves.append(Move("transform", (transform(OTHER),)))
    return moves


def _refit(trial: Trial, draw: random.Random) -> list[Move]:
    uses, harmless = _earlier_uses(trial, trial.k), _harmless(trial, trial.k)
    before = draw.sample(uses, draw.randint(1, min(len(uses), 3)))
    return [*before, Move("fit", (fit(),), needed=True), *draw.sample(harmless, min(len(harmless), 2))]


def _stream(trial: Trial, draw: random.Random, least: int, after_fit: bool) -> list[Move]:
    n, p = trial.truth.X.shape
    cuts = [0, draw.choice([least, least + 1] if least == 1 else [least, n // 2, n - p - 2, n - 1])]
    while cuts[-1] < n:
        size = draw.choice([1, 2, p, p + 1, (n - cuts[-1] + 1) // 2, n]) if len(cuts) < 5 else n
        cuts.append(min(cuts[-1] + size, n))
    steps, harmless = batches(cuts), _harmless(trial, p)
    moves = draw.sample(_earlier_uses(trial, p), 1) if after_fit else []
    for step in (steps[0]._replace(operation="fit" if after_fit else "partial_fit"), *steps[1:]):
        moves.append(_batch(step))
        assert step.data and step.data.rows
        if harmless and step.data.rows[1] > p and draw.random() < 0.3:
            moves.append(draw.choice(harmless))
    return moves


def _thirds(n: int) -> list[int]:
    """The first two are equally long."""
    return [0, n // 3, 2 * (n // 3), n]


def _batch(step: Step) -> Move:
    assert step.data and step.data.rows
    return Move(f"{step.operation} on {counted(step.data.rows[1] - step.data.rows[0], 'row')}", (step,), needed=True)


def _default_k(trial: Trial) -> Outcome:
    """Nothing says that the default must work, but an answer must be right."""
    plan = (new(None), fit(X))
    count = trial.fitted(plan).returned_count or min(trial.truth.X.shape)
    if count > len(trial.truth.variances) or trial.limits.excludes(trial.truth.X.shape, count):
        return NotJudged("by default it keeps a number of components that cannot be judged", "default-k")
    circumstance = "With k left at its default"
    return judge_variant(trial, plan, "sequence-dependent", circumstance, "default-k", k=count, optional=True)


def _judged(trial: Trial, part: str, k: int | None, sequences: list[list[Move]]) -> Outcome:
    outcomes = []
    for moves in sequences:
        outcome = _outcome(trial, part, k, moves)
        while isinstance(outcome, Broken):
            smaller = ((each, _outcome(trial, part, k, each)) for each in _simpler(moves))
            same = (pair for pair in smaller if isinstance(pair[1], Broken) and pair[1].symptom == outcome.symptom)
            if (found := next(same, None)) is None:
                return outcome
            moves, outcome = found
        outcomes.append(outcome)
    held = [each for each in outcomes if isinstance(each, Held)]
    return max(held) if held else outcomes[0]


def _outcome(trial: Trial, part: str, k: int | None, moves: list[Move]) -> Outcome:
    plan = (new(k), *chain.from_iterable(move.steps for move in moves), READ)
    if optional := declines(trial, plan):
        reached = np.cumsum([len(move.steps) for move in moves]) + 1
        at = int(np.searchsorted(reached, len(trial.run(plan))))
        if at < len(moves) and not moves[at].needed:
            return _outcome(trial, part, k, moves[:at] + moves[at + 1 :])
    if k is None and (trial.fitted(plan).returned_count or trial.truth.p) < trial.truth.p:
        return NotJudged("by default it drops components between batches", part)
    circumstance = f"After the calls {', '.join(move.words for move in moves)}"
    return judge_variant(trial, plan, "sequence-dependent", circumstance, part, k=k or trial.truth.p, optional=optional)


def _simpler(moves: list[Move]) -> Iterator[list[Move]]:
    """Without one move, or with two batches as one."""
    for at, move in enumerate(moves):
        if not move.needed:
            yield moves[:at] + moves[at + 1 :]
        elif at and moves[at - 1].needed:
            first, second = moves[at - 1].steps[0], move.steps[0]
            assert first.data and first.data.rows and second.data and second.data.rows
            merged = first._replace(data=Input(rows=(first.data.rows[0], second.data.rows[1])))
            yield [*moves[: at - 1], _batch(merged), *moves[at + 1 :]]
