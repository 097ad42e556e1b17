"""Typed reading of a node's attributes. The generated accessors are views over this."""

from __future__ import annotations

import keyword
from typing import Any, Never, TypeVar, cast

from onnxforge.core.code import Single
from onnxforge.core.errors import ModelError
from onnxforge.core.graph import AttributeKind, Graph, Node, Value
from onnxforge.core.types import Type

T = TypeVar("T")

REQUIRED: Never = cast(Never, object())
"""The default of an attribute that a node must have."""

_ZEROS: dict[AttributeKind, Any] = {
    AttributeKind.INT: 0,
    AttributeKind.FLOAT: 0.0,
    AttributeKind.STRING: "",
    AttributeKind.INTS: (),
    AttributeKind.FLOATS: (),
    AttributeKind.STRINGS: (),
    AttributeKind.TENSORS: (),
}


RESERVED_NAMES = frozenset({
    "node", "opset", "version", "signature", "output_count", "self", "op", "draw", "module",
    "device", "torch", "np", "math", "dequantize", *keyword.kwlist,
})  # fmt: skip
"""These mean something else in a spec, so an attribute of such a name gets an underscore there."""


def name_in_spec(name: str) -> str:
    return f"{name}_" if name in RESERVED_NAMES else name


def name_in_model(name: str) -> str:
    return name[:-1] if name.endswith("_") and name[:-1] in RESERVED_NAMES else name


class Attributes:
    def __init__(self, node: Node) -> None:
        self.node = node
        self.opset = node.opset

    def read(self, name: str, kind: str, default: Any) -> Any:
        if default is None and name not in self.node.attributes:
            return None
        return getattr(self, f"get_{kind}")(name, default)

    def get_int(self, name: str, default: T) -> int | T:
        return self._get(name, AttributeKind.INT, default)

    def get_float(self, name: str, default: T) -> float | T:
        value = self._get(name, AttributeKind.FLOAT, default)
        return Single(value) if isinstance(value, float) else value

    def get_string(self, name: str, default: T) -> str | T:
        return self._get(name, AttributeKind.STRING, default)

    def get_ints(self, name: str, default: T) -> tuple[int, ...] | T:
        return self._get(name, AttributeKind.INTS, default)

    def get_floats(self, name: str, default: T) -> tuple[float, ...] | T:
        return self._get(name, AttributeKind.FLOATS, default)

    def get_strings(self, name: str, default: T) -> tuple[str, ...] | T:
        return self._get(name, AttributeKind.STRINGS, default)

    def get_tensor(self, name: str, default: T) -> Value | T:
        return self._get(name, AttributeKind.TENSOR, default)

    def get_graph(self, name: str, default: T) -> Graph | T:
        return self._get(name, AttributeKind.GRAPH, default)

    def get_type_proto(self, name: str, default: T) -> Type | T:
        return self._get(name, AttributeKind.TYPE_PROTO, default)

    def _get(self, name: str, kind: AttributeKind, default: Any) -> Any:
        attribute = self.node.attributes.get(name)
        if attribute is None:
            if default is REQUIRED:
                raise attribute_error(self.node, name, "is required")
            return default
        if attribute.kind is kind:
            return attribute.value
        # Old exporters set no type, and protobuf leaves out a field that holds its zero.
        if attribute.kind is None and kind in _ZEROS:
            return _ZEROS[kind]
        raise attribute_error(self.node, name, f"must be {kind}, not {attribute.kind or 'empty'}")


def attribute_error(node: Node, name: str, complaint: str) -> ModelError:
    name, missing = name_in_model(name), name not in node.attributes
    path = node.path.attribute("attribute").map_item(name, missing=missing)
    return ModelError(f"attribute {name!r} of {node} {complaint}", path)
