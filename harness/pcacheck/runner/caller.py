"""Carries out plans on one solver."""

from __future__ import annotations

import zlib
from typing import Any

from ..model.plans import READING, Plan, Settings, Step
from ..model.truth import Truth
from ..solvers.connection import Connection
from ..solvers.protocol import Reply


class Caller:
    def __init__(self, connection: Connection, seed: int) -> None:
        self.connection, self.seed = connection, seed
        # The steps that made the solver's present model, on which data, and their replies.
        self._state: tuple[Truth | None, Plan, list[Reply]] = (None, (), [])
        self._last: tuple[Step | None, Reply] = (None, Reply())  # the last step that only read that model

    def execute(self, plan: Plan, truth: Truth) -> list[Reply]:
        """A reply for each step, up to the first that fails. A fit that still stands is not made again."""
        end = max(at for at, step in enumerate(plan) if step.operation not in READING) + 1
        if self._state[:2] != (truth, plan[:end]) or not self.connection.is_running:
            self.connection.expect(truth.X)
            self._state, self._last = (truth, plan[:end], self._replies(plan[:end], truth, [])), (None, Reply())
        replies = list(self._state[2])
        if plan[end:] and plan[end] == self._last[0] and not replies[-1].failure:
            replies.append(self._last[1])
        replies = self._replies(plan, truth, replies)
        if len(replies) > end:
            self._last = plan[end], replies[end]
        return replies

    def forget(self) -> None:
        """The next plan is carried out from its start."""
        self._state = (None, (), [])

    def settings(self, chosen: Settings) -> dict[str, Any]:
        """As the protocol sends them."""
        optional = {"fraction": chosen.fraction, "threads": chosen.threads}
        return {
            "k": chosen.k,
            "seed": self.seed + chosen.seed,
            "whiten": chosen.whiten,
            "options": self.connection.solver.declaration.options,
            "noise": zlib.crc32(f"{self.seed}{chosen.noise or ''}".encode()),
            **{key: value for key, value in optional.items() if value is not None},
        }

    def _replies(self, plan: Plan, truth: Truth, replies: list[Reply]) -> list[Reply]:
        settings: dict[str, Settings] = {}
        for at, step in enumerate(plan):
            settings |= {step.model: step.settings} if step.settings else {}
            if at == len(replies) and not (replies and replies[-1].failure):
                replies.append(self._reply(step, settings[step.model], truth, replies))
        return replies

    def _reply(self, step: Step, settings: Settings, truth: Truth, earlier: list[Reply]) -> Reply:
        if step.operation == "new" and "new" not in self.connection.offers:
            return Reply()  # every fit makes a new model
        fields = {} if step.operation in READING else self.settings(settings)
        if step.model != "model":
            fields["model"] = step.model
        if step.keep:
            fields["keep"] = True
        if step.weighted and truth.weights is not None:
            fields["weights"] = truth.weights.tolist()
        if step.operation == "inverse_transform":
            scores = earlier[-1].outputs.get("scores")
            if scores is None or scores.ndim not in (1, 2) or scores.dtype.kind != "f":
                return Reply()
            return self.connection.call(step.operation, scores[:, None] if scores.ndim == 1 else scores)
        data, layout = (step.data.of(truth.X), step.data.layout) if step.data else (None, None)
        return self.connection.call(step.operation, data, layout, **fields)
