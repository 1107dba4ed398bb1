"""The comparison with scikit-learn's full SVD. It informs, and never decides."""

from __future__ import annotations

import math
from typing import Literal

import numpy as np

from ..solvers.declaration import Conventions
from ..solvers.protocol import Reply
from .exam import Exam, worst
from .records import Peer
from .trace import Fit
from .truth import Floats

_CONVENTIONS = Conventions(accuracy="svd")


def compare(exam: Exam, reply: Reply | None) -> Peer:
    """`reply` is scikit-learn's fit with all components, of which any k is the start."""
    if reply is None or reply.failure:
        return Peer(remark=f"it gave no answer: {reply.failure.message}" if reply and reply.failure else "not compared")
    kept = {key: values[: exam.k] for key, values in reply.outputs.items()}
    peer = Exam(Fit(exam.truth, exam.k, Reply(kept)), _CONVENTIONS)
    angle = variances = ratios = remark = None
    distances = []  # from the truth: the solver's and the peer's
    if exam.axes is not None and peer.axes is not None:
        angle = _largest_angle(exam.unit_axes, peer.axes)
        distances.append(
            [worst(np.abs(each.cosines) * each.bounds.gaps[:, : exam.k]) / exam.first for each in (exam, peer)]
        )
        edge = (exam.k - 1, exam.k)
        if exam.k < len(peer.bounds.variances) and peer.bounds.gaps[edge] <= 100 * peer.bounds.B[edge]:
            remark = "k cuts through a tie, so any angle is right"
    if exam.variances is not None and peer.variances is not None:
        variances = worst(np.abs(exam.variances - peer.variances)) / exam.first
        distances.append([worst(np.abs(x - exam.expected)) / exam.first for x in (exam.variances, peer.variances)])
    if exam.ratios is not None and peer.ratios is not None:
        ratios = worst(np.abs(exam.ratios - peer.ratios))
        distances.append([worst(np.abs(x - exam.truth.ratios[: exam.k])) for x in (exam.ratios, peer.ratios)])
    closer: Literal["solver", "peer", "tie"] | None = None
    if bool(exam.faults) != bool(peer.faults):
        closer = "peer" if exam.faults else "solver"
    elif distances:
        # Within a factor of two, or a few roundings, neither is really closer.
        own, theirs = np.maximum(np.max(distances, axis=0), 8 * peer.bounds.eps)
        closer = "solver" if 2 * own < theirs else "peer" if 2 * theirs < own else "tie"
    return Peer(
        angle=brief(angle),
        variance_difference=brief(variances),
        ratio_difference=brief(ratios),
        closer=closer,
        remark=remark,
    )


def brief(value: float | None) -> float | None:
    return None if value is None else float(f"{value:.3g}")


def _largest_angle(axes: Floats, orthonormal: Floats) -> float:
    _, sizes, basis = np.linalg.svd(axes, full_matrices=False)
    basis = basis[sizes > 1e-8]
    outside = orthonormal - orthonormal @ basis.T @ basis
    return math.degrees(math.asin(min(float(np.linalg.svd(outside, compute_uv=False)[0]), 1.0)))
