"""What the judge says. These records are saved in report.json."""

from __future__ import annotations

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

Number = float | str  # a string for NaN, infinity, and values beyond float64's range
Status = Literal["pass", "fail", "refused", "error"]

# The ratio of a fault that has no size, such as a crash, a NaN or a wrong shape.
TOTAL = 1e30
BORDERLINE = 0.1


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


class Peer(Record):
    """The cross-check with scikit-learn's full SVD, which is a peer and never the judge."""

    solver: str = "sklearn-full"
    angle: float | None = Field(default=None, description="The largest principal angle, in degrees.")
    variance_difference: float | None = Field(default=None, description="As a share of the true first variance.")
    ratio_difference: float | None = None
    closer: Literal["solver", "peer", "tie"] | None = Field(default=None, description="To the truth.")
    remark: str | None = None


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
    accuracy: str | None = None
    digits: float | None = Field(default=None, description="Correct digits of the least accurate variance.")
    axis_digits: float | None = None
    checks: dict[str, float] = Field(default={}, description="For each family judged, the error over its allowance.")
    ceilings: dict[str, float] = Field(default={}, description="The worst such ratio under other roundings.")
    outputs: list[str] = Field(default=[], description="Which of components and variances were judged.")
    derived: list[str] = []
    unresolved: list[int] = Field(default=[], description="Components too small for the claimed accuracy to check.")
    signs: str = Field(default="", description="Against the true axes: + or -, or . where that has no meaning.")
    variances: list[Number] = []
    ratios: list[Number] = []
    angles: list[float] = Field(default=[], description="Of each axis to its true eigenspace, in degrees.")

    @property
    def defects(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.severity == "defect"]
