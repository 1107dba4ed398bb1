"""Carries the comments that people typed in a baseline over to its next version."""

from __future__ import annotations

from collections.abc import Iterator

from ruamel.yaml import YAML
from ruamel.yaml.nodes import MappingNode, Node, SequenceNode
from ruamel.yaml.tokens import ScalarToken

Place = tuple[str, ...]  # the keys that lead to a line; an item of a list goes by its id


def carried_over(old: str, new: str) -> str:
    """Each comment stays above its key. If that key is gone, it moves up to the nearest enclosing key."""
    before, after = list(_places(YAML().compose(old), ())), dict(_places(YAML().compose(new), ()))
    lines = new.split("\n")
    added: dict[int, list[str]] = {}
    for line, comment in _comments(old):
        if comment not in lines:
            place = next((place for place, at in before if at >= line), ())
            while place and place not in after:
                place = place[:-1]
            added.setdefault(after.get(place, 0), []).append(comment)
    for at, comments in sorted(added.items(), reverse=True):
        indent = lines[at][: len(lines[at]) - len(lines[at].lstrip())]
        lines[at:at] = [indent + comment for comment in comments]
    return "\n".join(lines)


def _comments(text: str) -> Iterator[tuple[int, str]]:
    outside = list(text)
    for token in YAML(typ="safe", pure=True).scan(text):
        if isinstance(token, ScalarToken):
            for index in range(token.start_mark.index, token.end_mark.index):
                outside[index] = " " if text[index] == "#" else text[index]
    for number, (line, bare) in enumerate(zip(text.split("\n"), "".join(outside).split("\n"), strict=True)):
        if "#" in bare:
            yield number, line[bare.index("#") :].rstrip()


def _places(node: Node, place: Place) -> Iterator[tuple[Place, int]]:
    if isinstance(node, MappingNode) and not node.flow_style:
        for key, value in node.value:
            yield (*place, key.value), key.start_mark.line
            yield from _places(value, (*place, key.value))
    elif isinstance(node, SequenceNode):
        for item in (each for each in node.value if isinstance(each, MappingNode)):
            name = next((value.value for key, value in item.value if key.value == "id"), "")
            yield (*place, name), item.start_mark.line
            yield from _places(item, (*place, name))
