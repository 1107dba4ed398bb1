"""What a check is, and the trial that it is given."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from ..model.answer import Answer
from ..model.outcomes import Broken, Claim, NotJudged, Outcome, Quantity, broken, failed, malformed
from ..model.plans import Plan, fit, new, transform
from ..model.truth import Floats, Truth
from ..solvers.declaration import Conventions, Limits
from ..solvers.protocol import Failure, Reply
from ..solvers.worker import RETURNS
from .history import History
from .precision import READS, out_of_range

_LARGE_CELLS = 1_000_000


@dataclass(eq=False)
class Trial:
    """One solver on one matrix at one k. Checks reach the solver only through `run`."""

    truth: Truth
    k: int
    conventions: Conventions
    # Gives a reply for each step of a plan, up to the first that fails.
    execute: Callable[[Plan], list[Reply]]
    offers: frozenset[str] = frozenset()  # the operations and features of the protocol
    limits: Limits = field(default_factory=Limits)
    behaviours: bool = False  # whether the case asks for the checks that need several fits
    leads: bool = True  # whether this is the case's first k, which also takes the checks that choose their own
    tags: frozenset[str] = frozenset()
    reads: tuple[str, ...] = ()  # the outputs whose precision its answers are held to
    history: History = field(default_factory=History)
    # By the last reply and k. They go when the history lets the reply go.
    _answers: WeakKeyDictionary[Reply, dict[int, Answer]] = field(default_factory=WeakKeyDictionary, init=False)

    def run(self, plan: Plan) -> list[Reply]:
        if (replies := self.history.get(plan)) is None:
            self.history.make_room()
            self.history.add(plan, replies := self.execute(plan))
        return replies

    def fit_plan(self, k: int | None = None, **settings: Any) -> Plan:
        """A new model, fitted on the case."""
        return new(k or self.k, **settings), fit(weighted=self.truth.weights is not None)

    @cached_property
    def answer(self) -> Answer:
        """Of the plain fit."""
        return self.fitted(self.fit_plan())

    def fitted(self, plan: Plan, k: int | None = None) -> Answer:
        """The model as the plan leaves it. Scores from a `transform` of the fitted rows at its end join the outputs."""
        replies = self.run(plan)
        state = _last_state(plan, replies)
        silent = not replies[-1].failure and not state.outputs.keys() & {"components", "scores"}
        if silent and "transform" in self.offers and plan[-1].operation != "transform":
            return self.fitted((*plan, transform()), k)  # it shows its axes only through its scores
        if plan[-1].operation == "transform" or replies[-1].failure:
            state = replace(state, outputs=state.outputs | replies[-1].outputs, failure=replies[-1].failure)
        return self._answer(state, plan, k or self.k, replies[-1])

    def model_in(self, plan: Plan) -> Answer:
        """The fit that the last steps of this plan really used. A random solver's may differ from the plain one."""
        state = _last_state(plan, self.run(plan))
        return self._answer(state, plan, self.k, state) if "components" in state.outputs else self.answer

    def returned(self, plan: Plan, shape: tuple[int, ...], call: str, part: str = "") -> Floats | Broken | NotJudged:
        """What the plan's last step returned, if that is an array of this shape. It may hold NaN."""
        reply, name = self.run(plan)[-1], RETURNS.get(plan[-1].operation, "scores")
        if reply.failure:
            return self.unanswered(reply.failure, plan, call, part)
        if (values := reply.outputs.get(name)) is None:
            return broken(
                "wrong-shape", f"{call} returned no {name}.", Claim(plan, Quantity("shape", name), shape), part=part
            )
        if name == "scores" and values.ndim:
            values = values.reshape(len(values), -1)
            values = values[:, ::-1] if self.conventions.order == "ascending" else values
            values = values[:, : shape[1]] if values.shape[1] == self.k else values
        if values.shape != shape or values.dtype.kind == "c":
            fault = malformed(name, values, shape, plan, f" from {call}")
            assert fault
            return fault._replace(part=part)
        return values.astype(np.float64, copy=False)

    def finite(self, plan: Plan, shape: tuple[int, ...], call: str, part: str = "") -> Floats | Broken | NotJudged:
        """As `returned`, where NaN and infinity are faults."""
        values = self.returned(plan, shape, call, part)
        name = RETURNS.get(plan[-1].operation, "scores")
        fault = malformed(name, values, shape, plan, f" from {call}") if isinstance(values, np.ndarray) else None
        return fault._replace(part=part) if fault else values

    def unanswered(self, failure: Failure, plan: Plan, call: str, part: str = "") -> Broken | NotJudged:
        if self.answer.is_refusal(failure):
            return NotJudged(f"it refuses: {failure.message}", part)
        return failed(failure, plan, call, part)

    def _answer(self, state: Reply, plan: Plan, k: int, last: Reply) -> Answer:
        known, truth = self._answers.setdefault(last, {}), self.truth
        if k in known:
            return known[k]
        if "scores" in state.outputs and (data := plan[-1].data) and data.reorders:
            truth = replace(truth, X=data.of(truth.X))
        # The copy of the reply keeps the answer from holding on to its own key.
        answer = Answer(truth, k, replace(state), self.conventions, plan).reading(*self.reads)
        if truth is self.truth:  # another holds a copy of the data
            known[k] = answer
        return answer


def _last_state(plan: Plan, replies: list[Reply]) -> Reply:
    steps = zip(plan, replies, strict=False)
    states = [
        reply for step, reply in steps if step.operation in ("fit", "partial_fit", "read") and step.model == "model"
    ]
    return states[-1] if states else Reply()


@dataclass(frozen=True)
class Check:
    id: str
    judge: Callable[[Trial], Iterable[Outcome]]
    since: int = 1  # the version of the suite that added it
    needs: tuple[str, ...] = ()  # operations and features of the protocol
    follows: tuple[str, ...] = ()  # where one of these is broken, this one's failure is told as part of that
    behaviour: bool = False  # whether it needs several fits
    tag: str | None = None  # it runs only on cases with this tag
    also_on: str | None = None  # a tag of cases that take this behaviour, though they are too large for all of them
    many_fits: bool = False  # whether it takes so many fits that large data gets it at one k only
    # Set where the outputs of one fit are all that it needs, so that it serves the fits of other checks too.
    of_answer: Callable[[Answer], Iterable[Outcome]] | None = None

    def outcomes(self, trial: Trial) -> list[Outcome]:
        reads = READS.get(self.id, ())
        if (read := trial.answer.reading(*reads)) is trial.answer:
            return list(self.judge(trial))
        return [beyond] if (beyond := out_of_range(read)) else list(self.judge(replace(trial, reads=reads)))

    def lacks(self, trial: Trial) -> str | None:
        """Why it cannot be made."""
        for name in self.needs:
            if name not in trial.offers:
                return f"the solver does not offer {name}"
        if self.behaviour and not trial.behaviours and self.also_on not in trial.tags:
            return "the case has behaviours: false"
        if self.many_fits and not trial.leads and trial.truth.X.size > _LARGE_CELLS:
            return "on large data it is judged at the case's first k"
        return f"the case lacks the tag {self.tag}" if self.tag and self.tag not in trial.tags else None


def check(id: str, follows: tuple[str, ...] = ("decomposition",), **more: Any) -> Callable[[Any], Check]:
    """Makes a check of a function that takes a Trial and yields outcomes."""
    return lambda judge: Check(id, judge, follows=follows, **more)


def output_check(id: str, follows: tuple[str, ...] = ("decomposition",), **more: Any) -> Callable[[Any], Check]:
    """Makes a check of a function that takes an Answer and yields outcomes."""
    return lambda judge: Check(
        id, lambda trial: outcomes_on(trial.answer, id, judge), follows=follows, of_answer=judge, **more
    )


def outcomes_on(answer: Answer, id: str, judge: Callable[[Answer], Iterable[Outcome]]) -> list[Outcome]:
    if id not in answer.memo:
        read = answer.reading(*READS.get(id, ()))
        answer.memo[id] = [beyond] if (beyond := out_of_range(read)) else list(judge(read))
    return answer.memo[id]  # type: ignore[no-any-return]


def missing(answer: Answer, output: str, part: str = "") -> Broken | NotJudged:
    """Why an output is not there to be measured."""
    if output in answer.faults:
        return answer.faults[output]._replace(part=part)
    if output in answer.reply.outputs:
        return NotJudged(f"its {output.replace('_', ' ')} cannot be defined on this data", part)
    return NotJudged(f"it returns no {output.replace('_', ' ')}", part)
