"""Making nodes from Python values, for rewrites, expansions and kernels that are called alone."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np

from onnxforge.core.graph import Attribute, AttributeKind, Value
from onnxforge.core.types import DType, Type
from onnxforge.rules.signature import Version, at_opset


def make_attributes(version: Version, values: Mapping[str, Any]) -> dict[str, Attribute]:
    """Attributes of the kinds that the signature asks for. None leaves one out."""
    attributes = {}
    for name, value in values.items():
        if value is None:
            continue
        if name not in version.attributes:
            raise ValueError(f"there is no attribute {name!r} at opset {version.opset}")
        kind = AttributeKind(at_opset(version.attributes[name].type, version.opset))
        if isinstance(value, np.ndarray) and kind is AttributeKind.TENSOR:
            value = Value.stored(value)
        attributes[name] = Attribute(kind, tuple(value) if isinstance(value, list) else value)
    return attributes


def describe(data: Any) -> Value:
    """The facts about a NumPy array, or about a sequence or map of them."""
    if isinstance(data, list):
        element = describe(data[0]).type if data else Type(DType.FLOAT)
        return Value("", element.inside("seq"))
    if isinstance(data, dict):
        key, item = next(iter(data.items()), (0, 0.0))
        element = Type(DType.of(np.asarray(item)))
        return Value("", element.inside("string" if isinstance(key, str) else "int64"))
    return Value.stored(np.asarray(data))
