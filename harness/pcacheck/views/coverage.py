"""What a pass covers: the checks that were made, those that were not, and what each of those needs."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from ..checks import CHECKS, check_of
from ..model.records import Result
from ..report.model import CaseRecord, Report


class Topic(NamedTuple):
    name: str
    needs: str = ""  # of the solver; empty where only the case decides


_ESTIMATOR = "an estimator class"
_TRANSFORM = "an estimator with `transform`"
_INVERSE = f"{_TRANSFORM} and `inverse_transform`"
_WHITEN = "a parameter `whiten`, and scores"
_SPARSE = "a solver that accepts SciPy's sparse matrices"
_PYTHON = "a solver in Python"
# By check, or by output of the decomposition. Those that a user would miss most come first, and checks of one name
# count as one.
_TOPICS = {
    "components": Topic("axes", "`components` among the outputs"),
    "variances": Topic("variances", "`variances`, `singular_values` or `scores` among the outputs"),
    "ratios": Topic("ratios", "`ratios` among the outputs"),
    "scores": Topic("scores", f"`scores` among the outputs, or {_TRANSFORM}"),
    "distant-rows": Topic("scores of distant rows", _TRANSFORM),
    "reconstruction": Topic("reconstruction", _INVERSE),
    "round-trip": Topic("reconstruction", _INVERSE),
    "whitening": Topic("whitening", _WHITEN),
    "finite-whitening": Topic("whitening", _WHITEN),
    "whitened-axes": Topic("whitening", _WHITEN),
    "mean": Topic("the mean", "`mean` among the outputs"),
    "sign": Topic("the sign rule", "a declared rule, such as `--declare sign=largest-entry`"),
    "singular-values": Topic("singular values", "`singular_values` among the outputs"),
    "noise-variance": Topic("the noise variance", "`noise_variance` among the outputs of an exact fit"),
    "sparse": Topic("sparse input", _SPARSE),
    "sparse-forms": Topic("sparse input", _SPARSE),
    "determinism": Topic("determinism", "a parameter `seed` or `random_state`"),
    "fit-transform": Topic("fit_transform", f"{_TRANSFORM} and `fit_transform`"),
    "fit-transform-signs": Topic("fit_transform", f"{_TRANSFORM} and `fit_transform`"),
    "state": Topic("refitting", _ESTIMATOR),
    "reuse": Topic("refitting", _ESTIMATOR),
    "changed-row": Topic("cached results", _PYTHON),
    "sequences": Topic("sequences of calls", _ESTIMATOR),
    "model": Topic("side effects of transform", _TRANSFORM),
    "batches": Topic("batches", "an estimator with `partial_fit`"),
    "fraction": Topic("k as a fraction", "an estimator whose `n_components` may be a fraction"),
    "mle": Topic("k by likelihood", 'an estimator whose `n_components` may be "mle"'),
    "probabilistic": Topic("the probabilistic model", "`get_covariance`, `get_precision` or `score_samples`"),
    "weights": Topic("weights", "a parameter `weights` or `sample_weight`, and a case with weights"),
    "layout": Topic("memory layouts", _PYTHON),
    "input-forms": Topic("views, read-only input and data frames", _PYTHON),
    "threads": Topic("threads", f"{_PYTHON}, with threadpoolctl"),
    "earlier-results": Topic("overwritten results", _PYTHON),
    "input": Topic("overwritten input", "a solver that does not declare `overwrites`"),
    "row-order": Topic("row order"),
    "bad-input": Topic("bad input"),
    "sketch": Topic("exactness at low rank", "an approximate fit on data whose rank is at most k"),
    "quality": Topic("the quality of a sketch", "an approximate fit, with `oversamples` and `power_steps` declared"),
}
_ORDER = {topic.name: place for place, topic in enumerate(_TOPICS.values())}
_OF_SKETCHES = {"sketch", "quality"}  # an exact fit is held to more, so it lacks nothing without them
_UNLISTED = {"execution", "decomposition"}  # the first is always made, and the second is listed by its outputs


@dataclass(frozen=True)
class Gap:
    """Something that was not checked."""

    name: str
    reason: str
    needs: str


@dataclass(frozen=True)
class Coverage:
    """Of one solver."""

    checked: dict[str, int]  # on how many results
    gaps: list[Gap]  # checked on no result
    unresolved: int  # results with components that are too small to check
    derived: list[str]


def name_of(check: str) -> str:
    return _TOPICS[check].name if check in _TOPICS else check


def checked(result: Result) -> list[str]:
    names = {name_of(id) for id in (*result.outputs, *result.checks) if id not in _UNLISTED}
    return sorted(names, key=_place)


def unchecked(result: Result) -> dict[str, tuple[str, str]]:
    """By name, the check and the reason. A claim that is missing from a check that was made stands under its id."""
    made, found = set(checked(result)), dict[str, tuple[str, str]]()
    parts = {"decomposition.axes": "components", "decomposition.variances": "variances"}
    for claim, reason in result.not_judged.items():
        id = parts.get(claim, claim)
        needless = id == "execution" or (id in _OF_SKETCHES and result.accuracy != "approximate")
        if not needless and name_of(id) not in made:
            found.setdefault(name_of(id), (check_of(id), reason))
    return dict(sorted(found.items(), key=lambda item: _place(item[0])))


def pattern_of(result: Result) -> tuple[object, ...]:
    """Equal for results of which the same was checked. A solver has few of these, so views work once for each."""
    return (result.accuracy, *result.outputs, *result.checks, *result.not_judged.items())


def of_solver(report: Report, solver: str) -> Coverage:
    results = [result for result in report.by_solver[solver].values() if result.status in ("pass", "fail")]
    patterns: dict[tuple[object, ...], list[Result]] = {}
    for result in results:
        patterns.setdefault(pattern_of(result), []).append(result)
    counts = Counter[str]()
    for alike in patterns.values():
        counts.update(dict.fromkeys(checked(alike[0]), len(alike)))
    # Prefer the reason from a case that allows the check, since that one says what the solver lacks.
    missing: dict[str, tuple[str, str]] = {}
    for first, *_ in sorted(patterns.values(), key=len):  # the commonest last
        for name, (id, reason) in unchecked(first).items():
            if name not in missing or not _case_needs(id, [report.case[first.case]]):
                missing[name] = id, reason
    cases = [report.case[id] for id in {result.case for result in results}]
    gaps = [
        Gap(name, reason, _needs(id, cases))
        for name, (id, reason) in missing.items()
        if name not in counts and name in _ORDER.keys() | CHECKS.keys()
    ]
    return Coverage(
        {name: counts[name] for name in sorted(counts, key=_place)},
        sorted(gaps, key=lambda gap: _place(gap.name)),
        sum(bool(result.unresolved) for result in results),
        sorted({item for result in results for item in result.derived}),
    )


def unresolved_sentence(result: Result) -> str:
    if not result.unresolved:
        return ""
    which = f"{len(result.unresolved)} of {result.k} components, from component {result.unresolved[0]} on"
    if result.accuracy == "svd":
        return f"Not resolved: {which}. They are too small beside the rounding of the data to be checked."
    return (
        f"Not resolved: {which}. They are too small for {result.accuracy} accuracy, so any value that is as small "
        "passes. Declare `accuracy: svd` to have smaller ones checked."
    )


def _needs(id: str, cases: list[CaseRecord]) -> str:
    needs = [_TOPICS[id].needs if id in _TOPICS else "", *_case_needs(id, cases)]
    return "; and ".join(filter(None, needs)) or "a case that allows it"


def _case_needs(id: str, cases: list[CaseRecord]) -> list[str]:
    """What the check asks of a case, and none of these has."""
    needs, check = [], CHECKS.get(id)
    if check and check.behaviour and not any(case.behaviours for case in cases):
        needs.append("a case with `behaviours: true`")
    if check and check.tag and not any(check.tag in case.recipe.get("tags", ()) for case in cases):
        needs.append(f"a case with the tag `{check.tag}`")
    return needs


def _place(name: str) -> tuple[int, str]:
    return _ORDER.get(name, len(_ORDER)), name
