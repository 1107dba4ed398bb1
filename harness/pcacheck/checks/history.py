"""The plans that a trial has run, with their replies."""

from __future__ import annotations

from ..model.plans import Plan
from ..solvers.protocol import Reply

# Scores are as large as the data, and a trial may ask for fifty of them. Past this, the older ones are let go.
_KEPT_BYTES = 2**25


class History:
    def __init__(self) -> None:
        self.changed: dict[Plan, list[bool | None]] = {}  # for every plan: whether each step changed its input
        self._replies: dict[Plan, list[Reply]] = {}
        self._bytes: dict[Plan, int] = {}  # of those that may be let go, from the one used longest ago
        self._total = 0

    def get(self, plan: Plan) -> list[Reply] | None:
        if plan in self._bytes:
            self._bytes[plan] = self._bytes.pop(plan)
        return self._replies.get(plan)

    def add(self, plan: Plan, replies: list[Reply]) -> None:
        """The first plan is the plain fit, which is always kept."""
        if self._replies:
            size = sum(values.nbytes for reply in replies for values in reply.outputs.values())
            self._total += size - self._bytes.pop(plan, 0)
            self._bytes[plan] = size
        self._replies[plan], self.changed[plan] = replies, [reply.changed for reply in replies]

    def make_room(self) -> None:
        """Keeps the plan used last, since a check compares the next one with it."""
        while self._total > _KEPT_BYTES and len(self._bytes) > 1:
            oldest = next(iter(self._bytes))
            self._total -= self._bytes.pop(oldest)
            del self._replies[oldest]
