"""Each ratio is a variance over the total variance."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ..model.answer import Answer
from ..model.outcomes import Broken, Held, Outcome, broken, note, worst
from ..model.truth import Floats
from ..model.wording import contrast
from .check import missing, output_check
from .readings import ratio_claim


@output_check("ratios")
def check_ratios(answer: Answer) -> Iterator[Outcome]:
    """|r_i - l_i / T| <= (B[i,i] + (l_i / T) trace B) / T.

    values: they are the true shares. formula: they are those, or else the shares of the solver's own variances.
    """
    if answer.ratios is None:
        yield missing(answer, "ratios", "values")
        returned = answer.reply.outputs.get("ratios")
        if not answer.allowances.variances_fit and returned is not None and not np.isfinite(returned).all():
            reason = f"the variances are outside the range of {answer.allowances.precision}"
            yield note(
                "out-of-range",
                f"The ratios are not finite, though the true ones are. That is no defect, because {reason}.",
            )
        return
    true = answer.truth.ratios[: answer.k]
    own = (
        None if answer.variances is None or answer.variances_from == "scores" else answer.variances / answer.truth.total
    )
    if answer.approximate:  # its estimates are low, but each is still a share of the whole
        true = np.clip(answer.ratios, true / 2, true) if own is None else own
    values = _compared(answer, answer.ratios, true, "values")
    yield values
    if own is not None:
        formula = values if isinstance(values, Held) else _compared(answer, answer.ratios, own, "formula")
        yield formula._replace(part="formula")


def _compared(answer: Answer, ratios: Floats, expected: Floats, part: str) -> Held | Broken:
    errors, allowed = np.abs(ratios - expected), answer.allowances.ratio[: answer.k]
    if (usage := worst(errors / allowed)) <= 1:
        return Held(usage, part)
    at = int((errors / allowed).argmax())
    claim = ratio_claim(answer, expected, allowed)
    message = contrast("ratio", expected, ratios, at)
    return broken("wrong-ratio", message, claim, usage, errors.max(), part, components=[at + 1])
