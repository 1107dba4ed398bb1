"""An experiment makes the check that failed once more, on other data, and sees whether the fault is still there."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

import exactpca

from ..cases.matrix import is_sparse
from ..checks.check import Trial
from ..checks.variants import judge_variant
from ..checks.verdict import judge
from ..model.answer import Answer
from ..model.dataset import Dataset
from ..model.measures import measure
from ..model.outcomes import Broken, Held, Outcome
from ..model.plans import Plan
from ..model.records import Finding
from ..model.truth import Truth
from ..solvers.declaration import Conventions, Limits
from .changes import as_type
from .generic import generic
from .traits import Traits, traits_of

SMALL_WORK = 3e7  # takes a few hundredths of a second
# What one stage may spend on one solver. The work is that of a dozen fits of 1,000 x 1,000 data. It makes the outcome
# the same on every machine; the seconds stop only a solver that is slow.
_WORK, _SECONDS = 1.5e10, 120.0
_REFITS = 12  # a fault that shows in four fits of five is seen to come and go 93 times in 100
_DEATHS = 12  # each costs the start of a process; a hang costs a whole time limit, and ends the experiments
# The check of the input makes no calls, and looks at those of other checks.
_CALLS_FOR_INPUT = {"scores", "reconstruction", "layout", "sparse", "fit-transform", "batches"}
_GROSS, _CURED = 0.01, 1e-3  # where so little is left of so large an error, the rest is another, slighter fault


@dataclass(frozen=True, eq=False)
class Observation:
    """Neither right nor wrong where the check could not be made."""

    trial: Trial | None = None
    outcome: Held | Broken | None = None

    @property
    def right(self) -> bool:
        return isinstance(self.outcome, Held)

    @property
    def wrong(self) -> bool:
        return isinstance(self.outcome, Broken)

    @property
    def usage(self) -> float:
        return self.outcome.usage if self.outcome else float("nan")

    @property
    def error(self) -> float:
        return (self.outcome.finding.error or 0.0) if isinstance(self.outcome, Broken) else 0.0

    @cached_property
    def answer(self) -> Answer | None:
        """The model after the calls that went wrong, or else after the plain fit."""
        if self.trial is None:
            return None
        answer = self.trial.answer
        if isinstance(self.outcome, Broken) and self.outcome.symptom == "number":
            plan = self.outcome.claim.plan
            if plan in self.trial.history.changed and plan[-1].operation in ("fit", "partial_fit", "transform", "read"):
                answer = self.trial.fitted(plan, k_of(plan) or answer.asked)
        return None if answer.reply.failure else answer


def k_of(plan: Plan) -> int | None:
    return next((step.settings.k for step in reversed(plan) if step.settings and step.model == "model"), None)


class Experimenter:
    """Makes trials on one solver, within a budget."""

    def __init__(self, trial: Callable[[Truth, int], Trial] | None, limits: Limits) -> None:
        self._trial, self._limits, self._deaths = trial, limits, 0
        self.generic_trials: dict[tuple[Traits, int], Trial | None] = {}
        self.refits: dict[str, list[bool]] = {}  # by check: whether each further fit of one input was wrong
        self.renew()

    @property
    def has_solver(self) -> bool:
        return self._trial is not None

    def renew(self) -> None:
        self._work, self._deadline = _WORK, time.monotonic() + _SECONDS

    def affords(self, work: float) -> bool:
        return self.has_solver and work <= self._work and time.monotonic() < self._deadline and self._deaths < _DEATHS

    def trial(self, dataset: Dataset | None, k: int, conventions: Conventions) -> Trial | None:
        if dataset is None or self._limits.excludes(dataset.X.shape, k, dataset.X.dtype.kind != "f"):
            return None
        work = dataset.X.size * (min(dataset.X.shape) + 100)
        if not (self._trial and self.affords(work)):
            return None
        try:
            truth = dataset.truth_for(conventions)
        except exactpca.CertificationError:
            return None
        if isinstance(truth, str) or self._limits.excludes_values(truth.precision, partial(measure, truth, k)):
            return None
        self._work -= work
        trial = self._trial(truth, k)
        trial.behaviours = not is_sparse(dataset.X) and dataset.weights is None
        return trial

    def count(self, outcome: Held | Broken | None) -> None:
        if isinstance(outcome, Broken):
            self._deaths += {"hang": _DEATHS, "death": 1}.get(outcome.symptom, 0)


@dataclass(frozen=True, eq=False)
class Example:
    """One finding on one input, and the experiments that start from it."""

    experimenter: Experimenter
    dataset: Dataset
    trial: Trial
    finding: Finding
    parts: frozenset[str]  # the check's claims that are broken; none stands for any
    plan: Plan = ()  # calls to make in place of the check's own
    _seen: dict[object, Observation] = field(default_factory=dict, init=False)

    @cached_property
    def traits(self) -> Traits:
        return traits_of(self.trial.truth, self.trial.k)

    @cached_property
    def seen(self) -> Observation:
        """On the input itself."""
        return self.observe(self.trial)

    def changed(self, change: Callable[..., Dataset | None], *arguments: object) -> Observation:
        if (key := (change, *arguments)) not in self._seen:
            possible = not is_sparse(self.dataset.X) and self.experimenter.affords(self.traits.work)
            other = change(self.dataset, *arguments) if possible else None
            # Most changes turn integers into floats as well. Where that alone cures the fault, they show nothing.
            converts = other and self.dataset.X.dtype.kind != "f" == other.X.dtype.kind and change is not as_type
            self._seen[key] = self.on(None if converts and self.cured(self.changed(as_type, "float64")) else other)
        return self._seen[key]

    def on(self, dataset: Dataset | None, k: int | None = None) -> Observation:
        return self.observe(self.experimenter.trial(dataset, k or self.trial.k, self.trial.conventions))

    def generic(self, traits: Traits, seed: int = 0) -> Observation:
        if (key := (traits, seed)) in self._seen:
            return self._seen[key]
        trials = self.experimenter.generic_trials
        if (trial := trials.get(key)) is None and self.experimenter.affords(traits.work):
            trial = self.experimenter.trial(generic(traits, seed), traits.k, self.trial.conventions)
        if traits.work > SMALL_WORK:  # it would hold on to too much memory
            observed = self.observe(trial)
            self._seen[key] = Observation(None, observed.outcome)
            return observed
        trials[key], self._seen[key] = trial, self.observe(trial)
        return self._seen[key]

    def moved_to(self, traits: Traits) -> Example | None:
        """Generic data as an example of its own, if the fault shows on it."""
        dataset = generic(traits) if self.experimenter.affords(traits.work) else None
        trial = self.generic(traits).trial or self.experimenter.trial(dataset, traits.k, self.trial.conventions)
        if dataset is None or trial is None or not self.generic(traits).wrong:
            return None
        return replace(self, dataset=dataset, trial=replace(trial, conventions=self.trial.conventions))

    def cured(self, other: Observation) -> bool:
        """Clearly so: a result near its limit passes now and then, whatever is changed."""
        if other.wrong:
            return self.seen.error >= _GROSS and other.error < _CURED * self.seen.error
        return other.usage <= self.seen.usage / 4

    def is_cheap(self, traits: Traits) -> bool:
        """Whether such a fit can be repeated freely."""
        dies = isinstance(self.seen.outcome, Broken) and self.seen.outcome.symptom == "death"
        return traits.work <= SMALL_WORK and not dies

    def refits(self) -> list[bool]:
        """Whether each further fit of the same input is wrong. The first example of a check stands for the rest."""
        check, known = self.finding.family, self.experimenter.refits
        if check not in known:
            again = [self.on(self.dataset) for _ in range(_REFITS if self.is_cheap(self.traits) else 1)]
            known[check] = [each.wrong for each in again if each.outcome]
        return known[check]

    def persists(self, other: Observation) -> bool:
        return other.wrong and not self.cured(other)

    def checking(self, check: str) -> Example:
        """The same input, under another check."""
        return replace(self, finding=self.finding.model_copy(update={"family": check}), parts=frozenset())

    def declaring(self, **declared: object) -> Example:
        """The same fits, read under other conventions."""
        return replace(self, trial=replace(self.trial, conventions=self.trial.conventions.model_copy(update=declared)))

    def observe(self, trial: Trial | None) -> Observation:
        if trial is None:
            return Observation()
        if trial.conventions is not self.trial.conventions or trial.tags != self.trial.tags:
            trial = replace(trial, conventions=self.trial.conventions, tags=self.trial.tags)
        calls = len(trial.history.changed)
        judged = [each for each in self._outcomes(trial) if isinstance(each, Held | Broken)]
        outcome = max(judged, key=lambda each: (isinstance(each, Broken), each.usage), default=None)
        if len(trial.history.changed) > calls:
            self.experimenter.count(outcome)
        return Observation(trial, outcome)

    def _outcomes(self, trial: Trial) -> list[Outcome]:
        check = self.finding.family
        if self.plan:
            return [judge_variant(trial, self.plan, self.finding.kind, "", k=k_of(self.plan) or trial.truth.p)]
        verdict = judge(trial, {check, *(_CALLS_FOR_INPUT if check == "input" else ())})
        if "execution" in verdict.broken:
            return verdict.outcomes["execution"]
        outcomes = verdict.outcomes.get(check, [])
        return [x for x in outcomes if isinstance(x, Held | Broken) and (not self.parts or x.part in self.parts)]
