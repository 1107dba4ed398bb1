"""Mistakes in a formula. Each predicts the returned numbers; to add one, write a function and list it in `FORMULAS`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ..cases.matrix import Matrix
from ..text import number
from . import decomposition
from .exam import Exam, worst
from .truth import Floats
from .wording import digits_for


@dataclass(frozen=True)
class Match:
    evidence: str
    declaration: str | None = None
    rule: str = ""  # the part of the evidence that only a control can settle


def _closeness(exam: Exam) -> float:
    """How nearly a prediction must hold, as a share of its largest value."""
    return 0.02 if exam.approximate else min(max(1e-7, exam.bounds.B[0, 0] / exam.first), 0.02)


def _close(exam: Exam, name: str, predicted: Floats) -> bool:
    """Whether the returned `variances` or `ratios` fit the prediction, and fit it far better than the truth."""
    returned = getattr(exam, name)
    if returned is None or returned.shape != predicted.shape or not np.isfinite(predicted).all():
        return False
    true = exam.expected if name == "variances" else exam.truth.ratios[: exam.k]
    missed = np.abs(returned - predicted).max()
    return bool(missed <= _closeness(exam) * np.abs(predicted).max() and missed < 0.05 * np.abs(returned - true).max())


def pca_about(exam: Exam, rows: Floats) -> tuple[Floats, Floats] | None:
    """The variances and axes that a solver gets if it takes these rows for centred."""
    if not np.isfinite(rows).all():
        return None
    _, singular, axes = np.linalg.svd(rows, full_matrices=False)
    return singular**2 / (exam.truth.n - 1), axes


def _resembles(exam: Exam, rows: Floats, in_own_units: bool = False) -> bool:
    """The variances are those of `rows`, over n or n - 1; or else the axes are, where only they were changed."""
    if (found := pca_about(exam, rows)) is None:
        return False
    variances, n = found[0][: exam.k], exam.truth.n
    variances = exam.truth.scaled(variances, 2) if in_own_units else variances
    if exam.variances is not None:
        return any(_close(exam, "variances", variances * factor) for factor in (1, (n - 1) / n, n / (n - 1)))
    if exam.axes is None or len(found[1]) < exam.k:
        return False
    cosines = np.abs((exam.unit_axes * found[1][: exam.k]).sum(axis=1))[:3]
    return bool(1 - cosines.min() < min(_closeness(exam), (1 - np.abs(exam.cosines.diagonal()[:3]).min()) / 100))


def _bases(exam: Exam) -> list[Floats]:
    """The variances that ratios may have been taken from: the true ones, or its own, which may be wrong as well."""
    return [exam.expected] if exam.variances is None else [exam.expected, exam.variances]


def kept_variance(exam: Exam) -> Match | None:
    # With every component kept, the kept variance is the total, and wrong ratios have another cause.
    partial = exam.k < min(exam.truth.n - 1, exam.truth.p)
    if partial and any(_close(exam, "ratios", kept / kept.sum()) for kept in _bases(exam)):
        return Match("The ratios equal each variance divided by the kept variance, not by the total.")
    return None


def singular_ratios(exam: Exam) -> Match | None:
    shares = [
        roots / total for roots in map(np.sqrt, _bases(exam)) for total in (exam.truth.deviations.sum(), roots.sum())
    ]
    if any(_close(exam, "ratios", each) for each in shares):
        return Match("The ratios equal each singular value over the sum of singular values.")
    return None


def percent_ratios(exam: Exam) -> Match | None:
    if _close(exam, "ratios", 100 * exam.truth.ratios[: exam.k]):
        return Match("The ratios are 100 times the true ones.", "ratios: percent")
    return None


def cumulative_ratios(exam: Exam) -> Match | None:
    if _close(exam, "ratios", np.cumsum(exam.truth.ratios[: exam.k])):
        return Match("The ratios equal the running sums of the true ones.")
    return None


def _common_factor(exam: Exam, returned: Floats | None, expected: Floats, allowed: Floats) -> float | None:
    if returned is None or not expected[0] or not 0 < (factor := float(returned[0] / expected[0])) < np.inf:
        return None
    slack = allowed + expected * (allowed[0] / expected[0])
    if exam.approximate:
        slack = slack + 0.02 * expected
    return (
        factor
        if (np.abs(returned / factor - expected) <= slack).all() and abs(factor - 1) * expected[0] > slack[0]
        else None
    )


def _divisor(exam: Exam, factor: float) -> Match:
    n, p, k = exam.truth.n, exam.truth.p, exam.fit.k
    declared = (exam.conventions.values, exam.conventions.ddof)
    # What it divided the sums of squares by, given how its values were read.
    divisor = (1 if declared[0] in ("singular", "sum-of-squares") else n - declared[1]) / factor
    named = {
        "n": (n, "ddof: 0"),
        "n - 1": (n - 1, "ddof: 1"),
        "nothing": (1, "values: sum-of-squares"),
        "the number of columns": (p, None),
        "p - 1": (p - 1, None),
        "k - 1": (k - 1, None),
        "k": (k, None),
    }
    precision = max(4 * exam.variance_allowed[0] / exam.first, 1e-13)
    names = [name for name, (value, _) in named.items() if abs(divisor - value) <= precision * value]
    scaled = f"Every variance is {number(factor, digits_for(1, factor))} times the true one."
    if not names:
        return Match(scaled)
    return Match(scaled, named[names[0]][1], f" The sums of squares are divided by {' or by '.join(names)}.")


def wrong_divisor(exam: Exam) -> Match | None:
    factor = _common_factor(exam, exam.variances, exam.expected, exam.variance_allowed)
    if factor is None or (exam.axes is not None and worst(decomposition.axis_ratios(exam)) > 1):
        return None
    return _divisor(exam, factor)


def roots_for_variances(exam: Exam) -> Match | None:
    if exam.variances is None or exam.conventions.values != "variances" or exam.derived:
        return None
    n, roots = exam.truth.n, exam.truth.scaled(exam.truth.deviations[: exam.k])
    if _close(exam, "variances", roots * np.sqrt(n - 1)):
        return Match("The values are the singular values of the centred data.", "values: singular")
    if any(_close(exam, "variances", roots * factor) for factor in (1, np.sqrt((n - 1) / n))):
        return Match("The values are the standard deviations.", "values: deviations")
    if any(_close(exam, "variances", roots * np.sqrt(n - 1) / divisor) for divisor in (n - 1, n)):
        return Match("The values are the singular values over the row count, not squared.")
    return None


def not_centred(exam: Exam) -> Match | None:
    if _resembles(exam, exam.truth.scaled(exam.truth.X)):
        return Match("The answer is that of X'X with no mean subtracted.", "centres: false")
    return None


def wrong_centre(exam: Exam) -> Match | None:
    X: Matrix = exam.truth.X.astype(np.float64)
    centres = {
        "the column medians": np.median(X, axis=0),
        "the mean of all cells": X.mean(),
        "each row's own mean": X.mean(axis=1, keepdims=True),
        "the first row": X[0],
    }
    if exam.mean is not None and not np.allclose(exam.mean, exam.truth.mean, rtol=1e-3, atol=0):
        centres["the wrong mean that it returned"] = exam.mean
    for name, centre in centres.items():
        rows = exam.truth.scaled(X - centre)
        if (found := pca_about(exam, rows)) and _close(exam, "variances", found[0][: exam.k]):
            return Match(f"The variances are those of the data less {name}.")
    return None


def standardized_silently(exam: Exam) -> Match | None:
    deviations = exam.truth.spread(exam.truth.centred)
    if _resembles(exam, exam.truth.centred / np.where(deviations > 0, deviations, 1), in_own_units=True):
        return Match("The answer is that of the correlation matrix.", "standardizes: true")
    return None


def _placements(exam: Exam) -> list[Floats]:
    """The true variances of the components that the axes are, and that the values are."""
    found = (decomposition.true_places(exam), decomposition.value_places(exam))
    given = [places for places, output in zip(found, (exam.axes, exam.variances), strict=True) if output is not None]
    return [exam.bounds.variances[places] for places in given if places] if all(given) else []


def ascending_order(exam: Exam) -> Match | None:
    placements, true, slack = _placements(exam), exam.bounds.variances, 2 * exam.bounds.variance.max()
    smallest = np.append(true, np.zeros(exam.k * (exam.truth.p > len(true))))[::-1][: exam.k]
    if placements and all((np.abs(found - exam.expected[::-1]) <= slack).all() for found in placements):
        return Match("The right components come back from the smallest to the largest.", "order: ascending")
    if placements and all((np.abs(found - smallest) <= slack).all() for found in placements):
        return Match("It returns the k smallest components, from the smallest up.")
    return None


def sorted_differently(exam: Exam) -> Match | None:
    placements = _placements(exam)
    if len(placements) == 2 and (np.abs(placements[0] - placements[1]) > 2 * exam.bounds.variance.max()).any():
        return Match("Every axis and every variance is a true one, but they are paired wrongly.")
    return None


def _right_axes(exam: Exam) -> bool:
    """An approximate solver's own test is too loose to tell a coincidence."""
    orthonormal = worst(decomposition.basis_errors(exam)) <= exam.bounds.orthonormal
    return (
        orthonormal and worst(decomposition.axis_ratios(exam)) <= 1 and (not exam.approximate or exam.sines[0] < 0.01)
    )


def axes_transposed(exam: Exam) -> Match | None:
    raw, truth = exam.raw.get("components"), exam.truth
    if raw is None or raw.ndim != 2 or raw.dtype.kind == "c" or not np.isfinite(raw).all():
        return None
    other = "rows" if exam.conventions.axes == "columns" else "columns"
    if raw.shape == (truth.p, exam.fit.k):
        turned = Exam(exam.fit, exam.conventions.model_copy(update={"axes": other}))
        if turned.axes is not None and _right_axes(turned):
            return Match(f"Read as {other}, the axes are right.", f"axes: {other}")
    if exam.axes is not None and len(truth.axes) == truth.p > 2:
        # A row of the eigenvector matrix holds one coordinate of every axis, in some order and with some signs.
        coordinates, rows = np.sort(np.abs(truth.axes.T), axis=1), np.sort(np.abs(exam.axes), axis=1)
        if all(np.abs(coordinates - row).max(axis=1).min() < min(10 * _closeness(exam), 1e-3) for row in rows):
            return Match("Each returned axis holds one coordinate of all the true axes: rows were taken for columns.")
    return None


Formula = Callable[[Exam], Match | None]

# For each family, the causes to try, the most specific first.
FORMULAS: dict[str, dict[str, Formula]] = {
    "decomposition": {
        "wrong-divisor": wrong_divisor,
        "roots-for-variances": roots_for_variances,
        "ascending-order": ascending_order,
        "sorted-differently": sorted_differently,
        "axes-transposed": axes_transposed,
        "standardized-silently": standardized_silently,
        "not-centred": not_centred,
        "wrong-centre": wrong_centre,
    },
    "ratios": {
        "ratios-over-kept-variance": kept_variance,
        "ratios-of-singular-values": singular_ratios,
        "percent-ratios": percent_ratios,
        "cumulative-ratios": cumulative_ratios,
    },
}

# These leave the axes alone.
VALUES_ONLY = {"wrong-divisor", "roots-for-variances"}

# These predict only an arrangement, which a small case can match by chance.
NEED_CONTROL = {"ascending-order", "sorted-differently", "wrong-divisor", "wrong-centre", "axes-transposed"}
