"""One node on the NumPy reference."""

from __future__ import annotations

import warnings
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from onnxforge.core.graph import Node, Value
from onnxforge.core.types import DType
from onnxforge.frontend.registry import Registry
from onnxforge.rules.binding import describe
from onnxforge.rules.inference import infer_types
from onnxforge.rules.operator import Operator


def bind_data(registry: Registry, node: Node, inputs: Sequence[Any]) -> Operator:
    """The node's rules, with its inputs replaced by facts about real data."""
    values = [None if data is None else describe(data) for data in inputs]
    return registry.bind(replace(node, inputs=values, outputs=[Value("") for _ in node.outputs]))


def evaluate(
    registry: Registry, node: Node, inputs: Sequence[Any], working: DType = DType.DOUBLE
) -> list[Any]:
    """The outputs of a node without control flow.

    Unless the operator is exact, it is computed in the working precision and rounded once.
    """
    operator = bind_data(registry, node, inputs)
    widen = not operator.signature.exact
    results = call_reference(
        registry, operator, [_widened(x, working) if widen else x for x in inputs]
    )
    if not any(
        isinstance(result, np.ndarray | np.generic | int | float | str) for result in results
    ):
        return results
    infer_types(operator)
    with np.errstate(all="ignore"):
        return [
            result
            if result is None or isinstance(result, list | dict)
            else np.asarray(result).astype(output.dtype.numpy, copy=False)
            for result, output in zip(results, operator.node.outputs, strict=True)
        ]


def call_reference(registry: Registry, operator: Operator, inputs: Sequence[Any]) -> list[Any]:
    signature, node = operator.signature, operator.node
    arguments = {name: getattr(operator, name) for name in signature.argument_names}
    for name, argument in arguments.items():
        if isinstance(argument, Value) and name in node.attributes:
            arguments[name] = argument.array
    for index, parameter in enumerate(operator.version.inputs):
        if parameter.variadic:
            arguments[parameter.name] = list(inputs[index:])
        elif parameter.python is None and index < len(inputs):
            arguments[parameter.name] = inputs[index]
    count = len(node.outputs)
    # NumPy warns of a mean of nothing, and of each NaN that it makes.
    with (
        np.errstate(all="ignore"),
        warnings.catch_warnings(action="ignore", category=RuntimeWarning),
    ):
        result = registry.reference(node.key)(**arguments, opset=node.opset, output_count=count)
    if len(signature.outputs) == 1 and not signature.outputs[0].variadic:
        return [result]
    if len(result) < count:
        raise ValueError(f"it has {count} outputs, but gives {len(result)}")
    return list(result)[:count]


def _widened(data: Any, working: DType) -> Any:
    if (
        isinstance(data, np.ndarray)
        and DType.of(data).is_float
        and DType.of(data).bits < working.bits
    ):
        return data.astype(working.numpy)
    return data


def disputes_about(registry: Registry, node: Node, data: Sequence[Any]) -> list[str]:
    """The reasons that a node's spec gives why onnxruntime may differ on these operands."""
    operator = bind_data(registry, node, data)
    return [reason for applies, reason in operator.disputes if applies(operator)]
