"""From a trace to a result."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

import numpy as np

from ..solvers.protocol import Reply
from . import behaviours, fractions, outputs, peer, transforms, whitening
from .causes import shows_squaring
from .diagnosis import diagnosed, own_fault
from .exam import Exam, Measure, note, strongest, worst
from .failures import admits_no_convergence, as_defect, is_refusal
from .families import followers
from .inquiry import REORDERINGS
from .predictions import VALUES_ONLY
from .records import BORDERLINE, TOTAL, Finding, Peer, Result
from .trace import Fit, Trace
from .truth import shown
from .wording import contrast

_PROBE_CHECKS = {
    "reconstruction": transforms.reconstruction,
    "fit-transform": transforms.fit_transform,
    "fraction": fractions.check,
    "input": behaviours.input_kept,
    "model": behaviours.model_kept,
    "determinism": behaviours.determinism,
}
_READINGS = ("ddof", "values", "axes", "order")


def judge(trace: Trace, *, explain: bool = True, **identity: Any) -> Result:
    """`identity` is the result's id, case and solver. Without `explain`, no experiment is read."""
    with np.errstate(all="ignore"):
        return Result(k=trace.fit.k, **identity, **_verdict(trace, explain))


def _refused(reason: str, *notes: Finding) -> dict[str, Any]:
    return {"status": "refused", "reason": reason, "peer": Peer(remark="the solver gave no answer"), "findings": notes}


def _verdict(trace: Trace, explain: bool, ceilings: bool = True) -> dict[str, Any]:
    exam, reply = Exam(trace.fit, trace.conventions), trace.fit.reply
    if failure := reply.failure:
        if is_refusal(failure, exam):
            return _refused(failure.message)
        finding = as_defect(failure, "execution").finding
        assert finding
        # An experiment on a solver that dies or hangs would cost a process or a time limit each.
        finding = diagnosed(exam, finding, trace.experiment) if explain and failure.kind == "exception" else finding
        return _refused("") | {"status": "error", "reason": None, "findings": [finding], "checks": {"execution": TOTAL}}

    if not exam.bounds.data_fits:
        return _refused(f"the data is outside the range of {exam.bounds.precision}")
    plain = outputs.measures(exam)
    if not plain:
        return _refused("it returned nothing that can be checked on this case")
    found = {"execution": Measure(0.0), **plain}
    if exam.k:
        if scores := strongest([plain.get("scores"), transforms.scores(exam, trace)]):
            found["scores"] = scores
        repeated = behaviours.variants(exam, trace, found)
        probed = {family: check(exam, trace) for family, check in _PROBE_CHECKS.items()}
        probed["whitening"] = whitening.check(exam, trace, plain) if exam.bounds.variances_fit else None
        probed |= repeated | {"state": strongest([repeated.get("state"), fractions.after_refit(exam, trace)])}
        found |= {family: measure for family, measure in probed.items() if measure}

    failed = {family: measure.finding for family, measure in found.items() if measure.ratio > 1 and measure.finding}
    if wrong := next(
        (failed[family] for family in ("decomposition", "ratios", "mean", "scores") if family in failed), None
    ):
        if warning := admits_no_convergence(reply):
            return _refused(warning)
        if not exam.bounds.variances_fit and exam.bounds.accuracy != "svd":
            reason = f"the covariance is outside the range of {exam.bounds.precision}"
            return _refused(reason, note(wrong.family, "out-of-range", f"{wrong.message} It is excused: {reason}."))

    masked = followers(failed)
    defects = [finding for family, finding in failed.items() if family not in masked]
    notes = [
        each.finding for family, each in found.items() if each.finding and each.ratio <= 1 and family not in masked
    ]
    if explain:
        defects = _explained(trace, exam, defects, failed)
    if "decomposition" not in failed:
        notes += _accuracy_notes(exam)
    return {
        "status": "fail" if defects else "pass",
        "findings": defects + notes,
        "masked": [finding for family, finding in failed.items() if family not in {each.family for each in defects}],
        "checks": {family: _rounded(measure.ratio) for family, measure in found.items()},
        "ceilings": _ceilings(trace, plain) if explain and ceilings else {},
        "peer": peer.compare(exam, trace.peer) if exam.k else Peer(remark="there is no component to compare"),
        **_numbers(exam),
    }


def _explained(trace: Trace, exam: Exam, defects: list[Finding], failed: dict[str, Finding]) -> list[Finding]:
    """With causes, and with the faults of their own that a fault in every result would hide."""
    defects = [diagnosed(exam, finding, trace.experiment) for finding in defects]
    if "decomposition" not in failed:
        return defects
    first, *others = defects
    key, _, value = (first.declaration or "").partition(": ")
    if key in _READINGS and str(getattr(trace.conventions, key)) != value:
        # It may be an undeclared convention, so see what is still wrong when the outputs are read that way.
        amended = trace.conventions.model_copy(update={key: int(value) if key == "ddof" else value})
        rest = _defects(replace(trace, conventions=amended), set(failed))
        return rest if rest and rest[0].family == "decomposition" else [first, *rest]
    hidden = [own_fault(exam, failed[family], trace.experiment) for family in ("ratios", "scores") if family in failed]
    rest = [finding for finding in hidden if finding and finding.cause != first.cause]
    if {first.cause, *first.suspects} & VALUES_ONLY:
        # The values are wrong on all data, so judge the rest without them.
        independent = {"decomposition", "mean", "scores", "reconstruction", "sign"} - {each.family for each in rest}
        rest = _defects(_without_values(trace), independent & set(failed)) + rest
        if rest and rest[0].family == "decomposition":
            return [*rest, *others]
    return [first if first.cause else first.model_copy(update={"declaration": None}), *others, *rest]


def _defects(trace: Trace, families: set[str]) -> list[Finding]:
    findings = _verdict(replace(trace, peer=None), explain=True, ceilings=False)["findings"]
    return [finding for finding in findings if finding.severity == "defect" and finding.family in families]


def _without_values(trace: Trace) -> Trace:
    def bare(reply: Reply, keys: tuple[str, ...]) -> Reply:
        return replace(reply, outputs={key: values for key, values in reply.outputs.items() if key in keys})

    def stripped(fit: Fit) -> Fit:
        if "stripped" not in fit.exams:
            fit.exams["stripped"] = Fit(fit.truth, fit.k, bare(fit.reply, ("components", "mean")))
        return fit.exams["stripped"]  # type: ignore[no-any-return]

    return replace(
        trace,
        fit=stripped(trace.fit),
        probes={name: bare(reply, ("components", "mean", "scores", "data")) for name, reply in trace.probes.items()},
        experiment=lambda name: (fit := trace.experiment(name)) and stripped(fit),
    )


def _rounded(ratio: float) -> float:
    """Three digits, but never across the line between pass and fail."""
    return max(float(f"{ratio:.3g}"), 1.01) if ratio > 1 else float(f"{ratio:.3g}")


def _accuracy_notes(exam: Exam) -> list[Finding]:
    ratios = exam.fit.reply.outputs.get("ratios")
    if not exam.bounds.variances_fit and ratios is not None and not np.isfinite(ratios).all():
        reason = f"the variances are outside the range of {exam.bounds.precision}"
        return [
            note(
                "ratios",
                "out-of-range",
                f"The ratios are not finite, though the true ones are. It is excused: {reason}.",
            )
        ]
    if exam.approximate:
        message = outputs.approximation(exam)
        return [note("decomposition", "approximation", message, error=worst(exam.sines))] if message else []
    if (
        exam.bounds.accuracy == "covariance"
        and exam.variances is not None
        and not exam.derived
        and shows_squaring(exam)
    ):
        real = exam.bounds_as("svd").resolved[: exam.k]
        errors = np.where(real, np.abs(exam.variances / exam.expected - 1), 0)
        if worst(errors) > np.sqrt(exam.bounds.eps):
            message = contrast("variance", exam.expected, exam.variances, int(errors.argmax()), 2 * exam.truth.exponent)
            message += " That is within covariance accuracy; an SVD keeps these digits."
            return [note("decomposition", "lost-digits", message, error=min(worst(errors), 1))]
    return []


def _ceilings(trace: Trace, plain: dict[str, Measure]) -> dict[str, float]:
    """How large the same errors get under other roundings, as on another machine. The gate needs that not to flake."""
    if max(measure.ratio for measure in plain.values()) < BORDERLINE:
        return {}
    seen = [plain]
    for name in REORDERINGS:
        if (fit := trace.experiment(name)) and not fit.reply.failure:
            seen.append(outputs.measures(Exam(fit, trace.conventions)))
    ceilings = {}
    for family in plain.keys() - {"sign"}:
        each = [measures[family] for measures in seen if family in measures]
        low, high = min(measure.ratio for measure in each), max(measure.ratio for measure in each)
        ruined = any(m.ratio > 1 and m.finding and (m.finding.error or 0) >= 0.01 for m in each)
        if high > 1.01 * low and high >= BORDERLINE:
            # An answer that is mere rounding noise can be wrong by any amount.
            ceilings[family] = TOTAL if ruined else _rounded(high)
    return dict(sorted(ceilings.items()))


def _digits(error: float) -> float:
    return round(float(np.clip(-np.log10(max(error, 1e-16)), 0, 16)), 1) + 0.0


def _numbers(exam: Exam) -> dict[str, Any]:
    real, k = exam.finest.resolved[: exam.k], exam.k
    values, true = (exam.ratios, exam.truth.ratios[:k]) if exam.variances is None else (exam.variances, exam.expected)
    axis_digits = None if exam.axes is None or not real.any() else _digits(worst(exam.sines))
    digits = _digits(worst(np.abs(values[real] / true[real] - 1))) if values is not None and real.any() else None
    return {
        "accuracy": exam.bounds.accuracy,
        "digits": 0.0 if "decomposition" in exam.faults else axis_digits if values is None else digits,
        "axis_digits": axis_digits,
        "outputs": [name for name, x in (("components", exam.axes), ("variances", exam.variances)) if x is not None],
        "derived": exam.derived,
        "unresolved": (np.flatnonzero(~exam.bounds.resolved[:k] & (exam.expected > 0)) + 1).tolist(),
        "signs": outputs.signs(exam),
        "variances": [] if exam.variances is None else exam.truth.shown_variances(exam.variances),
        "ratios": [] if exam.ratios is None else [shown(value) for value in exam.ratios.tolist()],
        "angles": [] if exam.axes is None else [peer.brief(x) for x in np.degrees(np.arcsin(exam.sines)).tolist()],
    }
