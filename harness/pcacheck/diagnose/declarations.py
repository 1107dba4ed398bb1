"""The one declaration that would clear a problem. Each is tried by reading the same fits again."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

import yaml

from ..solvers.declaration import CLASSES
from .causes import like, wrong_outputs
from .experiments import Example
from .traits import PLAIN

Declared = Mapping[str, object]
# These change what the solver is given or held to, so the fits at hand cannot test them; its formula has.
_OTHER_PROBLEMS = {"centres", "standardizes"}
_TOLERANCES = [10.0**-digits for digits in range(12, 3, -1)]  # past 1e-4, the allowance is at its ceiling


def written(declared: Declared) -> str:
    return yaml.safe_dump(dict(declared), default_flow_style=True, sort_keys=False, width=200).strip()[1:-1]


def clearing(examples: Sequence[Example], cause: str | None, convention: Declared) -> str | None:
    """`examples` are the problem's own, and `convention` is what its cause would be if it were intended."""
    first = examples[0]
    if convention.keys() & _OTHER_PROBLEMS:
        everywhere = first.finding.family == "decomposition" and first.generic(PLAIN).wrong
        return written(convention) if everywhere else None
    for declared in [convention] if convention else _looser_terms(first, cause):
        if first.declaring(**declared).seen.right and not any(x.declaring(**declared).seen.wrong for x in examples):
            # A convention holds for every call and every shape, so it must not break what is right now.
            plain = [first.checking(check) for check in ("decomposition", "ratios", "scores")]
            if not any(x.generic(PLAIN).right and x.declaring(**declared).generic(PLAIN).wrong for x in plain):
                return written(declared)
    return None


def _looser_terms(example: Example, cause: str | None) -> Iterator[Declared]:
    """From the least that is given up."""
    answer = example.seen.answer
    if answer is None or answer.faults:
        return
    looser = CLASSES[CLASSES.index(answer.allowances.accuracy) + 1 :]
    if "covariance" in looser and cause in (None, "squared-condition-number"):
        yield {"accuracy": "covariance"}
    if cause == "single-precision":
        if 0 < len(wrong := wrong_outputs(answer)) <= len(answer.raw) / 2:
            yield {"precision": dict.fromkeys(wrong, "float32")}
        yield {"precision": "float32"}
    if cause == "not-converged":
        yield from ({"accuracy": "iterative", "tolerance": tolerance} for tolerance in _TOLERANCES)
    if "approximate" in looser and cause in (None, "not-converged") and _is_a_sketch(example):
        yield {"accuracy": "approximate"}


def _is_a_sketch(example: Example) -> bool:
    """It is exact where the rank is k, and on the same shape with a long tail of variances it is not."""
    plain, traits = example.checking("decomposition"), like(example)
    exact = plain.generic(traits).wrong and plain.generic(traits._replace(rank=traits.k)).right
    return exact and all(example.refits())
