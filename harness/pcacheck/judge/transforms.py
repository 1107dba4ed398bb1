"""Checks on what a fitted model does: scores, reconstruction, and fit_transform against transform."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from ..solvers.protocol import Reply
from ..text import number
from .exam import Exam, Measure, defect, malformed, note, strongest, worst
from .failures import as_defect, is_refusal
from .outputs import projection
from .trace import Trace
from .truth import Floats, shown
from .wording import digits_for, percent


def returned(exam: Exam, reply: Reply | None, family: str, operation: str, rows: int) -> Floats | Measure | None:
    """The scores or data in a reply; or the defect that it is instead; or None where nothing can be judged."""
    if reply is None or (reply.failure and is_refusal(reply.failure, exam)):
        return None
    if reply.failure:
        return as_defect(reply.failure, family, operation)
    name, width = ("data", exam.truth.p) if operation == "inverse_transform" else ("scores", exam.k)
    if (values := reply.outputs.get(name)) is None:
        return None
    if name == "scores" and values.ndim:
        values = values.reshape(len(values), -1)
        values = values[:, ::-1] if exam.conventions.order == "ascending" else values
        values = values[:, :width] if values.shape[1] == exam.fit.k else values
    if family == "whitening" and values.shape == (rows, width) and values.dtype.kind != "c":
        return values.astype(np.float64)  # a null component has no whitened scores, so NaN may be fair there
    return malformed(f"{name} from {operation}", family, values, (rows, width)) or values.astype(np.float64)


def scores(exam: Exam, trace: Trace) -> Measure | None:
    if exam.axes is None:
        return None
    found: list[Measure | None] = []
    alone = None if trace.held_out is None else trace.held_out[:1]
    for probe, rows, label in (
        ("transform", exam.truth.X, ""),
        ("held-out", trace.held_out, "held-out "),
        ("one-row", alone, "the lone held-out "),
    ):
        if rows is not None:
            values = returned(exam, trace.probes.get(probe), "scores", "transform", len(rows))
            if isinstance(values, np.ndarray):
                centred = exam.truth.less_mean(rows) if label else exam.truth.centred
                found.append(projection(exam, centred, exam.truth.scaled(values), label))
            else:
                found.append(values)
    return strongest(found)


def guarded(exam: Exam) -> NDArray[np.bool_]:
    """Components whose deviation is below eps itself, where libraries stop dividing so as never to divide by zero."""
    return np.asarray(exam.truth.deviations[: exam.k] < exam.truth.scaled(exam.bounds.eps))


def reconstruction(exam: Exam, trace: Trace) -> Measure | None:
    """The data comes back as m + (X - m) W' W. With right axes, its squared error is then the variance left out."""
    if exam.axes is None or exam.conventions.scores == "uncentred":
        return None
    truth, bounds, found = exam.truth, exam.bounds, []
    expected = truth.centred @ exam.axes.T @ exam.axes
    allowed = bounds.scores(exam.axes) @ np.abs(exam.axes) + bounds.h * truth.offsets + bounds.scores(np.zeros(truth.p))
    # Whitened, a second fit is involved, so its axes must be the same ones.
    determined = (
        bounds.resolved[: exam.k].all() and worst(leans := bounds.angles(exam.k)) < 0.01 and not exam.approximate
    )
    for probe, what in (("inverse", "The reconstruction"), ("whitened-inverse", "With whitening, the reconstruction")):
        if probe == "whitened-inverse":
            if not determined or not bounds.variances_fit or guarded(exam).any():
                continue
            allowed = allowed + 4 * leans @ truth.deviations[: exam.k] * np.sqrt(len(bounds.variances))
        back = returned(exam, trace.probes.get(probe), "reconstruction", "inverse_transform", truth.n)
        if not isinstance(back, np.ndarray):
            found.append(back)
            continue
        errors = truth.spread((back := truth.less_mean(back)) - expected)
        if (ratio := worst(errors / allowed)) <= 1:
            found.append(Measure(ratio))
            continue
        left, lost = truth.variances[exam.k :].sum(), np.square(truth.spread(back - truth.centred)).sum()
        true, got = (number(x, digits_for(left, lost)) for x in truth.shown_variances(np.array([left, lost])))
        off = number(shown(float(errors.max()), truth.exponent), 3)
        message = f"{what} is off by {off}. Its squared error should be the variance left out, {true}; it is {got}."
        found.append(
            defect("reconstruction", "wrong-reconstruction", message, ratio, errors.max() / np.sqrt(exam.first))
        )
    return strongest(found)


def fit_transform(exam: Exam, trace: Trace) -> Measure | None:
    truth = exam.truth
    both = returned(exam, trace.probes.get("fit-transform"), "fit-transform", "fit_transform", truth.n)
    after = returned(
        exam, trace.probes.get("fit-transform-then"), "fit-transform", "transform after fit_transform", truth.n
    )
    if not isinstance(both, np.ndarray) or not isinstance(after, np.ndarray):
        return strongest([each for each in (both, after) if isinstance(each, Measure)])
    differences, sizes = truth.spread(truth.scaled(both - after)), truth.spread(truth.scaled(after))
    allowed = 2 * exam.score_noise + exam.bounds.factored_scores(exam.k)
    at = int((differences / allowed).argmax())
    message = (
        f"fit_transform and transform are {percent(differences[at] / (sizes[at] or 1))} apart on component {at + 1}."
    )
    if (ratio := worst(differences / (allowed + exam.approximate * sizes / np.sqrt(2)))) > 1:
        return defect(
            "fit-transform", "fit-transform-mismatch", message, ratio, worst(differences) / np.sqrt(exam.first)
        )
    if differences[at] > max(allowed[at], 1e-3 * sizes[at]):
        excused = f"{message} Only its approximate class excuses that."
        return Measure(
            ratio, note("fit-transform", "fit-transform-mismatch", excused, error=differences[at] / sizes[at])
        )
    return Measure(ratio)
