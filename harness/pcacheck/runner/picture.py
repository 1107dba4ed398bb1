"""The few numbers that a problem's pictures are drawn from."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..model.answer import Answer
from ..model.records import Picture
from ..model.truth import Floats, shown

_POINTS = 120
_COMPONENTS = 10
FEW_ENTRIES = 100


def picture(answer: Answer, components: Sequence[int], columns: Sequence[str]) -> Picture | None:
    truth = answer.truth
    if answer.axes is None and answer.variances is None:
        return None
    at, count = components[0] - 1 if components else 0, len(truth.axes)
    other = (at + 1) % count
    if answer.axes is not None and count > 1:  # the true axis that the faulty one leans toward most
        leaning = np.abs(answer.cosines[:count, at]) * (np.arange(count) != at)
        other = int(leaning.argmax()) if leaning.max() > 1e-3 else other
    pair = sorted((at, other))
    if truth.p <= 2:
        plane, names = np.eye(2, truth.p), [*columns, *(f"column {j}" for j in (1, 2))][:2]
    else:
        plane, names = truth.axes[pair], [f"true axis {index + 1}" for index in pair]
    points = truth.project(plane, truth.X[:: -(-truth.n // _POINTS)])
    points = np.unique(np.round(points / (np.abs(points).max() or 1), 3), axis=0)

    def in_plane(axes: Floats) -> dict[int, tuple[float, float]]:
        return {index + 1: tuple(np.round(plane @ axes[index], 4).tolist()) for index in pair if index < len(axes)}

    first = max(min(at - _COMPONENTS // 2, count - _COMPONENTS), 0)
    window = slice(first, first + _COMPONENTS)
    return Picture(
        plane=(names[0], names[1]),
        points=points.tolist(),
        true_axes=in_plane(truth.axes),
        returned_axes={} if answer.axes is None else in_plane(answer.unit_axes),
        first=first + 1,
        true_shares=(truth.variances[window] / answer.first).tolist(),
        returned_shares=[]
        if answer.variances is None
        else np.nan_to_num(answer.variances[window] / answer.first).tolist(),
        overlap=[] if answer.axes is None else np.round(np.abs(answer.cosines[:count].T[window, window]), 3).tolist(),
        axes=[]
        if answer.axes is None or answer.axes.size > FEW_ENTRIES
        else [list(map(shown, row)) for row in answer.axes.tolist()],
    )
