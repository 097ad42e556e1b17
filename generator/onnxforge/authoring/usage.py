"""The signature of an operator, as far as a model's own nodes show it."""

from __future__ import annotations

import contextlib
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import onnx

from onnxforge.compiler.scaffold import Usage
from onnxforge.core.errors import OnnxForgeError, suggestion
from onnxforge.core.graph import Node, Value
from onnxforge.core.kinds import canonical_domain
from onnxforge.frontend.reader import Model, read_model
from onnxforge.frontend.source import open_model

_DRAWABLE = ("int", "float", "string", "ints", "floats", "strings")


def usage_in(source: str, name: str, domain: str) -> tuple[str, Usage]:
    """The operator's domain, which need not be given, and its usage."""
    file = open_model(source)
    model = read_model(file)
    nodes = _nodes_of(model, name, canonical_domain(domain), source)
    facts = _facts(model, file.proto)
    variables: dict[tuple[str, ...], str] = {}
    inputs, draws = {}, {}
    for key, values in _slots([node.inputs for node in nodes], "X").items():
        known = [facts[value.name] for value in values if value and value.name in facts]
        inputs[key] = _parameter(values, known, variables)
        draws[key] = _tensor_draw(known)
    outputs = {}
    for key, values in _slots([node.outputs for node in nodes], "Y").items():
        known = [facts[value.name] for value in values if value and value.name in facts]
        types = sorted({str(value.type) for value in known})
        # Without an input of its type, an output must name the type itself.
        is_own = len(types) == 1 and tuple(types) not in variables
        outputs[key] = types[0] if is_own else _parameter(values, known, variables)
    attributes = {}
    for key in dict.fromkeys(key for node in nodes for key in node.attributes):
        if not (key.isidentifier() and key.isascii()):
            raise OnnxForgeError(f"the attribute {key!r} of {name} cannot be named in a spec")
        attributes[key], draws[key] = _attribute(key, nodes)
    types_section = {variable: list(allowed) for allowed, variable in variables.items()}
    sections = {"inputs": inputs, "outputs": outputs, "types": types_section}
    keeps_shape = all(_may_keep_shape(node, facts) for node in nodes)
    usage = Usage(nodes[0].opset or 1, {**sections, "attributes": attributes}, draws, keeps_shape)
    return nodes[0].key[0], usage


def _nodes_of(model: Model, name: str, domain: str, source: str) -> list[Node]:
    everything = list(model.graph.walk())
    nodes = [node for node in everything if node.key[1] == name and domain in ("", node.key[0])]
    if not nodes:
        hint = suggestion(name, {node.key[1] for node in everything} - {name})
        raise OnnxForgeError(f"{source} has no node of {f'{domain}.' * bool(domain)}{name}{hint}")
    if len(domains := sorted({node.key[0] or "ai.onnx" for node in nodes})) > 1 and not domain:
        raise OnnxForgeError(f"{name} is in the domains {domains}; choose one with --domain")
    return nodes


def _facts(model: Model, proto: onnx.ModelProto) -> dict[str, Value]:
    """Each value whose type the model states, or that onnx can infer."""
    with contextlib.suppress(onnx.shape_inference.InferenceError, ValueError):
        proto = onnx.shape_inference.infer_shapes(proto)
    stated = Model(model.graph, (), {}, {}, [*proto.graph.value_info, *proto.graph.output])
    declared = (stated.declaration(info.name) for info in stated.value_info)
    stored = (x for node in model.graph.walk() for x in node.inputs if x and x.is_stored)
    return {value.name: value for value in (*declared, *model.graph.inputs, *stored) if value}


def _slots(lists: Sequence[Sequence[Value | None]], stem: str) -> dict[str, list[Value | None]]:
    """What each node has at each position, under the name that the spec gives the position."""
    count = max(map(len, lists))
    return {
        f"{stem}{index + 1}" if index else stem: [
            values[index] if index < len(values) else None for values in lists
        ]
        for index in range(count)
    }


def _parameter(
    values: Sequence[Value | None], known: Sequence[Value], variables: dict[tuple[str, ...], str]
) -> Any:
    """Parameters of the same types share a variable. One of no known type takes the first."""
    types = tuple(sorted({str(value.type) for value in known})) or next(iter(variables), ("float",))
    variable = variables.setdefault(types, f"T{len(variables) or ''}")
    return variable if all(values) else {"type": variable, "optional": True}


def _may_keep_shape(node: Node, facts: Mapping[str, Value]) -> bool:
    values = (facts.get(value.name) for value in (*node.inputs[:1], *node.outputs) if value)
    shapes = [value.dims for value in values if value and value.dims is not None]
    if len({len(shape) for shape in shapes}) > 1:
        return False
    axes = zip(*shapes, strict=True)
    return all(len({size for size in axis if isinstance(size, int)}) < 2 for axis in axes)


def _tensor_draw(known: Sequence[Value]) -> str:
    ranks = {None if value.dims is None else len(value.dims) for value in known}
    return f"tensor(rank={ranks.pop()})" if len(ranks) == 1 and None not in ranks else "tensor()"


def _attribute(key: str, nodes: Sequence[Node]) -> tuple[Mapping[str, Any], str]:
    """Its entry and its draw. A model cannot show a default, so none is made up."""
    present = [node.attributes[key] for node in nodes if key in node.attributes]
    kind = str(present[0].kind or "int")
    entry = {"type": kind, "required": True} if len(present) == len(nodes) else {"type": kind}
    if kind not in _DRAWABLE:
        return entry, "..."
    seen = dict.fromkeys(_written(attribute.value) for attribute in present)
    return entry, f"choice({', '.join([*seen][:5])})"


def _written(value: Any) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(map(_written, value))}]"
    if isinstance(value, float):
        return str(np.float32(value)) if np.isfinite(value) else f"float('{value}')"
    return repr(value)
