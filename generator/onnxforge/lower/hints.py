"""What the model's own names suggest for variables and layers."""

from __future__ import annotations

import re
from collections.abc import Iterable

from onnxforge.analysis.roles import is_anonymous
from onnxforge.core.graph import Node, Value
from onnxforge.core.symbolic import Symbolic
from onnxforge.core.tensor_name import TensorName, identifier, snake_case

_WEIGHT_WORD = re.compile(r"weights?|kernel|bias|gamma|beta|[wb](_\d+)?|(weight|bias)_\w+", re.I)
_NOISE = re.compile(r".*__Inline_\d+__|p2o\.|onnx::")
_WORDS = re.compile(r"[a-z]+(_[a-z]+){0,2}")
_MAX_HINT = 20


def value_hint(value: Value) -> str:
    """A value's own name, if a person chose it. Exporters use numbers and operators' names."""
    is_chosen = _WORDS.fullmatch(value.name) and len(value.name) <= _MAX_HINT
    return identifier(value.name, "") if is_chosen else ""


def size_hint(size: Symbolic) -> str:
    name = snake_case(size.label or "")
    return identifier(name, "") if _WORDS.fullmatch(name) and len(name) <= _MAX_HINT else "size"


def name_path(name: str) -> tuple[str, ...]:
    """The parts of a name, with `layer.0` inside a scope taken apart too."""
    words = TensorName.parse(_NOISE.sub("", name)).words
    return tuple(part for word in words for part in word.split(".") if part)


def layer_path(node: Node, state: Iterable[Value]) -> tuple[str, ...]:
    """Where a layer stood in the original model, as far as its weights or its node tell."""
    for value in state:
        path = name_path(value.name)
        if len(path) > 1 and not is_anonymous(value.name) and _WEIGHT_WORD.fullmatch(path[-1]):
            return path[:-1]
    scopes = name_path(node.name)[:-1] if "/" in node.name else ()
    if scopes:
        return scopes
    for value in state:
        if match := re.fullmatch(r"(.+?)[._](weights?|kernel|bias|[wb])", value.name, re.I):
            return name_path(match[1])
    return (node.name,) if re.fullmatch(r"[a-z]+(_[a-z]+)*_?\d*", node.name) else ()
