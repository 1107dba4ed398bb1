"""JSON Schemas for the files that users keep, generated from the models that read them."""

from __future__ import annotations

from typing import Any

from pydantic import BaseModel

from .cases.casefile import UNSWEPT
from .cases.generators import GENERATORS
from .cases.recipe import Recipe
from .gate.baseline import Baseline
from .report.model import Report
from .solvers.declaration import SolverFile

_DIALECT = {"$schema": "https://json-schema.org/draft/2020-12/schema"}


def schemas() -> dict[str, dict[str, Any]]:
    models: dict[str, type[BaseModel]] = {"solver": SolverFile, "baseline": Baseline, "report": Report}
    return {"case": _case_file(), **{name: _DIALECT | model.model_json_schema() for name, model in models.items()}}


def _case_file() -> dict[str, Any]:
    """A recipe, where a list of values may stand for any one value."""
    case = Recipe.model_json_schema()
    definitions = case.pop("$defs")
    for model in (case, *(definitions[kind.__name__] for kind in GENERATORS.values())):
        for key, one in model["properties"].items():
            if key not in UNSWEPT and key != "generator":
                model["properties"][key] = {"anyOf": [one, {"type": "array", "items": one, "minItems": 1}]}
    definitions |= {"Case": case, "Defaults": case | {"required": []}}
    one_case = {"$ref": "#/$defs/Case"}
    return _DIALECT | {
        "title": "CaseFile",
        "type": "object",
        "properties": {
            "format": {"const": 1},
            "defaults": {"$ref": "#/$defs/Defaults"},
            "cases": {"anyOf": [{"type": "array", "items": one_case, "minItems": 1}, one_case]},
        },
        "required": ["cases"],
        "additionalProperties": False,
        "$defs": definitions,
    }
