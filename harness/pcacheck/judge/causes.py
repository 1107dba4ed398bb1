"""Causes that an experiment confirms. To add one, write a function and list it in `EXPERIMENTS`."""

from __future__ import annotations

import math
from collections.abc import Callable

import numpy as np

from ..cases.generators import start_vector
from . import decomposition
from .bounds import C
from .exam import Exam, worst
from .inquiry import Inquiry
from .predictions import Match, pca_about
from .records import TOTAL

SUSPECT = Match("")
_STARTS = {
    "ones": "the all-ones vector",
    "first": "the first coordinate",
    "last": "the last coordinate",
    "alternating": "the alternating vector",
    "ramp": "the vector (1, 2, 3, ...)",
}


def _variance_error(exam: Exam | None) -> float:
    if exam is None or (exam.variances is None and exam.ratios is None):
        return math.nan
    if exam.variances is None:
        return worst(np.abs(exam.ratios - exam.truth.ratios[: exam.k]))
    return worst(np.abs(exam.variances - exam.expected)) / exam.first


def _identical(one: Exam | None, other: Exam | None, name: str) -> bool:
    first, second = (getattr(exam, name, None) for exam in (one, other))
    if one is None or first is None or second is None:
        return False
    return np.array_equal(first[: one.truth.n - 1], second[: one.truth.n - 1])  # past the rank, axes are noise


def _rounds_to_single(inquiry: Inquiry, name: str) -> bool:
    control = inquiry.tried(name)
    if control is None or control.bounds.precision == "float32" or inquiry.ratio(control) <= 1:
        return False
    if inquiry.ratio(control.under(control.bounds.accuracy, "float32")) > 1:
        return False
    # Something inside rounds coarsely, by significant bits and not by decimal places.
    names = [inquiry.finding.family] if inquiry.finding.family in ("ratios", "mean") else ["axes", "variances"]
    if not any(_identical(control, inquiry.tried(f"{name}-nudged"), each) for each in names):
        return False
    outputs = [values for key, values in control.raw.items() if key in ("components", "variances", "ratios")]
    if any(all(float(f"{x:.9g}") == x for x in values.ravel()[:50].tolist()) for values in outputs):
        return False
    return 1 / 30 < inquiry.ratio(inquiry.tried(f"{name}-enlarged")) / inquiry.ratio(control) < 30


def single_precision(inquiry: Inquiry) -> Match | None:
    exam = inquiry.exam
    beyond = abs(exam.truth.exponent) > 120 and exam.bounds.precision == "float64"
    if beyond and inquiry.eased_by("inside-single") and not inquiry.eased_by("outside-single"):
        return SUSPECT  # it starts to fail where float32's range ends
    if not _rounds_to_single(inquiry, "control"):
        # In a large control, the nudge tips some rounding after all.
        return SUSPECT if _rounds_to_single(inquiry, "tall") else None
    if inquiry.ratio(exam.under(exam.bounds.accuracy, "float32")) > 1:
        return SUSPECT
    evidence = (
        "The errors are float32's size, and a change in the input's last float64 digits changes no bit of the answer."
    )
    return Match(evidence, "precision: float32")


def integer_arithmetic(inquiry: Inquiry) -> Match | None:
    exam = inquiry.exam
    if exam.truth.X.dtype.kind == "f" or not inquiry.eased_by("as-float"):
        return None
    if (
        not inquiry.cured_by("as-float")
        or not inquiry.control_passes
        or exam.fit.reply.failure
        or inquiry.ratio(exam.under(exam.bounds.accuracy, "float32")) <= 1
    ):
        return SUSPECT  # it may have rejected the type, or converted it to float32
    return Match(f"The same values as float64 instead of {exam.truth.X.dtype} give the right answer.")


def _explained_by_its_mean(exam: Exam | None) -> bool:
    """Whether the variances are those about a mean that is wrong by no more than careless rounding."""
    if exam is None or exam.variances is None:
        return False
    truth = exam.truth
    sums = [np.add.accumulate(truth.X, axis=0, dtype=dtype)[-1] / dtype(truth.n) for dtype in (np.float32, np.float64)]
    for mean in [exam.mean] if exam.mean is not None else [*sums, truth.mean.astype(np.float32)]:
        slip = truth.less_mean(mean)
        if (np.abs(slip) <= truth.n * np.finfo(np.float32).eps * (truth.offsets + truth.deviations[0])).all():
            found = pca_about(exam, truth.centred - slip)
            if found and worst(np.abs(exam.variances - found[0][: exam.k])) < 0.05 * _variance_error(exam) * exam.first:
                return True
    return False


def _eased_by_centring(inquiry: Inquiry) -> bool:
    off_centre = inquiry.exam.truth.offsets.max() > 0.1 * inquiry.exam.truth.deviations[0]
    return bool(off_centre) and inquiry.control_passes and inquiry.eased_by("centred")


def careless_mean(inquiry: Inquiry) -> Match | None:
    exam = inquiry.exam
    if (
        exam.truth.offsets.max() > exam.truth.deviations[0]
        and _explained_by_its_mean(exam)
        and inquiry.cured_by("centred")
    ):
        return Match(
            "The variances are those about a mean with rounding errors, and centred input gives the right ones."
        )
    return SUSPECT if _eased_by_centring(inquiry) else None


def centred_after_multiplying(inquiry: Inquiry) -> Match | None:
    if not _eased_by_centring(inquiry):
        return None
    error = _variance_error(inquiry.exam)
    if error < TOTAL and error > inquiry.exam.bounds.relative * _squared_offset(inquiry.exam):
        return None
    if not inquiry.cured_by("centred"):
        return SUSPECT
    # The control is moved to where eps |m|^2 is plain to see, while errors of size eps |m| are not; and then less far.
    for name in ("control-shifted", "control-shifted-less"):
        moved = inquiry.tried(name)
        if moved is None or _explained_by_its_mean(moved):
            return SUSPECT
        if not 1e-3 * moved.bounds.eps < _variance_error(moved) / _squared_offset(moved) < moved.bounds.relative:
            return SUSPECT
    return Match("Centred input gives the right answer, and on shifted data the error is eps times the squared mean.")


def _squared_offset(exam: Exam) -> float:
    return float(np.square(exam.truth.offsets).sum()) / exam.first


def _out_of_square_range(exam: Exam, precision: str | None = None) -> bool:
    """Whether the square of a variance, or of its rounding error, leaves the range."""
    limits = np.finfo(precision or exam.bounds.precision)
    return (
        not limits.minexp + 2 * limits.nmant + 8
        < 4 * exam.truth.exponent
        < limits.maxexp - 8 - 2 * math.log2(exam.truth.n)
    )


def absolute_threshold(inquiry: Inquiry) -> Match | None:
    """Scaling by a power of two changes no rounding, so only a fixed number in the code can change the outcome."""
    if not inquiry.exam.truth.largest_entry:
        return SUSPECT  # zeros cannot be scaled
    if (
        not inquiry.control_passes
        and inquiry.ratio(inquiry.tried("control-enlarged")) > inquiry.ratio(inquiry.control) / 4
    ):
        return None  # whatever spoils the control does so at any scale
    if not (inquiry.cured_by("unit-scale") or inquiry.cured_by("enlarged")):
        return SUSPECT if inquiry.eased_by("unit-scale") or inquiry.eased_by("enlarged") else None
    if _out_of_square_range(inquiry.exam):
        edge = inquiry.tried("edge-of-range") if inquiry.exam.bounds.precision == "float64" else None
        if edge is None or inquiry.ratio(edge) <= 1:
            return SUSPECT
    return Match("The same data, scaled by a power of two, gives the right answer.")


def squares_out_of_range(inquiry: Inquiry) -> Match | None:
    if not _out_of_square_range(inquiry.exam) or not inquiry.cured_by("unit-scale"):
        return None
    # In float32 the range ends among the usual thresholds. Where no variance exists, its square is not to blame.
    bounds = inquiry.exam.bounds
    if bounds.precision == "float32" or not bounds.variances_fit or not inquiry.cured_by("edge-of-range"):
        return SUSPECT
    extreme = "tall-huge" if inquiry.exam.truth.exponent > 0 else "tall-minute"
    if not inquiry.free_of_it(inquiry.tried("tall-enlarged")) or inquiry.ratio(inquiry.tried(extreme)) <= 1:
        return SUSPECT
    return Match("The same data gives the right answer once it is scaled just far enough that squared variances exist.")


def stuck_at_start(inquiry: Inquiry) -> Match | None:
    exam = inquiry.exam
    if exam.axes is None or inquiry.finding.family != "decomposition" or not inquiry.control_passes:
        return None
    repeated = np.tril(np.abs(exam.unit_axes @ exam.unit_axes.T), -1).max(axis=1) > 0.99
    if not len(wrong := np.flatnonzero((decomposition.axis_ratios(exam) > 1) | repeated)):
        return None
    # Has the axis anything new from the direction that it should have found next, or from one that ties with it?
    at = int(wrong[0])
    new = exam.unit_axes[at] - exam.unit_axes[:at].T @ (exam.unit_axes[:at] @ exam.unit_axes[at])
    tied = exam.truth.axes[exam.bounds.gaps[at, : len(exam.truth.axes)] <= 1e-3 * exam.expected[at]]
    if (
        not exam.bounds.resolved[at]
        or np.linalg.norm(tied @ new) > 0.1
        or (exam.captured[at] > 1.001 * exam.expected[at] and not repeated[at])
    ):
        return None
    if len(tied) > 1 and inquiry.ratio(inquiry.tried("tall-tied")) > 1:
        return SUSPECT  # one start reaches one direction of a tie, wherever it points
    columns = {
        "the column of most variance": np.eye(1, exam.truth.p, int(exam.truth.spread(exam.truth.centred).argmax()))[0]
    }
    starts = {label: start_vector(name, exam.truth.p) for name, label in _STARTS.items()} | columns
    found = np.vstack([exam.unit_axes[:at], exam.unit_axes[at]])
    blind = [
        label
        for label, start in starts.items()
        if np.abs(tied @ start).min() < 1e-6 * np.linalg.norm(start)
        and np.abs(found @ start).max() > 1e-3 * np.linalg.norm(start)
    ]
    if not blind or not inquiry.eased_by("rotated"):
        return None
    if len(tied) == 1 and inquiry.cured_by("rotated") and inquiry.cured_by("rotated-again"):
        return Match(
            f"The missed axis is orthogonal to {blind[0]}, and the same cloud, rotated, gives the right answer."
        )
    return SUSPECT


def not_converged(inquiry: Inquiry) -> Match | None:
    exam = inquiry.exam
    narrow = inquiry.tried("narrow-gaps")
    if narrow is None or narrow.axes is None or worst(narrow.sines) < 1e-3 or inquiry.ratio(narrow) <= 1:
        return None
    wide = inquiry.tried("wide-gaps")
    if wide is None or wide.axes is None or worst(wide.sines) > 1e-3 * worst(narrow.sines):
        return None
    # An unfinished iterate is a blend of neighbouring axes, and its value is the variance along it.
    # Narrow gaps also magnify a slightly wrong covariance, but that moves the value too, and wide gaps only ease it.
    if narrow.variances is None or narrow.derived == ["variances from scores"]:
        iterated = worst(wide.sines) < 1e-7 * worst(narrow.sines)
    else:
        along = abs(narrow.variances[0] - narrow.captured[0]) < 0.2 * (narrow.first - narrow.captured[0])
        iterated = along and _variance_error(wide) < 1e-5
    if np.sort(np.abs(narrow.cosines[:, 0]))[-2] < 1e-4 or not iterated:
        return None
    if exam.axes is None:
        return None
    if not len(wrong := np.flatnonzero(decomposition.axis_ratios(exam) > 1)):
        return SUSPECT
    at = int(wrong[0])
    others = np.abs(exam.cosines[:, at]) * (decomposition.leanings(exam, np.arange(exam.k))[:, at] > 1)
    neighbour = exam.bounds.variances[others.argmax()]
    own = np.linalg.norm(exam.cosines[exam.bounds.gaps[:, at] <= exam.bounds.B[:, at], at])
    if not all(exam.bounds.resolved[component - 1] for component in inquiry.finding.components):
        return SUSPECT  # the finding is about a null axis, where there is nothing to converge to
    if not 0.01 * exam.expected[at] < neighbour < exam.expected[at] or own < 0.05 or inquiry.cured_by("unit-scale"):
        return SUSPECT
    evidence = "The axis is blended with a close neighbour. Narrow gaps make that worse, and wide gaps cure it."
    return Match(evidence, "accuracy: iterative" if exam.bounds.accuracy in ("svd", "covariance") else None)


def squared_condition_number(inquiry: Inquiry) -> Match | None:
    exam = inquiry.exam
    if exam.bounds.accuracy != "svd" or inquiry.ratio(inquiry.tried("tall")) > 1:
        return None
    if not shows_squaring(exam):
        return SUSPECT if inquiry.ratio(exam.under("covariance")) <= 1 or not exam.bounds.variances_fit else None
    if inquiry.ratio(exam.under("covariance")) > 1 or inquiry.cured_by("enlarged") or inquiry.cured_by("centred"):
        return SUSPECT
    evidence = "The small variances are off by eps times the first, as they are when the covariance is formed."
    return Match(evidence, "accuracy: covariance")


def shows_squaring(exam: Exam) -> bool:
    """Errors beyond an SVD's, of size eps l_1, in values that were computed and not just cut off to zero."""
    if exam.variances is None:
        return False
    errors = np.abs(exam.variances - exam.expected)
    lost = (errors > exam.bounds_as("svd").variance[: exam.k]) & (exam.variances != 0)
    return bool(lost.any() and 1e-4 * exam.bounds.eps < errors[lost].max() / exam.first < C * exam.bounds.u)


def is_decisive(suspect: str, exam: Exam) -> bool:
    """Whether what a later experiment shows would be luck, or the same cure again."""
    if suspect == "single-precision":
        return _out_of_square_range(exam, "float32")
    return suspect in ("integer-arithmetic", "stuck-at-start")


# In the order in which they are tried.
EXPERIMENTS: dict[str, Callable[[Inquiry], Match | None]] = {
    "single-precision": single_precision,
    "integer-arithmetic": integer_arithmetic,
    "careless-mean": careless_mean,
    "centred-after-multiplying": centred_after_multiplying,
    "stuck-at-start": stuck_at_start,
    "not-converged": not_converged,
    "absolute-threshold": absolute_threshold,
    "squared-condition-number": squared_condition_number,
    "squares-out-of-range": squares_out_of_range,
}
