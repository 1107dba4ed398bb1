"""The families of checks, and which failure explains which."""

from __future__ import annotations

from collections.abc import Iterable

ONE_FIT = (
    *("execution", "decomposition", "ratios", "mean", "singular-values", "noise-variance"),
    *("scores", "reconstruction", "whitening", "sign", "input", "model"),
)
BEHAVIOURS = ("fraction", "fit-transform", "state", "determinism", "layout", "sparse", "row-order", "batches")

_INDEPENDENT = {"execution", "decomposition", "input", "model"}
_FOLLOWERS = {
    "decomposition": {*ONE_FIT, *BEHAVIOURS} - _INDEPENDENT,
    "ratios": {"fraction"},
    "mean": {"scores", "reconstruction", "whitening", "fit-transform"},
    "model": {"scores", "reconstruction", "whitening", "fit-transform"},
    "scores": {"reconstruction", "whitening", "fit-transform"},
    "whitening": {"reconstruction"},
    "input": {"fit-transform"},
    "state": {"determinism"},
}


def followers(failed: Iterable[str]) -> set[str]:
    """The families that fail as a matter of course once these have."""
    return {family for each in failed for family in _FOLLOWERS.get(each, ())}
