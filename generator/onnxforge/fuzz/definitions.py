"""A spec's defaults against the operator's published definition.

The emitted source and the reference read the same defaults, so they would agree on a wrong one.
"""

from __future__ import annotations

import importlib.util
from functools import cache
from typing import Any

import numpy as np
import onnx

from onnxforge.core.attributes import name_in_model
from onnxforge.core.kinds import OperatorKey
from onnxforge.fuzz.expectations import Expectation, Violation
from onnxforge.rules.signature import at_opset


def check_defaults(expectation: Expectation) -> None:
    for node in expectation.graph.walk():
        published = _published_defaults(node.key, node.opset)
        attributes = expectation.registry.signature(node.key).at(node.opset).attributes
        for name, attribute in attributes.items():
            ours, theirs = (
                at_opset(attribute.default, node.opset),
                published.get(name_in_model(name)),
            )
            if theirs is not None and ours is not None and not np.array_equal(ours, theirs):
                raise Violation(
                    "", f"the default of {name!r} of {node} is {theirs!r}, not {ours!r}"
                )


@cache
def _published_defaults(key: OperatorKey, opset: int) -> dict[str, Any]:
    domain, name = key
    if onnx.defs.has(name, opset, domain):
        attributes = onnx.defs.get_schema(name, opset, domain).attributes
        protos = {key: attribute.default_value for key, attribute in attributes.items()}
    else:
        protos = _onnxruntime_defaults().get(key, {}) if domain == "com.microsoft" else {}
    values = {key: onnx.helper.get_attribute_value(p) for key, p in protos.items() if p.type}
    return {
        key: np.array(value).astype(str).tolist() if _is_text(value) else value
        for key, value in values.items()
    }


def _is_text(value: Any) -> bool:
    return np.array(value).dtype.kind == "S"


@cache
def _onnxruntime_defaults() -> dict[OperatorKey, dict[str, onnx.AttributeProto]]:
    if importlib.util.find_spec("onnxruntime") is None:
        return {}
    from onnxruntime.capi import _pybind_state

    # Its definitions are no public interface, and some builds leave them out.
    schemas: list[Any] = getattr(_pybind_state, "get_all_operator_schema", list)()
    return {
        (schema.domain, schema.name): {
            name: onnx.AttributeProto.FromString(attribute._default_value)
            for name, attribute in schema.attributes.items()
        }
        for schema in schemas
        if schema.domain == "com.microsoft"
    }
