"""The one comparison that a script makes: a quantity, what it should be, and how nearly."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

import numpy as np

from ..judge import decomposition
from ..judge.exam import Exam, family_of, worst
from ..judge.records import Finding
from ..judge.truth import Floats

Quantity = Literal["values", "score-variances", "gram", "axis", "lean", "captured", "shape", "real", "finite"]


@dataclass(frozen=True, eq=False)
class Claim:
    quantity: Quantity
    output: str
    expected: Floats  # in the solver's own units, with components from the largest down
    tolerance: Floats | float = 0.0
    index: int = 0  # of the axis, for the quantities that concern one
    direction: Floats | float = 0.0  # the true axis that `lean` measures against


def claim_for(exam: Exam, finding: Finding) -> Claim | None:
    """For a finding on the outputs of one fit; None for any other."""
    truth, bounds, k, family = exam.truth, exam.bounds, exam.k, finding.family
    values = _value_claims(exam)
    if family in exam.faults:
        shapes = {"components": (k, truth.p), "scores": (truth.n, k), "mean": (truth.p,), "noise_variance": (1,)}
        for key, found in exam.raw.items():
            if family_of(key) != family:
                continue
            if found.shape != shapes.get(key, (k,)):
                return Claim("shape", key, np.array(shapes.get(key, (k,))))
            if found.dtype.kind == "c":
                return Claim("real", key, np.zeros(0))
            if not np.isfinite(found).all():
                return values.get(key) or Claim("finite", key, np.zeros(0))
    if family != "decomposition":
        return next((claim for key, claim in values.items() if family_of(key) == family), None)
    if finding.kind in ("not-orthonormal", "repeated-component") and exam.axes is not None:
        return Claim("gram", "components", np.eye(k), bounds.orthonormal)
    if worst(decomposition.value_ratios(exam)) > 1 or exam.axes is None:
        if exam.derived == ["variances from scores"]:
            return Claim(
                "score-variances", "scores", *_in_units(exam, exam.expected, exam.variance_allowed, "variances", 1)
            )
        return values["variances" if "variances" in exam.raw else "singular_values"]
    at = int(decomposition.axis_ratios(exam).argmax())
    if exam.approximate:
        true = np.ldexp(exam.expected[at : at + 1], 2 * truth.exponent)
        return Claim("captured", "components", true, true / 2, at)
    tolerance = bounds.angles(k)[at] * np.sqrt(len(bounds.variances)) + bounds.orthonormal
    if tolerance < exam.sines[at] / (4 * np.sqrt(truth.p)):
        return Claim("axis", "components", truth.axes[at], tolerance, at)
    other = int(decomposition.leanings(exam, np.arange(k))[: len(truth.axes), at].argmax())
    return Claim("lean", "components", np.zeros(1), bounds.B[other, at] / bounds.gaps[other, at], at, truth.axes[other])


def _in_units(exam: Exam, variances: Floats, allowed: Floats, meaning: str, ddof: int) -> tuple[Floats, Floats]:
    n, exponent = exam.truth.n, exam.truth.exponent
    factor = (n - 1) / (1 if meaning in ("singular", "sum-of-squares") else n - ddof)
    true, allowed = variances * factor, (allowed + exam.approximate * variances / 2) * factor
    if meaning in ("singular", "deviations"):
        return np.ldexp(np.sqrt(true), exponent), np.ldexp(allowed / np.sqrt(np.maximum(true, allowed)), exponent)
    return np.ldexp(true, 2 * exponent), np.ldexp(allowed, 2 * exponent)


def _value_claims(exam: Exam) -> dict[str, Claim]:
    truth, bounds, conventions, k = exam.truth, exam.bounds, exam.conventions, exam.k
    percent, left = 100 if conventions.ratios == "percent" else 1, truth.variances[k:]
    noise = (
        np.array([left.mean() if len(left) else 0.0]),
        np.array([bounds.variance.sum() + bounds.relative * truth.total]),
    )
    pairs = {
        "variances": _in_units(exam, exam.expected, exam.variance_allowed, conventions.values, conventions.ddof),
        "singular_values": _in_units(exam, exam.expected, exam.variance_allowed, "singular", 1),
        "noise_variance": _in_units(exam, *noise, "variances", conventions.ddof),
        "ratios": (percent * truth.ratios[:k], percent * (bounds.ratio[:k] + exam.approximate * truth.ratios[:k] / 2)),
        "mean": (truth.mean, bounds.h * truth.column_sizes),
    }
    return {key: Claim("values", key, *pair) for key, pair in pairs.items()}


def stated_tolerance(tolerance: Floats | float) -> list[float]:
    """Rounded up to two digits, and one number where all are about alike."""
    each = np.atleast_1d(tolerance)
    each = each[[each.argmax()]] if each.max() <= 1.5 * each.min() else each
    return [float(f"{1.05 * value:.2g}") for value in each.tolist()]
