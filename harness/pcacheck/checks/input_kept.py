"""No call changes the caller's input."""

from __future__ import annotations

from collections.abc import Iterator

from ..model.outcomes import Broken, Claim, Held, NotJudged, Outcome, broken, python
from .check import Trial, check


@check("input", follows=())
def check_input_kept(trial: Trial) -> Iterator[Outcome]:
    if trial.conventions.overwrites:
        yield NotJudged("it declares that it overwrites its input")
        return
    found: dict[str, Held | Broken] = {}
    for plan, changes in trial.history.changed.items():
        for at, (step, changed) in enumerate(zip(plan, changes, strict=False)):
            part = "fit" if "fit" in step.operation else "transform"
            if changed is None or step.operation == "recall" or isinstance(found.get(part), Broken):
                continue
            found[part] = Held(0.0, part)
            if changed:
                stored = f" ({step.data.layout})" if step.data and step.data.layout else ""
                message = f"{step.operation} overwrote the caller's input{stored}."
                claim = Claim(plan[: at + 1], python("rows"), "before")
                found[part] = broken("input-modified", message, claim, part=part, declaration="overwrites: true")
    yield from found.values() or [NotJudged("the adapter does not say whether its input changed")]
