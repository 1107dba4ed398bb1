"""YAML that users type: plain data only, within limits, and every mistake reported with its line."""

from __future__ import annotations

import functools
import io
import math
import re
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, TypeVar, get_args

import yaml as libyaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, model_validator
from pydantic_core import PydanticCustomError
from ruamel.yaml import YAML
from ruamel.yaml.composer import MaxDepthExceededError
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.nodes import ScalarNode
from ruamel.yaml.representer import SafeRepresenter
from ruamel.yaml.resolver import VersionedResolver

from . import limits
from .errors import InputError, suggestion
from .files import read_text
from .text import one_line

Node = Any  # of either parser; its `id` is scalar, sequence or mapping
Location = Sequence[str | int]
T = TypeVar("T")
M = TypeVar("M", bound=BaseModel)

# Under these keys `2024`, `1.10` or `true` is text, and stays as it was typed.
_TEXT_KEYS = {
    "id",
    "about",
    "tags",
    "file",
    "columns",
    "reason",
    "link",
    "command",
    "install",
    "env",
    "solver",
    "matrix",
}
_CORE = "tag:yaml.org,2002:"
_PLAIN_TAGS = {"map", "seq", "str", "int", "float", "bool", "null", "timestamp", "merge", "value"}
_SCALAR_RULES = VersionedResolver().versioned_resolver  # by first character, the tags and their patterns
_CONSTRUCTOR = YAML(typ="safe", pure=True).constructor
_YES_OR_NO = {"yes": "true", "on": "true", "no": "false", "off": "false"}


def many(value: Any) -> list[Any]:
    """A single value may stand for a list of one."""
    return list(value) if isinstance(value, list | tuple) else [value]


class _OneOrMany:
    def __get_pydantic_json_schema__(self, schema: Any, handler: Any) -> dict[str, Any]:
        several = handler(schema)
        return {"anyOf": [several, several["items"]]}


Many = Annotated[list[T], BeforeValidator(many), _OneOrMany()]


class Strict(BaseModel):
    """A record that users type, where an unknown key is a mistake."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        for key, value in data.items():
            if key not in cls.model_fields:
                raise mistake(key, f"unknown key '{key}'. {suggestion(key, cls.model_fields)}")
            kind = cls.model_fields[key].annotation
            if isinstance(value, bool) and bool not in (kind, *get_args(kind)):
                raise mistake(key, f"'{key}' cannot be {str(value).lower()}.")
            # pydantic takes a number in quotes, except for a Literal such as `ddof` or `format`.
            if isinstance(value, str) and re.fullmatch("[0-9]", value) and int(value) in get_args(kind):
                data = data | {key: int(value)}
        return data


def mistake(key: str | Location, message: str) -> PydanticCustomError:
    """For validators: a mistake at a key below the model's own place."""
    where = (key,) if isinstance(key, str) else tuple(key)
    return PydanticCustomError("mistake", "{message}", {"message": message, "where": where})


@dataclass(frozen=True)
class Document:
    name: object
    data: Any
    root: Node | None = None

    def line(self, location: Location) -> int | None:
        if self.root is None:
            return None
        node, line = self.root, int(self.root.start_mark.line) + 1
        for step in location:
            if node.id == "sequence" and isinstance(step, int) and step < len(node.value):
                node = node.value[step]
                line = node.start_mark.line + 1
            elif node.id == "mapping":
                for key, value in node.value:
                    if key.value == step:
                        node, line = value, key.start_mark.line + 1
        return line

    def error(self, location: Location, message: str) -> InputError:
        return InputError(message, self.name, self.line(location))

    def parse(self, model: type[M], data: Any, at: Location = ()) -> M:
        try:
            return model.model_validate(data)
        except ValidationError as error:
            first = error.errors()[0]
            context = first.get("ctx", {})
            key = next((step for step in reversed([*at, *first["loc"]]) if str(step).isidentifier()), "the file")
            if first["type"] == "mistake":
                message = first["msg"]
            elif first["type"] == "missing":
                message = f"the key '{key}' is missing. Add it."
            elif first["input"] is None or (first["type"] == "too_short" and not first["input"]):
                message = f"'{key}' has no value. Give it one, or remove it."
            elif first["type"] == "int_parsing_size":
                message = f"{key}: the number is too large. Use a smaller one."
            elif first["type"] == "model_type":
                message = f"{key}: expected lines of 'key: value', not {one_line(repr(first['input']), 60)}."
            else:
                reason = first["msg"].removeprefix("Value error, ").replace("Input should", "should")
                message = f"{key}: {reason} (it is {one_line(repr(first['input']), 60)})."
            raise self.error([*at, *first["loc"], *context.get("where", ())], message) from None

    def check_format(self, newest: int) -> None:
        found = self.data.get("format", newest) if isinstance(self.data, dict) else newest
        if isinstance(found, int) and found > newest:
            raise self.error(["format"], f"format {found} is newer than this pcacheck reads ({newest}). Upgrade it.")


def load_yaml(path: Path) -> Document:
    text = read_text(path, limits.YAML_BYTES)
    if pasted := re.search(r"(?m)^ *(- +)?(\w+:|-)?\xa0", text):
        line = text.count("\n", 0, pasted.start()) + 1
        raise InputError("this line has a non-breaking space, which YAML takes for text. Type a space.", path, line)
    try:
        root = _QuickComposer(text).get_single_node()
    except libyaml.YAMLError:
        root = _compose(text, path)
    if root is None:
        raise InputError("the file is empty.", path)
    if "*" in text:
        _expanded_size(root, path, {})
    return Document(path, _plain(root, path, False, False, 0), root)


class _QuickComposer(libyaml.CBaseLoader):
    """libyaml's parser, which is ten times as fast as ruamel's, with YAML 1.2's rules for numbers and booleans."""

    depth = 0

    def descend_resolver(self, current_node: Any, current_index: Any) -> None:
        self.depth += 1
        if self.depth > limits.YAML_DEPTH:  # deep nesting would overflow the C stack
            raise libyaml.YAMLError

    def ascend_resolver(self) -> None:
        self.depth -= 1

    def resolve(self, kind: Any, value: Any, implicit: Any) -> str:
        if kind.id != "scalar":
            return _CORE + ("seq" if kind.id == "sequence" else "map")
        rules = _SCALAR_RULES.get(value[:1], ()) if implicit[0] else ()
        return next((tag for tag, pattern in rules if pattern.match(value)), _CORE + "str")


def _compose(text: str, path: Path) -> Node:
    """For what libyaml rejects: ruamel knows all of YAML 1.2, and says more exactly what is wrong."""
    yaml = YAML(typ="safe", pure=True)
    yaml.max_depth = limits.YAML_DEPTH
    try:
        with warnings.catch_warnings(action="ignore"):
            return yaml.compose(text)
    except MaxDepthExceededError as error:
        line = error.problem_mark.line + 1
        raise InputError(f"nesting is past the limit of {limits.YAML_DEPTH} levels.", path, line) from None
    except MarkedYAMLError as error:
        line = error.problem_mark.line + 1
        hint = "Indent with spaces, not tabs." if "\\t" in error.problem else "Check indents, brackets and quotes."
        begun = f" ({error.context} from line {error.context_mark.line + 1})" if error.context_mark else ""
        raise InputError(f"this is not valid YAML: {error.problem}{begun}. {hint}", path, line) from None
    except (YAMLError, AssertionError, ValueError, OverflowError) as error:
        raise InputError(f"this is not valid YAML: {one_line(str(error))}", path) from None


class _Representer(SafeRepresenter):
    def represent_float(self, data: float) -> Any:
        if 1e6 <= abs(data) < math.inf and float(short := f"{data:.1e}") == data:  # easier to read than its zeros
            return self.represent_scalar(_CORE + "float", short)
        return super().represent_float(data)


_Representer.add_representer(float, _Representer.represent_float)


def dump_yaml(data: Any) -> str:
    """Keys in the given order, with innermost lists and mappings on one line."""
    yaml, stream = YAML(typ="safe", pure=True), io.StringIO()
    yaml.Representer = _Representer
    yaml.sort_base_mapping_type_on_output = False  # type: ignore[assignment]
    yaml.representer.ignore_aliases = lambda _: True
    yaml.width = 120
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.dump(data, stream)
    return re.sub(r"(?<=[,:]) \n", "\n", stream.getvalue())  # ruamel leaves a space where it wraps a line


def _children(node: Node) -> Iterator[Node]:
    if node.id == "sequence":
        yield from node.value
    elif node.id == "mapping":
        for pair in node.value:
            yield from pair


def _expanded_size(node: Node, path: Path, sizes: dict[int, int]) -> int:
    """Counts what aliases would expand to, without expanding them."""
    if id(node) not in sizes:
        sizes[id(node)] = limits.YAML_NODES + 1  # stands if the node holds itself
        sizes[id(node)] = 1 + sum(_expanded_size(child, path, sizes) for child in _children(node))
    if sizes[id(node)] > limits.YAML_NODES:
        message = f"aliases expand past the limit of {limits.YAML_NODES:,} values."
        raise InputError(message, path, node.start_mark.line + 1)
    return sizes[id(node)]


def _plain(node: Node, path: Path, as_text: bool, is_option: bool, depth: int) -> Any:
    tag, line = str(node.tag).removeprefix(_CORE), node.start_mark.line + 1
    if tag not in _PLAIN_TAGS:
        raise InputError(f"the YAML tag '{tag}' is not allowed: these files hold plain data. Remove it.", path, line)
    if depth > limits.YAML_DEPTH:
        raise InputError(f"nesting is past the limit of {limits.YAML_DEPTH} levels.", path, line)
    if node.id == "sequence":
        return [_plain(child, path, as_text, is_option, depth + 1) for child in node.value]
    if node.id == "mapping":
        own: dict[str, Any] = {}
        for key, value in node.value:
            name, key_line = _plain(key, path, True, False, depth + 1), key.start_mark.line + 1
            if not isinstance(name, str):
                raise InputError("a key must be plain text.", path, key_line)
            if name in own:
                raise InputError(f"duplicate key '{name}'. Remove one of the two.", path, key_line)
            own[name] = _plain(value, path, as_text or name in _TEXT_KEYS, is_option or name == "options", depth + 1)
        merged = own.pop("<<", [])
        for other in merged if isinstance(merged, list) else [merged]:
            if not isinstance(other, dict):
                raise InputError("'<<' merges mappings only.", path, line)
            own = own | {name: value for name, value in other.items() if name not in own}
        return own
    # No model gives a solver's options a type, and to a solver the text "no" is true.
    if is_option and not node.style and (meant := _YES_OR_NO.get(node.value.lower())):
        message = f'YAML reads {node.value} as text. Write {meant}, or "{node.value}" in quotes if you mean the text.'
        raise InputError(message, path, line)
    if tag != "null" and (as_text or tag not in ("int", "float", "bool")):
        return node.value
    try:
        return _scalar(_CORE + tag, node.value)
    except (ValueError, KeyError, IndexError):
        raise InputError(f"'{one_line(node.value, 40)}' is not a valid {tag}.", path, line) from None


@functools.lru_cache(maxsize=4096)
def _scalar(tag: str, text: str) -> Any:
    return _CONSTRUCTOR.yaml_constructors[tag](_CONSTRUCTOR, ScalarNode(tag, text))
