"""What one fit cannot show. A variant is held to the same truth and allowances as the plain fit, never to that fit."""

from __future__ import annotations

import numpy as np

from ..solvers.protocol import Reply
from .exam import Exam, Measure, defect, note, worst
from .failures import admits_no_convergence, as_defect, is_refusal
from .outputs import measures
from .records import BORDERLINE
from .trace import Fit, Trace
from .transforms import strongest
from .wording import angle

# Probe: family, kind, and the circumstance.
VARIANTS = {
    "refit": ("state", "stale-state", "After an earlier fit on other data"),
    "row-major": ("layout", "layout-dependent", "On the same values in row-major order"),
    "column-major": ("layout", "layout-dependent", "On the same values in column-major order"),
    "strided": ("layout", "layout-dependent", "On the same values as a strided view"),
    "sparse": ("sparse", "sparse-dependent", "On the same values as a sparse matrix"),
    "shuffled": ("row-order", "row-order-dependent", "On the same rows in another order"),
    "two-batches": ("batches", "batch-dependent", "By partial_fit in two batches"),
    "uneven-batches": ("batches", "batch-dependent", "By partial_fit in uneven batches"),
}
_OPERATIONS = {"transform": "transform", "held-out": "transform", "inverse": "inverse_transform"}


def variants(exam: Exam, trace: Trace, plain: dict[str, Measure]) -> dict[str, Measure]:
    # Where the plain fit is itself near its limit, a failure is that weakness again and not the variant's doing.
    sound = {family for family, measure in plain.items() if measure.ratio < BORDERLINE}
    found: dict[str, list[Measure | None]] = {}
    for probe, (family, kind, circumstance) in VARIANTS.items():
        if (reply := trace.probes.get(probe)) is None:
            continue
        variant = Exam(Fit(exam.truth, exam.truth.p if family == "batches" else exam.fit.k, reply), exam.conventions)
        if reply.failure:
            optional = probe == "sparse" and not exam.conventions.sparse and reply.failure.kind == "exception"
            if not optional and not is_refusal(reply.failure, variant):
                found.setdefault(family, []).append(as_defect(reply.failure, family, f"{circumstance}, the fit"))
            continue
        measure = strongest([each for name, each in measures(variant).items() if name in sound]) or Measure(0.0)
        if measure.ratio > 1 and measure.finding:
            if admits_no_convergence(reply):
                continue
            message = f"{circumstance}, it goes wrong. {measure.finding.message}"
            found.setdefault(family, []).append(
                defect(family, kind, message, measure.ratio, measure.finding.error or 1)
            )
        else:
            found.setdefault(family, []).append(Measure(measure.ratio))
    return {family: first for family, each in found.items() if (first := strongest(each))}


def input_kept(exam: Exam, trace: Trace) -> Measure | None:
    if exam.conventions.overwrites:
        return None
    for probe, reply in {"fit": exam.fit.reply, **trace.probes}.items():
        if reply.changed:
            circumstance = (
                f"{VARIANTS[probe][2]}, the fit" if probe in VARIANTS else _OPERATIONS.get(probe, f"The {probe}")
            )
            message = f"{circumstance} overwrote the caller's input."
            return defect("input", "input-modified", message, declaration="overwrites: true")
    return Measure(0.0) if exam.fit.reply.changed is not None else None


def model_kept(exam: Exam, trace: Trace) -> Measure | None:
    if (after := trace.probes.get("read")) is None or after.failure:
        return None
    for key, values in after.outputs.items():
        before = exam.fit.reply.outputs.get(key)
        if before is not None and not np.array_equal(before, values, equal_nan=True):
            message = f"Transforming data changed the fitted model's {key.replace('_', ' ')}."
            return defect("model", "model-modified", message)
    return Measure(0.0)


def determinism(exam: Exam, trace: Trace) -> Measure | None:
    """Two fits with one seed may differ by rounding, as threaded sums do, and by nothing more."""
    reply: Reply | None = trace.probes.get("repeat")
    if reply is None or reply.failure:
        return None
    again, rounding = Exam(Fit(exam.truth, exam.fit.k, reply), exam.conventions), exam.bounds_as("covariance")
    if again.k != exam.k:
        return None
    ratio, message = 0.0, ""
    if exam.variances is not None and again.variances is not None:
        differences = np.abs(exam.variances - again.variances)
        ratio = worst(differences / (2 * (rounding.variance[: exam.k] + exam.variance_allowed * bool(exam.derived))))
        message = f"the variances differ by {worst(differences) / exam.first:.2g} of the first"
    if exam.axes is not None and again.axes is not None:
        leans = rounding.angles(exam.k)
        distances = np.linalg.norm(exam.unit_axes - again.unit_axes, axis=1) * (leans < 0.01)
        shares = distances / (2 * np.sqrt(len(rounding.variances)) * leans + rounding.orthonormal)
        if worst(shares) > ratio:
            at, ratio = int(shares.argmax()), worst(shares)
            how = "changes its sign" if distances[at] > 1.9 else f"moves by {angle(distances[at])}"
            message = f"axis {at + 1} {how}"
    if ratio <= 1:
        return Measure(0.0)
    if trace.seeded:
        return defect("determinism", "not-deterministic", f"Between two fits with the same seed, {message}.")
    return Measure(0.0, note("determinism", "not-deterministic", f"Between two fits, {message}. It takes no seed."))
