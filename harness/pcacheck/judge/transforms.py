"""Checks on what a fitted model does: scores, reconstruction, whitening, and the k it picks for a fraction."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from ..solvers.protocol import Reply
from ..text import number
from .exam import Exam, Measure, defect, malformed, note, worst
from .failures import as_defect, is_refusal
from .outputs import projection
from .trace import Fit, Trace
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


def strongest(found: list[Measure | None]) -> Measure | None:
    """The first defect; or else the largest ratio, with any note."""
    judged = [measure for measure in found if measure]
    if not judged:
        return None
    ratio = max(measure.ratio for measure in judged)
    findings = [measure.finding for measure in judged if measure.finding and (measure.ratio > 1) == (ratio > 1)]
    return Measure(ratio, findings[0] if findings else None)


def scores(exam: Exam, trace: Trace) -> Measure | None:
    if exam.axes is None:
        return None
    found: list[Measure | None] = []
    for probe, rows, label in (("transform", exam.truth.X, ""), ("held-out", trace.held_out, "held-out ")):
        if rows is not None:
            values = returned(exam, trace.probes.get(probe), "scores", "transform", len(rows))
            if isinstance(values, np.ndarray):
                centred = exam.truth.less_mean(rows) if label else exam.truth.centred
                found.append(projection(exam, centred, exam.truth.scaled(values), label))
            else:
                found.append(values)
    return strongest(found)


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
            if not determined or not bounds.variances_fit or _guarded(exam).any():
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


def whitening(exam: Exam, trace: Trace) -> Measure | None:
    found = []
    for probe, operation in (("whitened", "transform"), ("whitened-fit-transform", "fit_transform")):
        values = returned(exam, trace.probes.get(probe), "whitening", f"{operation} with whitening", exam.truth.n)
        source = "Whitened" if probe == "whitened" else "From fit_transform, whitened"
        found.append(_whiteness(exam, values, source) if isinstance(values, np.ndarray) else values)
    return strongest(found)


def _guarded(exam: Exam) -> NDArray[np.bool_]:
    """Components whose deviation is below eps itself, where libraries stop dividing so as never to divide by zero."""
    return np.asarray(exam.truth.deviations[: exam.k] < exam.truth.scaled(exam.bounds.eps))


def whitening_allowance(exam: Exam) -> Floats:
    """|cov - I|[i,j] <= 2 (B[i,j] / (s_i s_j) + e_i / s_i + e_j / s_j + the orthonormal allowance), e for scores."""
    s, B = np.maximum(exam.truth.deviations[: exam.k], 1e-150), exam.bounds.B[: exam.k, : exam.k]
    relative = exam.score_noise / s
    return np.asarray(2 * (B / np.outer(s, s) + relative[:, None] + relative + exam.bounds.orthonormal))


def _whiteness(exam: Exam, values: Floats, source: str) -> Measure:
    truth, bounds, k, allowed = exam.truth, exam.bounds, exam.k, whitening_allowance(exam)
    if exam.conventions.scores == "uncentred":
        values = values - values.mean(axis=0)
    covariance = values.T @ values / (truth.n - exam.conventions.ddof)
    deviations = np.sqrt(covariance.diagonal())
    judged = (allowed.diagonal() < 0.5) & ~(_guarded(exam) & (deviations < 1))
    errors = np.where(np.outer(judged, judged), np.abs(covariance - np.eye(k)), 0)
    shares = np.nan_to_num(errors / (allowed + exam.approximate), nan=np.inf)
    if (ratio := worst(shares)) > 1:
        own = worst(shares.diagonal()) > 1
        i, j = (shares.diagonal().argmax(),) * 2 if own else np.unravel_index(shares.argmax(), shares.shape)
        if own:
            found = number(shown(deviations[i]), digits_for(1, deviations[i]))
            message = f"{source} component {i + 1} should have deviation 1; it has {found}."
        else:
            pair = f"{source} components {i + 1} and {j + 1}"
            message = f"{pair} should be uncorrelated; their covariance is {errors[i, j]:.3g}."
        return defect("whitening", "wrong-whitening", message, ratio, worst(errors), components=[int(i) + 1])
    if (blown := ~judged & ~(deviations <= 10)).any():
        at = int(np.where(blown, np.nan_to_num(deviations, nan=np.inf), 0).argmax())
        share = number(float(truth.deviations[at] / np.sqrt(exam.first)), 2)
        message = (
            f"Whitened component {at + 1} has deviation {number(shown(deviations[at]), 2)} instead of 1, silently. "
            f"Its true deviation is {share} of the first, too small for {bounds.accuracy} accuracy to resolve."
        )
        # A component that the data really has makes the better example.
        real = bool(exam.bounds_as("svd").resolved[at])
        return Measure(ratio, note("whitening", "unbounded-whitening", message, components=[at + 1], error=float(real)))
    return Measure(ratio)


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


def fraction(exam: Exam, trace: Trace) -> Measure | None:
    # A solver that never heard of fractions gives one count for all of them.
    if len(set(_counts(exam, trace).values())) < 2 or exam.approximate:
        return None
    if (mistake := wrong_count(exam, trace)) is None:
        return Measure(0.0)
    wanted, count, least, _ = mistake
    kept = float(exam.truth.ratios[:least].sum())
    right = (
        f"to keep {wanted!r} of the variance takes k = {least}, which keeps {number(kept, digits_for(wanted, kept))}"
    )
    return defect(
        "fraction",
        "wrong-k",
        f"It keeps too {'few' if count < least else 'many'} components: {right}; it chose k = {count}.",
    )


def wrong_count(exam: Exam, trace: Trace) -> tuple[float, int, int, int] | None:
    """A fraction, the k chosen, and the least and most that are right: at a threshold, either neighbour is."""
    cumulative, slack = np.cumsum(exam.truth.ratios)[:-1], exam.bounds.ratio.sum()
    for wanted, count in _counts(exam, trace).items():
        least, most = (np.searchsorted(cumulative, [wanted - slack, wanted + slack]) + 1).tolist()
        if not least <= count <= most:
            return wanted, count, least, most
    return None


def _counts(exam: Exam, trace: Trace) -> dict[float, int]:
    counts = {}
    for wanted, reply in trace.fractions.items():
        outputs = Exam(Fit(exam.truth, exam.fit.k, reply), exam.conventions).raw
        if sizes := [len(outputs[key]) for key in ("components", "variances", "ratios") if key in outputs]:
            counts[wanted] = sizes[0]
    return counts
