"""A flipped sign is a defect only against the solver's own rule. Where the deciding entries tie, there is none."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ..model.answer import Answer
from ..model.outcomes import Claim, Held, NotJudged, Outcome, Quantity, broken, note, python
from ..model.wording import vector
from ..text import listed
from .check import output_check


@output_check("sign")
def check_sign(answer: Answer) -> Iterator[Outcome]:
    if answer.axes is None:
        yield NotJudged("it returns no components that can be judged")
        return
    if answer.conventions.sign == "none":
        yield NotJudged("it declares no sign rule, so flips are only noted")
    else:
        yield _against_its_rule(answer)
    marks = signs(answer)
    if "-" not in marks:
        return
    true = answer.truth.axes[: answer.k]
    decided = true.max(axis=1) + true.min(axis=1) > 1e-12 + answer.allowances.orthonormal + 4 * answer.sines
    if flipped := [at + 1 for at, mark in enumerate(marks) if mark == "-" and decided[at]]:
        which = f"Component {flipped[0]} is" if len(flipped) == 1 else f"Components {listed(flipped)} are"
        returned, expected = vector(answer.axes[flipped[0] - 1]), vector(true[flipped[0] - 1])
        yield note(
            "sign-flip", f"{which} negated: {returned} for {expected}. Either sign is right.", components=flipped
        )


def signs(answer: Answer) -> str:
    """Against the true axes: + or -, or . where an axis is not determined or is not the true one."""
    if answer.axes is None:
        return ""
    pairs = zip(answer.cosines.diagonal().tolist(), answer.allowances_as("svd").angles(answer.k).tolist(), strict=True)
    return "".join("+-"[cosine < 0] if lean < 0.1 and abs(cosine) > 0.9 else "." for cosine, lean in pairs)


def _against_its_rule(answer: Answer) -> Outcome:
    rule, axes, allowances = answer.conventions.sign, answer.unit_axes, answer.allowances
    entries, source, slack = axes.T, "components.T", allowances.orthonormal * np.sqrt(answer.truth.p)
    if rule == "largest-score":
        entries, source = answer.truth.project(axes), f"({answer.centred_source('X')} @ components.T)"
        slack = np.sqrt(answer.truth.n) * (allowances.scores(axes) + allowances.factored_scores(answer.k))
        slack = slack + (1 - answer.least_shares) * np.abs(entries).max(axis=0)
    if rule == "first-entry":
        deciding, source = entries[0], "components[:, 0]"
    elif rule == "positive-sum":
        deciding, source = entries.sum(axis=0), "components.sum(axis=1)"
    else:
        deciding, source = entries.max(axis=0) + entries.min(axis=0), f"({source}.max(axis=0) + {source}.min(axis=0))"
    if not len(wrong := np.flatnonzero(deciding < -slack)):
        return Held()
    message = f"Axis {wrong[0] + 1} is {vector(axes[wrong[0]])}, against the declared sign rule, {rule}."
    at = int(wrong[0]), int(np.abs(axes[wrong[0]]).argmax())
    portable = Claim(answer.plan, Quantity("entry", "components", at=at), -axes[at], abs(axes[at]))
    claim = Claim(answer.plan, python(f"np.sign({source}[{wrong[0]}])"), 1.0, portable=portable)
    return broken("sign-flip", message, claim, components=(wrong + 1).tolist())
