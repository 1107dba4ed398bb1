"""What a model worked out for `transform` or `inverse_transform` must not outlive its next fit."""

from __future__ import annotations

from collections.abc import Iterator

from ..model.outcomes import Broken, NotJudged, Outcome
from ..model.plans import INVERSE, Plan, fit, new, transform
from .batches import batches, has_rows_to_stream
from .check import Trial, check
from .reconstruction import can_be_whitened, reconstruction
from .state import OTHER
from .whitening import whiteness

_FOLLOWS = (
    *("decomposition", "mean", "model", "scores", "whitening", "reconstruction", "round-trip"),
    *("state", "batches", "sequences"),
)


@check("reuse", _FOLLOWS, since=2, needs=("new", "transform"), behaviour=True, many_fits=True)
def check_reuse(trial: Trial) -> Iterator[Outcome]:
    """The checks `state` and `sequences` do the same for plain scores."""
    inverts = "inverse_transform" in trial.offers and trial.conventions.scores == "centred"
    whitens = "whiten" in trial.offers and can_be_whitened(trial.answer)
    if not (inverts or whitens):
        yield NotJudged("it needs inverse_transform, or components that can be whitened")
        return
    use = (transform(OTHER), *([INVERSE] if inverts else []))
    for name, (words, steps) in _fits_around(trial, use).items():
        for whiten in (False, True) if whitens else (False,):
            plan, part = (new(trial.k, whiten=whiten), *steps), f"{name}-whitened" if whiten else name
            if failure := trial.run(plan)[-1].failure:
                yield NotJudged(f"an earlier call failed: {failure.message}", part)
                continue
            fresh = _outcomes(trial, trial.fit_plan(whiten=whiten), part, whiten, inverts)
            for before, after in zip(fresh, _outcomes(trial, plan, part, whiten, inverts), strict=True):
                if isinstance(before, Broken):
                    yield NotJudged("a new model is wrong already", before.part)
                else:
                    yield _told(after, words)


def _outcomes(trial: Trial, fitting: Plan, part: str, whiten: bool, inverts: bool) -> Iterator[Outcome]:
    if whiten:
        yield next(whiteness(trial, (*fitting, transform()), "Whitened", f"{part}-scores"))
    if inverts:
        yield reconstruction(trial, fitting, part)


def _fits_around(trial: Trial, use: Plan) -> dict[str, tuple[str, Plan]]:
    """Each ends in a model of the case's rows."""
    n, p = trial.truth.X.shape
    found = {"refit": ("fit on other data, a use of that model and a new fit", (fit(OTHER), *use, fit()))}
    if "partial_fit" in trial.offers and trial.k == p and has_rows_to_stream(trial):
        first, second = batches([0, n // 2, n])
        found["stream"] = "partial_fit, a use of that model and another partial_fit", (first, *use, second)
    return found


def _told(outcome: Outcome, words: str) -> Outcome:
    if not isinstance(outcome, Broken):
        return outcome
    message = f"After {words}, it goes wrong. {outcome.finding.message}"
    return outcome._replace(finding=outcome.finding.model_copy(update={"kind": "stale-state", "message": message}))
