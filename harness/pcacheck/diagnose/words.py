"""Traits as they read in a trigger."""

from __future__ import annotations

from ..text import counted, number
from .traits import DECADES, KINDS, PLAIN, SIZES, TIE, Traits

_DECADES = {
    "scale": "a first deviation of about {}",
    "offset": "means of about {} times the first deviation",
    "condition": "a first deviation {} times the last one kept",
    "gap": "a relative gap of {} between two deviations",
}
_SPECIAL = {
    ("offset", TIE): "centred data",
    ("gap", TIE): "two equal variances",
    ("gap", 0): "well separated variances",
    ("condition", 0): "variances of like size",
    ("rank", 0): "full rank",
    ("rank", -1): "constant data",
    ("weights", ""): "no weights",
    ("storage", "C"): "dense, row-major input",
    ("storage", "F"): "column-major input",
}


def lowered(sentence: str) -> str:
    return sentence[0].lower() + sentence[1:]


def decade(exponent: int) -> str:
    return number(10.0**exponent) if abs(exponent) <= 3 else f"1e{exponent}"


def words_for(traits: Traits, name: str) -> str:
    value = getattr(traits, name)
    if (name, value) in _SPECIAL:
        return _SPECIAL[name, value]
    if name in DECADES:
        return _DECADES[name].format(decade(value))
    if name in ("rows", "columns"):
        return counted(value, name[:-1])
    forms = {"k": "k = {}", "rank": "data of rank {}", "dtype": "{} input", "storage": "{} input"}
    return forms.get(name, "{}").format(value)


def sizes_of(traits: Traits, but: str) -> list[str]:
    return [words_for(traits, name) for name in SIZES if name != but]


def unusual_in(traits: Traits, but: str = "", sizes: bool = False) -> list[str]:
    """The traits that are not plain, apart from one. The shape counts only with `sizes`, and k unless a size varies."""
    told = {but} if sizes else {but, "rows", "columns"}
    if but in SIZES:
        told.add("k")
    names = (*SIZES, *KINDS, *DECADES)
    return [words_for(traits, x) for x in names if x not in told and getattr(traits, x) != getattr(PLAIN, x)]
