"""What the sweeps found: as a table, and as limits to declare."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import Any

from ..report.model import Sweep, SweepPoint
from ..solvers.declaration import Limits, is_past
from ..text import listed, number, shortest
from ..views.screen import Line, Screen, aligned
from .directions import DIRECTIONS

_DIRECTIONS = {direction.name: direction for direction in DIRECTIONS}
_MARGIN = 2  # other data fails somewhat sooner than the few problems that were tried


def wrong_on_ordinary_data(sweep: Sweep) -> bool:
    direction = _DIRECTIONS[sweep.direction]
    return sweep.first_wrong is not None and not is_past(direction.key, sweep.first_wrong, direction.ordinary)


def to_declare(sweeps: Sequence[Sweep], declared: Limits) -> dict[str, Any]:
    """One solver's `limits`: those that it has, and one for each boundary that lies beyond ordinary data."""
    block = declared.model_dump(exclude_defaults=True)
    sizes: dict[str, int] = {}
    for sweep in sweeps:
        if sweep.first_wrong is None or sweep.last_right is None or wrong_on_ordinary_data(sweep):
            continue
        direction = _DIRECTIONS[sweep.direction]
        key = direction.key
        if direction.is_size:
            sizes[key] = min(int(sweep.last_right), sizes.get(key, int(sweep.last_right)))
            continue
        limit = sweep.last_right / _MARGIN if key.startswith("max_") else sweep.last_right * _MARGIN
        limit = direction.ordinary if is_past(key, direction.ordinary, limit) else float(f"{limit:.2g}")
        block.setdefault(key, {})[sweep.dtype] = limit
    return block | sizes


def summary(sweeps: Sequence[Sweep], declared: Limits, screen: Screen) -> list[Line]:
    """Of one solver."""
    rows = [["", "", "right up to", "digits", "scikit-learn's", "wrong from", ""]]
    for sweep in sweeps:
        last = _point(sweep, sweep.last_right)
        digits = [_digits(last.digits), _digits(last.peer_digits)] if last else ["", ""]
        values = [_value(sweep, value) for value in (sweep.last_right, sweep.first_wrong)]
        rows.append([sweep.dtype, sweep.label, values[0], *digits, values[1], ""])
    table = aligned(rows, left=2)
    width = len(table[0][0])
    lines = [(f"How far {sweeps[0].solver} stays right", "bold"), table[0]]
    for sweep, (text, _) in zip(sweeps, table[1:], strict=True):
        style = "red" if wrong_on_ordinary_data(sweep) else ""
        lines.append((f"{text.ljust(width)}  {_remark(sweep)}".rstrip(), style))
    stops = (_first_not_right(sweep) for sweep in sweeps if sweep.first_wrong is None)
    for reason in dict.fromkeys(stop.reason for stop in stops if stop):
        lines += screen.wrap(f"Not judged: {reason.rstrip('.')}.", "dim", most=2)
    if defects := [sweep for sweep in sweeps if wrong_on_ordinary_data(sweep)]:
        first, where = _point(defects[0], defects[0].first_wrong), listed(dict.fromkeys(x.dtype for x in defects))
        assert first
        lines += screen.wrap(f"It is wrong on ordinary {where} data, which no limit can excuse. {first.reason}", "red")
    left_out = {check: message for sweep in reversed(sweeps) for check, message in sweep.left_out.items()}
    for check, message in left_out.items():
        lines += screen.wrap(f"The check `{check}` fails on ordinary data, and is left out above. {message}", "red")
    lines.append(("", ""))
    if to_declare(sweeps, Limits()):
        return lines + _blocks(to_declare(sweeps, declared))
    return lines if defects or left_out else [*lines, ("It found no limit to declare.", "")]


def _blocks(block: dict[str, Any]) -> list[Line]:
    return [
        ("# To declare its limits in a solver file:", "dim"),
        ("limits:", ""),
        *((f"  {key}: {_written(value, ': ')}", "") for key, value in block.items()),
        ("", ""),
        ("# Or in pyproject.toml:", "dim"),
        ("[tool.pcacheck.declare.limits]", ""),
        *((f"{key} = {_written(value, ' = ')}", "") for key, value in block.items()),
        ("", ""),
    ]


def _written(value: Any, equals: str) -> str:
    """YAML and TOML differ here only in what stands between a key and its value."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}{equals}{shortest(each)}" for key, each in value.items()) + "}"
    return json.dumps(value)


def _point(sweep: Sweep, value: float | None) -> SweepPoint | None:
    return next((point for point in sweep.points if point.value == value), None)


def _first_not_right(sweep: Sweep) -> SweepPoint | None:
    return next((point for point in sweep.points if point.status != "right"), None)


def _value(sweep: Sweep, value: float | None) -> str:
    if value is None:
        return "-"
    return f"{value:,.0f}" if _DIRECTIONS[sweep.direction].is_size else number(value)


def _digits(digits: float | None) -> str:
    return "" if digits is None else f"{digits:.1f}"


def _remark(sweep: Sweep) -> str:
    if sweep.first_wrong is not None:
        return "ordinary data" if wrong_on_ordinary_data(sweep) else ""
    if stop := _first_not_right(sweep):
        return f"not judged at {_value(sweep, stop.value)}"
    return "not tried further"
