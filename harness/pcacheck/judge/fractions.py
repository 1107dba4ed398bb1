"""Fits that are asked for a fraction of the variance instead of a number of components."""

from __future__ import annotations

import numpy as np

from ..solvers.protocol import Reply
from ..text import number
from .behaviours import held_to_truth, sound_families
from .exam import Exam, Measure, defect
from .failures import as_defect, is_refusal
from .outputs import measures
from .trace import Fit, Trace
from .truth import Truth
from .wording import digits_for

USUAL_FRACTION = 0.9


def usual_count(truth: Truth) -> int:
    return int(np.searchsorted(np.cumsum(truth.ratios)[:-1], USUAL_FRACTION)) + 1


def check(exam: Exam, trace: Trace) -> Measure | None:
    counts, mistake = _counts(exam, trace), wrong_count(exam, trace)
    failures = {wanted: reply.failure for wanted, reply in trace.fractions.items() if reply.failure}
    # A solver that never heard of fractions gives one count for all of them, or fails on all.
    takes_fractions = len(set(counts.values())) > 1 or (counts and failures and not mistake)
    if exam.approximate or not takes_fractions:
        return None
    if mistake:
        wanted, count, least, _ = mistake
        kept = float(exam.truth.ratios[:least].sum())
        share = number(kept, digits_for(wanted, kept))
        right = f"to keep {wanted!r} of the variance takes k = {least}, which keeps {share}"
        amount = "few" if count < least else "many"
        return defect("fraction", "wrong-k", f"It keeps too {amount} components: {right}; it chose k = {count}.")
    for wanted, failure in failures.items():
        if not is_refusal(failure, exam):
            return as_defect(failure, "fraction", f"For the fraction {wanted!r}, the fit")
    return _usual(exam, trace, counts.get(USUAL_FRACTION)) or Measure(0.0)


def wrong_count(exam: Exam, trace: Trace) -> tuple[float, int, int, int] | None:
    """A fraction, the k chosen, and the least and most that are right: at a threshold, either neighbour is."""
    cumulative, slack = np.cumsum(exam.truth.ratios)[:-1], exam.bounds.ratio.sum()
    for wanted, count in _counts(exam, trace).items():
        least, most = (np.searchsorted(cumulative, [wanted - slack, wanted + slack]) + 1).tolist()
        if not least <= count <= most:
            return wanted, count, least, most
    return None


def after_refit(exam: Exam, trace: Trace) -> Measure | None:
    replies = trace.fractions.get(USUAL_FRACTION), trace.probes.get("fraction-refit")
    fresh, again = (reply and _count(exam, reply) for reply in replies)
    if not fresh or not again or fresh == again or fresh != usual_count(exam.truth) or exam.approximate:
        return None
    message = f"After an earlier fit on other data, the fraction {USUAL_FRACTION} gives k = {again} instead of {fresh}."
    return defect("state", "stale-state", message)


def _usual(exam: Exam, trace: Trace, count: int | None) -> Measure | None:
    """What is right when k is given as a number must be right when a fraction leads to the same k."""
    twin = trace.probes.get("by-number")
    if count != usual_count(exam.truth) or not count or twin is None or twin.failure:
        return None
    numbered, variant = (
        Exam(Fit(exam.truth, count, reply), exam.conventions) for reply in (twin, trace.fractions[USUAL_FRACTION])
    )
    sound, circumstance = sound_families(measures(numbered)), f"For the fraction {USUAL_FRACTION}"
    return held_to_truth(variant, sound, "fraction", "fraction-dependent", circumstance)


def _counts(exam: Exam, trace: Trace) -> dict[float, int]:
    counts = {wanted: _count(exam, reply) for wanted, reply in trace.fractions.items()}
    return {wanted: count for wanted, count in counts.items() if count is not None}


def _count(exam: Exam, reply: Reply) -> int | None:
    outputs = Exam(Fit(exam.truth, exam.fit.k, reply), exam.conventions).raw
    return next((len(outputs[key]) for key in ("components", "variances", "ratios") if key in outputs), None)
