"""The few numbers that a result's pictures are drawn from. A result whose plain fit has no finding needs none."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from ..checks.decomposition import axis_usages, true_places, value_places, value_usages
from ..model.answer import Answer
from ..model.dataset import Dataset
from ..model.records import Finding, Picture, Result
from ..model.truth import Floats, Truth, shown

# As many as a small picture can show.
_POINTS, _COMPONENTS, _LOADINGS = 60, 8, 8
FEW_ENTRIES = 100
# The findings about the plain fit, by check and severity. The first that a result has chooses the component.
_LEADING = [
    ("decomposition", "defect"),
    ("sign", "defect"),
    ("sign", "note"),
    ("decomposition", "note"),
    ("ratios", "defect"),
]


def picture(answer: Answer, result: Result, columns: Sequence[str], dataset: Dataset) -> Picture | None:
    findings = [each for each in result.findings if (each.family, each.severity) in _LEADING and each.components]
    if not findings or (answer.axes is None and answer.variances is None):
        return None
    finding = min(findings, key=lambda each: _LEADING.index((each.family, each.severity)))
    truth, count = answer.truth, len(answer.truth.axes)
    at = finding.components[-1 if finding.kind == "repeated-component" else 0] - 1
    pair = _plane_of(answer, at)
    if truth.p <= 2:
        plane, names = np.eye(2, truth.p), [_column_name(columns, index) for index in (0, 1)]
    else:
        plane, names = np.zeros((2, truth.p)), [f"true axis {index + 1}" for index in pair] + [""]
        plane[: len(pair)] = truth.axes[list(pair)]

    def in_plane(axes: Floats) -> dict[int, Any]:
        return {index + 1: (plane @ axes[index]).round(3).tolist() for index in pair if index < len(axes)}

    first = max(min(at - _COMPONENTS // 2, count - _COMPONENTS), 0)
    window = slice(first, first + _COMPONENTS)
    fields: dict[str, Any] = {"returned_axes": {}, "returned_shares": [], "overlap": []}
    if answer.variances is not None:
        fields["returned_shares"] = (answer.variances[window] / answer.first).clip(-1e300, 1e300).tolist()
    if answer.axes is not None:
        fields["returned_axes"] = in_plane(answer.unit_axes)
        fields["overlap"] = np.abs(answer.cosines[:count].T[window, window]).round(3).tolist()
        fields["loadings"] = _loadings(answer, at, columns)
        if result.defects and answer.axes.size <= FEW_ENTRIES:
            fields["axes"] = [list(map(shown, row)) for row in answer.axes.tolist()]
    return Picture(
        component=at + 1,
        plane=(names[0], names[1]),
        points=dataset.once(("points", truth, pair), lambda: _points(truth, plane)),
        true_axes=in_plane(truth.axes),
        first=first + 1,
        true_shares=(truth.variances[window] / answer.first).tolist(),
        **fields,
        **(_faults(answer, result, finding) if result.defects else {}),
    )


def _column_name(columns: Sequence[str], index: int) -> str:
    return columns[index] if index < len(columns) else f"column {index + 1}"


def _plane_of(answer: Answer, at: int) -> tuple[int, ...]:
    """The component, and the true axis that it leans toward most, or else its neighbour."""
    count = len(answer.truth.axes)
    other = at - 1 if at else min(1, count - 1)
    if answer.axes is not None:
        leaning = np.abs(answer.cosines[:count, at])
        leaning[at] = 0
        other = int(leaning.argmax()) if leaning.max() > 1e-3 else other
    return tuple(sorted({at, other}))


def _points(truth: Truth, plane: Floats) -> list[tuple[float, float]]:
    rows = np.linspace(0, truth.n - 1, min(truth.n, _POINTS)).astype(int)
    points = np.nan_to_num(truth.project(plane, truth.X[rows]))
    return sorted({(x, y) for x, y in (points / (np.abs(points).max() or 1)).round(2).tolist()})


def _loadings(answer: Answer, at: int, columns: Sequence[str]) -> list[tuple[str, float, float]]:
    true, returned = answer.truth.axes[at], answer.unit_axes[at]
    largest = sorted((-np.abs(true) - np.abs(returned)).argsort()[:_LOADINGS].tolist())
    pairs = zip(largest, true[largest].round(4).tolist(), returned[largest].round(4).tolist(), strict=True)
    return [(_column_name(columns, index), x, y) for index, x, y in pairs]


def _faults(answer: Answer, result: Result, finding: Finding) -> dict[str, Any]:
    """Which numbers are past their allowances, and what the picture of this kind of defect needs."""
    usages = {"variances": value_usages(answer), "axes": axis_usages(answer)}
    if answer.ratios is not None and not answer.approximate:
        usages["ratios"] = np.abs(answer.ratios - answer.truth.ratios[: answer.k]) / answer.allowances.ratio[: answer.k]
    fields: dict[str, Any] = {}
    if finding.kind == "wrong-order":
        places = {"axes": true_places(answer), "variances": value_places(answer)}
        fields["places"] = {name: [place + 1 for place in found] for name, found in places.items() if found}
    if answer.axes is not None and result.claims.get("decomposition.orthonormal", 0) > 1:
        near = sorted(range(1, answer.k + 1), key=lambda each: min(abs(each - x) for x in finding.components))
        chosen = sorted(near[:_COMPONENTS])
        axes = answer.axes[np.array(chosen) - 1]
        fields["products"] = dict(zip(chosen, map(_brief, axes @ axes.T), strict=True))
        lengths = np.hypot.reduce(np.abs(answer.axes), axis=1)
        fields["lengths"] = [shown(length) for length in lengths.tolist()]
        usages["lengths"] = np.abs(lengths**2 - 1) / answer.allowances.orthonormal
        usages["axes"] = np.where(lengths == 0, np.inf, usages["axes"])  # an axis of length zero has no direction
    return fields | {"wrong": {name: (np.flatnonzero(x > 1) + 1).tolist() for name, x in usages.items()}}


def _brief(values: Floats) -> list[float | str]:
    return [shown(float(f"{value:.4g}")) for value in values.tolist()]
