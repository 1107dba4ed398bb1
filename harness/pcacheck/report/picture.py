"""The few numbers that a problem's pictures are drawn from."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..judge.exam import Exam
from ..judge.truth import Floats, shown
from .model import Picture

_POINTS = 120
_COMPONENTS = 10
FEW_ENTRIES = 100


def picture(exam: Exam, components: Sequence[int], columns: Sequence[str]) -> Picture | None:
    truth = exam.truth
    if exam.axes is None and exam.variances is None:
        return None
    at, count = components[0] - 1 if components else 0, len(truth.axes)
    other = (at + 1) % count
    if exam.axes is not None and count > 1:  # the true axis that the faulty one leans toward most
        leaning = np.abs(exam.cosines[:count, at]) * (np.arange(count) != at)
        other = int(leaning.argmax()) if leaning.max() > 1e-3 else other
    pair = sorted((at, other))
    if truth.p <= 2:
        plane, names = np.eye(2, truth.p), [*columns, *(f"column {j}" for j in (1, 2))][:2]
    else:
        plane, names = truth.axes[pair], [f"true axis {index + 1}" for index in pair]
    points = truth.centred[:: -(-truth.n // _POINTS)] @ plane.T
    points = np.unique(np.round(points / (np.abs(points).max() or 1), 3), axis=0)

    def in_plane(axes: Floats) -> dict[int, tuple[float, float]]:
        return {index + 1: tuple(np.round(plane @ axes[index], 4).tolist()) for index in pair if index < len(axes)}

    first = max(min(at - _COMPONENTS // 2, count - _COMPONENTS), 0)
    window = slice(first, first + _COMPONENTS)
    return Picture(
        plane=(names[0], names[1]),
        points=points.tolist(),
        true_axes=in_plane(truth.axes),
        returned_axes={} if exam.axes is None else in_plane(exam.unit_axes),
        first=first + 1,
        true_shares=(truth.variances[window] / exam.first).tolist(),
        returned_shares=[] if exam.variances is None else np.nan_to_num(exam.variances[window] / exam.first).tolist(),
        overlap=[] if exam.axes is None else np.round(np.abs(exam.cosines[:count].T[window, window]), 3).tolist(),
        axes=[]
        if exam.axes is None or exam.axes.size > FEW_ENTRIES
        else [list(map(shown, row)) for row in exam.axes.tolist()],
    )
