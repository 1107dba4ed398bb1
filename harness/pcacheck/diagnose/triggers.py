"""The condition under which a fault shows. A sentence says only what was seen, and a boundary is seen twice."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import NamedTuple

from ..model.dataset import Dataset
from ..model.records import Trigger
from ..text import listed
from . import changes
from .boundaries import Boundary, Try, bisected, confirmed, exceptions, is_gradual
from .calls import batch_trigger, needs_only_its_calls, streams
from .conditions import Conditions, conditions_of, with_trait
from .experiments import SMALL_WORK, Example
from .traits import DECADES, KINDS, PLAIN, SIZES, TIE, Traits
from .words import decade, lowered, sizes_of, unusual_in, words_for

_CHANGES: dict[str, Callable[[Dataset], Dataset | None]] = {
    "its rows are shuffled": changes.shuffled,
    "its columns are reversed": changes.columns_reversed,
    "it is centred": changes.centred,
    "it is scaled to about 1": lambda dataset: changes.scaled_to(dataset, 0),
    "it is rotated": changes.rotated,
    "1% of noise is added": changes.with_noise,
}
_SEEDS = 12  # a fault of every third matrix shows twice among them 19 times in 20
_GRADUAL = "The error grows gradually between the two."


class Found(NamedTuple):
    trigger: Trigger
    wrong: Traits | None = None  # of generic data that shows the fault
    needs: Mapping[str, object] = MappingProxyType({})  # the traits that it speaks of, each with a value that is right
    details: tuple[str, ...] = ()  # sentences that follow the trigger's own, and are too much for a title


def trigger_of(example: Example, name: str, call: str, passing: list[Traits]) -> Found | None:
    """`name` is the example's id, `call` what showed the fault, and `passing` the inputs on which this check held."""
    fits = [example.seen.wrong, *example.refits()] if example.seen.outcome else []
    if not any(fits):
        return None
    if not all(fits):
        sentence = f"It comes and goes: wrong in {sum(fits)} of {len(fits)} further tries on {name}."
        return Found(Trigger(sentence=sentence, varied="nothing"))
    found = conditions_of(example, passing)
    if streams(example) and (trigger := _of_batches(example, found)):
        return Found(trigger)
    if needs_only_its_calls(example):
        sentence = f"Wrong in {call}, on generic data too."
        return Found(Trigger(sentence=sentence, varied="the calls"))
    if found and not found.cures:
        tried = _with("on all the generic data tried", unusual_in(found.wrong, sizes=True))
        if example.generic(PLAIN).right:
            tried += f"; right on plain {PLAIN.rows} x {PLAIN.columns} data"
        return Found(
            Trigger(sentence=f"Wrong {tried}." if call == "fit" else f"Wrong in {call}, {tried}."), found.wrong
        )
    if found and (told := _on_generic_data(example, found, passing)):
        sentence = told.trigger.sentence if call == "fit" else f"In {call}: {lowered(told.trigger.sentence)}"
        return Found(told.trigger.model_copy(update={"sentence": sentence}), found.wrong, found.cures, told.details)
    wrong = sum(example.generic(PLAIN, seed).wrong for seed in range(_SEEDS)) if example.is_cheap(PLAIN) else 0
    if 1 < wrong < _SEEDS:
        tried = f"{wrong} of {_SEEDS} generic {PLAIN.rows} x {PLAIN.columns} matrices"
        return Found(Trigger(sentence=f"It depends on the values: wrong on {tried}.", varied="the values"))
    return Found(trigger) if (trigger := _on_the_example(example, name)) else None


def _with(words: str, context: list[str]) -> str:
    return f"{words} with {listed(context)}" if context else words


def _of_batches(example: Example, found: Conditions | None) -> Trigger | None:
    """The sizes of the batches follow from the shape, so they are varied in its place."""
    base = (found.wrong if found else example.traits)._replace(k=PLAIN.k, rows=PLAIN.rows, columns=PLAIN.columns)
    trigger = batch_trigger(example, base)
    if trigger and (context := unusual_in(base)):
        return trigger.model_copy(update={"sentence": f"With {listed(context)}: {lowered(trigger.sentence)}"})
    return trigger


def _on_generic_data(example: Example, found: Conditions, passing: list[Traits]) -> Found | None:
    by_size = [_along_a_size(example, found, name, passing) for name in SIZES if name in found.cures]
    related = [each for each in by_size if each and each.trigger.varied not in SIZES]
    # What is hard about the values says more than a size does. A relation between two sizes covers both.
    told = [_along_decades(example, found, name) for name in DECADES if name in found.cures]
    told += related[:1] or by_size
    if seen := [each for each in told if each]:
        second = (text for each in seen[1:2] for text in (each.trigger.sentence, *each.details))
        return seen[0]._replace(details=(*seen[0].details, *second))
    for name in (name for name in KINDS if name in found.cures):
        cured = with_trait(found.wrong, name, found.cures[name])
        if example.generic(cured, 1).right and example.generic(found.wrong, 1).wrong:
            wrong, right = words_for(found.wrong, name), words_for(cured, name)
            sizes = sizes_of(found.wrong, "rows") if found.wrong.rank > 0 else []  # a rank means little without them
            needed = listed(dict.fromkeys([wrong, *sizes, *unusual_in(found.wrong, name, sizes=True)]))
            sentence = f"Wrong with {needed}; right on similar data {f'with {right}' if right else 'without that'}."
            return Found(Trigger(sentence=sentence, varied=name, last_right=right or "without it", first_wrong=wrong))
    return None


def _along(example: Example, traits: Traits, name: str) -> Try:
    return lambda value, seed: example.generic(with_trait(traits, name, value), seed)


def _along_decades(example: Example, found: Conditions, name: str) -> Found | None:
    attempt, start = _along(example, found.wrong, name), Boundary(found.cures[name], getattr(found.wrong, name))
    if (boundary := confirmed(attempt, bisected(attempt, start), start)) is None:
        return None
    right, wrong = (words_for(with_trait(found.wrong, name, value), name) for value in boundary)
    if TIE not in boundary and (boundary.right or name in ("scale", "offset")):
        wrong = decade(boundary.wrong)
    context = _with(f"On generic {found.wrong.rows:,} x {found.wrong.columns:,} data", unusual_in(found.wrong, name))
    values = [float(f"1e{value}") for value in boundary]
    sentence = f"{context}, right with {right}; wrong with {wrong}."
    return Found(Trigger(sentence=sentence, varied=name, last_right=values[0], first_wrong=values[1]))


def _along_a_size(example: Example, found: Conditions, name: str, passing: list[Traits]) -> Found | None:
    attempt, start = _along(example, found.wrong, name), Boundary(found.cures[name], getattr(found.wrong, name))
    neighbours = bisected(attempt, start, round_first=True)
    if (boundary := confirmed(attempt, neighbours, start)) is None:
        return None
    at = with_trait(found.wrong, name, boundary.wrong)

    def trigger(sentence: str, varied: str = name, *details: str, ends: Boundary = boundary) -> Found:
        first, *rest = (each[0].upper() + each[1:] for each in (sentence, *details))
        told = Trigger(sentence=first, varied=varied, last_right=ends.right, first_wrong=ends.wrong)
        return Found(told, details=tuple(rest))

    context = _with("on generic data", [*sizes_of(at, name), *unusual_in(at, name)])
    if is_gradual(attempt, neighbours):  # neighbouring sizes would read as a switch in the code
        right, wrong = (words_for(with_trait(at, name, value), name) for value in start)
        return trigger(f"{context}, right with {right}; wrong with {wrong}.", name, _GRADUAL, ends=start)
    more = exceptions(attempt, boundary, at.work)
    if any(more) or abs(boundary.wrong - boundary.right) > 1:
        more[1].extend([start.wrong] if start.wrong == getattr(PLAIN, name) else [])  # a small failure says most
        rights, wrongs = (listed(f"{x:,}" for x in sorted({end, *xs})) for end, xs in zip(boundary, more, strict=True))
        rights = f"k = {rights}" if name == "k" else f"{rights} {name}"
        return trigger(f"{context}, right at {rights}; wrong at {wrongs}.", f"{name}, unevenly")
    form = "right up to {}; wrong from {}" if boundary.direction > 0 else "right from {} up; wrong at {} and below"
    statement = form.format(words_for(with_trait(at, name, boundary.right), name), f"{boundary.wrong:,}")
    alone, relation = _dependence(example, at, name, boundary)
    if relation:
        return trigger(f"{relation}.", "shape", f"{context}, {statement}.")
    # Without its context the sentence speaks of all data, so no result of the suite may contradict it.
    like = [
        x for x in passing if all(getattr(x, y) == getattr(at, y) for y in ("dtype", "storage") if y in found.cures)
    ]
    beyond = [x for x in like if (getattr(x, name) - boundary.wrong) * boundary.direction >= 0 and not x.rank]
    if not alone or beyond or len(found.cures.keys() & set(SIZES)) > 1:
        return trigger(f"{context}, {statement}.")
    unusual = unusual_in(at, name)
    return trigger(f"with {listed(unusual)}, {statement}." if unusual else f"{statement}.")


def _dependence(example: Example, at: Traits, name: str, boundary: Boundary) -> tuple[bool, str]:
    """Whether the boundary stays where it is when another size changes; and if it moves by a known rule, which."""
    other = {"rows": "columns", "columns": "rows", "k": "columns" if at.columns <= at.rows else "rows"}[name]
    old, low = getattr(at, other), min(boundary)
    new = 2 * old if at.work <= SMALL_WORK else old + old // 4 + 1
    attempt = _along(example, with_trait(at, other, new), name)

    def lies_after(lower: int) -> bool:
        return lower > 0 and Boundary(*(lower, lower + 1)[:: boundary.direction]).holds(attempt, 1)

    if lies_after(low):
        return True, ""
    if 2 * abs(low - old) < old and lies_after(low + new - old):
        return False, _as_a_comparison(name, boundary, old)
    # The true ratio or product lies anywhere between the two neighbours.
    if any(map(lies_after, range(low * new // old, (low + 1) * new // old + 1)[:3])):
        if name == "k":
            return False, f"It depends on k as a share of the {other}, and changes at about {low / old:.2g}"
        rows, columns = (low, old) if name == "rows" else (old, low)
        ratio = float(f"{(rows + 0.5) / columns:.2g}")
        return False, f"It depends on the shape, and changes at about {ratio:,g} rows to a column"
    if name != "k" and any(map(lies_after, range(low * old // new, (low + 1) * old // new + 1)[:2])):
        cells = float(f"{(low + 0.5) * old:.2g}")
        return False, f"It depends on the size, and changes at about {cells:,.0f} cells"
    return False, ""


def _as_a_comparison(name: str, boundary: Boundary, other: int) -> str:
    excess, worse = boundary.wrong - other, boundary.direction
    usual = "how many components are left out" if name == "k" else "the rows less the columns"
    if name == "k":
        meanings = {
            (0, 1): "Wrong when every component is kept",
            (-1, -1): "Wrong unless every component is kept",
            (-1, 1): "Wrong when at most one component is left out",
        }
    else:
        if name == "rows":
            excess, worse = -excess, -worse
        meanings = {
            (1, 1): "Wrong with more columns than rows",
            (0, 1): "Wrong with at least as many columns as rows",
            (0, -1): "Wrong with at least as many rows as columns",
            (-1, -1): "Wrong with more rows than columns",
        }
    return meanings.get((excess, worse), f"It depends on {usual}")


def _on_the_example(example: Example, name: str) -> Trigger | None:
    """Generic data does not show it, so the example itself is changed."""
    cures = [words for words, change in _CHANGES.items() if example.cured(x := example.changed(change)) and x.right]
    if not cures:
        return None
    if example.changed(changes.rounded_anew).right:
        sentence = f"Wrong on {name}, but right on the same data times {changes.PLACEBO}."
        return Trigger(sentence=sentence, varied="rounding")
    sentence = f"Wrong on {name}; right once {', or '.join(cures[:3])}."
    return Trigger(sentence=sentence, varied="the example", last_right=f"once {cures[0]}", first_wrong=name)
