"""The geometry of a problem's three pictures. The template turns it into SVG, and escapes the labels."""

from __future__ import annotations

import math
from dataclasses import dataclass

from ..model.records import Picture
from ..text import number

_LEFT, _RIGHT, _TOP, _BOTTOM = 44, 232, 10, 200
_DECADES = 34


@dataclass(frozen=True)
class Spectrum:
    ticks: list[tuple[float, str]]
    places: list[tuple[float, int]]
    true: list[tuple[float, float]]
    returned: list[tuple[float, float]]
    logarithmic: bool


def spectrum(picture: Picture) -> Spectrum:
    values = picture.true_shares + picture.returned_shares
    top = max(*values, 1e-300)
    positive = [value for value in picture.true_shares if value > 10.0**-_DECADES] or [top]
    logarithmic = min(positive) < top / 300
    high, low = math.ceil(math.log10(top)), math.floor(math.log10(min(positive))) - 1

    def height(value: float) -> float:
        share = (math.log10(max(value, 1e-300)) - low) / (high - low) if logarithmic else value / top
        return round(_BOTTOM - max(share, 0) * (_BOTTOM - _TOP), 1)

    step = (_RIGHT - _LEFT) / len(picture.true_shares)
    xs = [round(_LEFT + step * (index + 0.5), 1) for index in range(len(picture.true_shares))]
    marks = (
        [10.0**power for power in range(min(high, 300), low - 1, -math.ceil((high - low) / 5))]
        if logarithmic
        else [0, top / 2, top]
    )
    return Spectrum(
        [(height(mark), number(mark, 2)) for mark in marks],
        [(x, picture.first + index) for index, x in enumerate(xs)],
        list(zip(xs, map(height, picture.true_shares), strict=True)),
        list(zip(xs, map(height, picture.returned_shares), strict=False)),
        logarithmic,
    )
