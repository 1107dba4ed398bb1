"""What a call returned stays as it was, whatever is called later."""

from __future__ import annotations

from collections.abc import Iterator

from ..model.outcomes import Claim, Held, NotJudged, Outcome, broken, python
from ..model.plans import Plan, Step, fit, new, transform
from .check import Trial, check
from .state import OTHER


@check("earlier-results", (), since=2, needs=("recall",), behaviour=True, many_fits=True)
def check_earlier_results(trial: Trial) -> Iterator[Outcome]:
    start = new(trial.k)
    plans: dict[str, Plan] = {"fit": (start, fit(keep=True), fit(OTHER))}
    if "transform" in trial.offers:
        plans["transform"] = (start, fit(), transform(keep=True), transform(OTHER))
    for part, plan in plans.items():
        reply = trial.run((*plan, Step("recall")))[-1]
        if reply.failure:
            yield NotJudged(f"an earlier call failed: {reply.failure.message}", part)
        elif reply.changed:
            claim = Claim(plan, python("np.concatenate([np.ravel(each) for each in kept])"), "kept_before")
            yield broken(
                "result-overwritten", f"A later {part} overwrote what an earlier one returned.", claim, part=part
            )
        else:
            yield Held(0.0, part)
