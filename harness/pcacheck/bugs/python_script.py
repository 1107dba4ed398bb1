"""repro.py: calls the library as its own users do, and exits with 1 while the defect exists."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np

from ..judge import behaviours, fractions, outputs, whitening
from ..judge.exam import Exam
from ..judge.records import Finding
from ..judge.trace import Fit
from ..runner.driver import batch_cuts
from ..solvers.protocol import Reply
from .claims import Claim, claim_for, stated_tolerance
from .python_calls import PythonCalls, literal

# How each variant's input is made from X.
_INPUTS = {
    "row-major": "np.ascontiguousarray(X)",
    "column-major": "np.asfortranarray(X)",
    "strided": "np.repeat(np.repeat(X, 2, axis=0), 3, axis=1)[1::2, ::3]",
    "sparse": "scipy.sparse.csr_matrix(X)",
    "sparse-columns": "scipy.sparse.csc_matrix(X)",
    "shuffled": "X[np.random.RandomState(0).permutation(len(X))]",
}


class PythonScript(PythonCalls):
    def text(self, folder: Path | None) -> str | None:
        """With `folder`, a line says where the user's module is. None if no script can show this finding."""
        finding = self.exhibit.finding
        if (body := self._failure(finding) if finding.kind in ("crash", "timeout") else self._body(finding)) is None:
            return None
        definitions, data = self._definitions(folder), self._input()
        seeding = [f"np.random.seed({self.seeds['noise']})"] if "noise" in self.seeds else []
        blocks = ["\n".join(dict.fromkeys(self.imports)), *definitions, "\n".join([*data, *seeding, *body])]
        return "\n\n".join(blocks) + "\n"

    def _body(self, finding: Finding) -> list[str] | None:
        if claim := claim_for(self.exam, finding):
            return [*self._fit(), *self._claimed(claim)]
        if probes := [name for name, (family, *_) in behaviours.VARIANTS.items() if family == finding.family]:
            return self._variant(probes)
        write = getattr(self, "_" + finding.family.replace("-", "_") + "_lines", None)
        return write() if write else None

    def _claimed(self, claim: Claim) -> list[str]:
        value, at = self._read(claim.output), claim.index
        if claim.quantity in ("shape", "real", "finite"):
            expected, shown, right = {
                "shape": (f"{tuple(claim.expected.tolist())}", "returned.shape", "returned.shape == expected"),
                "real": ('"real numbers"', "returned", "np.isrealobj(returned)"),
                "finite": ('"finite numbers"', "returned", "np.isfinite(returned).all()"),
            }[claim.quantity]
            return [f"expected = {expected}", f"returned = {value}", *_ending(right, shown)]
        returned = {
            "values": value,
            "score-variances": f"{value}.var(axis=0, ddof=1)",
            "gram": f"{value} @ {value}.T",
            "axis": f"{value}[{at}] * np.copysign(1, {value}[{at}] @ expected)  # either sign is right",
            "lean": f"{value}[[{at}]] @ {literal(claim.direction)}  # another true axis",
            "captured": f"(X @ {value}[[{at}]].T).var(axis=0, ddof=1)",
        }[claim.quantity]
        exact = f"np.eye({len(claim.expected)})" if claim.quantity == "gram" else f"np.array({literal(claim.expected)})"
        return _comparison(exact, returned, claim.tolerance)

    def _variant(self, probes: Iterable[str]) -> list[str] | None:
        for probe in probes:
            if (reply := self.trace.probes.get(probe)) is None:
                continue
            k = behaviours.k_of(probe, self.exam)
            if probe in _INPUTS:
                setup = self._fit(_INPUTS[probe])
            elif probe == "refit":
                setup = [
                    *self._fit(
                        "X[::-1, ::-1] * 0.75" if self.exam.truth.X.dtype.kind == "f" else "X[::-1, ::-1].copy()"
                    ),
                    *["model.transform(X)"] * ("transform" in self.hello.operations),
                    "model.fit(X)",
                ]
            else:
                cuts = batch_cuts(*self.exam.truth.X.shape).get(probe, [])[1:-1]
                setup = [
                    f"model = {self._new(k)}",
                    f"for batch in np.split(X, {cuts}):",
                    "    model.partial_fit(batch)",
                ]
            if lines := self._outputs_of(reply, k, setup, _INPUTS.get(probe, "X")):
                self.imports += ["import scipy.sparse"] * probe.startswith("sparse")
                return lines
        if self.exhibit.finding.family != "state":
            return None
        spiked = self._fit("X * np.where(np.arange(X.shape[1]), 2.0**-10, 1)", k=fractions.USUAL_FRACTION)
        count = fractions.usual_count(self.exam.truth)
        return [
            *spiked,
            "model.fit(X)",
            f"expected = {count}",
            f"returned = len({self._read('components')})",
            *_ending("returned == expected"),
        ]

    def _outputs_of(self, reply: Reply, k: int, setup: list[str], given: str = "X") -> list[str] | None:
        """For a fit other than the plain one, which `setup` makes; None if it is right."""
        if reply.failure:
            return [*setup, 'print("returned: an answer")'] if self.exhibit.finding.kind == "crash" else None
        variant = Exam(Fit(self.exam.truth, k, reply), self.solver.declaration)
        for finding in (each.finding for each in outputs.measures(variant).values() if each.ratio > 1):
            if finding and (claim := claim_for(variant, finding)):
                return [*setup, *self._claimed(claim)]
            if finding and finding.family == "scores" and variant.axes is not None:
                return [*setup, *self._projected("X", given)]
        return None

    def _failure(self, finding: Finding) -> list[str] | None:
        calls = {
            "execution": self._fit(),
            "scores": [*self._fit(), "model.transform(X)"],
            "whitening": [*self._fit(whiten=True), "model.transform(X)" * self.is_estimator],
            "reconstruction": [*self._fit(), "model.inverse_transform(model.transform(X))"],
            "fit-transform": [f"model = {self._new()}", "model.fit_transform(X)", "model.transform(X)"],
        }.get(finding.family)
        if calls is None:
            return self._body(finding)
        lines = [
            'print("expected: an answer", flush=True)',
            *filter(None, calls),
            'print("returned: an answer", flush=True)',
        ]
        failure = self.trace.fit.reply.failure
        if finding.kind == "timeout":
            self.imports.insert(0, "import faulthandler")
            return [f"faulthandler.dump_traceback_later({self.timeout:g}, exit=True)", *lines]
        if failure and (failure.kind != "exception" or failure.message.startswith("SystemExit")):
            self.imports[:0] = ["import subprocess", "import sys"]
            watch = ["if len(sys.argv) == 1:  # the fit ends its process, so it gets one of its own"]
            watch.append('    sys.exit(int(subprocess.call([sys.executable, __file__, "fit"]) != 42))')
            return [*watch, *lines, "sys.exit(42)"]
        return lines

    def _size(self, allowed: Any) -> float:
        """An allowance on a root mean square, as one on any entry, in the data's units."""
        return float(np.ldexp(np.max(allowed) * np.sqrt(self.exam.truth.n), self.exam.truth.exponent))

    def _scores_lines(self) -> list[str]:
        if self.exam.axes is None:
            return [
                *self._fit(),
                *_comparison(
                    f"np.zeros({self.exam.k})", f"{self._read('scores')}.mean(axis=0)", self._score_tolerance()
                ),
            ]
        held_out = (
            any(word in self.exhibit.finding.message for word in ("held-out", "(1, "))
            and self.trace.held_out is not None
        )
        rows = f"np.array({literal(self.trace.held_out)}, dtype=X.dtype)" if held_out else "X.copy()"
        rows += "[:1]" * ("lone" in self.exhibit.finding.message or "(1, " in self.exhibit.finding.message)
        return [f"rows = {rows}", *self._fit(), *self._projected("rows", "rows")]

    def _score_tolerance(self) -> float:
        return self._size(self.exam.score_noise + self.exam.bounds.factored_scores(self.exam.k))

    def _projected(self, rows: str, given: str) -> list[str]:
        mean = 0 if self.solver.declaration.scores == "uncentred" else f"np.array({literal(self.exam.truth.mean)})"
        expected = f"({rows} - {mean}) @ {self._read('components')}.T"
        return _comparison(expected, self._read("scores", data=given), self._score_tolerance())

    def _reconstruction_lines(self) -> list[str]:
        whiten: dict[str, Any] = {"whiten": True} if self.exhibit.finding.message.startswith("With whitening") else {}
        setup = [
            *self._fit(**whiten),
            f"mean, W = np.array({literal(self.exam.truth.mean)}), {self._read('components')}",
        ]
        tolerance = self._size(4 * self.exam.k * self.exam.score_noise)
        return [
            *setup,
            *_comparison("(X - mean) @ W.T @ W + mean", "model.inverse_transform(model.transform(X))", tolerance),
        ]

    def _whitening_lines(self) -> list[str] | None:
        if self.exhibit.finding.message.startswith("With whitening"):
            return self._outputs_of(self.trace.probes["whitened-fit"], self.trace.fit.k, self._fit(whiten=True))
        if "held-out" in self.exhibit.finding.message:
            truth, ddof = self.exam.truth, self.solver.declaration.ddof
            deviations = np.ldexp(np.sqrt(self.exam.expected * (truth.n - 1) / (truth.n - ddof)), truth.exponent)
            setup = [f"rows = np.array({literal(self.trace.held_out)}, dtype=X.dtype)", *self._fit(whiten=True)]
            setup.append(f"W = {self._read('components')}")
            scale = f"np.linalg.norm(W, axis=1) / {literal(deviations)}"
            expected = f"(rows - {literal(truth.mean)}) @ W.T / {scale}"
            return [*setup, *_comparison(expected, "model.transform(rows)", 10 * whitening.allowance(self.exam).max())]
        at_once = self.exhibit.finding.message.startswith("From fit_transform")
        setup = (
            [f"Z = {self._new(whiten=True)}.fit_transform(X)"]
            if at_once
            else [*self._fit(whiten=True), f"Z = {self._read('scores')}"]
        )
        tolerance = whitening.allowance(self.exam).max() + self.exam.approximate
        return [
            *setup,
            *_comparison(f"np.eye({self.exam.k})", f"Z.T @ Z / (len(X) - {self.solver.declaration.ddof})", tolerance),
        ]

    def _fit_transform_lines(self) -> list[str]:
        tolerance = self._size(2 * self.exam.score_noise + self.exam.bounds.factored_scores(self.exam.k))
        return [
            f"model = {self._new()}",
            "scores = model.fit_transform(X.copy())",
            *_comparison("model.transform(X)", "scores", tolerance),
        ]

    def _fraction_lines(self) -> list[str] | None:
        if (mistake := fractions.wrong_count(self.exam, self.trace)) is None:
            for wanted, reply in self.trace.fractions.items():
                if reply.failure:
                    return [*self._fit(k=wanted), 'print("returned: an answer")']
            usual, count = fractions.USUAL_FRACTION, fractions.usual_count(self.exam.truth)
            return self._outputs_of(self.trace.fractions[usual], count, self._fit(k=usual))
        wanted, _, least, most = mistake
        key = next(key for key in ("variances", "components", "ratios") if key in self.exam.raw)
        lines = [
            *self._fit(k=wanted),
            f"expected = {list(range(least, most + 1))}",
            f"returned = len({self._read(key)})",
        ]
        return [*lines, *_ending("returned in expected")]

    def _input_lines(self) -> list[str]:
        probe = next(
            name for name, reply in {"fit": self.trace.fit.reply, **self.trace.probes}.items() if reply.changed
        )
        setup = [f"X = {_INPUTS[probe]}"] if probe in _INPUTS and not probe.startswith("sparse") else []
        calls = {
            "transform": [*self._fit("X.copy()"), "model.transform(X)"],
            "fit-transform": [f"{self._new()}.fit_transform(X)"],
            "inverse": [
                *self._fit("X.copy()"),
                "X = model.transform(X)",
                "before = X.copy()",
                "model.inverse_transform(X)",
            ],
        }.get(probe, self._fit())
        return [*setup, "before = X.copy()", *calls, *_comparison("before", "X", 0.0)]

    def _model_lines(self) -> list[str]:
        after, before = self.trace.probes["read"].outputs, self.trace.fit.reply.outputs
        value = self._read(next(key for key in after if not np.array_equal(after[key], before[key], equal_nan=True)))
        use = f"model.transform(np.array({literal(self.trace.held_out)}, dtype=X.dtype))"
        use = f"model.inverse_transform({use})" if "inverse" in self.trace.probes else use
        return [*self._fit(), f"before = np.array({value})", use, *_comparison("before", value, 0.0)]

    def _determinism_lines(self) -> list[str]:
        key = "components" if "axis" in self.exhibit.finding.message else "variances"
        self.seeds.setdefault("seed", 0)
        fits = ["answers = []", "for _ in range(20):", *(f"    {line}" for line in self._fit("X.copy()"))]
        rounding = self.exam.bounds_as("covariance")
        tolerance = (
            100 * rounding.orthonormal
            if key == "components"
            else np.ldexp(2 * rounding.B[0, 0], 2 * self.exam.truth.exponent)
        )
        furthest = "max(answers, key=lambda answer: np.abs(answer - expected).max())"
        return [*fits, f"    answers.append({self._read(key)})", *_comparison("answers[0]", furthest, tolerance)]

    def _sign_lines(self) -> list[str]:
        rule = self.solver.declaration.sign
        entries = "((X - X.mean(axis=0)) @ W.T).T" if rule == "largest-score" else "W"
        deciding = {"first-entry": "W[:, 0]", "positive-sum": "W.sum(axis=1)"}.get(
            rule, f"np.array([max(row, key=abs) for row in {entries}])"
        )
        lines = [
            *self._fit(),
            f"W = {self._read('components')}",
            f'expected = "positive: {rule}"',
            f"returned = {deciding}",
        ]
        return [*lines, *_ending("(returned >= 0).all()")]


def _comparison(expected: str, returned: str, tolerance: Any) -> list[str]:
    stated = stated_tolerance(tolerance)
    limit = literal(stated if len(stated) > 1 else stated[0])
    right = f"np.shape(returned) == np.shape(expected) and (abs(returned - expected * 1.0) <= {limit}).all()"
    return [
        f"expected = {expected}",
        f"returned = {returned}",
        *_ending(right.replace(" * 1.0", " * 1.0" * (not stated[0]))),
    ]


def _ending(right: str, shown: str = "returned") -> list[str]:
    return [
        "np.set_printoptions(precision=15)",
        'print("expected:", expected)',
        f'print("returned:", {shown})',
        f"right = {right}",
        "raise SystemExit(0 if right else 1)",
    ]
