"""Causes that an experiment confirms. To add one, write a function and list it in `EXPERIMENTS`."""

from __future__ import annotations

import math
from collections.abc import Callable

import numpy as np

from ..cases.generators import start_vector
from ..checks import decomposition
from ..model.answer import Answer
from ..model.outcomes import worst
from ..model.records import TOTAL
from .defect import Defect
from .predictions import Match, pca_about

SUSPECT = Match("")
_STARTS = {
    "ones": "the all-ones vector",
    "first": "the first coordinate",
    "last": "the last coordinate",
    "alternating": "the alternating vector",
    "ramp": "the vector (1, 2, 3, ...)",
}


def _variance_error(answer: Answer | None) -> float:
    if answer is None or (answer.variances is None and answer.ratios is None):
        return math.nan
    if answer.variances is None:
        assert answer.ratios is not None
        return worst(np.abs(answer.ratios - answer.truth.ratios[: answer.k]))
    return worst(np.abs(answer.variances - answer.expected)) / answer.first


def _identical(one: Answer | None, other: Answer | None, name: str) -> bool:
    first, second = (getattr(answer, name, None) for answer in (one, other))
    if one is None or first is None or second is None:
        return False
    return np.array_equal(first[: one.truth.n - 1], second[: one.truth.n - 1])  # past the rank, axes are noise


def _rounds_to_single(defect: Defect, name: str) -> bool:
    control = defect.tried(name)
    if control is None or control.allowances.precision == "float32" or defect.ratio(control) <= 1:
        return False
    if defect.ratio(control.under(control.allowances.accuracy, "float32")) > 1:
        return False
    # Something inside rounds coarsely, by significant bits and not by decimal places.
    names = [defect.finding.family] if defect.finding.family in ("ratios", "mean") else ["axes", "variances"]
    if not any(_identical(control, defect.tried(f"{name}-nudged"), each) for each in names):
        return False
    outputs = [values for key, values in control.raw.items() if key in ("components", "variances", "ratios")]
    if any(all(float(f"{x:.9g}") == x for x in values.ravel()[:50].tolist()) for values in outputs):
        return False
    return 1 / 30 < defect.ratio(defect.tried(f"{name}-enlarged")) / defect.ratio(control) < 30


def single_precision(defect: Defect) -> Match | None:
    answer = defect.answer
    beyond = abs(answer.truth.exponent) > 120 and answer.allowances.precision == "float64"
    if beyond and defect.eased_by("inside-single") and not defect.eased_by("outside-single"):
        return SUSPECT  # it starts to fail where float32's range ends
    if not _rounds_to_single(defect, "control"):
        # In a large control, the nudge tips some rounding after all.
        return SUSPECT if _rounds_to_single(defect, "tall") else None
    if defect.ratio(answer.under(answer.allowances.accuracy, "float32")) > 1:
        return SUSPECT
    evidence = (
        "The errors are float32's size, and a change in the input's last float64 digits changes no bit of the answer."
    )
    return Match(evidence, "precision: float32")


def integer_arithmetic(defect: Defect) -> Match | None:
    answer = defect.answer
    if answer.truth.X.dtype.kind == "f" or not defect.eased_by("as-float"):
        return None
    if (
        not defect.cured_by("as-float")
        or not defect.control_passes
        or answer.reply.failure
        or defect.ratio(answer.under(answer.allowances.accuracy, "float32")) <= 1
    ):
        return SUSPECT  # it may have rejected the type, or converted it to float32
    return Match(f"The same values as float64 instead of {answer.truth.X.dtype} give the right answer.")


def _explained_by_its_mean(answer: Answer | None) -> bool:
    """Whether the variances are those about a mean that is wrong by no more than careless rounding."""
    if answer is None or answer.variances is None:
        return False
    truth = answer.truth
    sums = [np.add.accumulate(truth.X, axis=0, dtype=dtype)[-1] / dtype(truth.n) for dtype in (np.float32, np.float64)]
    for mean in [answer.mean] if answer.mean is not None else [*sums, truth.mean.astype(np.float32)]:
        slip = truth.less_mean(mean)
        if (np.abs(slip) <= truth.n * np.finfo(np.float32).eps * (truth.offsets + truth.deviations[0])).all():
            found = pca_about(answer, truth.centred - slip)
            if (
                found
                and worst(np.abs(answer.variances - found[0][: answer.k]))
                < 0.05 * _variance_error(answer) * answer.first
            ):
                return True
    return False


def _eased_by_centring(defect: Defect) -> bool:
    off_centre = defect.answer.truth.offsets.max() > 0.1 * defect.answer.truth.deviations[0]
    return bool(off_centre) and defect.control_passes and defect.eased_by("centred")


def careless_mean(defect: Defect) -> Match | None:
    answer = defect.answer
    if (
        answer.truth.offsets.max() > answer.truth.deviations[0]
        and _explained_by_its_mean(answer)
        and defect.cured_by("centred")
    ):
        return Match(
            "The variances are those about a mean with rounding errors, and centred input gives the right ones."
        )
    return SUSPECT if _eased_by_centring(defect) else None


def centred_after_multiplying(defect: Defect) -> Match | None:
    if not _eased_by_centring(defect):
        return None
    error = _variance_error(defect.answer)
    if error < TOTAL and error > defect.answer.allowances.relative * _squared_offset(defect.answer):
        return None
    if not defect.cured_by("centred"):
        return SUSPECT
    # The control is moved to where eps |m|^2 is plain to see, while errors of size eps |m| are not; and then less far.
    for name in ("control-shifted", "control-shifted-less"):
        moved = defect.tried(name)
        if moved is None or _explained_by_its_mean(moved):
            return SUSPECT
        if (
            not 1e-3 * moved.allowances.eps
            < _variance_error(moved) / _squared_offset(moved)
            < moved.allowances.relative
        ):
            return SUSPECT
    return Match("Centred input gives the right answer, and on shifted data the error is eps times the squared mean.")


def _squared_offset(answer: Answer) -> float:
    return float(np.square(answer.truth.offsets).sum()) / answer.first


def _out_of_square_range(answer: Answer, precision: str | None = None) -> bool:
    """Whether the square of a variance, or of its rounding error, leaves the range."""
    limits = np.finfo(precision or answer.allowances.precision)
    return (
        not limits.minexp + 2 * limits.nmant + 8
        < 4 * answer.truth.exponent
        < limits.maxexp - 8 - 2 * math.log2(answer.truth.n)
    )


def absolute_threshold(defect: Defect) -> Match | None:
    """Scaling by a power of two changes no rounding, so only a fixed number in the code can change the outcome."""
    if not defect.answer.truth.largest_entry:
        return SUSPECT  # zeros cannot be scaled
    if not defect.control_passes and defect.ratio(defect.tried("control-enlarged")) > defect.ratio(defect.control) / 4:
        return None  # whatever spoils the control does so at any scale
    if not (defect.cured_by("unit-scale") or defect.cured_by("enlarged")):
        return SUSPECT if defect.eased_by("unit-scale") or defect.eased_by("enlarged") else None
    if _out_of_square_range(defect.answer):
        edge = defect.tried("edge-of-range") if defect.answer.allowances.precision == "float64" else None
        if edge is None or defect.ratio(edge) <= 1:
            return SUSPECT
    return Match("The same data, scaled by a power of two, gives the right answer.")


def squares_out_of_range(defect: Defect) -> Match | None:
    if not _out_of_square_range(defect.answer) or not defect.cured_by("unit-scale"):
        return None
    # In float32 the range ends among the usual thresholds. Where no variance exists, its square is not to blame.
    bounds = defect.answer.allowances
    if bounds.precision == "float32" or not bounds.variances_fit or not defect.cured_by("edge-of-range"):
        return SUSPECT
    extreme = "tall-huge" if defect.answer.truth.exponent > 0 else "tall-minute"
    if not defect.free_of_it(defect.tried("tall-enlarged")) or defect.ratio(defect.tried(extreme)) <= 1:
        return SUSPECT
    return Match("The same data gives the right answer once it is scaled just far enough that squared variances exist.")


def stuck_at_start(defect: Defect) -> Match | None:
    answer = defect.answer
    if answer.axes is None or defect.finding.family != "decomposition" or not defect.control_passes:
        return None
    repeated = np.tril(np.abs(answer.unit_axes @ answer.unit_axes.T), -1).max(axis=1) > 0.99
    if not len(wrong := np.flatnonzero((decomposition.axis_usages(answer) > 1) | repeated)):
        return None
    # Has the axis anything new from the direction that it should have found next, or from one that ties with it?
    at = int(wrong[0])
    new = answer.unit_axes[at] - answer.unit_axes[:at].T @ (answer.unit_axes[:at] @ answer.unit_axes[at])
    tied = answer.truth.axes[answer.allowances.gaps[at, : len(answer.truth.axes)] <= 1e-3 * answer.expected[at]]
    if (
        not answer.allowances.resolved[at]
        or np.linalg.norm(tied @ new) > 0.1
        or (answer.captured[at] > 1.001 * answer.expected[at] and not repeated[at])
    ):
        return None
    if len(tied) > 1 and defect.ratio(defect.tried("tall-tied")) > 1:
        return SUSPECT  # one start reaches one direction of a tie, wherever it points
    columns = {
        "the column of most variance": np.eye(
            1, answer.truth.p, int(answer.truth.spread(answer.truth.centred).argmax())
        )[0]
    }
    starts = {label: start_vector(name, answer.truth.p) for name, label in _STARTS.items()} | columns
    found = np.vstack([answer.unit_axes[:at], answer.unit_axes[at]])
    blind = [
        label
        for label, start in starts.items()
        if np.abs(tied @ start).min() < 1e-6 * np.linalg.norm(start)
        and np.abs(found @ start).max() > 1e-3 * np.linalg.norm(start)
    ]
    if not blind or not defect.eased_by("rotated"):
        return None
    if len(tied) == 1 and defect.cured_by("rotated") and defect.cured_by("rotated-again"):
        return Match(
            f"The missed axis is orthogonal to {blind[0]}, and the same cloud, rotated, gives the right answer."
        )
    return SUSPECT


def not_converged(defect: Defect) -> Match | None:
    answer = defect.answer
    narrow = defect.tried("narrow-gaps")
    if narrow is None or narrow.axes is None or worst(narrow.sines) < 1e-3 or defect.ratio(narrow) <= 1:
        return None
    wide = defect.tried("wide-gaps")
    if wide is None or wide.axes is None or worst(wide.sines) > 1e-3 * worst(narrow.sines):
        return None
    # An unfinished iterate is a blend of neighbouring axes, and its value is the variance along it.
    # Narrow gaps also magnify a slightly wrong covariance, but that moves the value too, and wide gaps only ease it.
    if narrow.variances is None or narrow.variances_from == "scores":
        iterated = worst(wide.sines) < 1e-7 * worst(narrow.sines)
    else:
        along = abs(narrow.variances[0] - narrow.captured[0]) < 0.2 * (narrow.first - narrow.captured[0])
        iterated = along and _variance_error(wide) < 1e-5
    if np.sort(np.abs(narrow.cosines[:, 0]))[-2] < 1e-4 or not iterated:
        return None
    if answer.axes is None:
        return None
    if not len(wrong := np.flatnonzero(decomposition.axis_usages(answer) > 1)):
        return SUSPECT
    at = int(wrong[0])
    others = np.abs(answer.cosines[:, at]) * (decomposition.leanings(answer, np.arange(answer.k))[:, at] > 1)
    neighbour = answer.allowances.variances[others.argmax()]
    own = np.linalg.norm(answer.cosines[answer.allowances.gaps[:, at] <= answer.allowances.B[:, at], at])
    if not all(answer.allowances.resolved[component - 1] for component in defect.finding.components):
        return SUSPECT  # the finding is about a null axis, where there is nothing to converge to
    if not 0.01 * answer.expected[at] < neighbour < answer.expected[at] or own < 0.05 or defect.cured_by("unit-scale"):
        return SUSPECT
    evidence = "The axis is blended with a close neighbour. Narrow gaps make that worse, and wide gaps cure it."
    return Match(evidence, "accuracy: iterative" if answer.allowances.accuracy in ("svd", "covariance") else None)


def squared_condition_number(defect: Defect) -> Match | None:
    answer = defect.answer
    if answer.allowances.accuracy != "svd" or defect.ratio(defect.tried("tall")) > 1:
        return None
    if not decomposition.shows_squaring(answer):
        return SUSPECT if defect.ratio(answer.under("covariance")) <= 1 or not answer.allowances.variances_fit else None
    if defect.ratio(answer.under("covariance")) > 1 or defect.cured_by("enlarged") or defect.cured_by("centred"):
        return SUSPECT
    evidence = "The small variances are off by eps times the first, as they are when the covariance is formed."
    return Match(evidence, "accuracy: covariance")


def is_decisive(suspect: str, answer: Answer) -> bool:
    """Whether what a later experiment shows would be luck, or the same cure again."""
    if suspect == "single-precision":
        return _out_of_square_range(answer, "float32")
    return suspect in ("integer-arithmetic", "stuck-at-start")


# In the order in which they are tried.
EXPERIMENTS: dict[str, Callable[[Defect], Match | None]] = {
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
