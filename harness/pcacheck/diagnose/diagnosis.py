"""From one solver's results to its problems. A few results stand for the others, whatever order they came in."""

from __future__ import annotations

import operator
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, combinations
from typing import NamedTuple

import numpy as np

from ..checks import CHECKS, check_of, followers
from ..model.outcomes import Broken
from ..model.records import Finding, Reach, Result, Trigger
from ..text import counted, in_turns, number
from .causes import (
    FORMULA_CAUSES,
    OF_THE_MEAN,
    OF_VALUES_ALONE,
    Cause,
    cause_of,
    follows_from_its_mean,
    kept_between_calls,
)
from .declarations import clearing, written
from .experiments import SMALL_WORK, Example, Experimenter
from .formulas import Match
from .generic import FEATURES, has_features
from .grouping import Groups, Member, Profile, merged, threshold_of
from .patterns import pattern_of
from .traits import KINDS, PLAIN, REACHES, SIZES
from .triggers import Found, trigger_of
from .words import lowered

_MOST, _MOST_LARGE = 36, 3  # small and large results that are examined for a solver: one of each sort
_USUAL = 12  # where there are fewer sorts, further results of each fill up to this
_MOST_BEHAVIOURS = 3  # for a check that takes many fits each time
_STARTS = 3  # results from which a trigger is sought; after that, it says only where the suite saw the fault
_READINGS = {"ddof", "values", "axes", "order"}  # conventions that only change how the outputs are read
_COUNTED = ("rows", "columns", "components", "cells", "rows and columns")


class Group(NamedTuple):
    """The findings that make one problem."""

    key: str
    members: list[tuple[str, Finding]]  # by result id, with the example first
    reach: Reach
    call: str | None
    trigger: Trigger | None
    headline: str | None  # the first sentence of the trigger


class Diagnosis(NamedTuple):
    groups: list[Group]
    defects: dict[str, list[Finding]]  # by result id, with what was found out about them

    def applied_to(self, result: Result) -> Result:
        if result.id not in self.defects:
            return result
        defects = sorted(self.defects[result.id], key=lambda finding: list(CHECKS).index(finding.family))
        notes = [each for each in result.findings if each.severity == "note"]
        masked = [each for each in result.masked if all(each.family != x.family for x in defects)]
        return result.model_copy(update={"findings": defects + notes, "masked": masked})


@dataclass
class SolverAccess:
    """What the diagnosis may do with the solver."""

    experimenter: Experimenter
    example: Callable[[Result, Finding], Example]  # makes the result's calls again, once it is looked at
    familiar: Collection[str]  # the cases of real data, and the published examples
    restart: Callable[[], bool]


def diagnose(solver: SolverAccess, profiles: Sequence[Profile], known: Collection[str] = ()) -> Diagnosis:
    """No trigger is sought for a problem whose results are all `known`."""
    with np.errstate(all="ignore"):
        return _Diagnoser(solver, profiles).diagnosis(known)


def parts_of(result: Result, check: str) -> frozenset[str]:
    """The claims that make up a fault. Which of the decomposition's are broken changes with the data."""
    broken = [claim for claim, usage in result.claims.items() if usage > 1 and check_of(claim) == check]
    return frozenset(() if check in ("decomposition", "layout", "batches") else (x.partition(".")[2] for x in broken))


def with_cause(example: Example) -> Finding:
    """For a finding on its own."""
    finding = example.finding
    with np.errstate(all="ignore"):
        found = cause_of(example)
    if found is None:
        return finding
    declaration = written(found[1].declared) if found[1].declared else finding.declaration
    return _named(finding, found[0].name, found[1]).model_copy(update={"declaration": declaration})


def _named(finding: Finding, cause: str, match: Match) -> Finding:
    return finding.model_copy(update={"cause": cause, "evidence": match.evidence})


def _sort_of(member: Member) -> tuple[object, ...]:
    symptom = member.profile.result.symptoms.get(member.check)
    how = member.finding.exception, symptom, member.slight, _has_wrong_axes(member)
    return member.check, *how, *member.profile.traits.difficulties


def _most_alike(member: Member, others: dict[Member, tuple[object, ...]]) -> Member | None:
    """One of its own sort. Failing that, the nearest with the same kind of finding, or else of the same check.

    `others` has the sort of each.
    """
    sort = _sort_of(member)

    def likeness(other: Member) -> tuple[bool, bool, int]:
        shared = sum(map(operator.eq, sort, others[other]))
        return shared == len(sort), other.finding.kind == member.finding.kind, shared

    return max((each for each in others if each.check == member.check), key=likeness, default=None)


def _has_wrong_axes(member: Member) -> bool:
    return member.check == "decomposition" and member.profile.result.claims.get("decomposition.axes", 0) > 1


def _is_safe(member: Member) -> bool:
    """A hang would cost the whole time limit again."""
    return "hang" not in member.profile.result.symptoms.values()


class _Diagnoser:
    def __init__(self, solver: SolverAccess, profiles: Sequence[Profile]) -> None:
        self._solver, self._profiles = solver, sorted(profiles, key=lambda each: each.result.id)
        members = (
            Member(each, finding, each.result.case in solver.familiar)
            for each in profiles
            for finding in each.result.defects
        )
        self._members = sorted(members, key=lambda each: each.mildness)
        self._examples: dict[Member, Example] = {}
        self._parts: dict[Member, frozenset[str]] = {}  # where only these claims of the check are looked at
        self._behind_a_formula: set[Member] = set()
        self._confirmed: dict[Member, tuple[Cause, Match]] = {}
        self._mean_goes_with: str | None = None  # the key of a group

    def diagnosis(self, known: Collection[str]) -> Diagnosis:
        chosen = self._representatives()
        groups = self._by_earlier_calls(chosen) or self._by_cause(chosen)
        self._solver.experimenter.renew()
        found = [self._group(key, members, known) for key, members in sorted(groups.items())]
        defects = defaultdict[str, list[Finding]](list)
        for member in self._members:
            defects[member.profile.result.id].append(member.finding)
        return Diagnosis(found, dict(defects))

    def _example(self, member: Member) -> Example:
        if member not in self._examples:
            example = self._solver.example(member.profile.result, member.finding)
            self._examples[member] = replace(example, parts=self._parts.get(member, example.parts))
        return self._examples[member]

    def _representatives(self) -> list[Member]:
        sorts = defaultdict[tuple[object, ...], list[Member]](list)
        for member in filter(_is_safe, self._members):
            if not {"death"} & set(member.profile.result.symptoms.values()):  # no cause ends in a death
                sorts[_sort_of(member)].append(member)
        small = [[each for each in sort if each.profile.traits.work <= SMALL_WORK] for sort in sorts.values()]
        large = [
            min(sort, key=lambda each: each.profile.traits.work)
            for sort, cheap in zip(sorts.values(), small, strict=True)
            if not cheap
        ]
        by_symptom = defaultdict[tuple[str, bool, str], list[list[Member]]](list)
        for sort in filter(None, small):
            by_symptom[sort[0].check, sort[0].slight, sort[0].finding.kind].append(sort)
        for (check, *_), its in by_symptom.items():
            if CHECKS[check].behaviour:
                its[:] = [sort[:1] for sort in its[:_MOST_BEHAVIOURS]]
        in_turn = in_turns(in_turns(by_symptom.values()))
        count = max(_USUAL, min(sum(map(bool, small)), _MOST))
        return in_turn[:count] + sorted(large, key=lambda each: each.profile.traits.work)[:_MOST_LARGE]

    def _by_earlier_calls(self, chosen: list[Member]) -> Groups | None:
        """This comes first, because it would mislead every other experiment."""
        first = next((each for each in chosen if each.check == "decomposition"), None)
        if first is None or not (match := kept_between_calls(self._example(first), self._solver.restart)):
            return None
        first.finding = _named(first.finding, "kept-between-calls", match)
        return {"kept-between-calls": self._members}

    def _by_cause(self, chosen: list[Member]) -> Groups:
        for member in chosen:
            self._examine(member)
        hidden = list(self._hidden(chosen))
        self._merge_equivalent_causes()
        self._merge_the_mean(chosen)
        keys: dict[Member, str] = {member: self._key(member) for member in (*chosen, *hidden)}
        examined = {each: _sort_of(each) for each in chosen if each in self._members}
        groups = defaultdict[str, list[Member]](list)
        for member in self._members:
            nearest = member if member in keys else _most_alike(member, examined)
            groups[keys[nearest] if nearest else member.check].append(member)
        if groups.keys() & OF_VALUES_ALONE:
            for member in filter(_has_wrong_axes, groups.get("decomposition", [])):
                self._tell_of_the_axes(member)
        # A decomposition that is wrong by chance spoils the further fits of every other check, too.
        chancy = next((each for each in chosen if keys.get(each) == each.check == "decomposition"), None)
        guests = sorted(groups.keys() & followers(["decomposition"]))
        if chancy and guests and not all(self._example(chancy).refits()):
            groups["decomposition"] += chain.from_iterable(map(groups.pop, guests))
        firsts = {key: [self._example(x) for x in chosen if x in members][:1] for key, members in groups.items()}
        everywhere = {key for key, its in firsts.items() if len(groups) > 1 and its and its[0].generic(PLAIN).wrong}
        return merged(groups, {cause.name for cause, _ in self._confirmed.values()}, self._profiles, everywhere)

    def _tell_of_the_axes(self, member: Member) -> None:
        """Its variances are wrong for a reason that another problem gives."""
        angles = member.profile.result.angles
        if angles and member.finding.kind == "wrong-variance":
            at = int(np.argmax(angles))
            message = f"Axis {at + 1} is {number(angles[at], 3)} degrees from the true one. {member.finding.message}"
            member.finding = member.finding.model_copy(update={"kind": "wrong-subspace", "message": message})
        self._parts[member] = frozenset({"axes"})
        self._examples.pop(member, None)

    def _examine(self, member: Member) -> None:
        if found := cause_of(self._example(member)):
            self._confirmed[member] = found
            member.finding = _named(member.finding, found[0].name, found[1])

    def _merge_equivalent_causes(self) -> None:
        """Two causes that each explain the other's example are one fault, and the more frequent names it."""
        counts = Counter(cause for cause, _ in self._confirmed.values())
        firsts = {cause: member for member, (cause, _) in reversed(self._confirmed.items())}
        for usual, rare in combinations([cause for cause, _ in counts.most_common()], 2):
            one, other = firsts[usual], firsts[rare]
            if one not in self._confirmed or other in self._behind_a_formula or one.check != other.check:
                continue
            if usual.may_explain(self._example(other)) and rare.may_explain(self._example(one)):
                self._withdraw([member for member, (cause, _) in self._confirmed.items() if cause is rare])

    def _merge_the_mean(self, chosen: list[Member]) -> None:
        """A wrong mean that the data is centred on is one fault, though the two outputs show it on different data."""
        both = [x for x in chosen if x.check == "decomposition" and x.profile.result.checks.get("mean", 0) > 1]
        if cause := next((x.finding.cause for x in both if x.finding.cause in OF_THE_MEAN), None):
            self._mean_goes_with = cause
        elif any(not x.finding.cause and follows_from_its_mean(self._example(x)) for x in both):
            self._mean_goes_with = "decomposition"
        if self._mean_goes_with:
            self._withdraw([member for member in self._confirmed if member.check == "mean"])

    def _withdraw(self, members: list[Member]) -> None:
        for member in members:
            del self._confirmed[member]
            member.finding = member.finding.model_copy(update={"cause": None, "evidence": None})

    def _key(self, member: Member) -> str:
        if member.finding.cause:
            return member.finding.cause
        if member.check == "mean" and self._mean_goes_with:
            return self._mean_goes_with
        example = self._example(member)
        for cause, _ in Counter(cause for cause, _ in self._confirmed.values()).most_common():
            checks = {each.check for each, (its, _) in self._confirmed.items() if its is cause}
            related = checks | followers(checks)
            if cause not in FORMULA_CAUSES:
                related |= {"execution", "decomposition"}
            elif member in self._behind_a_formula:
                continue
            if member.check in related and (not example.seen.wrong or cause.may_explain(example)):
                member.finding = member.finding.model_copy(update={"suspects": [cause.name]})
                return cause.name
        return member.check

    def _hidden(self, chosen: list[Member]) -> Iterator[Member]:
        """Faults that would never be seen, because another one spoils the decomposition of all data."""
        spoilt = [each for each in chosen if each.check == "decomposition"]
        if not spoilt or not self._example(spoilt[0]).generic(PLAIN).wrong:
            return
        declared = next((x.declared for _, x in self._confirmed.values() if x.declared.keys() & _READINGS), None)
        if declared and self._example(spoilt[0]).declaring(**declared).generic(PLAIN).right:
            for member in spoilt:
                example = self._example(member).declaring(**declared)
                if isinstance(left := example.seen.outcome, Broken) and member.reach != "extreme":
                    self._members.remove(member)
                    yield self._added(member, left.finding.model_copy(update={"family": member.check}), example)
        for check in ("ratios", "scores"):
            masked = ((x, finding) for x in spoilt for finding in x.profile.result.masked if finding.family == check)
            for member, finding in list(masked)[:_MOST_LARGE]:
                example = self._solver.example(member.profile.result, finding)
                found = cause_of(example, FORMULA_CAUSES)
                if found and all(found[0].name != x.finding.cause for x in spoilt):
                    yield self._added(member, finding, example)

    def _added(self, beside: Member, finding: Finding, example: Example) -> Member:
        self._members.append(member := replace(beside, finding=finding))
        self._examples[member] = example
        self._behind_a_formula.add(member)
        self._examine(member)
        return member

    def _group(self, key: str, members: list[Member], known: Collection[str]) -> Group:
        candidates = [each for each in members if each.finding.cause == key] or members
        kinds = {each.finding.kind for each in candidates}
        usual_kind = Counter(x.finding.kind for x in members if x.finding.kind in kinds).most_common(1)[0][0]
        first = min(candidates, key=lambda x: (x.mildness[0], x.finding.kind != usual_kind, x.mildness))
        trigger = headline = None
        if _is_safe(first) and key != "kept-between-calls":
            self._declare(first, members)
        if not all(each.profile.result.id in known for each in members):
            trigger, remarks = self._trigger(key, first, members)
            headline = trigger.sentence
            trigger = trigger.model_copy(update={"sentence": " ".join([headline, *remarks])})
        ordered = [first, *sorted((each for each in members if each is not first), key=lambda each: each.mildness)]
        reach = min((each.reach for each in members), key=REACHES.index)
        findings = [(each.profile.result.id, each.finding) for each in ordered]
        return Group(key, findings, reach, first.profile.calls.get(first.check), trigger, headline)

    def _declare(self, first: Member, members: list[Member]) -> None:
        """A declaration is tried on the results examined, and on the one that is furthest past its allowance."""
        if first.finding.declaration or first.profile.result.symptoms:
            return
        judged = [each for each in members if each.reach != "extreme" and _is_safe(each)] or [first]
        small = [each for each in judged if each.profile.traits.work <= SMALL_WORK] or [first]
        tried = [first, max(small, key=lambda x: x.finding.ratio or 0), *(x for x in judged if x in self._examples)]
        convention = self._confirmed[first][1].declared if first in self._confirmed else {}
        if declaration := clearing([self._example(each) for each in tried], first.finding.cause, convention):
            for member in (each for each in members if each is first or each.finding.cause):
                member.finding = member.finding.model_copy(update={"declaration": declaration})

    def _trigger(self, key: str, first: Member, members: list[Member]) -> tuple[Trigger, list[str]]:
        if key == "kept-between-calls":
            sentence = "Right in a new process; wrong once that has fitted other data of the same shape."
            return Trigger(sentence=sentence, varied="earlier calls"), []
        if not _is_safe(first) or first.check == "quality":
            return self._observed(first, members), []
        # Any member will do, and each try on a large one takes a second.
        alike = [x for x in members if x.check == first.check and _is_safe(x) and x.mildness[:2] <= first.mildness[:2]]
        start = first if first.profile.traits.work <= SMALL_WORK else min(alike, key=lambda x: x.profile.traits.work)
        sorts = {_sort_of(each): each for each in reversed(alike) if each.profile.traits.work <= SMALL_WORK}
        starts = dict.fromkeys([start, *sorted(sorts.values(), key=lambda each: each.mildness)[:_STARTS]])
        start, found = next(((x, its) for x in starts if (its := self._found_from(x))), (start, None))
        if found is None:
            return self._observed(first, members), []
        trigger = found.trigger
        remarks = [*found.details]
        if found.wrong and not first.finding.cause:
            remarks.append(pattern_of(self._example(start), found.wrong) or "")
        if others := [each for each in members if each not in (first, start) and self._contradicts(each, found)]:
            other = min(others, key=lambda each: each.mildness)
            second = self._found_from(other) if _is_safe(other) and not first.finding.cause else None
            if second and second.trigger.varied not in (None, *found.needs):
                remarks += [f"Also: {lowered(second.trigger.sentence)}", *second.details]
            else:
                remarks.append(f"It fails on other input too, such as {other.profile.result.id}.")
        return trigger, list(filter(None, remarks))

    def _contradicts(self, member: Member, found: Found) -> bool:
        """Whether the trigger, taken alone, says that this failing result should be right."""
        varied, traits = found.trigger.varied, member.profile.traits
        if varied == "feature" and found.wrong:
            X = self._examples[member].dataset.X if member in self._examples else None
            return X is not None and has_features(X) and not FEATURES[found.wrong.feature].is_in(X.astype(float))
        if varied in KINDS:
            return bool(getattr(traits, varied) == found.needs[varied])
        right, wrong = found.trigger.last_right, found.trigger.first_wrong
        if varied not in traits._fields or isinstance(right, str | None) or isinstance(wrong, str | None):
            return False
        value = getattr(traits, varied) if varied in SIZES else float(f"1e{getattr(traits, varied)}")
        return bool(value <= right if wrong > right else value >= right)

    def _found_from(self, member: Member) -> Found | None:
        passing = [each.traits for each in self._profiles if each.result.checks.get(member.check, 2) <= 1]
        self._solver.experimenter.refits.pop(member.check, None)  # the trigger speaks of this very input
        name, call = member.profile.result.id, member.profile.calls.get(member.check, "fit")
        return trigger_of(self._example(member), name, call, passing)

    def _observed(self, first: Member, members: list[Member]) -> Trigger:
        """What the results alone show, where experiments are too costly or found nothing."""
        threshold, count = threshold_of(members, self._profiles), len({each.profile.result.id for each in members})
        if threshold and threshold.measure in _COUNTED and threshold.share == 1 and count > 1:
            wrong, right = (f"{int(x):,}" for x in (threshold.first_wrong, threshold.last_right))
            sides = ("at least", "at most")[:: threshold.direction]
            sentence = (
                f"Seen on every case with {sides[0]} {wrong} {threshold.measure}, and on none with {sides[1]} {right}."
            )
            values = {"last_right": threshold.last_right, "first_wrong": threshold.first_wrong}
            return Trigger(sentence=sentence, varied=threshold.measure, **values)
        judged = sum(first.check in each.result.checks for each in self._profiles)
        return Trigger(sentence=f"Seen on {count:,} of {counted(judged, 'result')}, such as {first.profile.result.id}.")
