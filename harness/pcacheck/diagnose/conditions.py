"""Which traits of an example a fault needs. Generic data is given them all, and then loses one at a time."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from .experiments import SMALL_WORK, Example
from .generic import FEATURES, has_features
from .traits import DECADES, KINDS, PLAIN, SIZES, Traits

_FLOAT32_ERROR = 1e-3  # a smaller error may pass in float32 by its wider allowance alone


class Conditions(NamedTuple):
    wrong: Traits
    cures: dict[str, Any]  # for each trait that the fault needs, a value at which it is right


def with_trait(traits: Traits, name: str, value: Any) -> Traits:
    return traits._replace(**{name: value})


def conditions_of(example: Example, passing: list[Traits]) -> Conditions | None:
    """None where generic data does not show the fault. If `cures` is empty, it was wrong on all that was tried."""
    start = next((each for each in _imitations(example) if _always_wrong(example, each)), None)
    if start is None:
        return None
    wrong, cures = start, {}
    for name in (*DECADES, *KINDS, "k", "columns", "rows"):
        if _is_worth_trying(plainer := _plainer(wrong, name), wrong) and _always_wrong(example, plainer):
            wrong = plainer
    for name in (*SIZES, *DECADES, *KINDS):
        if _is_worth_trying(plainer := _plainer(wrong, name), wrong) and example.generic(plainer).right:
            cures[name] = getattr(plainer, name)
    if not cures:  # then it may need one of the plain values
        others = (each for each in _alternatives(example, wrong, passing) if _is_right(example, wrong, *each))
        cures = dict([found]) if (found := next(others, None)) else {}
    return Conditions(wrong, cures)


def _always_wrong(example: Example, traits: Traits) -> bool:
    return all(example.generic(traits, seed).wrong for seed in range(2 if example.is_cheap(traits) else 1))


def _is_right(example: Example, wrong: Traits, name: str, value: Any) -> bool:
    other = with_trait(wrong, name, value)
    return other != wrong and all(example.generic(other, seed).right for seed in range(2))


def _plainer(traits: Traits, name: str) -> Traits:
    plain = getattr(PLAIN, name)
    if name == "k":
        plain = min(plain, max(traits.side - 1, 1))
    elif name in SIZES and plain < traits.k:  # as small as k allows, with some components left out
        plain = min(getattr(traits, name), traits.k + (PLAIN.rows if name == "rows" else PLAIN.k))
    elif name == "weights" and traits.weights not in ("", "weights of 1"):
        plain = "whole weights" if traits.weights != "whole weights" else "weights of 1"
    return with_trait(traits, name, plain)


def _is_worth_trying(other: Traits, traits: Traits) -> bool:
    return other != traits and other.work <= max(2 * traits.work, 10 * SMALL_WORK)


def _imitations(example: Example) -> Iterator[Traits]:
    """From the plainest and cheapest to those most like the example."""
    own, X = example.traits, example.dataset.X
    sizes = own._replace(**{name: getattr(PLAIN, name) for name in (*DECADES, "gap_at_k", "rank")})
    left_out = own.side - own.k  # on small data, k keeps its place at either end
    k = PLAIN.side - left_out if left_out < 2 < own.k or not left_out else min(own.k, PLAIN.k)
    rank = own.rank if own.rank < 1 else max(min(k + int(np.sign(own.rank - own.k)), PLAIN.side - 1), 1)
    small = {"rows": PLAIN.rows, "columns": PLAIN.columns, "k": k}
    features = []
    if has_features(X):
        features = [words for words, feature in FEATURES.items() if feature.is_in(X.astype(np.float64))]
    yield PLAIN._replace(weights=own.weights)
    yield from (sizes._replace(**small), own._replace(**small, rank=rank))  # type: ignore[arg-type]
    yield from (sizes._replace(**small, feature=each) for each in features)  # type: ignore[arg-type]
    yield from (sizes, own)
    if own.work <= SMALL_WORK:
        yield from (base._replace(feature=each) for base in (sizes, own) for each in features)


def _alternatives(example: Example, wrong: Traits, passing: list[Traits]) -> Iterator[tuple[str, Any]]:
    """Other values of one trait, which plain data does not have."""
    yield from (("k", 1), ("k", wrong.side), ("columns", wrong.rows + 20), ("offset", -16))
    yield from (("scale", 9), ("scale", -9), ("weights", ""))
    if example.finding.family != "layout":  # that check takes whichever order the data does not have
        yield "storage", "F"
    if example.generic(wrong).error > _FLOAT32_ERROR:
        yield "dtype", "float32"
    yield from (("rows", wrong.rows + 1), ("columns", wrong.columns + 1), ("rows", 1024))
    # The suite may have met a size at which it is right.
    for name in ("rows", "columns"):
        most = max((getattr(each, name) for each in passing if each.dtype == wrong.dtype and each.k > 1), default=0)
        if most > 2 * getattr(wrong, name) and example.generic(wrong).error > _FLOAT32_ERROR:
            yield name, min(most, 20_000)
