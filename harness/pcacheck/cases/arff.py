"""Weka's ARFF: a header that declares each column, above a text table.

scipy.io.arff reads neither text attributes nor sparse rows, and its errors name no line.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from pathlib import Path

from ..errors import InputError
from .layout import Layout
from .recipe import Recipe
from .table import check_source_size
from .textfiles import Line

_QUOTED = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\""""
_ATTRIBUTE = re.compile(rf"(?i)@attribute\s+({_QUOTED}|[^\s{{]+)\s*(\S.*)")
_WORD = re.compile(rf"{_QUOTED}|%.*|[^\s,{{}}%]+")


def arff_layout(numbered: Iterable[Line], recipe: Recipe, path: Path) -> Layout:
    lines = ((number, line.strip()) for number, line in numbered if line.strip(" \t\x1a")[:1] not in ("", "%"))
    names, kinds = [], []
    for number, line in lines:
        if line.lower().startswith("@data"):
            break
        if attribute := _ATTRIBUTE.fullmatch(line):
            names.append(_bare(attribute[1]))
            kinds.append(attribute[2])
        elif not line.lower().startswith("@relation"):
            raise InputError("expected '@attribute NAME TYPE' or '@data' here.", path, number)
    rows = [line for line in lines if line[0] > recipe.skip_rows][: -(recipe.skip_footer or 0) or None]
    if not names or not rows:
        raise InputError("an ARFF file needs '@attribute' lines, then '@data' and rows of numbers.")
    check_source_size(recipe, len(rows), len(names))
    categories = [j for j, kind in enumerate(kinds) if not kind.lower().startswith(("numeric", "real", "integer"))]
    # A sparse row leaves out zeros, and for a nominal attribute its first value.
    omitted = [_WORD.findall(kind + " 0")[0] if kind.startswith("{") else "0" for kind in kinds]
    data = [(number, _as_csv(line, omitted, path, number)) for number, line in rows]
    return Layout(",", names, True, data, categories=categories)


def _bare(word: str) -> str:
    return word[1:-1] if word[0] in "'\"" else word


def _as_csv(line: str, omitted: list[str], path: Path, number: int) -> str:
    if not re.search(r"""[\s'"{%]""", line):
        return line
    words = [word for word in _WORD.findall(line) if word[0] != "%"]
    if line.startswith("{"):
        places, values, words = words[::2], words[1::2], list(omitted)
        if len(places) != len(values) or not all(place.isdecimal() and int(place) < len(words) for place in places):
            message = f"a sparse row holds pairs of a column from 0 to {len(words) - 1} and a value. Mend this one."
            raise InputError(message, path, number)
        for place, value in zip(places, values, strict=True):
            words[int(place)] = value
    return ",".join('"' + _bare(word).replace('"', '""') + '"' if word[0] in "'\"" else word for word in words)
