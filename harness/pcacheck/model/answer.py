"""One fit beside the truth: its outputs with the declared conventions undone, in the truth's units."""

from __future__ import annotations

from functools import cached_property
from typing import Any

import numpy as np

from ..cases.matrix import is_sparse
from ..solvers.declaration import Conventions
from ..solvers.protocol import Failure, Reply
from .allowances import Allowances, allowances_for
from .outcomes import Broken, Claim, Quantity, malformed
from .outputs import OUTPUTS
from .plans import Plan
from .sketches import least_shares
from .truth import Floats, Truth

_ROOTS = ("singular", "deviations")


class Answer:
    def __init__(
        self,
        truth: Truth,
        asked: int,
        reply: Reply,
        conventions: Conventions,
        plan: Plan = (),
        allowances: Allowances | None = None,
    ) -> None:
        self.truth, self.asked, self.reply, self.conventions, self.plan = truth, asked, reply, conventions, plan
        precision = conventions.precision_of(truth.precision)
        self.allowances = allowances or self.allowances_as(conventions.class_of(reply.accuracy), precision)
        self.approximate = self.allowances.accuracy == "approximate"
        self.memo: dict[str, Any] = {}
        self.variances_from = "variances"  # the output that they were taken from
        self.faults: dict[str, Broken] = {}  # by output
        self.raw = self._oriented()
        self.k = self._count()
        self.expected = truth.variances[: self.k]
        self.variance_allowed = self.allowances.variance[: self.k]
        self.value_factor = 1.0  # brings its variances to the truth's divisor, on standardized or weighted data
        outputs = self._well_formed()
        self.axes: Floats | None = outputs.get("components")
        self.mean: Floats | None = outputs.get("mean")
        self.scores = truth.scaled(outputs["scores"]) if "scores" in outputs else None
        self.ratios = outputs["ratios"] / self.whole_ratio if "ratios" in outputs else None
        self.singular = self._as_variances(outputs.get("singular_values"), "singular")
        self.noise = self._as_variances(outputs.get("noise_variance"), "variances")
        self.variances = self._as_variances(outputs.get("variances"), conventions.values)
        if conventions.decomposes == "raw":
            self._add_mean_of_scores()
        self._derive()
        if truth.column_deviations is not None or truth.weights is not None:
            self._match_divisor()

    def allowances_as(self, accuracy: str, precision: str | None = None) -> Allowances:
        return allowances_for(self.truth, accuracy, precision or self.allowances.precision, self.conventions.tolerance)

    def reading(self, *outputs: str) -> Answer:
        """The same fit, with the allowances for a claim about these outputs, whose precisions may differ."""
        precision = self.conventions.precision_of(self.truth.precision, *outputs)
        if precision == self.allowances.precision:
            return self
        if precision not in self.memo:
            self.memo[precision] = self.under(self.allowances.accuracy, precision)
        return self.memo[precision]  # type: ignore[no-any-return]

    @property
    def finest(self) -> Allowances:
        """What the best solver could resolve from this input."""
        return self.allowances_as("svd", self.truth.precision)

    def under(self, accuracy: str, precision: str | None = None) -> Answer:
        """The same fit, had the solver declared another accuracy."""
        allowances = self.allowances_as(accuracy, precision)
        return Answer(self.truth, self.asked, self.reply, self.conventions, self.plan, allowances)

    @property
    def whole_ratio(self) -> int:
        return 100 if self.conventions.ratios == "percent" else 1

    @cached_property
    def unit_axes(self) -> Floats:
        assert self.axes is not None
        axes = self.axes / np.maximum(np.abs(self.axes).max(axis=1, keepdims=True), 1e-300)
        return np.asarray(axes / np.maximum(np.sqrt(np.einsum("ij,ij->i", axes, axes))[:, None], 1e-300))

    @cached_property
    def cosines(self) -> Floats:
        """[j, i] is v_j . w_i. Where the v_j are fewer than p, a last row has the length of w_i outside them all."""
        cosines = self.truth.axes @ self.unit_axes.T
        if len(cosines) == self.truth.p:
            return cosines
        return np.vstack([cosines, np.linalg.norm(self.unit_axes - cosines.T @ self.truth.axes, axis=1)])

    @cached_property
    def captured(self) -> Floats:
        """The true variance along each returned axis."""
        if self.truth.whole:
            return np.asarray(self.allowances.variances @ self.cosines**2)
        return self.truth.spread(self.truth.project(self.unit_axes)) ** 2

    @cached_property
    def sines(self) -> Floats:
        """Of the angle from each axis to the true ones that no solver could tell from its own."""
        outside = self.cosines * (self.finest.gaps[:, : self.k] > self.finest.B[:, : self.k])
        lengths = np.sqrt(np.einsum("ij,ij->j", outside, outside))
        return np.asarray(np.where(self.unit_axes.any(axis=1), np.minimum(lengths, 1), 1.0))

    @cached_property
    def score_noise(self) -> Floats:
        """The allowance for scores whose axes are not known."""
        allowances = self.allowances
        anywhere = allowances.h * np.linalg.norm(self.truth.offsets) + allowances.scores(np.zeros(self.truth.p))
        return np.full(self.k, anywhere)

    @cached_property
    def least_shares(self) -> Floats:
        """Of each true variance, which this fit must keep."""
        return least_shares(self.truth, self.k, self.conventions) if self.approximate and self.k else np.ones(self.k)

    @property
    def first(self) -> float:
        return float(self.truth.variances[0]) or 1.0

    def is_refusal(self, failure: Failure) -> bool:
        """Whether the solver declined this input on purpose, and for a reason that is true of it."""
        truth, k = self.truth, min(self.asked, len(self.truth.variances))
        if failure.kind == "refused" or failure.reasons & {"unsupported", "no-convergence"}:
            return True
        if "wants-floats" in failure.reasons and truth.X.dtype.kind != "f":
            return True
        standardizes_constant = truth.column_deviations is not None and not truth.centred.any(axis=0).all()
        if standardizes_constant or not self.finest.resolved[:k].all() or not self.allowances.variances_fit:
            return bool(failure.reasons & {"invalid", "degenerate"})
        return "degenerate" in failure.reasons and not self.allowances.resolved[:k].all()

    def value_claim(self, output: str, expected: Floats, allowed: Floats) -> Claim:
        """That an output which stands for these variances has them, in the declared conventions."""
        meaning = {"variances": self.conventions.values, "singular_values": "singular"}.get(output, "variances")
        factor = 1 / (self._divisor_factor(meaning) * self.value_factor)
        expected, allowed = expected * factor, allowed * factor
        if meaning in _ROOTS:
            expected, allowed = np.sqrt(expected), allowed / np.sqrt(np.maximum(expected, allowed))
        unscaled = (self.truth.unscaled(values, 1 if meaning in _ROOTS else 2) for values in (expected, allowed))
        return Claim(self.plan, Quantity("entries", output), *unscaled)

    def centred_source(self, rows: str, score_factor: float = 1.0) -> str:
        """Python for these rows as the decomposition sees them: less the mean, and perhaps standardized."""
        if self.conventions.decomposes == "raw":
            return f"np.asarray({rows}, dtype=float)"
        mean = "X.mean(axis=0, dtype=float)" if self.truth.weights is None else "np.average(X, axis=0, weights=weights)"
        if self.truth.column_deviations is None:
            return f"({rows} - {mean})"
        deviation = f"X.std(axis=0, ddof={int(score_factor != 1)}, dtype=float)"
        return f"(({rows} - {mean}) / np.where(X.max(axis=0) > X.min(axis=0), {deviation}, 1))"

    def score_tolerance(self, allowed: Any) -> float:
        """An allowance on a root mean square of scores, as one on any entry, in the solver's units."""
        return float(self.truth.unscaled(np.max(allowed) * np.sqrt(self.truth.n)))

    def _oriented(self) -> dict[str, Any]:
        outputs = {}
        for key, value in self.reply.outputs.items():
            if key not in OUTPUTS or (OUTPUTS[key].squared and not self.allowances.variances_fit):
                continue
            if key == "components":
                value = np.atleast_2d(value.T if self.conventions.axes == "columns" else value)
            elif key == "scores":
                value = value[:, None] if value.ndim == 1 else value
            elif value.size == max(value.shape, default=1):  # a scalar, or a vector kept as a row or column
                value = value.reshape(-1)
            if self.conventions.order == "ascending" and key != "mean" and value.ndim:
                value = np.flip(value, axis=-1 if key == "scores" else 0)
            outputs[key] = value
        if not self.allowances.ratios_defined:
            outputs.pop("ratios", None)
        if self.truth.weights is not None and "components" not in outputs:
            outputs.pop("scores", None)  # libraries differ in whether these carry the weights
        return outputs

    @property
    def returned_count(self) -> int | None:
        """How many components it returned."""
        sizes = [len(self.raw[key]) for key in ("components", "variances", "ratios") if key in self.raw]
        sizes += self.raw["scores"].shape[1:2] if "scores" in self.raw else []
        return min(sizes, default=None)

    def _count(self) -> int:
        """A solver may stop short of k where only null components are left."""
        count = self.returned_count
        short = count is not None and count < self.asked and not self.allowances.resolved[count : self.asked].any()
        return count if short and count is not None else self.asked

    def _well_formed(self) -> dict[str, Floats]:
        kept = {}
        for key, values in self.raw.items():
            output = OUTPUTS[key]
            if self.k < self.asked and "k" in output.shape and values.ndim == len(output.shape):
                values = values[:, : self.k] if key == "scores" else values[: self.k]
            if not self.k and key != "mean":
                continue
            if fault := malformed(key, values, output.shape_for(self.truth.n, self.truth.p, self.k), self.plan):
                self.faults[key] = fault
            else:
                kept[key] = values.astype(np.float64, copy=False)
        return kept

    def _divisor_factor(self, meaning: str) -> float:
        n = self.truth.n
        return (1 if meaning in ("singular", "sum-of-squares") else n - self.conventions.ddof) / (n - 1)

    def _as_variances(self, values: Floats | None, meaning: str) -> Floats | None:
        if values is None:
            return None
        scaled = self.truth.scaled(values, 1 if meaning in _ROOTS else 2)
        squares = scaled * np.abs(scaled) if meaning in _ROOTS else scaled
        return np.asarray(np.maximum(np.minimum(squares * self._divisor_factor(meaning), 1e300), -1e300))

    def _derive(self) -> None:
        if "variances" in self.raw:
            return
        if self.singular is not None:
            self.variances, self.singular, self.variances_from = self.singular, None, "singular_values"
        elif self.scores is not None and self.axes is None:
            self.variances, self.variances_from = self.truth.spread(self.centred_scores) ** 2, "scores"
            noise = self.score_noise
            self.variance_allowed = self.variance_allowed + noise * (2 * self.truth.deviations[: self.k] + noise)

    @property
    def centred_scores(self) -> Floats:
        assert self.scores is not None
        return self.scores if self.conventions.decomposes == "raw" else self.scores - self.scores.mean(axis=0)

    def _add_mean_of_scores(self) -> None:
        """A raw decomposition may report the variances of its scores about their mean, as TruncatedSVD does."""
        truth, self.mean = self.truth, None
        if self.axes is None:
            return
        mean = truth.scaled(np.ravel(truth.X.mean(axis=0, dtype=np.float64)))
        correction = truth.n / (truth.n - 1)
        shift = (self.unit_axes @ mean) ** 2 * correction
        if self.variances is not None:
            readings = [self.variances, self.variances + shift, self.variances * correction + shift]
            self.variances = _nearest(readings, self.captured)
        if self.ratios is not None:
            total = truth.total - mean @ mean * correction
            self.ratios = _nearest(
                [self.ratios, (self.ratios * total + shift) / truth.total], self.captured / truth.total
            )
        elif "ratios" in self.faults and not is_sparse(truth.X) and not np.ptp(truth.X, axis=0).any():
            del self.faults["ratios"]  # shares of the variance about the mean, of which there is none

    def divisor_factors(self, output: str) -> list[float]:
        """Each brings a right output to the truth's divisor, under one of the conventions that are in use."""
        n, weights, ddof = self.truth.n, self.truth.weights, self.conventions.ddof
        if weights is None:  # standardizing may use either deviation
            return [1.0] if self.truth.column_deviations is None else [1.0, n / (n - 1)]
        if output in ("singular_values", "scores") or self.conventions.values in ("singular", "sum-of-squares"):
            return [1.0, 1 / float(weights.mean())]  # a sum of squares may be unscaled
        # Weights as counts of rows, as reliabilities, and scaled to average 1.
        total = float(weights.sum())
        divisors = [total - ddof, total - ddof * float(weights @ weights) / total, total * (n - ddof) / n]
        return [divisor / (n - ddof) * n / total for divisor in divisors]

    def _match_divisor(self) -> None:
        def matched(values: Floats, output: str) -> float:
            return min(self.divisor_factors(output), key=lambda factor: abs(values[0] * factor - self.first))

        if self.variances is not None:
            self.value_factor = matched(self.variances, self.variances_from)
            self.variances = self.variances * self.value_factor
        if self.singular is not None:
            self.singular = self.singular * matched(self.singular, "singular_values")
        if self.noise is not None:
            self.noise = self.noise * self.value_factor
        if self.scores is not None and self.truth.weights is None:
            self.scores = self.scores * self.score_factor(self.scores)

    def score_factor(self, fitted: Floats) -> float:
        """Brings scores to the truth's deviation, given those of the fitted rows. It is 1 unless it standardizes."""
        if self.truth.column_deviations is None:
            return 1.0
        true, found = self.expected[0] if self.axes is None else self.captured[0], self.truth.spread(fitted)[0] ** 2
        return float(min((1.0, self.truth.n / (self.truth.n - 1)), key=lambda each: abs(found * each - true)) ** 0.5)


def _nearest(readings: list[Floats], true: Floats) -> Floats:
    return min(readings, key=lambda values: float(np.abs(values - true).max()))
