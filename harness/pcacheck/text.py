"""Numbers and lists as they read in ids and sentences."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from itertools import zip_longest
from typing import TypeVar

T = TypeVar("T")

# Control characters, bidirectional overrides, and what XML or UTF-8 cannot hold.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(lambda match: ascii(match.group())[1:-1], text)


def one_line(text: str, most: int = 400) -> str:
    line = printable(" ".join(text.split()))
    return line if len(line) <= most else line[: most - 3] + "..."


def shortest(value: object) -> str:
    """One spelling for each value, so that `10000`, `1e4` and `1.0E+4` make the same id."""
    if isinstance(value, bool):
        return str(value).lower()
    if not isinstance(value, float) or not math.isfinite(value):
        return str(value)
    exact = Decimal(repr(value)).normalize()
    return min(f"{exact:f}", f"{exact:e}".replace("e+", "e"), key=len)


def number(value: float | str, digits: int = 4) -> str:
    """Strings stand for what a float cannot hold: NaN, infinity, and values beyond its range."""
    if isinstance(value, str) and not re.fullmatch(r"-?\d(\.\d+)?e[+-]?\d{1,5}", value):
        return value
    written = f"{Decimal(value):.{digits - 1}e}" if isinstance(value, str) else f"{value + 0.0:.{digits}g}"
    mantissa, _, exponent = written.partition("e")
    if not exponent:
        return written
    return f"{mantissa.rstrip('0').rstrip('.') if '.' in mantissa else mantissa}e{int(exponent)}"


def numbers(values: Sequence[float | str], digits: int = 4, most: int = 6) -> str:
    return ", ".join(number(value, digits) for value in values[:most]) + (", ..." if len(values) > most else "")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def in_turns(lists: Iterable[Sequence[T]]) -> list[T]:
    """The first item of each list, then the second of each, and so on. No item may be None."""
    return [item for turn in zip_longest(*lists) for item in turn if item is not None]


def listed(items: Iterable[object], most: int = 8) -> str:
    words = [str(item) for item in items]
    if len(words) > most:
        words = [*words[: most - 1], f"{len(words) - most + 1} more"]
    return " and ".join([", ".join(words[:-1]), words[-1]]) if len(words) > 1 else "".join(words)
