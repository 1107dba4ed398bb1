"""What the judge says. These records are saved in report.json."""

from __future__ import annotations

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from ..solvers.declaration import Accuracy

Number = float | str  # a string for NaN, infinity, and values beyond float64's range
Status = Literal["pass", "fail", "refused", "error"]
Reach = Literal["ordinary", "demanding", "extreme"]  # how unusual an input is
Symptom = Literal["number", "exception", "hang", "death"]  # how a claim is broken
Ending = Literal["answer", "refusal", "exception", "hang", "death"]  # of a fit

# A usage is an error over its allowance. This is that of a fault without a size, such as a crash or a NaN.
TOTAL = 1e30
BORDERLINE = 0.1  # a usage from which other rounding might break the claim


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class Finding(Record):
    kind: str
    severity: Literal["defect", "note"] = "defect"
    message: str
    family: str = Field(description="The check that found it. Unlike kind and cause, rounding cannot change this.")
    cause: str | None = Field(default=None, description="Only where a prediction or an experiment confirmed it.")
    evidence: str | None = Field(default=None, description="How the cause was confirmed.")
    declaration: str | None = Field(default=None, description="What to declare if the behaviour is intended.")
    suspects: list[str] = Field(default=[], description="Causes that would explain it, but are not confirmed here.")
    components: list[int] = Field(default=[], description="Counted from 1.")
    ratio: float | None = Field(default=None, description="The error over its allowance.")
    error: float | None = Field(default=None, description="The error as a share of the leading value, at most 1.")
    detail: str | None = Field(default=None, description="A traceback, or the end of the solver's stderr.")
    exception: str | None = Field(default=None, description="The type of the exception, where it is known.")


class Trigger(Record):
    """The condition under which a problem shows, as experiments on the solver found it."""

    sentence: str = Field(description="Such as: Right up to 1,000 columns; wrong from 1,001.")
    varied: str | None = Field(default=None, description="What decides it; null where no right answer was found.")
    last_right: Number | str | None = None
    first_wrong: Number | str | None = None


class Peer(Record):
    """The cross-check with scikit-learn's full SVD, which is a peer and never the judge."""

    solver: str = "sklearn-full"
    angle: float | None = Field(default=None, description="The largest principal angle, in degrees.")
    variance_difference: float | None = Field(default=None, description="As a share of the true first variance.")
    ratio_difference: float | None = None
    digits: float | None = Field(default=None, description="Its correct digits, counted as the result's are.")
    closer: Literal["solver", "peer", "tie"] | None = Field(default=None, description="By a whole digit or more.")
    remark: str | None = None


class Picture(Record):
    """Of a fit with a finding. The plane is that of the two columns, or else of the two true axes that matter most."""

    component: int | None = Field(default=None, description="The one that it is about, counted from 1.")
    plane: tuple[str, str]
    points: list[tuple[float, float]] = Field(description="A sample of the centred rows, scaled into [-1, 1].")
    true_axes: dict[int, tuple[float, float]]
    returned_axes: dict[int, tuple[float, float]]
    first: int = Field(description="The component, counted from 1, at which the lists below start.")
    true_shares: list[float] = Field(description="Variances over the first true one.")
    returned_shares: list[float]
    overlap: list[list[float]] = Field(description="|cosine| of each returned axis (rows) with each true axis.")
    axes: list[list[Number]] = Field(default=[], description="As returned, where they are few.")
    loadings: list[tuple[str, float, float]] = Field(
        default=[], description="The component's largest entries: the column, the true one and the returned one."
    )
    wrong: dict[str, list[int]] = Field(default={}, description="By output, the components past their allowances.")
    places: dict[str, list[int]] = Field(default={}, description="Which true ones its axes and its variances are.")
    products: dict[int, list[Number]] = Field(default={}, description="Dot products among some returned axes.")
    lengths: list[Number] = Field(default=[], description="Of the returned axes, where they are not orthonormal.")


class Result(Record):
    id: str
    case: str
    solver: str
    k: int
    status: Status
    peer: Peer = Peer()
    findings: list[Finding] = []
    masked: list[Finding] = Field(default=[], description="Failed checks that follow from one of the findings.")
    reason: str | None = Field(default=None, description="Why it was refused.")
    excluded: bool = Field(default=False, description="Whether it lies outside what the solver claims to handle.")
    accuracy: Accuracy | None = None
    digits: float | None = Field(default=None, description="Correct digits of the least accurate variance.")
    axis_digits: float | None = None
    checks: dict[str, float] = Field(default={}, description="For each check made, the error over its allowance.")
    claims: dict[str, float] = Field(default={}, description="The same for each claim of those checks.")
    symptoms: dict[str, Symptom] = Field(
        default={}, description="For each claim that was broken without a number: how."
    )
    not_judged: dict[str, str] = Field(default={}, description="Why a check, or one of its claims, was not made.")
    ceilings: dict[str, float] = Field(default={}, description="For each claim that rounding moves, its largest usage.")
    unsteady: list[Ending] = Field(default=[], description="If rounding changes the verdict: how its fits ended.")
    steered: bool = Field(default=False, description="Whether rounding decides which axes an iteration ends at.")
    quality: float | None = Field(default=None, description="log10 of the share of variance that the axes miss.")
    seconds: float = Field(default=0.0, description="How long it took to make and judge the calls.")
    outputs: list[str] = Field(default=[], description="Which of components and variances were judged.")
    derived: list[str] = []
    unresolved: list[int] = Field(default=[], description="Components too small for the claimed accuracy to check.")
    signs: str = Field(default="", description="Against the true axes: + or -, or . where that has no meaning.")
    expected_variances: list[Number] = Field(
        default=[], description="The true variances, if it standardizes or does not centre."
    )
    expected_ratios: list[Number] = []
    variances: list[Number] = []
    ratios: list[Number] = []
    angles: list[float] = Field(default=[], description="Of each axis to its true eigenspace, in degrees.")
    picture: Picture | None = None

    @property
    def ending(self) -> Ending:
        failure = self.symptoms.get("execution")
        if failure and failure != "number":
            return failure
        return "answer" if self.reason is None else "refusal"

    @property
    def defects(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.severity == "defect"]
