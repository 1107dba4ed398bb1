"""Allowances from perturbation theory, for the accuracy that a solver claims. docs/judging.md derives them."""

from __future__ import annotations

import math

import numpy as np

from .truth import HUGE, Floats, Truth

C = 20
VISIBLE = 0.01  # an error of this share of the first variance passes only where the input's own rounding explains it


class Allowances:
    """Indices run over the true components. Where there are fewer than p, one more stands for all other directions."""

    def __init__(self, truth: Truth, accuracy: str, precision: str, tolerance: float) -> None:
        n, p, limits = truth.n, truth.p, np.finfo(precision)
        self.accuracy, self.precision = accuracy, precision
        self.eps = eps = float(limits.eps)
        self.tiny = min(float(truth.scaled(limits.smallest_subnormal)), HUGE)
        self.tiny_variance = min(float(truth.scaled(limits.smallest_subnormal, 2)), HUGE**2)
        self._offsets = truth.offsets
        offset = float(np.linalg.norm(truth.offsets))

        wide = p > len(truth.variances)
        self.variances = variances = np.append(truth.variances, [truth.rest] * wide)
        self.gaps = np.abs(variances[:, None] - variances)
        s, first = np.sqrt(variances), float(variances[0])

        self.u = eps * (math.sqrt(n + p) + 10)
        self.rounding = C * self.u
        self.relative = self.rounding + 2 * n * eps
        self.a = self.relative * s[0] + truth.data_error + truth.axes_error * s[0]
        self.h = self.rounding + n * eps / 4
        tau = self.a + self.h * np.append(self.touch(truth.axes), [offset] * wide) + C * self.tiny + 1e-140
        t = (tau[:, None] ** 2 / np.maximum(tau[:, None], np.abs(s[:, None] - s))).max(axis=0)
        B = np.outer(t, s + t)
        B += np.outer(s, t)
        B += truth.covariance_error
        if accuracy != "svd":
            B += self.rounding * first
        if accuracy == "iterative":
            B += C * tolerance * first
        self.g = 2 * eps * offset + self.tiny
        if first:
            np.minimum(B, max(VISIBLE * first, 2 * self.g * s[0] + self.g**2), out=B)

        most, least = math.log2(limits.max) - 2, math.log2(limits.smallest_normal)
        self.data_fits = math.log2(n) + math.frexp(truth.largest_entry)[1] <= most and self.tiny < 1
        self.variances_fit = self.data_fits and (
            not first
            or (
                least <= math.log2(first) + 2 * truth.exponent
                and math.log2(n * truth.total) + 2 * truth.exponent <= most
            )
        )
        if accuracy != "svd" and self.variances_fit:
            B += C * p * self.tiny_variance  # products that underflow while the covariance is formed
        self.B = B
        self.variance = B.diagonal() + C * self.tiny_variance * self.variances_fit
        self.resolved = self.variance < variances
        self.ratios_defined = s[0] > self.g and self.variances_fit
        self.total = self.variance.sum() + (0 if truth.whole else self.relative * truth.total)
        self.ratio = (self.variance + variances * (self.total / (truth.total or 1))) / (truth.total or 1)
        self.orthonormal = self.rounding if accuracy == "svd" else min(1000 * p * eps, 0.01)
        if accuracy == "iterative":
            self.orthonormal += C * tolerance
        self._angles: dict[int, Floats] = {}

    def touch(self, axes: Floats) -> Floats:
        """d(v): a large mean excuses only the directions that it touches."""
        return np.abs(axes) @ self._offsets

    def scores(self, axes: Floats) -> Floats:
        return np.asarray(self.a + self.h * self.touch(axes) + C * self.tiny + 1e-140)

    def factored_scores(self, k: int) -> Floats:
        """Scores taken as U S instead of X W' differ from it by the decomposition's residual, divided by S."""
        residual = self.B[:, :k].max(axis=0)
        return np.asarray(2 * residual / np.sqrt(np.maximum(self.variances[:k], residual)))

    def angles(self, k: int) -> Floats:
        """How far each axis may lean toward any other. At 1 or more, it is not determined."""
        if k not in self._angles:
            leans = self.B[:, :k] / np.maximum(self.gaps[:, :k], 1e-300)
            np.fill_diagonal(leans, 0)
            self._angles[k] = leans.max(axis=0)
        return self._angles[k]


def allowances_for(truth: Truth, accuracy: str, precision: str, tolerance: float = 0.0) -> Allowances:
    key = (accuracy, precision, tolerance if accuracy == "iterative" else 0.0)
    if key not in truth.allowances:
        with np.errstate(all="ignore"):
            truth.allowances[key] = Allowances(truth, *key)
    return truth.allowances[key]  # type: ignore[no-any-return]
