"""Every check that one fit's outputs allow. To add one, write a function and list it in `CHECKS`."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from ..text import listed, number
from . import decomposition
from .bounds import C
from .exam import Exam, Measure, defect, note, worst
from .truth import Floats, shown
from .wording import contrast, percent, vector


def ratios(exam: Exam) -> Measure | None:
    """|r_i - l_i / T| <= (B[i,i] + (l_i / T) trace B) / T."""
    if exam.ratios is None:
        return None
    expected, allowed = exam.truth.ratios[: exam.k], exam.bounds.ratio[: exam.k]
    if exam.approximate:  # its estimates are low, but each is still a share of the whole
        low = np.clip(exam.ratios, expected / 2, expected)
        expected = low if exam.variances is None or exam.derived else exam.variances / exam.truth.total
    errors = np.abs(exam.ratios - expected)
    if (ratio := worst(errors / allowed)) <= 1:
        return Measure(ratio)
    at = int((errors / allowed).argmax())
    return defect(
        "ratios", "wrong-ratio", contrast("ratio", expected, exam.ratios, at), ratio, errors.max(), components=[at + 1]
    )


def mean(exam: Exam) -> Measure | None:
    """Per column, error <= h (|m| + deviation) + tiny."""
    if exam.mean is None:
        return None
    truth = exam.truth
    # In each column's own units: a column may be far too small to show in the truth's.
    sizes = truth.column_sizes
    errors = np.abs(exam.mean - truth.mean)
    shares = errors / (exam.bounds.h * sizes + C * float(np.finfo(exam.bounds.precision).smallest_subnormal))
    if (ratio := worst(shares)) <= 1:
        return Measure(ratio)
    at = int(shares.argmax())
    return defect(
        "mean", "wrong-mean", contrast("column mean", truth.mean, exam.mean, at), ratio, errors[at] / sizes[at]
    )


def singular_values(exam: Exam) -> Measure | None:
    """Their squares over n - 1 are held to the variances' allowance."""
    if exam.singular is None:
        return None
    expected = exam.variances if exam.approximate and exam.variances is not None else exam.expected
    shares = np.abs(exam.singular - expected) / exam.variance_allowed
    if (ratio := worst(shares)) <= 1:
        return Measure(ratio)
    true, found = (np.sign(x) * np.sqrt(np.abs(x) * (exam.truth.n - 1)) for x in (expected, exam.singular))
    message = contrast("singular value", true, found, int(shares.argmax()), exam.truth.exponent)
    return defect("singular-values", "wrong-singular-value", message, ratio, worst(np.abs(found - true) / true[0]))


def noise_variance(exam: Exam) -> Measure | None:
    """The mean of the variances left out: over min(n, p) - k of them as in scikit-learn, or p - k as in PPCA."""
    if exam.noise is None or exam.approximate:
        return None
    truth, left = exam.truth, exam.truth.variances[exam.k :]
    choices = left.sum() / np.maximum([len(left), truth.p - exam.k], 1)
    # It may be taken as the total less what is kept, so the error of every variance counts.
    allowed = (exam.bounds.variance.sum() + exam.bounds.relative * truth.total) / max(len(left), 1)
    error = np.abs(exam.noise[0] - choices).min()
    if (ratio := worst(error / allowed)) <= 1:
        return Measure(ratio)
    message = contrast("noise variance", choices[:1], exam.noise, 0, 2 * truth.exponent)
    return defect("noise-variance", "wrong-noise-variance", message, ratio, error / exam.first)


def fitted_scores(exam: Exam) -> Measure | None:
    if exam.scores is None:
        return None
    extra, centre = exam.bounds.factored_scores(exam.k), exam.scores.mean(axis=0)
    if exam.axes is not None:
        # U S from a sketch is X W' projected, which keeps at least half of the variance.
        sketched = np.sqrt(exam.captured / 2) * exam.approximate
        along = projection(exam, exam.truth.centred, exam.scores, "", extra + sketched)
        if along.ratio > 1 or not exam.approximate:
            return along
    shares = np.abs(centre) / (exam.score_noise + extra) * (exam.conventions.scores == "centred")
    if (off := worst(shares)) > 1:
        at = int(shares.argmax())
        average = number(shown(centre[at], exam.truth.exponent))
        message = f"The scores of component {at + 1} should average 0; they average {average}."
        return defect("scores", "wrong-scores", message, off, abs(centre[at]) / np.sqrt(exam.first))
    if exam.axes is not None:
        return along
    deviations = exam.truth.deviations[: exam.k]
    found = exam.truth.spread(exam.scores - centre)
    shares = np.abs(found - deviations) / (exam.score_noise + extra + exam.approximate * deviations / 2)
    if (ratio := worst(shares)) <= 1:
        return Measure(ratio)
    message = contrast("score deviation", deviations, found, int(shares.argmax()), exam.truth.exponent)
    return defect("scores", "wrong-scores", message, ratio, worst(np.abs(found - deviations)) / np.sqrt(exam.first))


def projection(exam: Exam, centred: Floats, scores: Floats, rows: str, extra: Floats | float = 0.0) -> Measure:
    """|z_i - (X - m) w_i| / sqrt(n - 1) <= a + h d(w_i) + tiny, along the solver's own axes."""
    assert exam.axes is not None
    truth, bounds = exam.truth, exam.bounds
    expected, shift = centred @ exam.axes.T, truth.scaled(truth.mean) @ exam.axes.T
    if exam.conventions.scores == "uncentred":
        expected = expected + shift
    # Rows that lie further out than the fitted ones carry larger rounding errors.
    reach = np.sqrt(np.square(centred).sum() / len(centred)) if rows else 0.0
    allowed = bounds.scores(exam.axes) + bounds.relative * reach + extra

    def errors(differences: Floats) -> Floats:
        return np.asarray(np.sqrt(np.square(differences).mean(axis=0)))

    if (ratio := worst(shares := errors(scores - expected) / allowed)) <= 1:
        return Measure(ratio)
    row = int(np.abs(scores - expected)[:, at := int(shares.argmax())].argmax())
    sentence = contrast("score", expected[row], scores[row], at, truth.exponent)
    cause = {}
    if exam.conventions.scores == "centred" and worst(errors(scores - expected - shift) / allowed) <= 1:
        evidence = "The scores equal X W', with no mean subtracted."
        cause = {"cause": "not-centred", "evidence": evidence, "declaration": "scores: uncentred"}
    message = f"For {rows}row {row + 1}, {sentence[0].lower()}{sentence[1:]}"
    return defect(
        "scores", "wrong-scores", message, ratio, worst(errors(scores - expected)) / np.sqrt(exam.first), **cause
    )


def sign(exam: Exam) -> Measure | None:
    """A flip is a defect only against the solver's own rule. Where the deciding entries tie, there is none."""
    rule = exam.conventions.sign
    if exam.axes is None:
        return None
    if rule != "none":
        entries = exam.truth.centred @ exam.unit_axes.T if rule == "largest-score" else exam.unit_axes.T
        deciding = {"first-entry": entries[0], "positive-sum": entries.sum(axis=0)}.get(
            rule, entries.max(axis=0) + entries.min(axis=0)
        )
        slack = np.full(exam.k, exam.bounds.orthonormal * np.sqrt(exam.truth.p))
        if rule == "largest-score":
            slack = np.sqrt(exam.truth.n) * (exam.bounds.scores(exam.unit_axes) + exam.bounds.factored_scores(exam.k))
            slack = slack + exam.approximate * np.abs(entries).max(axis=0) / 2
        if broken := [int(index) + 1 for index in np.flatnonzero(deciding < -slack)]:
            axis = vector(exam.axes[broken[0] - 1])
            message = f"Axis {broken[0]} is {axis}, against the declared sign rule, {rule}."
            return defect("sign", "sign-flip", message, components=broken)
    true = exam.truth.axes[: exam.k]
    margins = true.max(axis=1) + true.min(axis=1)
    decided = margins > 1e-12 + exam.bounds.orthonormal + 4 * exam.sines
    flipped = [at + 1 for at, mark in enumerate(signs(exam)) if mark == "-" and decided[at]]
    if not flipped:
        return Measure(0.0)
    which = f"Component {flipped[0]} is" if len(flipped) == 1 else f"Components {listed(flipped)} are"
    at = flipped[0] - 1
    message = f"{which} negated: {vector(exam.axes[at])} for {vector(true[at])}. Either sign is right."
    return Measure(0.0, note("sign", "sign-flip", message, components=flipped))


def signs(exam: Exam) -> str:
    if exam.axes is None:
        return ""
    cosines, alone = exam.cosines.diagonal(), exam.bounds_as("svd").angles(exam.k) < 0.1
    return "".join(np.where(alone & (np.abs(cosines) > 0.9), np.where(cosines > 0, "+", "-"), "."))


def approximation(exam: Exam) -> str | None:
    """How far an approximate answer is from the true one, where that is enough to notice."""
    if exam.axes is None or worst(exam.sines) < 0.01:
        return None
    at = int(exam.sines.argmax())
    degrees = np.degrees(np.arcsin(exam.sines[at]))
    kept = percent(min(exam.captured[at] / (exam.expected[at] or 1), 1))
    return f"Axis {at + 1} is {degrees:.3g} degrees from the true one, and keeps {kept} of its variance."


CHECKS: dict[str, Callable[[Exam], Measure | None]] = {
    "decomposition": decomposition.check,
    "ratios": ratios,
    "mean": mean,
    "singular-values": singular_values,
    "noise-variance": noise_variance,
    "scores": fitted_scores,
    "sign": sign,
}


def measures(exam: Exam) -> dict[str, Measure]:
    found = {family: exam.faults.get(family) or check(exam) for family, check in CHECKS.items()}
    return {family: measure for family, measure in found.items() if measure}
