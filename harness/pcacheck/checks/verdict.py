"""Runs the checks on a trial, and sums their outcomes up as a result."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from ..model.answer import Answer
from ..model.outcomes import Broken, Held, Note, NotJudged, Outcome, Quality, note, worst
from ..model.records import Ending, Finding, Result, Status
from ..model.truth import shown
from . import CHECKS, followers
from .check import Trial
from .sign import signs
from .variants import outcomes_of, unconverged

# An iteration that admits that it has not converged still owes these, which do not rest on its axes being right.
_OWED = (
    "execution",
    "ratios.formula",
    "mean",
    "scores.transform",
    "scores.held-out",
    "scores.one-row",
    "model",
    "input",
)


@dataclass(eq=False)
class Verdict:
    trial: Trial
    outcomes: dict[str, list[Outcome]]  # by check
    refusal: str | None = None
    excluded: bool = False  # whether the input is outside what the solver declares that it handles

    @cached_property
    def claims(self) -> dict[str, Held | Broken]:
        return {
            claim_id(id, each.part): each
            for id, outcomes in self.outcomes.items()
            for each in outcomes
            if isinstance(each, Held | Broken)
        }

    @cached_property
    def broken(self) -> dict[str, Broken]:
        """For each check, the first claim that it found broken."""
        found: dict[str, Broken] = {}
        for id, outcomes in self.outcomes.items():
            if first := next((each for each in outcomes if isinstance(each, Broken)), None):
                found[id] = first._replace(finding=first.finding.model_copy(update={"family": id}))
        return found

    @property
    def defects(self) -> list[Finding]:
        """The findings that do not follow from another one."""
        masked = followers(self.broken)
        return [each.finding for id, each in self.broken.items() if id not in masked]

    @property
    def status(self) -> Status:
        if self.broken:
            return "error" if "execution" in self.broken else "fail"
        return "refused" if self.refusal else "pass"

    @property
    def ending(self) -> Ending:
        failure = self.broken.get("execution")
        if failure and failure.symptom != "number":
            return failure.symptom
        return "answer" if self.refusal is None else "refusal"

    def result(self, defects: list[Finding] | None = None, **fields: Any) -> Result:
        """`defects` are this verdict's own, with their causes. `fields` has the id, case and solver, at least."""
        defects, masked = self.defects if defects is None else defects, followers(self.broken)
        claims = {name: rounded(each.usage) for name, each in self.claims.items()}
        checks: dict[str, float] = {}
        notes, not_judged, quality = [], dict[str, str](), None
        for id, outcomes in self.outcomes.items():
            usages = [each.usage for each in outcomes if isinstance(each, Held | Broken)]
            checks |= {id: rounded(max(usages))} if usages else {}
            for each in outcomes:
                if isinstance(each, NotJudged):
                    not_judged.setdefault(claim_id(id, each.part) if usages else id, each.reason)
                elif isinstance(each, Note) and id not in masked:
                    notes.append(each.finding.model_copy(update={"family": id}))
                elif isinstance(each, Quality):
                    quality = round(each.missed, 2)
        told = {finding.family for finding in defects}
        answered = "decomposition" in self.outcomes and self.status != "refused"
        return Result(
            k=self.trial.k,
            status=self.status,
            findings=defects + notes,
            masked=[each.finding for id, each in self.broken.items() if id not in told],
            reason=self.refusal,
            excluded=self.excluded,
            checks=checks,
            claims=claims,
            symptoms={
                name: x.symptom for name, x in self.claims.items() if isinstance(x, Broken) and x.symptom != "number"
            },
            not_judged=not_judged,
            quality=quality,
            **(_numbers(self.trial.answer) if answered else {}),
            **fields,
        )


def claim_id(check: str, part: str) -> str:
    return f"{check}.{part}" if part else check


def rounded(usage: float) -> float:
    """Three digits, but never across the line between held and broken."""
    return max(float(f"{usage:.3g}"), 1.01) if usage > 1 else float(f"{usage:.3g}")


def judge(trial: Trial, only: Collection[str] = CHECKS.keys()) -> Verdict:
    """Call it where NumPy's floating-point warnings are off: a solver's numbers may be anything."""
    answer, execution = trial.answer, list(CHECKS["execution"].judge(trial))
    precision = answer.allowances.precision
    if not answer.allowances.data_fits and not (answer.reply.failure and answer.reply.failure.kind != "exception"):
        return _outside(trial, f"the data is outside the range of {precision}")
    out_of_range = f"the covariance is outside the range of {precision}"
    squares_overflow = not answer.allowances.variances_fit and answer.allowances.accuracy != "svd"
    if isinstance(first := execution[0], NotJudged):
        return Verdict(trial, {"execution": execution}, first.reason, excluded=squares_overflow)
    if isinstance(first, Broken):
        # What a method does with the infinities of a covariance that cannot exist is outside its class.
        if squares_overflow and first.symptom == "exception":
            return _outside(trial, out_of_range)
        return Verdict(trial, {"execution": execution})
    outputs = [each for outcomes in outcomes_of(answer).values() for each in outcomes]
    if not any(isinstance(each, Held | Broken) for each in outputs):
        return _outside(trial, "it returned nothing that can be checked on this case")
    if squares_overflow and (wrong := next((each for each in outputs if isinstance(each, Broken)), None)):
        return _outside(
            trial,
            out_of_range,
            note("out-of-range", f"{wrong.finding.message} That is no defect, because {out_of_range}."),
        )

    outcomes, warning = {"execution": execution}, unconverged(answer)
    for id, check in CHECKS.items():
        if id == "execution" or id not in only:
            continue
        reason = check.lacks(trial) if answer.k or check.of_answer else "it returns no component on this data"
        if warning and not any(claim.partition(".")[0] == id for claim in _OWED):
            reason = reason or warning
        outcomes[id] = [NotJudged(reason)] if reason else check.outcomes(trial)
        if warning:
            outcomes[id] = [_unless_owed(answer, id, each, warning) for each in outcomes[id]]
    return Verdict(trial, outcomes, warning)


def _unless_owed(answer: Answer, id: str, outcome: Outcome, warning: str) -> Outcome:
    if not isinstance(outcome, Held | Broken):
        return outcome
    owed = (id in _OWED or claim_id(id, outcome.part) in _OWED) and not answer.faults
    return outcome if owed else NotJudged(warning, outcome.part)


def _outside(trial: Trial, reason: str, *notes: Note) -> Verdict:
    return Verdict(trial, {"execution": [NotJudged(reason), *notes]}, reason, excluded=True)


def correct_digits(answer: Answer) -> tuple[float | None, float | None]:
    """Of the least accurate variance (or ratio) and axis, but no more than the reference proves."""
    truth, real = answer.truth, answer.finest.resolved[: answer.k]
    if any(name in answer.faults for name in ("components", "variances")):
        return 0.0, None
    if not real.any():
        return None, None
    true = answer.expected[real]
    unproved = (2 * truth.data_error * np.sqrt(true[-1]) + truth.covariance_error) / true[-1]

    def digits(error: float) -> float:
        return round(min(max(-float(np.log10(max(error, unproved, 1e-16))), 0), 16), 1) + 0.0

    values = answer.variances if answer.ratios is None or answer.variances is not None else answer.ratios * truth.total
    return (
        None if values is None else digits(worst(np.abs(values[real] / true - 1))),
        None if answer.axes is None else digits(worst(answer.sines)),
    )


def _numbers(answer: Answer) -> dict[str, Any]:
    digits, axis_digits = correct_digits(answer)
    sources = {"variances": answer.conventions.values.replace("singular", "singular values")}
    source = sources.get(answer.variances_from, answer.variances_from.replace("_", " "))
    angles = [] if answer.axes is None else np.degrees(np.arcsin(answer.sines)).tolist()
    expected = {
        "expected_variances": answer.truth.shown_variances(answer.expected),
        "expected_ratios": [shown(value) for value in answer.truth.ratios[: answer.k].tolist()],
    }
    return {
        "accuracy": answer.allowances.accuracy,
        "digits": axis_digits if digits is None else digits,
        "axis_digits": axis_digits,
        "outputs": [
            name for name, x in (("components", answer.axes), ("variances", answer.variances)) if x is not None
        ],
        "derived": [f"variances from {source}"] if answer.variances is not None and source != "variances" else [],
        "unresolved": (np.flatnonzero(~answer.allowances.resolved[: answer.k] & (answer.expected > 0)) + 1).tolist(),
        "signs": signs(answer),
        **(expected if answer.conventions.decomposes == "raw" or answer.conventions.standardizes else {}),
        "variances": [] if answer.variances is None else answer.truth.shown_variances(answer.variances),
        "ratios": [] if answer.ratios is None else [shown(value) for value in answer.ratios.tolist()],
        "angles": [float(f"{angle:.3g}") for angle in angles],
    }
