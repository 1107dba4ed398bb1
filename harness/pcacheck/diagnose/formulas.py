"""Mistakes in a formula. Each predicts the returned numbers; to add one, write a function and list it in `FORMULAS`."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ..cases.matrix import is_sparse
from ..checks import decomposition
from ..model.answer import Answer
from ..model.outcomes import worst
from ..model.truth import Floats
from ..model.wording import digits_for
from ..text import number

_FAR_BETTER = 1e-3  # a prediction must leave no more than this share of the error unexplained


@dataclass(frozen=True)
class Match:
    evidence: str
    declared: Mapping[str, object] = field(default_factory=dict)  # the convention that it would be, if intended
    rule: object = None  # what must be the same on other data of this shape


def _closeness(answer: Answer) -> float:
    """How nearly a prediction must hold, as a share of its largest value."""
    return 0.02 if answer.approximate else min(max(1e-7, answer.allowances.B[0, 0] / answer.first), 0.02)


def _close(answer: Answer, name: str, predicted: Floats) -> bool:
    """Whether the returned `variances` or `ratios` fit the prediction, and fit it far better than the truth."""
    returned = getattr(answer, name)
    if returned is None or returned.shape != predicted.shape or not np.isfinite(predicted).all():
        return False
    true = answer.expected if name == "variances" else answer.truth.ratios[: answer.k]
    missed, share = np.abs(returned - predicted).max(), 0.05 if answer.approximate else _FAR_BETTER
    return bool(
        missed <= _closeness(answer) * np.abs(predicted).max() and missed < share * np.abs(returned - true).max()
    )


def pca_about(answer: Answer, rows: Floats) -> tuple[Floats, Floats] | None:
    """The variances and axes that a solver gets if it takes these rows for centred."""
    if not np.isfinite(rows).all():
        return None
    if (weights := answer.truth.weights) is not None:
        rows = rows * np.sqrt(weights / weights.mean())[:, None]
    _, singular, axes = np.linalg.svd(rows, full_matrices=False)
    return singular**2 / (answer.truth.n - 1), axes


def _resembles(answer: Answer, rows: Floats, in_own_units: bool = False) -> bool:
    """The variances are those of `rows`, over n or n - 1; or else the axes are, where only they were changed."""
    if (found := pca_about(answer, rows)) is None:
        return False
    variances, n = found[0][: answer.k], answer.truth.n
    variances = answer.truth.scaled(variances, 2) if in_own_units else variances
    if answer.variances is not None:
        return any(_close(answer, "variances", variances * factor) for factor in (1, (n - 1) / n, n / (n - 1)))
    if answer.axes is None or len(found[1]) < answer.k:
        return False
    cosines = np.abs((answer.unit_axes * found[1][: answer.k]).sum(axis=1))[:3]
    return bool(1 - cosines.min() < min(_closeness(answer), (1 - np.abs(answer.cosines.diagonal()[:3]).min()) / 100))


def _dense(answer: Answer) -> Floats:
    X: Any = answer.truth.X
    return np.asarray(X.toarray() if is_sparse(X) else X, dtype=np.float64)


def _bases(answer: Answer) -> list[Floats]:
    """The variances that ratios may have been taken from: the true ones, or its own, which may be wrong as well."""
    return [answer.expected] if answer.variances is None else [answer.expected, answer.variances]


def kept_variance(answer: Answer) -> Match | None:
    # With every component kept, the kept variance is the total, and wrong ratios have another cause.
    partial = answer.k < min(answer.truth.n - 1, answer.truth.p)
    if partial and any(_close(answer, "ratios", kept / kept.sum()) for kept in _bases(answer)):
        return Match("The ratios equal each variance divided by the kept variance, not by the total.")
    return None


def singular_ratios(answer: Answer) -> Match | None:
    shares = [
        roots / total
        for roots in map(np.sqrt, _bases(answer))
        for total in (answer.truth.deviations.sum(), roots.sum())
    ]
    if any(_close(answer, "ratios", each) for each in shares):
        return Match("The ratios equal each singular value over the sum of singular values.")
    return None


def percent_ratios(answer: Answer) -> Match | None:
    if _close(answer, "ratios", 100 * answer.truth.ratios[: answer.k]):
        return Match("The ratios are 100 times the true ones.", {"ratios": "percent"})
    return None


def cumulative_ratios(answer: Answer) -> Match | None:
    if _close(answer, "ratios", np.cumsum(answer.truth.ratios[: answer.k])):
        return Match("The ratios equal the running sums of the true ones.")
    return None


def _common_factor(answer: Answer, returned: Floats | None, expected: Floats, allowed: Floats) -> float | None:
    if returned is None or not expected[0] or not 0 < (factor := float(returned[0] / expected[0])) < np.inf:
        return None
    slack = allowed + expected * (allowed[0] / expected[0])
    if answer.approximate:
        slack = slack + 0.02 * expected
    return (
        factor
        if (np.abs(returned / factor - expected) <= slack).all() and abs(factor - 1) * expected[0] > slack[0]
        else None
    )


def _divisor(answer: Answer, factor: float) -> Match:
    n, p, k = answer.truth.n, answer.truth.p, answer.asked
    declared = (answer.conventions.values, answer.conventions.ddof)
    # What it divided the sums of squares by, given how its values were read.
    divisor = (1 if declared[0] in ("singular", "sum-of-squares") else n - declared[1]) / factor
    named: dict[str, tuple[int, dict[str, object]]] = {
        "n": (n, {"ddof": 0}),
        "n - 1": (n - 1, {"ddof": 1}),
        "nothing": (1, {"values": "sum-of-squares"}),
        "the number of columns": (p, {}),
        "p - 1": (p - 1, {}),
        "k - 1": (k - 1, {}),
        "k": (k, {}),
    }
    precision = max(4 * answer.variance_allowed[0] / answer.first, 1e-13)
    names = [name for name, (value, _) in named.items() if abs(divisor - value) <= precision * value]
    scaled = f"Every variance is {number(factor, digits_for(1, factor))} times the true one."
    if not names:
        return Match(scaled, rule=factor)
    return Match(f"{scaled} The sums of squares are divided by {' or by '.join(names)}.", named[names[0]][1], factor)


def wrong_divisor(answer: Answer) -> Match | None:
    factor = _common_factor(answer, answer.variances, answer.expected, answer.variance_allowed)
    if factor is None or (answer.axes is not None and worst(decomposition.axis_usages(answer)) > 1):
        return None
    return _divisor(answer, factor)


def roots_for_variances(answer: Answer) -> Match | None:
    if answer.variances is None or answer.conventions.values != "variances" or answer.variances_from != "variances":
        return None
    n, roots = answer.truth.n, answer.truth.scaled(answer.truth.deviations[: answer.k])
    if _close(answer, "variances", roots * np.sqrt(n - 1)):
        return Match("The values are the singular values of the centred data.", {"values": "singular"})
    if any(_close(answer, "variances", roots * factor) for factor in (1, np.sqrt((n - 1) / n))):
        return Match("The values are the standard deviations.", {"values": "deviations"})
    if any(_close(answer, "variances", roots * np.sqrt(n - 1) / divisor) for divisor in (n - 1, n)):
        return Match("The values are the singular values over the row count, not squared.")
    return None


def not_centred(answer: Answer) -> Match | None:
    if answer.truth.column_deviations is not None or not _resembles(answer, answer.truth.scaled(_dense(answer))):
        return None
    # The data less twice the mean has the same X'X. Only the scores tell the two apart.
    if answer.scores is not None and answer.axes is not None:
        centred, shift = _scores_and_shift(answer)
        if worst(np.abs(answer.scores - (centred - shift))) < _FAR_BETTER * worst(np.abs(shift)):
            return None
    return Match("The answer is that of X'X with no mean subtracted.", {"centres": False})


def _scores_and_shift(answer: Answer) -> tuple[Floats, Floats]:
    """Along its own axes: the scores of the centred data, and those of the mean."""
    assert answer.axes is not None
    return answer.truth.project(answer.axes), answer.truth.in_own_units(answer.truth.mean) @ answer.axes.T


def wrong_centre(answer: Answer) -> Match | None:
    if answer.truth.column_deviations is not None:  # these predictions are not standardized
        return None
    X = _dense(answer)
    centres = {
        "the column medians": np.median(X, axis=0),
        "the mean of all cells": X.mean(),
        "each row's own mean": X.mean(axis=1, keepdims=True),
        "the first row": X[0],
        "twice the mean": 2 * answer.truth.mean,
    }
    # A mean that is nearly right may be only badly rounded.
    if answer.mean is not None and not np.allclose(answer.mean, answer.truth.mean, rtol=1e-3, atol=0):
        centres["the wrong mean that it returned"] = answer.mean
    for name, centre in centres.items():
        rows = answer.truth.scaled(X - centre)
        if (found := pca_about(answer, rows)) and _close(answer, "variances", found[0][: answer.k]):
            return Match(f"The variances are those of the data less {name}.", rule=name)
    return None


def standardized_silently(answer: Answer) -> Match | None:
    centred = answer.truth.less_mean(_dense(answer))
    deviations = answer.truth.spread(centred)
    if _resembles(answer, centred / np.where(deviations > 0, deviations, 1), in_own_units=True):
        return Match("The answer is that of the correlation matrix.", {"standardizes": True})
    return None


def scores_not_centred(answer: Answer) -> Match | None:
    if answer.scores is None or answer.axes is None:
        return None
    true, shift = _scores_and_shift(answer)
    predicted = true + shift
    missed, off = (worst(np.abs(answer.scores - x)) for x in (predicted, true))
    if missed < min(_closeness(answer) * worst(np.abs(predicted)), _FAR_BETTER * off):
        return Match("The scores equal X W', with no mean subtracted.", {"scores": "uncentred"})
    return None


def _placements(answer: Answer) -> list[Floats]:
    """The true variances of the components that the axes are, and that the values are."""
    found = (decomposition.true_places(answer), decomposition.value_places(answer))
    given = [
        places for places, output in zip(found, (answer.axes, answer.variances), strict=True) if output is not None
    ]
    return [answer.allowances.variances[places] for places in given if places] if all(given) else []


def ascending_order(answer: Answer) -> Match | None:
    placements, true, slack = _placements(answer), answer.allowances.variances, 2 * answer.allowances.variance.max()
    smallest = np.append(true, np.zeros(answer.k * (answer.truth.p > len(true))))[::-1][: answer.k]
    if all((np.abs(found - answer.expected) <= slack).all() for found in placements):
        return None
    if all((np.abs(found - answer.expected[::-1]) <= slack).all() for found in placements):
        return Match("The right components come back from the smallest to the largest.", {"order": "ascending"})
    if all((np.abs(found - smallest) <= slack).all() for found in placements):
        return Match("It returns the k smallest components, from the smallest up.")
    return None


def sorted_differently(answer: Answer) -> Match | None:
    placements = _placements(answer)
    places = decomposition.true_places(answer) or []
    if len(set(places)) < answer.k:
        return None  # an axis that comes twice is no order at all
    if len(placements) == 2 and (np.abs(placements[0] - placements[1]) > 2 * answer.allowances.variance.max()).any():
        # Sorting moves components about, and loses none; or else it keeps those at the wrong end.
        axes, values = np.sort(placements, axis=1)
        from_the_end = answer.allowances.variances[::-1][: answer.k]
        if any(np.allclose(one, other, rtol=1e-6, atol=0) for one, other in ((axes, values), (axes, from_the_end))):
            return Match("Every axis and every variance is a true one, but they are paired wrongly.")
    return None


def _right_axes(answer: Answer) -> bool:
    """An approximate solver's own test is too loose to tell a coincidence."""
    orthonormal = worst(decomposition.basis_errors(answer)) <= answer.allowances.orthonormal
    return (
        orthonormal
        and worst(decomposition.axis_usages(answer)) <= 1
        and (not answer.approximate or answer.sines[0] < 0.01)
    )


def axes_transposed(answer: Answer) -> Match | None:
    raw, truth = answer.raw.get("components"), answer.truth
    if raw is None or raw.ndim != 2 or raw.dtype.kind == "c" or not np.isfinite(raw).all():
        return None
    if answer.axes is not None and _right_axes(answer):
        return None
    other = "rows" if answer.conventions.axes == "columns" else "columns"
    if raw.shape == (truth.p, answer.asked):
        turned = Answer(truth, answer.asked, answer.reply, answer.conventions.model_copy(update={"axes": other}))
        if turned.axes is not None and _right_axes(turned):
            return Match(f"Read as {other}, the axes are right.", {"axes": other})
    if answer.axes is not None and len(truth.axes) == truth.p > 2:
        # A row of the eigenvector matrix holds one coordinate of every axis, in some order and with some signs.
        coordinates, rows = np.sort(np.abs(truth.axes.T), axis=1), np.sort(np.abs(answer.axes), axis=1)
        if all(np.abs(coordinates - row).max(axis=1).min() < min(10 * _closeness(answer), 1e-3) for row in rows):
            return Match("Each returned axis holds one coordinate of all the true axes: rows were taken for columns.")
    return None


Formula = Callable[[Answer], Match | None]

# For each check of an output, the causes to try, the most specific first.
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
    "scores": {"not-centred": scores_not_centred},
}

# These predict only an arrangement or one number, which an example can match by chance.
NEED_OTHER_DATA = {wrong_divisor, wrong_centre, ascending_order, sorted_differently, axes_transposed}
KEEP_THE_AXES = {wrong_divisor, roots_for_variances}
