"""Naming a cause, only where a prediction or an experiment confirms it.

Most causes rest on two legs: the case at hand, and a control, which is generic data of a like shape where nothing
matches by chance. A cause that the control shows, but that the case is too degenerate to confirm, is only a suspect.
"""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ..checks.verdict import Verdict, judge
from ..model.answer import Answer
from ..model.records import BORDERLINE, Finding
from ..solvers.declaration import Conventions
from ..solvers.protocol import Reply
from .causes import EXPERIMENTS, SUSPECT, is_decisive
from .defect import CHECKS, Defect, Experiment, measure_of
from .predictions import FORMULAS, NEED_CONTROL, VALUES_ONLY, Match

_READINGS = ("ddof", "values", "axes", "order")


def explained(verdict: Verdict, experiment: Experiment) -> list[Finding]:
    """The defects with their causes, and with the faults of their own that a fault in every result would hide."""
    answer, failed = verdict.trial.answer, {id: each.finding for id, each in verdict.broken.items()}
    # An experiment on a solver that dies or hangs would cost a process or a time limit each.
    if answer.reply.failure and answer.reply.failure.kind != "exception":
        return verdict.defects
    if not isinstance(answer.truth.X, np.ndarray) or answer.truth.weights is not None:
        return verdict.defects
    defects = [diagnosed(answer, finding, experiment) for finding in verdict.defects]
    if "decomposition" not in failed:
        return defects
    first, *others = defects
    key, _, value = (first.declaration or "").partition(": ")
    if key in _READINGS and str(getattr(answer.conventions, key)) != value:
        # It may be an undeclared convention, so see what is still wrong when the outputs are read that way.
        amended = answer.conventions.model_copy(update={key: int(value) if key == "ddof" else value})
        rest = _read_otherwise(verdict, experiment, set(failed), amended)
        return rest if rest and rest[0].family == "decomposition" else [first, *rest]
    hidden = [own_fault(answer, failed[family], experiment) for family in ("ratios", "scores") if family in failed]
    rest = [finding for finding in hidden if finding and finding.cause != first.cause]
    if {first.cause, *first.suspects} & VALUES_ONLY:
        # The values are wrong on all data, so judge the rest without them.
        independent = {"decomposition", "mean", "scores", "reconstruction", "sign"} - {each.family for each in rest}
        kept = ("components", "mean", "scores", "data")
        rest = _read_otherwise(verdict, experiment, independent & set(failed), answer.conventions, kept) + rest
        if rest and rest[0].family == "decomposition":
            return [*rest, *others]
    return [first if first.cause else first.model_copy(update={"declaration": None}), *others, *rest]


def _read_otherwise(
    verdict: Verdict, experiment: Experiment, checks: set[str], conventions: Conventions, kept: tuple[str, ...] = ()
) -> list[Finding]:
    """The defects of these checks under other conventions, and perhaps with only some outputs."""

    def reduced(reply: Reply) -> Reply:
        return replace(reply, outputs={key: x for key, x in reply.outputs.items() if key in kept}) if kept else reply

    def reread(name: str) -> Answer | None:
        if (answer := experiment(name)) is None:
            return None
        key = f"{conventions.ddof} {conventions.values} {conventions.axes} {conventions.order} {kept}"
        if key not in answer.memo:
            answer.memo[key] = Answer(answer.truth, answer.asked, reduced(answer.reply), conventions, answer.plan)
        return answer.memo[key]  # type: ignore[no-any-return]

    trial = verdict.trial
    again = replace(
        trial, conventions=conventions, history={}, execute=lambda plan: list(map(reduced, trial.run(plan)))
    )
    return explained(other, reread) if (other := judge(again, checks)).broken else []


def diagnosed(answer: Answer, finding: Finding, experiment: Experiment) -> Finding:
    """The finding, with its cause if one is confirmed, and otherwise with its suspects."""
    family = finding.family
    if (
        finding.cause
        or finding.kind == "timeout"
        or family in ("sign", "sketch")
        or family not in (*CHECKS, "execution")
    ):
        return finding
    defect = Defect(answer, finding, experiment)
    # These come first, because they would mislead every other experiment.
    if defect.free_of_it(defect.tried("fresh-process")) and experiment("changed-by-a-fresh-process"):
        evidence = "It repeats the wrong answer in this process, and is right in a new one."
        return _named(finding, "kept-between-calls", Match(evidence))
    if experiment("changed-by-a-fresh-process"):
        return finding.model_copy(update={"suspects": ["kept-between-calls"]})
    if (
        defect.ratio(defect.tried("row-major")) < BORDERLINE
        and (finding.error or 0) > 1e-3
        and not _near_its_limit(answer)
    ):
        evidence = "The same values in row-major order give the right answer."
        return finding.model_copy(update={"suspects": ["layout"], "message": f"{finding.message} {evidence}"})
    if found := _by_formula(defect):
        return found
    if family == "scores" and answer.scores is None:
        return finding  # they came from transform, which the experiments do not call
    # A slightly wrong centre may pass on this case's control, and far from the origin it would pass for rounding.
    slight = _on_control(defect, "decomposition", "tall-double")
    if slight and slight[0] == "wrong-centre" and defect.eased_by("centred"):
        return finding.model_copy(update={"suspects": ["wrong-centre"]})
    suspects = []
    for cause, confirm in EXPERIMENTS.items():
        if (match := confirm(defect)) is SUSPECT:
            suspects.append(cause)
            if is_decisive(cause, answer):
                break
        elif match:
            return _named(finding, cause, match)
    return finding.model_copy(update={"suspects": suspects})


def own_fault(answer: Answer, finding: Finding, experiment: Experiment) -> Finding | None:
    """A masked finding that has a cause of its own, where the mask lies on every result and it would never be seen."""
    defect = Defect(answer, finding, experiment)
    if experiment("changed-by-a-fresh-process"):
        return None  # the controls, too, may be answers to other data
    if defect.control is None or measure_of(defect.control, "decomposition").ratio <= 1:
        return None
    found = finding if finding.cause else _by_formula(defect)
    return found if found and found.cause else None


def _near_its_limit(answer: Answer) -> bool:
    """Far from the origin, another order of summation alone can make or break an answer."""
    return bool(answer.truth.offsets.max() > 100 * answer.truth.deviations[0])


def _named(finding: Finding, cause: str, match: Match) -> Finding:
    return finding.model_copy(
        update={"cause": cause, "evidence": match.evidence + match.rule, "declaration": match.declaration}
    )


def _by_formula(defect: Defect) -> Finding | None:
    answer, finding = defect.answer, defect.finding
    if defect.control is None:
        for cause, predict in FORMULAS.get(finding.family, {}).items():
            if cause not in NEED_CONTROL and (match := predict(answer)):
                return _named(finding, cause, match)
        return None
    for family in dict.fromkeys([finding.family, "decomposition"] if finding.family != "execution" else ()):
        # The case's own shape may bring out a second fault, or lack the true axes that a prediction needs.
        failing = family in FORMULAS and measure_of(defect.control, family).ratio > 1
        if failing and (found := _on_control(defect, family, "control") or _on_control(defect, family, "tall")):
            cause, general = found
            if family == finding.family and (match := FORMULAS[family][cause](answer)):
                return _named(finding, cause, Match(match.evidence + general.rule, general.declaration))
            # A wrong formula spoils every experiment too, so there is no more to learn.
            return finding.model_copy(update={"suspects": [cause], "declaration": general.declaration})
    return None


def _on_control(defect: Defect, family: str, name: str) -> tuple[str, Match] | None:
    """The wrong formula that a control shows, if any."""
    control, key = defect.tried(name), f"formula for {family}"
    if control is None or family not in FORMULAS or measure_of(control, family).ratio <= 1:
        return None
    if key not in control.memo:
        matches = (
            (cause, match)
            for cause, predict in FORMULAS[family].items()
            if (match := predict(control))
            and (cause not in NEED_CONTROL or ((other := defect.tried(f"{name}-other")) and predict(other)))
        )
        control.memo[key] = next(matches, None)
    return control.memo[key]  # type: ignore[no-any-return]
