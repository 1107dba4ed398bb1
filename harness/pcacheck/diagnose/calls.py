"""The calls that showed a fault, in words, and experiments on the sizes of batches."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from itertools import accumulate

from ..checks.bad_input import with_infinity, with_nan
from ..checks.batches import batches
from ..checks.row_order import shuffled
from ..checks.scores import far_out
from ..checks.sequences import as_integers, wider
from ..checks.storage import STORED
from ..model.outcomes import Broken, Claim
from ..model.outputs import OUTPUTS
from ..model.plans import Settings, Step, new
from ..model.records import Trigger
from ..text import counted
from .boundaries import Boundary, bisected, confirmed
from .experiments import Example, Observation
from .traits import Traits

_MANY_BATCHES = 12
_INPUTS: dict[object, str] = {
    with_nan: "with one NaN",
    with_infinity: "with one infinite value",
    shuffled: "on shuffled rows",
    far_out: "on rows outside the fitted range",
    wider: "on wider data",
}
_OTHER_STEPS = {"pickle": "pickle and unpickle", "recall": "a look at the earlier result"}


def call_of(claim: Claim) -> str:
    """Such as: fit with whitening, then transform on other rows."""
    plan, of_the_model = claim.plan, claim.quantity.output in OUTPUTS.keys() - {"scores"}
    if of_the_model and plan and plan[-1].operation == "transform":
        plan = plan[:-1]  # it played no part
    settings, words = dict[str, Settings](), []
    for step in plan:
        if step.settings:
            settings[step.model] = step.settings
        elif step.operation != "read":
            words.append(_step_words(step, settings[step.model]))
    return ", then ".join(words)


def _step_words(step: Step, settings: Settings) -> str:
    words, data = [_OTHER_STEPS.get(step.operation, step.operation)], step.data
    if data and data.rows:
        words.append(f"on {counted(data.rows[1] - data.rows[0], 'row')}")
        words += ["of integers"] if data.make is as_integers else []
    elif data and data.make:
        words.append(_INPUTS.get(data.make, "on other rows"))
    if data and data.layout:
        words.append(STORED[data.layout])
    if "fit" in step.operation:
        extras = {
            "of a second model": step.model != "model",
            "with weights": step.weighted,
            "with whitening": settings.whiten,
            f"with {settings.threads} threads": settings.threads,
            f"with {settings.fraction!r} for k": settings.fraction,
            "with k at its default": settings.k is None,
        }
        words += [extra for extra, applies in extras.items() if applies]
    return " ".join(words)


def streams(example: Example) -> bool:
    """Whether the calls that went wrong are batches and nothing else."""
    outcome = example.seen.outcome
    steps = outcome.claim.plan if isinstance(outcome, Broken) else ()
    operations = {step.operation for step in steps}
    known_k = all(step.settings.k for step in steps if step.settings)
    return known_k and "partial_fit" in operations and operations <= {"new", "partial_fit", "read", "transform"}


def needs_only_its_calls(example: Example) -> bool:
    """For a drawn sequence. Data of another shape would draw other calls, so these very ones are made again."""
    outcome, own = example.seen.outcome, example.traits
    if example.finding.family != "sequences" or not isinstance(outcome, Broken):
        return False
    again = replace(example, plan=outcome.claim.plan)
    return all(again.generic(Traits(own.rows, own.columns, own.k), seed).wrong for seed in range(2))


def batch_trigger(example: Example, base: Traits) -> Trigger | None:
    """On generic data like `base`, with every component kept."""
    p, usual = base.columns, max(40, base.columns + 1)

    def fed(sizes: tuple[int, ...], seed: int = 0) -> Observation:
        plan = (new(p), *batches([0, *accumulate(sizes)]))
        return replace(example, plan=plan).generic(base._replace(rows=sum(sizes), k=p), seed)

    def boundary(sizes: Callable[[int], tuple[int, ...]], start: Boundary) -> Boundary | None:
        def attempt(value: int, seed: int) -> Observation:
            return fed(sizes(value), seed)

        return confirmed(attempt, bisected(attempt, start, (), True), start) if start.holds(attempt, 0) else None

    if fed((usual,)).wrong:
        return None
    large = max(example.traits.rows, 10 * usual)
    searches: list[tuple[str, Callable[[int], tuple[int, ...]], int]] = [
        (f"By partial_fit on {usual} rows and then a second batch", lambda size: (usual, size), 1),
        (f"By partial_fit on a first batch and then {usual} rows", lambda size: (size, usual), 1),
        (f"By partial_fit on a first batch and then {usual} rows", lambda size: (size, usual), p + 1),
        (f"By partial_fit on {usual} rows, a second batch and {usual} more", lambda size: (usual, size, usual), 1),
        (f"By partial_fit on {usual} rows and then a second batch", lambda size: (usual, size), large),
        (f"By partial_fit on a first batch and then {usual} rows", lambda size: (size, usual), large),
    ]
    for words, sizes, extreme in searches:
        if found := boundary(sizes, Boundary(usual, extreme)):
            right, wrong = (counted(size, "row") for size in found)
            sentence = f"{words}, right when that batch has {right}; wrong when it has {wrong}."
            other_side = 2 * found.right - found.wrong
            if found.right == usual and fed(sizes(other_side)).wrong:
                sentence = (
                    f"{words}, right when the batches are equal; wrong when that one has {wrong} or {other_side}."
                )
            return _trigger(sentence, "batch size", found)
    if found := boundary(lambda count: (usual,) * count, Boundary(1, _MANY_BATCHES)):
        few = "in one batch" if found.right == 1 else f"in up to {found.right} batches"
        sentence = f"By partial_fit on {usual} rows at a time, right {few}; wrong in {found.wrong}."
        return _trigger(sentence, "batches", found)
    return None


def _trigger(sentence: str, varied: str, found: Boundary) -> Trigger:
    return Trigger(sentence=sentence, varied=varied, last_right=found.right, first_wrong=found.wrong)
