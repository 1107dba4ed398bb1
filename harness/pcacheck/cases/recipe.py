"""What a case file says about one matrix."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, PlainValidator, WithJsonSchema, field_validator, model_validator

from ..documents import Many, Strict, mistake
from ..errors import suggestion
from ..text import listed
from .generators import GENERATORS, AnyGenerator, Size

DType = Literal["float64", "float32", "int64", "int32", "int16", "int8", "uint64", "uint32", "uint16", "uint8", "bool"]
SOURCES = ("rows", "file", "dataset", "generator")


def _cell(value: Any) -> int | float:
    """Whole numbers stay whole, so that 64-bit integers are exact."""
    if value is None:
        raise mistake((), "a cell is missing. Fill it in or remove its row.")
    try:
        if not isinstance(value, bool) and math.isfinite(number := float(value)):
            return value if isinstance(value, int) else number
    except (TypeError, ValueError, OverflowError):
        pass
    remedy = "Put commas between cells, as in [1.5, 2]." if isinstance(value, str) else "Fill it in or remove its row."
    raise mistake((), f"the cell {str(value)[:40]!r} is not a finite number. {remedy}")


def _k(value: Any) -> int | str:
    if value == "all":
        return "all"
    if isinstance(value, bool) or not str(value).removesuffix(".0").isdecimal() or not int(float(value)):
        raise mistake((), f"k must be a whole number from 1 up, a list of them, or 'all' (it is {str(value)[:40]!r}).")
    return int(float(value))


def _weights(value: Any) -> list[float] | str:
    if isinstance(value, str | int):
        return str(value)
    if not isinstance(value, Iterable) or isinstance(value, dict):
        raise mistake((), "'weights' is a list with one number for each row, or the name of a column.")
    weights = []
    for index, weight in enumerate(value):
        try:
            weights.append(math.nan if isinstance(weight, bool) else float(weight))
        except (TypeError, ValueError, OverflowError):
            weights.append(math.nan)
        if not 0 <= weights[-1] < math.inf:
            raise mistake((index,), f"the weight {str(weight)[:40]!r} is not a finite number of 0 or more.")
    return weights


Weights = Annotated[list[Annotated[float, Field(ge=0)]] | str, BeforeValidator(_weights)]
Cell = Annotated[Any, PlainValidator(_cell), WithJsonSchema({"type": "number"})]
K = Annotated[Any, PlainValidator(_k), WithJsonSchema({"anyOf": [{"type": "integer", "minimum": 1}, {"const": "all"}]})]


class TableOptions(Strict):
    """How to read a data file. What is left unset is worked out, or asked for where the file is ambiguous."""

    matrix: str | None = Field(default=None, description="Which matrix or sheet, where the file holds several.")
    delimiter: str | None = Field(default=None, description="One character, or `tab` or `whitespace`.")
    decimal: Literal[".", ","] | None = None
    thousands: Literal[".", ",", " ", "'"] | None = None
    encoding: str | None = None
    header: bool | None = None
    index: bool | None = Field(default=None, description="Whether the first column only numbers the rows.")
    skip_rows: int = Field(default=0, ge=0)
    skip_footer: int | None = Field(default=None, ge=0)


class Recipe(TableOptions):
    """One source, then the transforms, which apply in the order in which they stand here."""

    id: str = Field(min_length=1, max_length=300)
    about: str = ""
    tags: Many[str] = []
    since: int = Field(default=1, ge=1, description="The version of the built-in suite that added this case.")
    k: Many[K] | None = Field(default=None, min_length=1, description="Default: 1, 2 and min(n, p).")
    behaviours: bool = Field(default=True, description="Whether to run the checks that need several fits.")

    rows: list[Many[Cell]] | None = None
    file: str | None = None
    dataset: Literal["iris", "wine", "breast_cancer", "digits"] | None = None
    generator: AnyGenerator | None = None

    columns: Many[str] | None = Field(default=None, min_length=1, description="Names, or positions counted from 1.")
    transpose: bool = Field(default=False, description="Whether the source has one sample in each column.")
    weights: Weights | None = Field(default=None, description="One number for each row, or the name of a column.")
    missing: Literal["error", "drop"] = Field(default="error", description="What to do if a row has a missing cell.")

    mirror: bool = Field(default=False, description="Appends the negated rows, which makes the mean zero.")
    tile: Size = 1
    repeat_columns: int = Field(default=0, ge=0, description="How many of the first columns to append again.")
    standardize: bool = False
    scale: float = 1.0
    column_scale: Many[float] | None = None
    shift: float = 0.0
    column_shift: Many[float] | None = None
    pad: int = Field(default=0, ge=0, description="How many constant columns to append.")
    pad_value: float = 0.0
    round: bool = False
    dtype: DType | None = Field(default=None, description="Default: float64, or the type of a .npy file or array.")
    order: Literal["C", "F"] = "C"

    @field_validator("generator", mode="before")
    @classmethod
    def _named(cls, value: Any) -> Any:
        if isinstance(value, str):
            raise mistake((), f"give the generator with its parameters, as in {{name: {value}, n: 40, p: 5}}.")
        if isinstance(value, dict) and value.get("name") is None:
            raise mistake("name", f"the generator needs a 'name'. Choose from: {', '.join(GENERATORS)}.")
        if isinstance(value, dict) and str(name := value["name"]) not in GENERATORS:
            raise mistake("name", f"unknown generator '{name}'. {suggestion(name, GENERATORS)}")
        return value

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        given = [source for source in SOURCES if getattr(self, source) is not None]
        if len(given) > 1:
            raise mistake(given[1], f"a case has one source, but this has {listed(given)}. Remove one.")
        for key in TableOptions.model_fields:
            if given and given != ["file"] and self.sets(key):
                raise mistake(key, f"'{key}' applies only to a 'file'. Remove it.")
        if isinstance(self.weights, str) and (self.transpose or given not in ([], ["file"])):
            message = "only a data file that is not transposed can have a column of weights. Give a list of numbers."
            raise mistake("weights", message)
        for index, row in enumerate(self.rows or ()):
            if self.rows and len(row) != len(self.rows[0]):
                lengths = f"row {index + 1} has {len(row)} cells, but the first has {len(self.rows[0])}"
                raise mistake(("rows", index), f"ragged rows: {lengths}. Give every row the same length.")
        return self

    def sets(self, key: str) -> bool:
        """Whether the key differs from its default."""
        return bool(getattr(self, key) != Recipe.model_fields[key].default)

    @property
    def copies(self) -> int:
        """How many rows each row of the source becomes."""
        return self.tile * (2 if self.mirror else 1)

    def final_shape(self, n: int, p: int) -> tuple[int, int]:
        return n * self.copies, p + self.repeat_columns + self.pad

    def written(self) -> dict[str, Any]:
        """As it would be typed: defaults left out."""
        return self.model_dump(exclude_defaults=True, mode="json")
