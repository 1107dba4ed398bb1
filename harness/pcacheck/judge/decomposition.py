"""The axes and their variances, judged together, so that one fault gives one finding."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from ..text import listed, number
from .exam import Exam, Measure, defect, note, worst
from .truth import Floats
from .wording import angle, contrast, digits_for, vector

FAMILY = "decomposition"
_SAME_AXIS = 0.99


def check(exam: Exam) -> Measure | None:
    if exam.axes is None and exam.variances is None:
        return None
    values, axes, order, basis = value_ratios(exam), axis_ratios(exam), order_ratios(exam), basis_errors(exam)
    bad_values, bad_axes, bad_basis = worst(values), worst(axes), worst(basis) / exam.bounds.orthonormal
    ratio = worst([bad_values, bad_axes, bad_basis, worst(order)])
    if ratio <= 1:
        if exam.variances is not None and (lowest := exam.variances.min()) < 0:
            (value,) = exam.truth.shown_variances(lowest[None])
            message = f"A variance is {number(value)}: within rounding of zero, but its square root is NaN."
            return Measure(ratio, note(FAMILY, "negative-variance", message))
        return Measure(ratio)
    if found := _repeated(exam, ratio) or _misplaced(exam, ratio, values, axes, bad_basis):
        return found
    # Axes that are far off are seldom orthogonal either; then that is the lesser symptom.
    if bad_basis > 1 and (bad_axes <= 1 or worst(basis) > 0.1 * worst(exam.sines)):
        return _not_orthonormal(exam, ratio, basis)
    if bad_axes > max(bad_values, 1):
        return _wrong_axis(exam, ratio, int(np.nan_to_num(axes, nan=np.inf).argmax()))
    assert exam.variances is not None
    at = int(values.argmax() if bad_values > 1 else order.argmax() + 1)
    message = contrast("variance", exam.expected, exam.variances, at, 2 * exam.truth.exponent)
    kind = "wrong-variance" if bad_values > 1 else "wrong-order"
    if kind == "wrong-variance" and exam.variances[at] < 0 and not exam.bounds.resolved[at]:
        kind = "negative-variance"
    error = np.abs(exam.variances - exam.expected).max() / exam.first
    return defect(FAMILY, kind, message, ratio, error, components=[at + 1])


def value_ratios(exam: Exam) -> Floats:
    """|returned_i - l_i| <= B[i,i]; if approximate, l_i / 2 - B[i,i] <= returned_i <= min(l_i, q_i) + B[i,i]."""
    if exam.variances is None:
        return np.zeros(exam.k)
    if not exam.approximate:
        return np.asarray(np.abs(exam.variances - exam.expected) / exam.variance_allowed)
    ceiling = exam.expected if exam.axes is None else np.minimum(exam.expected, exam.captured)
    return np.asarray(np.maximum((exam.variances - ceiling) / exam.variance_allowed, shortfall(exam, exam.variances)))


def axis_ratios(exam: Exam) -> Floats:
    """|v_j . w_i| |l_j - l_i| <= B[j,i] for every j; if approximate, q_i >= l_i / 2 - B[i,i]."""
    if exam.axes is None:
        return np.zeros(exam.k) if exam.scores is None or exam.approximate else _score_axis_ratios(exam, exam.scores)
    if exam.approximate:
        return shortfall(exam, exam.captured)
    return _leaning(exam, np.arange(exam.k))


def order_ratios(exam: Exam) -> Floats:
    """returned_(i+1) - returned_i <= B[i,i] + B[i+1,i+1]."""
    if exam.variances is None or (exam.approximate and exam.derived == ["variances from scores"]):
        return np.zeros(0)  # an approximate solver sorts by its own estimates, which the scores do not show
    return np.asarray(np.diff(exam.variances) / (exam.variance_allowed[1:] + exam.variance_allowed[:-1]))


def basis_errors(exam: Exam) -> Floats:
    """|W W' - I|."""
    return np.zeros((1, 1)) if exam.axes is None else np.abs(exam.axes @ exam.axes.T - np.eye(exam.k))


def shortfall(exam: Exam, kept: Floats) -> Floats:
    """What is lost over what is kept, which passes 1 at half."""
    kept = kept + exam.variance_allowed
    return np.asarray(np.maximum(exam.expected - kept, 0) / np.maximum(kept, 1e-300))


def true_places(exam: Exam) -> list[int] | None:
    """For each returned axis, the true component that it is; None if one of them is none."""
    if exam.axes is None:
        return None
    own = np.arange(exam.k)
    places = np.where(_leaning(exam, own) <= 1, own, np.abs(exam.cosines).argmax(axis=0))
    exact = (_leaning(exam, places) <= 1) | ((places != own) & (np.abs(exam.cosines[places, own]) > 0.9999))
    return [int(place) for place in places] if exact.all() else None


def value_places(exam: Exam) -> list[int] | None:
    """For each returned variance, a true component that has it, each used once; None if there is no such match."""
    if exam.variances is None:
        return None
    true, allowed = exam.truth.variances, exam.bounds.variance[: len(exam.truth.variances)]
    in_place = np.abs(exam.variances - exam.expected) <= exam.variance_allowed
    places, free = list(range(exam.k)), np.ones(len(true), dtype=bool)
    free[np.flatnonzero(in_place)] = False
    for index in np.flatnonzero(~in_place):
        distances = np.where(free, np.abs(true - exam.variances[index]), np.inf)
        places[index] = place = int(distances.argmin())
        if distances[place] > max(allowed[place], 1e-6 * min(true[place], abs(true[place] - true[index]))):
            return None
        free[place] = False
    return places


def leanings(exam: Exam, places: NDArray[np.int_]) -> Floats:
    """[j, i]: how far axis i, taken for the true component places[i], leans toward j, over its allowance."""
    return np.asarray(np.abs(exam.cosines) * exam.bounds.gaps[:, places] / exam.bounds.B[:, places])


def _leaning(exam: Exam, places: NDArray[np.int_]) -> Floats:
    return np.asarray(leanings(exam, places).max(axis=0))


def _score_axis_ratios(exam: Exam, scores: Floats) -> Floats:
    """Right scores are uncorrelated eigenvectors of X X' / (n - 1), so they can be judged without their axes."""
    truth, bounds, noise = exam.truth, exam.bounds, exam.score_noise
    scores, s, B = scores - scores.mean(axis=0), truth.deviations[: exam.k], bounds.B[:, : exam.k]
    residual = truth.centred @ (truth.centred.T @ scores) / (truth.n - 1) - scores * exam.expected
    allowed = np.linalg.norm(np.sqrt(bounds.variances)[:, None] * B, axis=0) + 2 * exam.first * noise
    between = np.abs(scores.T @ scores) / (truth.n - 1) * (1 - np.eye(exam.k))
    slack = 2 * B[: exam.k] + np.outer(noise, s) + np.outer(s, noise) + np.outer(noise, noise)
    slack += bounds.orthonormal * np.outer(s, s)
    return np.asarray(np.maximum(truth.spread(residual) / allowed, np.triu(between / slack).max(axis=0)))


def _repeated(exam: Exam, ratio: float) -> Measure | None:
    if exam.axes is not None:
        directions = exam.unit_axes
    elif exam.scores is not None:
        real = exam.truth.spread(exam.scores) ** 2 > exam.variance_allowed  # noise may be parallel to anything
        directions = (exam.scores * real / np.maximum(np.linalg.norm(exam.scores, axis=0), 1e-300)).T
    else:
        return None
    pairs = np.argwhere(np.triu(np.abs(directions @ directions.T), 1) > _SAME_AXIS)
    if not len(pairs):
        return None
    first, second = (int(index) for index in pairs[0])
    message = f"Components {first + 1} and {second + 1} are the same axis"
    message += f", {vector(exam.axes[first])}." if exam.axes is not None else "."
    if exam.variances is not None and value_ratios(exam)[second] > 1:
        message += " " + contrast("variance", exam.expected, exam.variances, second, 2 * exam.truth.exponent)
    return defect(FAMILY, "repeated-component", message, ratio, components=[first + 1, second + 1])


def _misplaced(exam: Exam, ratio: float, values: Floats, axes: Floats, bad_basis: float) -> Measure | None:
    """Every axis and variance is a true one, but not all stand in their places."""
    by_axis, by_value, own = true_places(exam), value_places(exam), list(range(exam.k))
    if (exam.axes is not None and (by_axis is None or bad_basis > 1e3)) or (
        exam.variances is not None and not by_value
    ):
        return None
    places = by_axis if by_axis and by_axis != own else by_value
    if not places or places == own or (places is by_value and worst(values) <= 1):
        return None
    # A variance that was lost equals a null one by chance.
    if places is by_value and sorted(places) != own and not exam.bounds.resolved[places].all():
        return None
    moved = [index for index in own if places[index] != index]
    at, truth = moved[0], exam.truth
    digits = digits_for(exam.expected[at], exam.bounds.variances[places[at]])
    wanted, found = (number(x, digits) for x in truth.shown_variances(exam.bounds.variances[[at, places[at]]]))
    what = "Axis" if worst(values) <= 1 else "Variance" if exam.axes is not None and worst(axes) <= 1 else "Component"
    along = f" along {vector(exam.axes[at])}" if exam.axes is not None and what != "Variance" else ""
    true_name = f"the true {what.lower()} {places[at] + 1}" if places[at] < len(truth.variances) else "a null axis"
    message = f"{what} {at + 1} is {true_name}: variance {found}{along}, where {wanted} was expected."
    if len(moved) > 1:
        message += f" Places {listed(index + 1 for index in moved)} are affected."
    error = np.abs(exam.bounds.variances[places] - exam.expected).max() / exam.first
    return defect(FAMILY, "wrong-order", message, ratio, error, components=[index + 1 for index in moved])


def _not_orthonormal(exam: Exam, ratio: float, basis: Floats) -> Measure:
    assert exam.axes is not None
    i, j = sorted(int(index) for index in np.unravel_index(np.nan_to_num(basis, nan=np.inf).argmax(), basis.shape))
    if i == j:
        length = float(np.hypot.reduce(np.abs(exam.axes[i])))
        message = f"Axis {i + 1} should have length 1; it has {number(length, digits_for(1, length))}."
    else:
        message = f"Axes {i + 1} and {j + 1} should be orthogonal; their dot product is {number(basis[i, j], 3)}."
    return defect(FAMILY, "not-orthonormal", message, ratio, worst(basis), components=sorted({i + 1, j + 1}))


def _wrong_axis(exam: Exam, ratio: float, at: int) -> Measure:
    if exam.axes is None:
        message = f"The scores of component {at + 1} are not those of a true axis with that variance."
        return defect(
            FAMILY, "wrong-subspace", message, ratio, ratio * exam.bounds.B[0, at] / exam.first, components=[at + 1]
        )
    sine, true = float(exam.sines[at]), exam.truth.axes[at]
    message = f"Axis {at + 1} is {angle(sine)} from the true one"
    if exam.approximate:
        message += f" and keeps {exam.captured[at] / exam.expected[at]:.0%} of its variance, where half is the least"
    elif sine > 1e-3 and exam.bounds.angles(exam.k)[at] < 0.1:
        message += f": expected {vector(true * np.copysign(1, true @ exam.axes[at]))}, returned {vector(exam.axes[at])}"
    message += "."
    if exam.variances is not None and worst(values := value_ratios(exam)) > 1:
        message += " " + contrast(
            "variance", exam.expected, exam.variances, int(values.argmax()), 2 * exam.truth.exponent
        )
    weighted = np.abs(exam.cosines) * exam.bounds.gaps[:, : exam.k] / exam.first
    return defect(FAMILY, "wrong-subspace", message, ratio, worst(weighted), components=[at + 1])
