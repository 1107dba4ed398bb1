"""One fit beside the truth: its outputs with the declared conventions undone, in the truth's units."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from ..solvers.declaration import Conventions
from .bounds import Bounds, bounds_for
from .records import TOTAL, Finding
from .trace import Fit
from .truth import Floats

_VALUE_KEYS = ("variances", "ratios", "singular_values", "noise_variance")
_FAMILY_OF = {"components": "decomposition", "variances": "decomposition"}


@dataclass(frozen=True)
class Measure:
    """An error over its allowance. Above 1 it has a finding; at or below 1 it may have a note."""

    ratio: float
    finding: Finding | None = None


def worst(ratios: Any) -> float:
    found = float(np.max(ratios, initial=0.0))
    return min(found, TOTAL) if found == found else TOTAL


def defect(family: str, kind: str, message: str, ratio: float = TOTAL, error: float = 1.0, **more: Any) -> Measure:
    size = min(float(error), 1.0) if error == error else 1.0
    return Measure(ratio, Finding(kind=kind, family=family, message=message, ratio=ratio, error=size, **more))


def note(family: str, kind: str, message: str, **more: Any) -> Finding:
    return Finding(kind=kind, family=family, severity="note", message=message, **more)


def strongest(found: list[Measure | None]) -> Measure | None:
    """The first defect; or else the largest ratio, with any note."""
    judged = [measure for measure in found if measure]
    if not judged:
        return None
    ratio = max(measure.ratio for measure in judged)
    findings = [measure.finding for measure in judged if measure.finding and (measure.ratio > 1) == (ratio > 1)]
    return Measure(ratio, findings[0] if findings else None)


def family_of(output: str) -> str:
    return _FAMILY_OF.get(output, output.replace("_", "-"))


def malformed(name: str, family: str, values: Any, shape: tuple[int, ...]) -> Measure | None:
    """The faults that leave nothing to measure."""
    label = name.replace("_", " ")
    if values.shape != shape:
        return defect(family, "wrong-shape", f"The {label} should have shape {shape}, but have {values.shape}.")
    if values.dtype.kind == "c":
        imaginary = f"imaginary parts up to {np.abs(values.imag).max(initial=0):.2g}"
        return defect(family, "complex-values", f"The {label} are complex numbers, with {imaginary}.")
    if not np.isfinite(values).all():
        which = "NaN" if np.isnan(values).any() else "infinity"
        count = f"{np.count_nonzero(~np.isfinite(values))} of {values.size} values"
        return defect(family, "non-finite", f"The {label} hold {which} ({count}), though the true ones are finite.")
    return None


class Exam:
    def __init__(self, fit: Fit, conventions: Conventions, claimed: Bounds | None = None) -> None:
        self.fit, self.truth, self.conventions = fit, fit.truth, conventions
        self.bounds = claimed or self.bounds_as(fit.reply.accuracy or conventions.accuracy)
        self.approximate = self.bounds.accuracy == "approximate"
        self.memo: dict[str, Any] = {}
        self.derived: list[str] = []
        self.faults: dict[str, Measure] = {}
        self.raw = self._oriented()
        self.k = self._count()
        self.expected = self.truth.variances[: self.k]
        outputs = self._well_formed()
        self.axes: Floats | None = outputs.get("components")
        self.mean: Floats | None = None if conventions.standardizes else outputs.get("mean")
        self.scores = self.truth.scaled(outputs["scores"]) if "scores" in outputs else None
        self.ratios = (
            outputs["ratios"] / (100 if conventions.ratios == "percent" else 1) if "ratios" in outputs else None
        )
        self.singular = self._as_variances(outputs.get("singular_values"), "singular")
        self.noise = self._as_variances(outputs.get("noise_variance"), "variances")
        self.variances = self._as_variances(outputs.get("variances"), conventions.values)
        self.variance_allowed = self.bounds.variance[: self.k]
        self._derive()
        if conventions.standardizes:
            self._match_deviation()

    def bounds_as(self, accuracy: str, precision: str | None = None) -> Bounds:
        stated = precision or self.conventions.precision or self.truth.precision
        return bounds_for(self.truth, accuracy, stated, self.conventions.tolerance)

    @property
    def finest(self) -> Bounds:
        """What the best solver could resolve from this input."""
        return self.bounds_as("svd", self.truth.precision)

    def under(self, accuracy: str, precision: str | None = None) -> Exam:
        """The same fit, had the solver claimed another accuracy."""
        return Exam(self.fit, self.conventions, self.bounds_as(accuracy, precision))

    @cached_property
    def unit_axes(self) -> Floats:
        assert self.axes is not None
        axes = self.axes / np.maximum(np.abs(self.axes).max(axis=1, keepdims=True), 1e-300)
        return np.asarray(axes / np.maximum(np.linalg.norm(axes, axis=1, keepdims=True), 1e-300))

    @cached_property
    def cosines(self) -> Floats:
        """[j, i] is v_j . w_i. For wide data, a last row has the length of w_i outside all the v_j."""
        cosines = self.truth.axes @ self.unit_axes.T
        if len(cosines) == self.truth.p:
            return cosines
        return np.vstack([cosines, np.linalg.norm(self.unit_axes - cosines.T @ self.truth.axes, axis=1)])

    @cached_property
    def captured(self) -> Floats:
        """The true variance along each returned axis."""
        return np.asarray(self.bounds.variances @ self.cosines**2)

    @cached_property
    def sines(self) -> Floats:
        """Of the angle from each axis to the true ones that no solver could tell from its own."""
        apart = self.finest.gaps[:, : self.k] > self.finest.B[:, : self.k]
        return np.asarray(np.minimum(np.linalg.norm(self.cosines * apart, axis=0), 1))

    @cached_property
    def score_noise(self) -> Floats:
        """The allowance for scores whose axes are not known."""
        anywhere = self.bounds.h * np.linalg.norm(self.truth.offsets) + self.bounds.scores(np.zeros(self.truth.p))
        return np.full(self.k, anywhere)

    @property
    def first(self) -> float:
        return float(self.truth.variances[0]) or 1.0

    def _oriented(self) -> dict[str, Any]:
        outputs = dict(self.fit.reply.outputs)
        if not self.bounds.variances_fit:
            outputs = {key: value for key, value in outputs.items() if key not in _VALUE_KEYS}
        if not self.bounds.ratios_defined:
            outputs.pop("ratios", None)
        for key, value in outputs.items():
            if key == "components":
                outputs[key] = np.atleast_2d(value.T if self.conventions.axes == "columns" else value)
            elif key == "scores":
                outputs[key] = value[:, None] if value.ndim == 1 else value
            elif value.size == max(value.shape, default=1):  # a scalar, or a vector kept as a row or column
                outputs[key] = value.reshape(-1)
            if self.conventions.order == "ascending" and key != "mean":
                outputs[key] = np.flip(outputs[key], axis=-1 if key == "scores" and value.ndim else 0)
        return outputs

    def _count(self) -> int:
        """A solver may stop short of k where only null components are left."""
        sizes = [len(self.raw[key]) for key in ("components", "variances", "ratios") if key in self.raw]
        sizes += self.raw["scores"].shape[1:2] if "scores" in self.raw else []
        count = min(sizes, default=self.fit.k)
        return count if count < self.fit.k and not self.bounds.resolved[count : self.fit.k].any() else self.fit.k

    def _well_formed(self) -> dict[str, Floats]:
        n, p, k = self.truth.n, self.truth.p, self.k
        shapes = {"components": (k, p), "scores": (n, k), "mean": (p,), "noise_variance": (1,)}
        kept = {}
        for key, values in self.raw.items():
            if k < self.fit.k and key not in ("mean", "noise_variance") and values.ndim <= 2:
                values = values[:, :k] if key == "scores" else values[:k]
            if not k and key != "mean":
                continue
            if fault := malformed(key, family_of(key), values, shapes.get(key, (k,))):
                self.faults.setdefault(family_of(key), fault)
            else:
                kept[key] = values.astype(np.float64)
        return kept

    def _as_variances(self, values: Floats | None, meaning: str) -> Floats | None:
        if values is None:
            return None
        n = self.truth.n
        if meaning in ("singular", "deviations"):
            roots = self.truth.scaled(values)
            squares = roots * np.abs(roots)
        else:
            squares = self.truth.scaled(values, 2)
        divisor = 1 if meaning in ("singular", "sum-of-squares") else n - self.conventions.ddof
        return np.asarray(np.clip(squares * (divisor / (n - 1)), -1e300, 1e300))

    def _derive(self) -> None:
        if "variances" in self.raw:
            if self.conventions.values != "variances":
                self.derived.append(f"variances from {self.conventions.values.replace('singular', 'singular values')}")
        elif self.singular is not None:
            self.variances, self.singular = self.singular, None
            self.derived.append("variances from singular values")
        elif self.scores is not None and self.axes is None:
            self.variances = self.truth.spread(self.scores - self.scores.mean(axis=0)) ** 2
            noise = self.score_noise
            self.variance_allowed = self.variance_allowed + noise * (2 * self.truth.deviations[: self.k] + noise)
            self.derived.append("variances from scores")

    def _match_deviation(self) -> None:
        """The truth is standardized by the population deviation. The sample deviation is as good."""
        factor = self.truth.n / (self.truth.n - 1)
        for name, power in (("variances", 1.0), ("singular", 1.0), ("scores", 0.5)):
            if (values := getattr(self, name)) is not None:
                first = self.truth.spread(values)[0] ** 2 if name == "scores" else values[0]
                if abs(first * factor - self.first) < abs(first - self.first):
                    setattr(self, name, values * math.pow(factor, power))
        self.noise = None
