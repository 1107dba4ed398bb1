"""The sequences of operations that make up a trace."""

from __future__ import annotations

import zlib
from dataclasses import replace
from itertools import pairwise
from typing import Any

import numpy as np

from ..cases.matrix import Matrix
from ..judge.bounds import bounds_for
from ..judge.fractions import USUAL_FRACTION, usual_count
from ..solvers.connection import Connection
from ..solvers.protocol import Failure, Reply
from .subjects import Subject

_HELD_OUT_ROWS = 7


def batch_cuts(n: int, p: int) -> dict[str, list[int]]:
    return {
        "two-batches": [0, n // 2, n],
        "uneven-batches": [0, p + 1, n // 2, n - p - 2, n],
        "one-row-batches": [0, n // 2, n // 2 + 1, n - 1, n],
    }


class Driver:
    def __init__(self, connection: Connection, seed: int) -> None:
        self.connection, self.seed = connection, seed
        self.declaration = connection.solver.declaration
        self.offers = connection.offers

    def fit(self, data: Matrix, k: int, layout: str | None = None, **settings: Any) -> Reply:
        """A new model, fitted."""
        return self._sequence([("fit", data)], k, layout, **settings)

    def shuffled(self, data: Matrix, k: int, seed: int) -> Reply:
        order = np.random.RandomState(seed).permutation(len(data))
        reply = self.fit(data[order], k, "C" if data.flags.c_contiguous else "F")
        scores = reply.outputs.get("scores")
        if scores is not None and scores.shape[:1] == order.shape:
            reply.outputs["scores"] = scores[np.argsort(order)]
        return reply

    def model_probes(
        self, subject: Subject, k: int, fitted: Reply, thorough: bool
    ) -> tuple[dict[str, Reply], Matrix | None]:
        """What the model that was just fitted does with data, and then the same with whitening."""
        data, probes, held_out = subject.given, {}, None
        if self.declaration.standardizes:
            return {}, None  # its transform works in units that only it knows
        if self.offers("transform"):
            probes["transform"] = self.connection.call("transform", data)
            # Each column's values, dealt out anew: like the data, but with another mean and other correlations.
            rows = (np.arange(_HELD_OUT_ROWS)[:, None] * 3 + 5 * np.arange(data.shape[1]) ** 2) % len(data)
            held_out = np.take_along_axis(data, rows[: min(len(data) + 1, _HELD_OUT_ROWS)], axis=0)
            if not probes["transform"].failure:
                probes["held-out"] = self.connection.call("transform", held_out)
                probes |= {"one-row": self.connection.call("transform", held_out[:1])} if thorough else {}
                probes |= self._inverted("inverse", probes["transform"])
            if self.offers("read") and not any(reply.failure for reply in probes.values()):
                probes["read"] = self.connection.call("read")
        if self.offers("whiten") and (self.offers("transform") or "scores" in fitted.outputs):
            probes["whitened"] = probes["whitened-fit"] = self.fit(data, k, whiten=True)
            if self.offers("transform") and not probes["whitened"].failure:
                probes["whitened"] = self.connection.call("transform", data)
                probes |= self._inverted("whitened-inverse", probes["whitened"])
                probes |= {"whitened-held-out": self.connection.call("transform", held_out)} if thorough else {}
        return probes, held_out

    def behaviour_probes(self, subject: Subject, k: int) -> dict[str, Reply]:
        data, (n, p) = subject.given, subject.given.shape
        probes = {"repeat": self.fit(data, k, noise="again"), "shuffled": self.shuffled(data, k, 0)}
        if self.offers("layout"):
            other = ("column-major", "F") if data.flags.c_contiguous else ("row-major", "C")
            probes |= {name: self.fit(data, k, layout) for name, layout in (other, ("strided", "strided"))}
        for layout in ("sparse", "sparse-columns") if self.declaration.sparse is not False else ():
            if self.offers(layout):
                probes[layout] = self._with_scores(self.fit(data, k, layout), data, layout)
        if self.offers("new"):
            earlier = np.ascontiguousarray(data[::-1, ::-1])
            earlier = earlier * 0.75 if data.dtype.kind == "f" else earlier
            if not self._with_scores(self.fit(earlier, k), earlier).failure:
                probes["refit"] = self._with_scores(self._call("fit", data, None, self.settings(k)), data)
        if self.offers("fit_transform") and not self.declaration.standardizes:
            probes["fit-transform"] = self._sequence([("fit_transform", data)], k)
            if self.offers("transform") and not probes["fit-transform"].failure:
                probes["fit-transform-then"] = self.connection.call("transform", data)
            if self.offers("whiten"):
                probes["whitened-fit-transform"] = self._sequence([("fit_transform", data)], k, whiten=True)
        if self.offers("partial_fit"):
            probes["one-batch"] = self._sequence([("partial_fit", data)], k)
        # With every component kept, merging batches loses nothing, so the usual allowances hold.
        if self.offers("partial_fit") and n >= 5 * p + 5 and self.declaration.limits.full:
            for name, cuts in batch_cuts(n, p).items():
                probes[name] = self._sequence([("partial_fit", data[a:b]) for a, b in pairwise(cuts)], p)
                probes[name].outputs.pop("scores", None)
        return probes

    def fraction_probes(self, subject: Subject, k: int) -> dict[float, Reply]:
        """The usual fractions, and those just below, at and just above what the first components keep."""
        truth = subject.truth
        bounds = bounds_for(truth, "covariance", self.declaration.precision or truth.precision)
        if not self.offers("fraction") or not bounds.ratios_defined:
            return {}
        step = max(4 * float(bounds.ratio.sum()), 1e-9)
        thresholds = np.cumsum(truth.ratios)[:2].tolist()
        wanted = [0.99, 0.5, 0.9, 0.95, *(edge + side for edge in thresholds for side in (-step, 0, step))]
        replies: dict[float, Reply] = {}
        for fraction in (value for value in wanted if 0 < value < 1 - step):
            replies[fraction] = self.fit(subject.given, k, fraction=fraction)
            if len(replies) == 2 and all(reply.failure for reply in replies.values()):
                return {}  # it takes no fractions
        return replies

    def usual_fraction_probes(self, subject: Subject, k: int) -> dict[str, Reply]:
        """The same k asked for by its number; and the fraction again, after data that needs only one component."""
        data = subject.given
        probes = {"by-number": self.fit(data, usual_count(subject.truth))}
        spiked = data * np.where(np.arange(data.shape[1]), 2.0**-10, 1)
        if self.offers("new") and not self.fit(spiked, k, fraction=USUAL_FRACTION).failure:
            probes["fraction-refit"] = self._call("fit", data, None, self.settings(k, fraction=USUAL_FRACTION))
        return probes

    def _with_scores(self, fitted: Reply, data: Matrix, layout: str | None = None) -> Reply:
        """With what the model that was just fitted makes of the same data, if it takes that."""
        if fitted.failure or not self.offers("transform") or self.declaration.standardizes:
            return fitted
        return replace(fitted, outputs=fitted.outputs | self.connection.call("transform", data, layout).outputs)

    def _inverted(self, name: str, transformed: Reply) -> dict[str, Reply]:
        scores = transformed.outputs.get("scores")
        usable = scores is not None and scores.ndim == 2 and scores.dtype.kind == "f" and np.isfinite(scores).all()
        return (
            {name: self.connection.call("inverse_transform", scores)}
            if usable and self.offers("inverse_transform")
            else {}
        )

    def settings(self, k: int, noise: str = "", **settings: Any) -> dict[str, Any]:
        global_seed = zlib.crc32(f"{self.seed}{noise}".encode())
        return {
            "k": k,
            "seed": self.seed,
            "whiten": False,
            "options": self.declaration.options,
            "noise": global_seed,
        } | settings

    def _sequence(self, steps: list[tuple[str, Matrix]], k: int, layout: str | None = None, **settings: Any) -> Reply:
        settings = self.settings(k, **settings)
        reply = self.connection.call("new", **settings) if self.offers("new") else Reply()
        for operation, data in steps:
            if not reply.failure:
                reply = self._call(operation, data, layout, settings)
        return reply

    def _call(self, operation: str, data: Matrix, layout: str | None, settings: dict[str, Any]) -> Reply:
        reply = self.connection.call(operation, data, layout, **settings)
        silent = operation == "fit" and not reply.failure and not reply.outputs.keys() & {"components", "scores"}
        if silent and self.offers("transform"):  # a model that shows its axes only through its scores
            scores = self.connection.call("transform", data)
            reply = replace(reply, outputs=reply.outputs | scores.outputs, failure=scores.failure)
        if operation == "fit" and not reply.outputs and not reply.failure:
            return replace(reply, failure=Failure("garbage", "its reply holds no output"))
        return reply
