"""Sorts findings that have no cause into problems, by what the results alone show."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..checks import CHECKS, followers
from ..checks.verdict import Verdict
from ..model.records import Finding, Reach, Result
from .calls import call_of
from .traits import REACHES, Traits, reach_of, traits_of

VISIBLE = 0.01  # an error that shows in a plot, or in the second digit
# Checks that rest on the same step of a solver, though neither follows from the other.
_AKIN = (
    {"ratios", "singular-values", "noise-variance", "fraction", "mle"},
    {"state", "batches", "sequences", "reuse", "changed-row"},
    {"scores", "distant-rows", "fit-transform", "reconstruction", "round-trip"}
    | {"whitening", "finite-whitening", "whitened-axes"},
)
_MOST = 0.8  # a fault shows on nearly all the inputs that trigger it, and a few escape by symmetry
_MEASURES: dict[str, Callable[[Traits], float]] = {
    "rows": lambda traits: traits.rows,
    "columns": lambda traits: traits.columns,
    "components": lambda traits: traits.k,
    "cells": lambda traits: traits.rows * traits.columns,
    "rows and columns": lambda traits: traits.side,
    "columns to a row": lambda traits: traits.columns / traits.rows,
    "components left out": lambda traits: traits.side - traits.k,
    "scale": lambda traits: traits.scale,
    "offset": lambda traits: traits.offset,
    "float32": lambda traits: traits.dtype == "float32",
    "integers": lambda traits: np.dtype(traits.dtype).kind != "f",
    "weights": lambda traits: bool(traits.weights),
}


def is_slight(finding: Finding) -> bool:
    return (finding.error or 0) < VISIBLE and finding.kind != "sign-flip"


class Profile(NamedTuple):
    """A result, with what the diagnosis needs to know of its input and its calls."""

    result: Result
    traits: Traits
    calls: dict[str, str]  # for each check that is broken


def profile_of(verdict: Verdict, result: Result) -> Profile:
    with np.errstate(all="ignore"):
        traits = traits_of(verdict.trial.truth, result.k)
    return Profile(result, traits, {check: call_of(each.claim) for check, each in verdict.broken.items()})


@dataclass(eq=False)
class Member:
    """One finding of one result."""

    profile: Profile
    finding: Finding
    familiar: bool  # whether the data is real, or a published example

    @property
    def check(self) -> str:
        return self.finding.family

    @property
    def reach(self) -> Reach:
        return reach_of(self.profile.traits, self.finding)

    @property
    def slight(self) -> bool:
        return is_slight(self.finding)

    @property
    def mildness(self) -> tuple[object, ...]:
        """The first in this order is the most ordinary input with a visible error."""
        traits = self.profile.traits
        odd = bool(traits.rank) or traits.gap <= -8
        reach = REACHES.index(self.reach)
        return (
            self.reach == "extreme",
            self.slight,
            reach,
            odd,
            not self.familiar,
            traits.work,
            traits.k,
            self.profile.result.id,
        )


Groups = dict[str, list[Member]]


class Threshold(NamedTuple):
    """All the failing inputs have at least, or at most, so much of a measure."""

    measure: str
    direction: int
    first_wrong: float
    last_right: float
    share: float  # of the judged inputs beyond it that fail


def threshold_of(members: Iterable[Member], profiles: Sequence[Profile]) -> Threshold | None:
    """The one that sets these results apart best, if any does."""
    members = list(members)
    ids, checks = {each.profile.result.id for each in members}, {each.check for each in members}
    judged = [each for each in profiles if each.result.id in ids or checks <= each.result.checks.keys()]
    failing, found = np.array([each.result.id in ids for each in judged]), []
    for name, measure in _MEASURES.items():
        for direction in (1, -1):
            values = direction * np.array([measure(each.traits) for each in judged], dtype=float)
            beyond = values >= (least := values[failing].min())
            if not beyond.all() and (share := float(failing[beyond].mean())) >= _MOST:
                found.append(Threshold(name, direction, direction * least, direction * values[~beyond].max(), share))
    return max(found, key=lambda each: each.share, default=None)


def merged(groups: Groups, causes: set[str], profiles: Sequence[Profile], everywhere: Collection[str]) -> Groups:
    """A group without a cause joins another where one fault would account for both.

    The groups in `everywhere` are wrong even on plain data, so no fault that spares plain data accounts for them.
    """
    groups = {key: list(members) for key, members in groups.items()}
    for storage, check in (("sparse", "sparse"), ("F", "layout")):
        # On a case that is itself stored in this way, the plain fit shows what that check found.
        host = next((key for key, members in groups.items() if any(x.check == check for x in members)), None)
        for key in [key for key in groups if host and key != host and key not in causes]:
            if host and all(each.profile.traits.storage == storage for each in groups[key]):
                groups[host] += groups.pop(key)
    for key in sorted(groups.keys() - causes, key=lambda key: (len(groups[key]), key)):
        others = (other for other in groups if other != key and (other in everywhere or key not in everywhere))
        hosts = sorted(others, key=lambda other: (-len(groups[other]), other))
        if host := next((x for x in hosts if _belongs(groups[key], groups[x], x in causes, profiles)), None):
            groups[host] += groups.pop(key)
    return groups


def _belongs(guests: list[Member], hosts: list[Member], has_cause: bool, profiles: Sequence[Profile]) -> bool:
    check, leading = guests[0].check, {each.check for each in hosts}
    results = {each.profile.result.id: each.profile.result for each in hosts}
    akin = any(check in each and leading & each for each in _AKIN)
    if akin and sum(each.profile.result.id in results for each in guests) >= _MOST * len(guests):
        return True
    if akin and not has_cause and check not in leading and guests[0].finding.kind == hosts[0].finding.kind:
        return True
    if check == "execution" and leading & {"decomposition"}:
        # A fault that gives wrong numbers on ordinary data may well give none on hard data.
        only_hard = all(each.reach != "ordinary" for each in guests) and len(hosts) > 2 * len(guests)
        return not has_cause and (only_hard or threshold_of(guests + hosts, profiles) is not None)
    # Another order of the rows gives any fault of the outputs another chance.
    if check == "row-order" and any(CHECKS[each].of_answer for each in leading):
        return True
    if check in leading or check not in followers(leading):
        return False
    # Where a fault is slight, a check that usually fails along with it may be the only one to notice.
    along = sum(any(each.family == check for each in result.masked) for result in results.values())
    if along >= len(guests) * (1 if akin or check in _AKIN[0] else 2):
        return True
    # Another k gives a known fault another chance.
    cases = {result.case for result in results.values()}
    if all(each.profile.result.case in cases for each in guests):
        return True
    only_extreme = akin and all(each.reach == "extreme" for each in guests)
    return not has_cause and (only_extreme or threshold_of(guests + hosts, profiles) is not None)
