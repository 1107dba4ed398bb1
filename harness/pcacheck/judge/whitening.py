"""Whitened scores have unit covariance, and whitening changes nothing else."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ..solvers.protocol import Reply
from ..text import number
from .behaviours import held_to_truth, sound_families
from .exam import Exam, Measure, defect, note, strongest, worst
from .trace import Fit, Trace
from .transforms import guarded, returned
from .truth import Floats, shown
from .wording import contrast, digits_for


def check(exam: Exam, trace: Trace, plain: dict[str, Measure]) -> Measure | None:
    found: list[Measure | None] = []
    for probe, operation in (("whitened", "transform"), ("whitened-fit-transform", "fit_transform")):
        values = returned(exam, trace.probes.get(probe), "whitening", f"{operation} with whitening", exam.truth.n)
        source = "Whitened" if probe == "whitened" else "From fit_transform, whitened"
        found.append(_whiteness(exam, values, source) if isinstance(values, np.ndarray) else values)
    if (fitted := trace.probes.get("whitened-fit")) and not fitted.failure:
        model = Exam(Fit(exam.truth, exam.fit.k, _without_scale(fitted, exam)), exam.conventions)
        sound = sound_families(plain) & {"decomposition", "ratios", "mean"}
        found.append(held_to_truth(model, sound, "whitening", "wrong-whitening", "With whitening"))
        found.append(_held_out(exam, model, trace))
    return strongest(found)


def _without_scale(fitted: Reply, exam: Exam) -> Reply:
    """Some libraries whiten by scaling their stored axes, which is as good."""
    outputs = {key: values for key, values in fitted.outputs.items() if key != "scores"}
    if not exam.bounds.resolved[: exam.fit.k].all() or guarded(exam).any():
        outputs.pop("components", None)  # a scale of zero or infinity leaves no direction
    elif (axes := outputs.get("components")) is not None and axes.ndim == 2 and axes.size and axes.dtype.kind == "f":
        lengths = np.hypot.reduce(axes, axis=int(exam.conventions.axes == "rows"), keepdims=True, dtype=np.float64)
        outputs["components"] = axes / lengths
    return replace(fitted, outputs=outputs)


def _held_out(exam: Exam, model: Exam, trace: Trace) -> Measure | None:
    """New rows are scored along the model's own axes, and divided by the deviations of the fitted rows."""
    truth, rows = exam.truth, trace.held_out
    if rows is None or model.axes is None or model.k != exam.k or exam.approximate:
        return None
    values = returned(exam, trace.probes.get("whitened-held-out"), "whitening", "transform with whitening", len(rows))
    if not isinstance(values, np.ndarray):
        return values
    centred = truth.scaled(rows) if exam.conventions.scores == "uncentred" else truth.less_mean(rows)
    deviations = truth.deviations[: exam.k] * np.sqrt((truth.n - 1) / (truth.n - exam.conventions.ddof))
    expected, relative = centred @ model.axes.T / deviations, allowance(exam).diagonal()
    reach = exam.bounds.relative * np.linalg.norm(centred, axis=1, keepdims=True) / deviations
    shares = np.where(relative < 0.5, np.abs(values - expected) / (relative * (1 + np.abs(expected)) + reach), 0)
    if (ratio := worst(shares)) <= 1:
        return Measure(ratio)
    row, at = (int(index) for index in np.unravel_index(np.nan_to_num(shares, nan=np.inf).argmax(), shares.shape))
    message = f"For held-out row {row + 1}: {contrast('whitened score', expected[row], values[row], at)}"
    return defect("whitening", "wrong-whitening", message, ratio, abs(values - expected)[row, at], components=[at + 1])


def allowance(exam: Exam) -> Floats:
    """|cov - I|[i,j] <= 2 (B[i,j] / (s_i s_j) + e_i / s_i + e_j / s_j + the orthonormal allowance), e for scores."""
    s, B = np.maximum(exam.truth.deviations[: exam.k], 1e-150), exam.bounds.B[: exam.k, : exam.k]
    relative = exam.score_noise / s
    return np.asarray(2 * (B / np.outer(s, s) + relative[:, None] + relative + exam.bounds.orthonormal))


def _whiteness(exam: Exam, values: Floats, source: str) -> Measure:
    truth, bounds, k, allowed = exam.truth, exam.bounds, exam.k, allowance(exam)
    if exam.conventions.scores == "uncentred":
        values = values - values.mean(axis=0)
    covariance = values.T @ values / (truth.n - exam.conventions.ddof)
    deviations = np.sqrt(covariance.diagonal())
    judged = (allowed.diagonal() < 0.5) & ~(guarded(exam) & (deviations < 1))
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
