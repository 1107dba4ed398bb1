"""Two fits with one seed may differ by rounding, as threaded sums do, and by nothing more."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ..model.outcomes import Claim, Held, NotJudged, Outcome, Quantity, broken, note, worst
from ..model.wording import angle
from .check import Trial, check


@check("determinism", ("decomposition", "state"), behaviour=True)
def check_determinism(trial: Trial) -> Iterator[Outcome]:
    first, again = trial.answer, trial.fitted(trial.fit_plan(noise=1))
    if again.reply.failure or again.k != first.k:
        yield NotJudged("the second fit gives no answer to compare")
        return
    rounding, k = first.allowances_as("covariance"), first.k
    differences = []  # usage, what differs, the output, and the allowance in its units
    if first.variances is not None and again.variances is not None:
        allowed = 2 * (rounding.variance[:k] + first.variance_allowed * (first.variances_from == "scores"))
        apart = np.abs(first.variances - again.variances)
        message = f"the variances differ by {worst(apart) / first.first:.2g} of the first"
        tolerance = first.value_claim(first.variances_from, first.expected, allowed).allowance
        differences.append((worst(apart / allowed), message, first.variances_from, np.max(tolerance)))
    if first.axes is not None and again.axes is not None:
        leans = rounding.angles(k)
        distances = np.linalg.norm(first.unit_axes - again.unit_axes, axis=1) * (leans < 0.01)
        allowed = 2 * np.sqrt(len(rounding.variances)) * leans + rounding.orthonormal
        at = int((distances / allowed).argmax())
        how = "changes its sign" if distances[at] > 1.9 else f"moves by {angle(distances[at])}"
        differences.append((worst(distances / allowed), f"axis {at + 1} {how}", "components", allowed[at]))
    usage, message, output, tolerance = max(differences, default=(None, "", "", 0.0))
    if usage is None:
        yield NotJudged("it returns neither components nor variances")
    elif "seed" not in trial.offers:
        yield NotJudged("it takes no seed, so differences are only noted")
        if usage > 1:
            yield note("not-deterministic", f"Between two fits, {message}. It takes no seed.")
    elif usage <= 1:
        yield Held()
    else:
        claim = Claim((*first.plan, *again.plan), Quantity("entries", output), f"first_{output}", tolerance)
        yield broken("not-deterministic", f"Between two fits with the same seed, {message}.", claim)
