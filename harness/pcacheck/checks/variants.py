"""Another way to the same fit is held to the truth, and never to the plain fit: its signs and ties may differ."""

from __future__ import annotations

from ..model.answer import Answer
from ..model.outcomes import Broken, Claim, Held, NotJudged, Outcome, Quantity, broken, failed
from ..model.plans import Input, Plan, X, transform
from .check import Trial, outcomes_on
from .decomposition import check_decomposition
from .mean import check_mean
from .noise_variance import check_noise_variance
from .ratios import check_ratios
from .scores import check_scores
from .sign import check_sign
from .singular_values import check_singular_values
from .sketch import check_sketch

OUTPUT_CHECKS = (
    *(check_decomposition, check_ratios, check_mean, check_singular_values),
    *(check_noise_variance, check_scores, check_sign, check_sketch),
)


def outcomes_of(answer: Answer) -> dict[str, list[Outcome]]:
    """By check, all that the outputs of one fit allow."""
    return {each.id: outcomes_on(answer, each.id, each.of_answer) for each in OUTPUT_CHECKS if each.of_answer}


def unconverged(answer: Answer) -> str | None:
    """Its warning that it did not converge, where that explains the answer: with right axes, it has converged."""
    if not answer.reply.unconverged:
        return None
    parts = {each.part for each in outcomes_of(answer)["decomposition"] if isinstance(each, Broken)}
    explained = parts - {"variances", "leading", "order"} if answer.axes is not None else parts
    return answer.reply.unconverged if explained else None


def like_the_plain_fit(variant: Answer, plain: Answer, kind: str, circumstance: str, part: str) -> Outcome:
    """The variant keeps every claim that the plain fit keeps. The others are reported there."""
    if reason := unconverged(variant):
        return NotJudged(reason, part)
    for output in ("components", "variances"):
        if output in plain.raw and output not in variant.raw:
            claim = Claim(variant.plan, Quantity("shape", output), plain.raw[output].shape)
            return broken(kind, f"{circumstance}, it returns no {output}.", claim, part=part)
    known = {id for id, outcomes in outcomes_of(plain).items() if any(isinstance(each, Broken) for each in outcomes)}
    if "decomposition" in known:  # the checks that follow from it fail in both fits, by amounts that rounding decides
        known |= {each.id for each in OUTPUT_CHECKS if each is not check_mean}
    judged = [
        each
        for id, outcomes in outcomes_of(variant).items()
        for each in outcomes
        if isinstance(each, Held | Broken) and (id not in known or _holds(plain, id, each.part, known))
    ]
    if not judged:
        return NotJudged("the plain fit is wrong already, so this fit would show nothing new", part)
    usage = max(each.usage for each in judged)
    if (fault := next((each for each in judged if isinstance(each, Broken)), None)) is None:
        return Held(usage, part)
    message = f"{circumstance}, it goes wrong. {fault.finding.message}"
    return broken(kind, message, fault.claim, usage, fault.finding.error or 1, part)


def _holds(plain: Answer, id: str, part: str, known: set[str]) -> bool:
    own = id == "decomposition" or "decomposition" not in known
    return own and any(isinstance(each, Held) and each.part == part for each in outcomes_of(plain)[id])


def judge_variant(
    trial: Trial,
    plan: Plan,
    kind: str,
    circumstance: str,
    part: str = "",
    *,
    k: int | None = None,
    data: Input = X,
    optional: bool = False,
) -> Outcome:
    """`plan` ends in a model of the case's rows, which then transforms `data`. If `optional`, it may raise anything."""
    plain = with_scores(trial, trial.fit_plan(k), k)
    if plain.reply.failure:
        return NotJudged("the plain fit gave no answer", part)
    scored = "scores" in plain.raw and "transform" in trial.offers
    variant = trial.fitted((*plan, transform(data)) if scored else plan, k)
    if optional and variant.reply.failure and variant.reply.failure.kind in ("exception", "refused") and scored:
        variant = trial.fitted(plan, k)
    if not (failure := variant.reply.failure):
        return like_the_plain_fit(variant, plain, kind, circumstance, part)
    if (optional and failure.kind == "exception") or variant.is_refusal(failure):
        return NotJudged(f"it refuses: {failure.message}", part)
    reached = variant.plan[: len(trial.run(variant.plan))]
    return failed(failure, reached, f"{circumstance}, {reached[-1].operation}", part)


def with_scores(trial: Trial, plan: Plan, k: int | None = None) -> Answer:
    """The fit, with what its transform makes of the same rows if that gives an answer."""
    if "transform" in trial.offers and not (answer := trial.fitted((*plan, transform()), k)).reply.failure:
        return answer
    return trial.fitted(plan, k)
