"""What one fit cannot show. A variant is held to the same truth and allowances as the plain fit, never to that fit."""

from __future__ import annotations

import numpy as np

from ..solvers.protocol import Reply
from .exam import Exam, Measure, defect, note, strongest, worst
from .failures import admits_no_convergence, as_defect, is_refusal
from .outputs import measures
from .records import BORDERLINE
from .trace import Fit, Trace
from .wording import angle

# Probe: family, kind, and the circumstance.
VARIANTS = {
    "refit": ("state", "stale-state", "After an earlier fit on other data"),
    "row-major": ("layout", "layout-dependent", "On the same values in row-major order"),
    "column-major": ("layout", "layout-dependent", "On the same values in column-major order"),
    "strided": ("layout", "layout-dependent", "On the same values as a strided view"),
    "sparse": ("sparse", "sparse-dependent", "On the same values as a sparse matrix"),
    "sparse-columns": ("sparse", "sparse-dependent", "On the same values as a sparse matrix by columns"),
    "shuffled": ("row-order", "row-order-dependent", "On the same rows in another order"),
    "one-batch": ("batches", "batch-dependent", "By partial_fit in one batch"),
    "one-row-batches": ("batches", "batch-dependent", "By partial_fit with batches of one row"),
    "two-batches": ("batches", "batch-dependent", "By partial_fit in two batches"),
    "uneven-batches": ("batches", "batch-dependent", "By partial_fit in uneven batches"),
}
# Any exception may be a rejection of these.
_OPTIONAL = ("sparse", "sparse-columns", "one-row-batches")


def k_of(probe: str, exam: Exam) -> int:
    return exam.truth.p if probe.endswith("batches") else exam.fit.k


def sound_families(plain: dict[str, Measure]) -> set[str]:
    """Where the plain fit is itself near its limit, a failure is that weakness again and not the variant's doing."""
    return {family for family, measure in plain.items() if measure.ratio < BORDERLINE}


def held_to_truth(variant: Exam, sound: set[str], family: str, kind: str, circumstance: str) -> Measure | None:
    measure = strongest([each for name, each in measures(variant).items() if name in sound]) or Measure(0.0)
    if measure.ratio <= 1 or not measure.finding:
        return Measure(measure.ratio)
    if admits_no_convergence(variant.fit.reply):
        return None
    message = f"{circumstance}, it goes wrong. {measure.finding.message}"
    return defect(family, kind, message, measure.ratio, measure.finding.error or 1)


def variants(exam: Exam, trace: Trace, plain: dict[str, Measure]) -> dict[str, Measure]:
    sound = sound_families(plain)
    found: dict[str, list[Measure | None]] = {}
    for probe, (family, kind, circumstance) in VARIANTS.items():
        if (reply := trace.probes.get(probe)) is None:
            continue
        variant = Exam(Fit(exam.truth, k_of(probe, exam), reply), exam.conventions)
        if not reply.failure:
            found.setdefault(family, []).append(held_to_truth(variant, sound, family, kind, circumstance))
            continue
        optional = probe in _OPTIONAL and not (family == "sparse" and exam.conventions.sparse)
        if not (optional and reply.failure.kind == "exception") and not is_refusal(reply.failure, variant):
            found.setdefault(family, []).append(as_defect(reply.failure, family, f"{circumstance}, the fit"))
    return {family: first for family, each in found.items() if (first := strongest(each))}


def _operation(probe: str) -> str:
    if probe in VARIANTS:
        return f"{VARIANTS[probe][2]}, the fit"
    if probe.endswith(("inverse", "fit-transform")):
        return "inverse_transform" if probe.endswith("inverse") else "fit_transform"
    return "transform" if probe.endswith(("transform", "held-out", "one-row", "then")) else "The fit"


def input_kept(exam: Exam, trace: Trace) -> Measure | None:
    if exam.conventions.overwrites:
        return None
    for probe, reply in {"fit": exam.fit.reply, **trace.probes}.items():
        if reply.changed:
            message = f"{_operation(probe)} overwrote the caller's input."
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
