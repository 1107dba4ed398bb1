"""The baseline file: what is known to be wrong, what was judged and how strictly, and what changes with rounding."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from ..checks import CHECKS, check_of
from ..documents import Many, Strict, dump_yaml, load_yaml, mistake
from ..errors import InputError, suggestion
from ..model.records import Ending
from ..solvers.declaration import Accuracy
from .format_1 import from_format_1

FORMAT = 2
_HEADING = """\
# Known defects, for `pcacheck run --baseline`. `pcacheck baseline` updates this file, and keeps each reason and link.
# A number is an error over its allowance; the gate fails at ten times that. `any` is a wrong answer of any size.
"""

Level = Annotated[float, Field(ge=0)] | Literal["any", "exception", "hang", "death"]


def _known_checks(levels: dict[str, list[Level]]) -> dict[str, list[Level]]:
    for claim in levels:
        if check_of(claim) not in CHECKS:
            raise mistake(claim, f"unknown check '{check_of(claim)}'. {suggestion(check_of(claim), CHECKS)}")
    return levels


# By claim. The id of a check stands for all its claims.
Levels = Annotated[dict[str, Many[Level]], AfterValidator(_known_checks)]
Text = Annotated[str, BeforeValidator(lambda value: "" if value is None else value)]


class Known(Strict):
    id: str
    solver: str
    title: Text = ""
    reason: Text = ""
    link: Text = ""
    results: dict[str, Levels]


class Terms(Strict):
    """All that decides how large the allowances are. What is unset is not known, or does not apply."""

    accuracy: Accuracy | None = None
    precision: str | None = None
    in_float32: tuple[str, ...] = Field(
        default=(), strict=False, description="The outputs in float32, if others are not."
    )
    tolerance: float | None = None
    oversamples: int | None = None
    power_steps: int | None = None


class Group(Strict):
    """Results on which the same claims were judged, on the same terms."""

    terms: Terms = Terms()
    claims: list[str] = []
    with_behaviours: list[str] = Field(default=[], description="Further claims, where the case has `behaviours`.")
    results: list[str] = Field(description="Result ids. A case's id stands for all its results that no group lists.")


class Coverage(Strict):
    suite: int = Field(ge=1, description="Cases and checks that later versions of the suite added fail no gate.")
    data: dict[str, str] = Field(default={}, description="The hash of each case that is not built in.")
    judged: list[Group] = []
    borderline: dict[str, Levels] = Field(default={}, description="Claims that hold, but that rounding moves a lot.")
    unsteady: list[str] = Field(default=[], description="Results whose verdict changes with rounding.")
    unsteady_endings: list[Ending] = Field(default=[], description="How unsteady results were seen to end.")
    quality: dict[str, float] = Field(default={}, description="log10 of the variance that an approximation misses.")

    def groups(self) -> Iterator[tuple[str, Group]]:
        return ((id, group) for group in self.judged for id in group.results)


class Baseline(Strict):
    format: Literal[2] = 2
    problems: list[Known] = []
    coverage: dict[str, Coverage] = {}

    def to_yaml(self) -> str:
        problems = [each.model_dump(mode="json") for each in self.problems]
        coverage = {
            solver: each.model_dump(mode="json", exclude_defaults=True) for solver, each in self.coverage.items()
        }
        for results in [each["results"] for each in problems] + [
            each.get("borderline", {}) for each in coverage.values()
        ]:
            for levels in results.values():
                levels |= {claim: each[0] for claim, each in levels.items() if len(each) == 1}
        return _HEADING + dump_yaml({"format": FORMAT, "problems": problems, "coverage": coverage})


def case_of(id: str) -> str:
    """The case of a result; a case's own id stays as it is."""
    case, _, k = id.rpartition("/k=")
    return case if case and k.isdecimal() else id


def load_baseline(path: Path) -> Baseline:
    if not path.exists():
        steps = "run once without it (--no-baseline, if pyproject.toml names it), and then `pcacheck baseline`"
        raise InputError(f"there is no such baseline. To make it, {steps}.", path)
    document = load_yaml(path)
    document.check_format(FORMAT)
    data = document.data
    if isinstance(data, dict):
        data = {key: value for key, value in data.items() if value is not None}  # a section emptied by hand
        if "format" not in data:
            raise document.error((), "the key 'format' is missing. Add it.")
        if str(data["format"]) == "1":
            data = from_format_1(document, data)
    return document.parse(Baseline, data)
