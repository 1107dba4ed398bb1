"""Naming a cause, only where a prediction or an experiment confirms it.

Most causes rest on two legs: the case at hand, and a control, which is generic data of a like shape where nothing
matches by chance. A cause that the control shows, but that the case is too degenerate to confirm, is only a suspect.
"""

from __future__ import annotations

from collections.abc import Callable

from . import decomposition
from .causes import EXPERIMENTS, SUSPECT
from .exam import Exam, worst
from .inquiry import Inquiry, ratio_of
from .outputs import CHECKS
from .predictions import FORMULAS, NEED_CONTROL, VALUES_ONLY, Match
from .records import Finding
from .trace import Fit

Experiment = Callable[[str], Fit | None]


def diagnosed(exam: Exam, finding: Finding, experiment: Experiment) -> Finding:
    """The finding, with its cause if one is confirmed, and otherwise with its suspects."""
    family = finding.family
    if finding.cause or finding.kind == "timeout" or family == "sign" or family not in (*CHECKS, "execution"):
        return finding
    inquiry = Inquiry(exam, finding, experiment)
    if found := _by_formula(inquiry):
        return found
    if family == "scores" and exam.scores is None:
        return finding  # they came from transform, which the experiments do not call
    suspects = []
    for cause, confirm in EXPERIMENTS.items():
        if (match := confirm(inquiry)) is SUSPECT:
            suspects.append(cause)
        elif match:
            return _named(finding, cause, match)
    return finding.model_copy(update={"suspects": suspects})


def own_fault(exam: Exam, finding: Finding, experiment: Experiment) -> Finding | None:
    """A masked finding that has a cause of its own, where the mask lies on every result and it would never be seen."""
    inquiry = Inquiry(exam, finding, experiment)
    if inquiry.control is None or ratio_of(inquiry.control, "decomposition") <= 1:
        return None
    found = finding if finding.cause else _by_formula(inquiry)
    return found if found and found.cause else None


def _named(finding: Finding, cause: str, match: Match) -> Finding:
    return finding.model_copy(update={"cause": cause, "evidence": match.evidence, "declaration": match.declaration})


def _by_formula(inquiry: Inquiry) -> Finding | None:
    exam, finding = inquiry.exam, inquiry.finding
    if inquiry.control is None:
        for cause, predict in FORMULAS.get(finding.family, {}).items():
            if cause not in NEED_CONTROL and (match := predict(exam)):
                return _named(finding, cause, match)
        return None
    for family in dict.fromkeys([finding.family, "decomposition"]):
        if found := _on_control(inquiry, family):
            cause, general = found
            if family == finding.family and (match := FORMULAS[family][cause](exam)):
                return _named(finding, cause, Match(match.evidence, general.declaration))
            if cause in VALUES_ONLY and exam.axes is not None and worst(decomposition.axis_ratios(exam)) > 1:
                return finding.model_copy(update={"declaration": general.declaration})
            # A wrong formula spoils every experiment too, so there is no more to learn.
            return finding.model_copy(update={"suspects": [cause], "declaration": general.declaration})
    return None


def _on_control(inquiry: Inquiry, family: str) -> tuple[str, Match] | None:
    """The wrong formula that the control shows, if any."""
    control, key = inquiry.control, f"formula for {family}"
    if control is None or family not in FORMULAS or ratio_of(control, family) <= 1:
        return None
    if key not in control.memo:
        matches = (
            (cause, match)
            for cause, predict in FORMULAS[family].items()
            if (match := predict(control))
            and (cause not in NEED_CONTROL or ((other := inquiry.tried("control-other")) and predict(other)))
        )
        control.memo[key] = next(matches, None)
    return control.memo[key]  # type: ignore[no-any-return]
