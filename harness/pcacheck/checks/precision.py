"""A solver may declare a precision for each output. A claim is held to the loosest among the outputs that it reads."""

from __future__ import annotations

from ..model.answer import Answer
from ..model.outcomes import NotJudged

_MODEL = ("components", "variances")
_PROJECTION = ("components", "mean", "scores")
# By check. Those that are not listed compare no numbers, or pass their fits on to the checks that are.
READS: dict[str, tuple[str, ...]] = {
    "ratios": ("ratios",),
    "mean": ("mean",),
    "singular-values": ("singular_values",),
    "noise-variance": ("noise_variance",),
    "sign": ("components",),
    "fraction": ("variances", "ratios"),
    "probabilistic": (*_MODEL, "mean", "noise_variance"),
    **dict.fromkeys(("sketch", "quality", "determinism", "mle"), _MODEL),
    **dict.fromkeys(("scores", "reconstruction", "round-trip", "fit-transform", "fit-transform-signs"), _PROJECTION),
    "distant-rows": _PROJECTION,
    **dict.fromkeys(("whitening", "finite-whitening", "whitened-axes", "reuse"), (*_PROJECTION, "variances")),
}


def out_of_range(answer: Answer) -> NotJudged | None:
    if answer.allowances.data_fits:
        return None
    return NotJudged(f"the data is outside the range of {answer.allowances.precision}")
