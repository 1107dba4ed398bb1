"""What a fit may return."""

from __future__ import annotations

from typing import NamedTuple


class Output(NamedTuple):
    check: str  # the check that judges it
    shape: str  # in the letters n, p and k
    squared: bool = False  # whether it is made from squares of the data, which may leave the range

    def shape_for(self, n: int, p: int, k: int) -> tuple[int, ...]:
        return tuple({"n": n, "p": p, "k": k, "1": 1}[letter] for letter in self.shape)


OUTPUTS = {
    "components": Output("decomposition", "kp"),
    "variances": Output("decomposition", "k", squared=True),
    "ratios": Output("ratios", "k", squared=True),
    "mean": Output("mean", "p"),
    "scores": Output("scores", "nk"),
    "singular_values": Output("singular-values", "k", squared=True),
    "noise_variance": Output("noise-variance", "1", squared=True),
}
