"""Pairing the torch calls of each elementwise node with its spec's device function."""

from __future__ import annotations

import math
from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from onnxforge.core.errors import UnsupportedError
from onnxforge.core.graph import Graph, Node, Value
from onnxforge.core.kinds import OperatorKey, qualified_name
from onnxforge.core.symbolic import Unknown
from onnxforge.core.types import TYPE_GROUPS, DType
from onnxforge.emit.printing import Printer
from onnxforge.frontend.registry import Registry
from onnxforge.lower.frame import Frame
from onnxforge.lower.kernels import kernel_library
from onnxforge.lower.nodes import lower_node
from onnxforge.lower.program import Assign, Holds, Stored, Variable
from onnxforge.rules.inference import blaming
from onnxforge.rules.operator import DeviceCall, Operator, first_applicable

MAX_KERNELS = 512
"""Each is recorded when `optimize` first runs. Further nodes keep their torch calls."""
MAX_INPUTS = 15
_DEVICE_TYPES = {*TYPE_GROUPS["numeric"], DType.BFLOAT16, DType.BOOL}
_DEVICE_TYPES |= {DType.INT4, DType.UINT4, DType.INT2, DType.UINT2}


@dataclass(frozen=True)
class DeviceKernel:
    calls: str
    """A lambda that makes the node's torch calls."""
    types: tuple[DType, ...]
    text: str
    along: int | None


@dataclass
class DeviceKernels:
    kernels: dict[DeviceKernel, None] = field(default_factory=dict)
    operators: dict[OperatorKey, None] = field(default_factory=dict)
    fired: set[str] = field(default_factory=set)


def device_kernels(graph: Graph, registry: Registry) -> DeviceKernels:
    """Needs: a graph that `lower` accepts."""
    found, seen = DeviceKernels(), set[Hashable]()
    for node in graph.walk():
        if not registry.rules(node.key).cuda_rules or len(found.kernels) >= MAX_KERNELS:
            continue
        if node.fault or node.outputs[0].symbols is not None or len(node.inputs) > MAX_INPUTS:
            continue
        if (key := _likeness(node)) in seen:
            continue
        seen.add(key)
        with blaming(node):
            operator = registry.bind(_without_symbols(node))
            index, call = first_applicable(operator.cuda_rules, operator)
            if call and (kernel := _kernel(operator, call, registry)):
                found.kernels[kernel] = found.operators[node.key] = None
                found.fired.add(f"{qualified_name(*node.key)}.cuda[{index}]")
    return found


def _without_symbols(node: Node) -> Node:
    """A number that comes from sizes is an operand like any other."""
    plain = {x: replace(x, symbols=None) for x in node.inputs if x and x.symbols is not None}
    return replace(node, inputs=[plain.get(x, x) if x else None for x in node.inputs])


def _likeness(node: Node) -> Hashable:
    """Nodes that agree in this give the same kernel."""
    inputs = [
        x and (x.dtype, x.dims and len(x.dims), _only_number(x), node.inputs.index(x))
        for x in node.inputs
    ]
    return node.key, node.opset, repr(node.attributes), repr(inputs)


def _only_number(value: Value) -> Any:
    """The number that fills a small tensor of fixed data, if one does."""
    if not value.is_stored or value.is_weight or not 0 < (value.fixed_size or 0) <= 2**16:
        return None
    first = value.array.flat[0]
    return (
        np.asarray(first).tolist()
        if value.array.size == 1 or (value.array == first).all()
        else None
    )


def _kernel(operator: Operator, call: DeviceCall, registry: Registry) -> DeviceKernel | None:
    node = operator.node
    values = [value for value in (*node.inputs, *node.outputs) if value is not None]
    if len(node.outputs) > 1 or not all(
        v.type.is_tensor and v.dtype in _DEVICE_TYPES for v in values
    ):
        return None
    frame = Frame(kernel_library(registry.kernel_folders))
    frame.tensors.update({value: Variable(value=value) for value in node.inputs if value})
    try:
        lower_node(operator, frame, None)
    except (LookupError, UnsupportedError):  # Its rule reads the sizes of other tensors.
        return None
    first, *rest = [*(s for s in frame.statements if isinstance(s, Assign)), None]
    if first is None or first.nodes != [node] or any(other and other.nodes for other in rest):
        return None
    operands = [x for x in dict.fromkeys(node.inputs) if x and frame.tensors[x] in first.reads]
    names = {frame.tensors[value]: f"x{index}" for index, value in enumerate(operands)}
    is_closed = all(read in names or read.holds is Holds.DEVICE for read in first.reads)
    if not is_closed or first.find(Stored):
        return None
    printer = Printer(lambda variable: names.get(variable, "x0.device"))
    try:
        text = _call_text(call, operands)
    except Unknown:
        return None
    calls = f"lambda {', '.join(names.values())}: {printer.text(first.value)}"
    types = tuple(value.dtype for value in operands)
    return DeviceKernel(calls, types, text, call.along) if operands else None


def _call_text(call: DeviceCall, operands: list[Value]) -> str:
    arguments = [x for item in call.arguments for x in (item if isinstance(item, list) else [item])]
    in_double = any(value.dtype is DType.DOUBLE for value in operands)
    texts = [
        f"{{{operands.index(x)}}}" if any(x is y for y in operands) else _literal(x, in_double)
        for x in arguments
    ]
    types = ", ".join(f"{{{dtype.torch_name}}}" for dtype in call.types)
    return f"{call.function}{f'<{types}>' * bool(types)}({', '.join(texts)})"


def _literal(argument: Any, in_double: bool) -> str:
    """Only numbers reach the C++, so no text of a model can."""
    match argument:
        case None:
            return "Absent()"
        case Value():
            return f"Wide<{{{argument.dtype.torch_name}}}>({_number(_only_number(argument))})"
        case DType():
            return f"{argument.torch_name}()"
        case float() if in_double and float(np.float32(argument)) != argument:
            return (
                f"Wide<{{float64}}>({_number(argument)})"  # An idiom's number has all its digits.
            )
        case float():
            return f"float({_number(argument)})"
    return _number(argument)


def _number(number: Any) -> str:
    if isinstance(number, float):
        if math.isfinite(number):
            return repr(float(number))
        return "not_a_number()" if math.isnan(number) else f"{'-' * (number < 0)}infinity()"
    if not isinstance(number, int):
        raise Unknown
    return str(int(number)) if abs(number) < 2**63 else f"{number % 2**64}ULL"
