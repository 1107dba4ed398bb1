"""What a solver says about itself: how to start it, what accuracy it claims, and its conventions."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Literal, Self, get_args

from pydantic import Field, model_validator

from ..documents import Many, Strict, mistake
from ..text import number

Accuracy = Literal["svd", "covariance", "iterative", "approximate"]
CLASSES: tuple[Accuracy, ...] = get_args(Accuracy)  # from the strictest to the loosest
Precision = Literal["float64", "float32"]
OutputName = Literal["components", "variances", "ratios", "mean", "scores", "singular_values", "noise_variance"]

# Everyday data such as Fisher's irises lies within these, so no declared limit may be narrower.
ORDINARY = {"max_offset": 10.0, "min_scale": 0.01, "max_scale": 1000.0, "max_condition": 100.0, "min_gap": 0.1}


def is_past(key: str, value: float, limit: float) -> bool:
    """NaN, which stands for a measure that the data does not have, is past no limit."""
    return value > limit if key.startswith("max_") else value < limit


class ByType(Strict):
    """A limit for each type of input, or one number for both. Integers count as float64."""

    float64: float | None = Field(default=None, gt=0)
    float32: float | None = Field(default=None, gt=0)

    @model_validator(mode="before")
    @classmethod
    def _one_for_both(cls, data: Any) -> Any:
        return dict.fromkeys(cls.model_fields, data) if isinstance(data, int | float | str) else data

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: Any, handler: Any) -> dict[str, Any]:
        return {"anyOf": [{"type": "number", "exclusiveMinimum": 0}, handler(schema)]}


class Limits(Strict):
    """Input that the solver does not claim to handle. It is `refused` without a fit."""

    min_rows: int = 2
    max_rows: int | None = None
    min_columns: int = 1
    max_columns: int | None = None
    wide: bool = Field(default=True, description="Whether it takes more columns than rows.")
    full: bool = Field(default=True, description="Whether k may equal min(n, p).")
    integers: bool = True
    max_offset: ByType = Field(default=ByType(), description="The length of the mean over the first deviation.")
    min_scale: ByType = Field(default=ByType(), description="The first deviation.")
    max_scale: ByType = Field(default=ByType(), description="The first deviation.")
    max_condition: ByType = Field(default=ByType(), description="The first deviation over the k-th.")
    min_gap: ByType = Field(default=ByType(), description="Relative, from each of the first k deviations to the next.")

    @model_validator(mode="after")
    def _admit_ordinary_data(self) -> Self:
        for key, ordinary in ORDINARY.items():
            for _, limit in getattr(self, key):
                if limit and is_past(key, ordinary, limit):
                    bound = f"{'at least' if key.startswith('max_') else 'at most'} {number(ordinary)}"
                    remedy = "Record defects on such data in a baseline."
                    raise mistake(key, f"'{key}' must be {bound}, or it would leave out ordinary data. {remedy}")
        return self

    def excludes_values(self, precision: str, measure: Callable[[str], float]) -> str | None:
        """`measure` gives what a key limits, such as the data's offset for `max_offset`."""
        for key in ORDINARY:
            limit = getattr(getattr(self, key), precision)
            if limit and is_past(key, value := measure(key), limit):
                return f"declared limit: {key} is {number(limit)} in {precision}, and this input has {number(value)}"
        return None

    def excludes(self, shape: tuple[int, ...], k: int, integers: bool = False) -> str | None:
        n, p = shape
        rules = {
            f"at least {self.min_rows} rows": n < self.min_rows,
            f"at most {self.max_rows} rows": n > (self.max_rows or n),
            f"at least {self.min_columns} columns": p < self.min_columns,
            f"at most {self.max_columns} columns": p > (self.max_columns or p),
            "no more columns than rows": p > n and not self.wide,
            "k below min(n, p)": k == min(n, p) and not self.full,
            "floating-point input": integers and not self.integers,
        }
        return next((f"declared limit: {rule}" for rule, broken in rules.items() if broken), None)


class Conventions(Strict):
    """All that the judge needs to know."""

    accuracy: Accuracy = "covariance"
    loosest: Accuracy | None = Field(
        default=None, description="The loosest class that a fit may state. Default: `accuracy`, if that is declared."
    )
    tolerance: float = Field(default=1e-6, gt=0, lt=1, description="Of `iterative`, relative to the first variance.")
    oversamples: int | None = Field(default=None, ge=0, description="Of a randomized solver's sketch.")
    power_steps: int | None = Field(default=None, ge=0, le=100, description="Of a randomized solver's sketch.")
    precision: Precision | dict[OutputName, Precision] | None = Field(
        default=None, description="Of all outputs, or of each one named. Default: that of the input."
    )
    ddof: Literal[0, 1] = 1
    axes: Literal["rows", "columns"] = "rows"
    values: Literal["variances", "singular", "sum-of-squares", "deviations"] = "variances"
    order: Literal["descending", "ascending"] = "descending"
    ratios: Literal["fraction", "percent"] = "fraction"
    decomposes: Literal["centred", "raw"] = "centred"
    centres: bool = Field(default=True, description="If false, the solver is given centred data.")
    standardizes: bool = False
    scores: Literal["centred", "uncentred"] = "centred"
    sign: Literal["none", "largest-entry", "largest-score", "first-entry", "positive-sum"] = "none"
    overwrites: bool = Field(default=False, description="Whether it is documented to change its input.")
    sparse: bool | None = Field(default=None, description="Default: sparse input is tried, and may be rejected.")
    imputes: bool = Field(default=False, description="Whether it is documented to fill in NaN.")

    @property
    def ceiling(self) -> Accuracy:
        """A declared class is a promise, which no single fit can take back."""
        return self.loosest or (self.accuracy if "accuracy" in self.model_fields_set else "approximate")

    def precision_of(self, default: str, *outputs: str) -> str:
        """The loosest among these outputs, or the strictest of all if none is named. `default` is the input's."""
        if not isinstance(self.precision, dict):
            return self.precision or default
        each = {name: self.precision.get(name, default) for name in get_args(OutputName)}
        return min(each[name] for name in outputs) if outputs else max(each.values())  # float32 sorts first

    def class_of(self, stated: Accuracy | None) -> Accuracy:
        """The class by which a fit is judged, given what that fit says of itself."""
        return min(stated, self.ceiling, key=CLASSES.index) if stated else self.accuracy


class Declaration(Conventions):
    id: str = Field(min_length=1, max_length=200)
    about: str = ""
    extends: str | None = Field(default=None, description="A known solver whose other keys this one takes over.")
    python: str | None = Field(default=None, description="`path.py:name` or `module:name`.")
    interpreter: str | None = None
    convert: str | None = Field(default=None, description="`module:name` of a function that converts each dense input.")
    command: Many[str] | None = Field(default=None, min_length=1, description="A program and its arguments.")
    env: dict[str, str] = {}
    startup: float = Field(default=15, gt=0, le=86400, description="Seconds to answer `hello`, if over the time limit.")
    install: list[list[str]] = Field(default=[], description="Commands for `pcacheck solvers --install`.")
    needs: str = Field(default="", description="What must be on the machine before it can be installed.")
    limits: Limits = Limits()
    options: dict[str, Any] = {}

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.python and self.command:
            raise mistake("command", "a solver has either 'python' or 'command'. Remove one.")
        if self.python and ":" not in self.python:
            raise mistake("python", f"name the function or class too, as in '{self.python}:fit'.")
        if self.convert and (self.command or ":" not in self.convert):
            raise mistake("convert", "'convert' names a function for a Python solver, as in 'torch:from_numpy'.")
        if self.decomposes == "raw" and (self.standardizes or not self.centres):
            raise mistake("decomposes", "a raw decomposition is given the data as it is. Remove the other convention.")
        if self.interpreter and self.command:
            raise mistake("interpreter", "'interpreter' goes with 'python'. Put the program first in 'command'.")
        return self


class SolverFile(Strict):
    format: Literal[1] = 1
    solvers: Many[Declaration] = Field(min_length=1)
