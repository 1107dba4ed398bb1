"""Naming a cause, only where a prediction or an experiment confirms it.

Most causes rest on two legs: the case at hand, and a control, which is generic data of a like shape where nothing
matches by chance. A cause that the control shows, but that the case is too degenerate to confirm, is only a suspect.
"""

from __future__ import annotations

from .causes import EXPERIMENTS, SUSPECT, is_decisive
from .exam import Exam
from .inquiry import Experiment, Inquiry, measure_of
from .outputs import CHECKS
from .predictions import FORMULAS, NEED_CONTROL, Match
from .records import BORDERLINE, Finding


def diagnosed(exam: Exam, finding: Finding, experiment: Experiment) -> Finding:
    """The finding, with its cause if one is confirmed, and otherwise with its suspects."""
    family = finding.family
    if finding.cause or finding.kind == "timeout" or family == "sign" or family not in (*CHECKS, "execution"):
        return finding
    inquiry = Inquiry(exam, finding, experiment)
    # These come first, because they would mislead every other experiment.
    if inquiry.free_of_it(inquiry.tried("fresh-process")) and experiment("changed-by-a-fresh-process"):
        evidence = "It repeats the wrong answer in this process, and is right in a new one."
        return _named(finding, "kept-between-calls", Match(evidence))
    if experiment("changed-by-a-fresh-process"):
        return finding.model_copy(update={"suspects": ["kept-between-calls"]})
    if (
        inquiry.ratio(inquiry.tried("row-major")) < BORDERLINE
        and (finding.error or 0) > 1e-3
        and not _near_its_limit(exam)
    ):
        evidence = "The same values in row-major order give the right answer."
        return finding.model_copy(update={"suspects": ["layout"], "message": f"{finding.message} {evidence}"})
    if found := _by_formula(inquiry):
        return found
    if family == "scores" and exam.scores is None:
        return finding  # they came from transform, which the experiments do not call
    # A slightly wrong centre may pass on this case's control, and far from the origin it would pass for rounding.
    slight = _on_control(inquiry, "decomposition", "tall-double")
    if slight and slight[0] == "wrong-centre" and inquiry.eased_by("centred"):
        return finding.model_copy(update={"suspects": ["wrong-centre"]})
    suspects = []
    for cause, confirm in EXPERIMENTS.items():
        if (match := confirm(inquiry)) is SUSPECT:
            suspects.append(cause)
            if is_decisive(cause, exam):
                break
        elif match:
            return _named(finding, cause, match)
    return finding.model_copy(update={"suspects": suspects})


def own_fault(exam: Exam, finding: Finding, experiment: Experiment) -> Finding | None:
    """A masked finding that has a cause of its own, where the mask lies on every result and it would never be seen."""
    inquiry = Inquiry(exam, finding, experiment)
    if experiment("changed-by-a-fresh-process"):
        return None  # the controls, too, may be answers to other data
    if inquiry.control is None or measure_of(inquiry.control, "decomposition").ratio <= 1:
        return None
    found = finding if finding.cause else _by_formula(inquiry)
    return found if found and found.cause else None


def _near_its_limit(exam: Exam) -> bool:
    """Far from the origin, another order of summation alone can make or break an answer."""
    return bool(exam.truth.offsets.max() > 100 * exam.truth.deviations[0])


def _named(finding: Finding, cause: str, match: Match) -> Finding:
    return finding.model_copy(
        update={"cause": cause, "evidence": match.evidence + match.rule, "declaration": match.declaration}
    )


def _by_formula(inquiry: Inquiry) -> Finding | None:
    exam, finding = inquiry.exam, inquiry.finding
    if inquiry.control is None:
        for cause, predict in FORMULAS.get(finding.family, {}).items():
            if cause not in NEED_CONTROL and (match := predict(exam)):
                return _named(finding, cause, match)
        return None
    for family in dict.fromkeys([finding.family, "decomposition"] if finding.family != "execution" else ()):
        # The case's own shape may bring out a second fault, or lack the true axes that a prediction needs.
        failing = family in FORMULAS and measure_of(inquiry.control, family).ratio > 1
        if failing and (found := _on_control(inquiry, family, "control") or _on_control(inquiry, family, "tall")):
            cause, general = found
            if family == finding.family and (match := FORMULAS[family][cause](exam)):
                return _named(finding, cause, Match(match.evidence + general.rule, general.declaration))
            # A wrong formula spoils every experiment too, so there is no more to learn.
            return finding.model_copy(update={"suspects": [cause], "declaration": general.declaration})
    return None


def _on_control(inquiry: Inquiry, family: str, name: str) -> tuple[str, Match] | None:
    """The wrong formula that a control shows, if any."""
    control, key = inquiry.tried(name), f"formula for {family}"
    if control is None or family not in FORMULAS or measure_of(control, family).ratio <= 1:
        return None
    if key not in control.memo:
        matches = (
            (cause, match)
            for cause, predict in FORMULAS[family].items()
            if (match := predict(control))
            and (cause not in NEED_CONTROL or ((other := inquiry.tried(f"{name}-other")) and predict(other)))
        )
        control.memo[key] = next(matches, None)
    return control.memo[key]  # type: ignore[no-any-return]
