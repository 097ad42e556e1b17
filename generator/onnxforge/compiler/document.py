"""Strict YAML that remembers where each part of it was written."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from onnxforge.core.access_path import AccessPath
from onnxforge.core.errors import SpecError

Keys = tuple[str | int, ...]
MAX_PARTS = 20_000
"""Aliases can make a short file stand for a huge document."""

_FLOAT = re.compile(r"[-+]?(\d+\.\d*|\.\d+|\d+)([eE][-+]?\d+)?")
_WORDS = {"true": True, "false": False, "null": None, "": None, ".inf": 1e999, "-.inf": -1e999}
_CAPITALS = ("True", "TRUE", "False", "FALSE")


@dataclass(frozen=True)
class Place:
    file: Path
    line: int
    keys: Keys = ()

    @property
    def path(self) -> AccessPath:
        path = AccessPath()
        for key in self.keys:
            path = path.array_item(key) if isinstance(key, int) else path.attribute(key)
        return path

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.path}"

    def error(self, message: str) -> SpecError:
        return SpecError(message, self.path if self.keys else None, self.file, self.line)


@dataclass(frozen=True)
class Document:
    data: Any
    places: dict[Keys, Place]

    def place(self, *keys: str | int) -> Place:
        """Where a part was written, or else the nearest part around it."""
        while keys not in self.places:
            keys = keys[:-1]
        return self.places[keys]

    def over(self, template: Document) -> Document:
        """This document with a template filling in what it leaves out, one level deep."""
        data = {**template.data, **self.data}
        for key, section in template.data.items():
            if isinstance(section, dict) and isinstance(self.data.get(key), dict):
                data[key] = {**section, **self.data[key]}
        # The family is that of the outermost template.
        data["extends"] = template.data.get("extends", data["extends"])
        places = {**template.places, **self.places}
        # What holds against a family holds against each member, beside the member's own.
        for key in ("disputes", "untraceable"):
            own, inherited = self.data.get(key), template.data.get(key)
            if isinstance(own, list) and isinstance(inherited, list):
                data[key] = own + inherited
                for keys, place in template.places.items():
                    if keys[:1] == (key,) and len(keys) > 1:
                        places[(key, len(own) + int(keys[1]), *keys[2:])] = place
        return Document(data, places)


def read_document(file: Path) -> Document:
    try:
        root = yaml.compose(file.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    except OSError as error:
        raise Place(file, 1).error(f"cannot be read: {error.strerror}") from error
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        hint = _yaml_hint(b"".join(file.read_bytes().splitlines()[line - 1 : line]))
        raise Place(file, line).error(f"invalid YAML: {error.problem}{hint}") from error
    except yaml.YAMLError as error:
        raise Place(file, 1).error(f"invalid YAML: {error}".splitlines()[0]) from error
    if not isinstance(root, yaml.MappingNode):
        raise Place(file, 1).error("a spec is a mapping with keys such as 'op' and 'inputs'")
    places: dict[Keys, Place] = {(): Place(file, 1)}
    return Document(_construct(root, places[()], places), places)


def _yaml_hint(line: bytes) -> str:
    if b"\t" in line:
        return "; indent with spaces, not tabs"
    if re.search(rb": [\[{*].*[\[(]|: [^\[{].*: ", line):
        return "; quote an expression that starts with [, { or *, or that contains ': '"
    return ""


def _construct(node: yaml.Node, place: Place, places: dict[Keys, Place]) -> Any:
    if len(places) > MAX_PARTS or len(place.keys) > 16:
        raise Place(place.file, place.line).error("the spec is too large or too deeply nested")
    if isinstance(node, yaml.ScalarNode):
        # Elsewhere, `True` is a Python expression.
        text = (
            node.value.lower() if node.value in _CAPITALS and _is_flag(place.keys) else node.value
        )
        return node.value if node.style else _plain_scalar(text)

    def child(key: str | int, at: yaml.Node, content: yaml.Node) -> Any:
        inner = Place(place.file, at.start_mark.line + 1, (*place.keys, key))
        places[inner.keys] = inner
        return _construct(content, inner, places)

    if isinstance(node, yaml.SequenceNode):
        return [child(index, item, item) for index, item in enumerate(node.value)]
    mapping: dict[str, Any] = {}
    for key, content in node.value:
        here = Place(place.file, key.start_mark.line + 1, place.keys)
        if not isinstance(key, yaml.ScalarNode):
            raise here.error("a key must be a name or a number")
        if key.value in mapping:
            raise here.error(f"the key {key.value!r} appears twice")
        mapping[key.value] = child(key.value, key, content)
    merged = mapping.pop("<<", [])
    for source in merged if isinstance(merged, list) else [merged]:
        if not isinstance(source, dict):
            raise places[(*place.keys, "<<")].error("only a mapping can be merged")
        mapping = {**source, **mapping}
    return mapping


def _is_flag(keys: Keys) -> bool:
    match keys:
        case ["exact" | "fold" | "random" | "cuda"]:
            return True
        case ["inputs" | "outputs" | "attributes", _, flag, *_]:
            return flag in (
                "optional",
                "variadic",
                "mixed",
                "buffer",
                "scale",
                "setting",
                "required",
            )
    return False


def _plain_scalar(text: str) -> Any:
    """YAML 1.2's reading, where `1e-5` is a float and `NO` is a string."""
    if text in _WORDS:
        return _WORDS[text]
    if re.fullmatch(r"[-+]?\d{1,30}", text):
        return int(text)
    return float(text) if _FLOAT.fullmatch(text) else text
