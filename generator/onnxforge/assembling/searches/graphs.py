"""A graph of a search operator, as a model of its own that can be edited."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

from onnxforge.core.errors import ModelError
from onnxforge.frontend.source import ModelFile

_PREFIX = re.compile(r"^(s_)?[ed]_")
"""What onnxruntime's scripts put before the names of an encoder's and a decoder's tensors."""


class InnerGraph:
    def __init__(self, graph: onnx.GraphProto, file: ModelFile) -> None:
        """It may read the tensors of `file`'s main graph."""
        self.file = file
        outer = file.proto.graph
        self.inputs = [_copy(value) for value in graph.input]
        self.outputs = [_copy(value) for value in graph.output]
        # The search itself is never among the nodes that its graphs need.
        around = (node for node in outer.node if not any(a.HasField("g") for a in node.attribute))
        self.nodes = [_copy(node) for node in (*around, *graph.node)]
        self.tensors = {tensor.name: tensor for tensor in (*outer.initializer, *graph.initializer)}
        own = (
            entry.version for entry in file.proto.opset_import if entry.domain in ("", "ai.onnx")
        )
        self.opset = next(own, 0)

    def add(self, op_type: str, *inputs: Any, output: str = "", **attributes: Any) -> str:
        """Add a node with one output. An input that is no name becomes int64 data."""
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        output = output or self._fresh_name()
        self.nodes.append(helper.make_node(op_type, names, [output], **attributes))
        return output

    def cut(self, tensor: str, axis: int, start: Any, end: Any, output: str = "") -> str:
        return self.add("Slice", tensor, start, end, [axis], output=output)

    def with_first_axis(self, tensor: str) -> str:
        if self.opset < 13:
            return self.add("Unsqueeze", tensor, axes=[0])
        return self.add("Unsqueeze", tensor, [0])

    def size(self, tensor: str, axis: int) -> str:
        """As a vector of one element."""
        return self.add("Gather", self.add("Shape", tensor), [axis])

    def maker(self, tensor: str) -> onnx.NodeProto | None:
        return next((node for node in self.nodes if tensor in node.output), None)

    def take_input(self, name: str) -> bool:
        """Remove an input, so that a node can compute it. Gives whether there was one."""
        before, self.inputs = self.inputs, [value for value in self.inputs if value.name != name]
        return len(before) > len(self.inputs)

    def rename(self, names: Mapping[str, str]) -> None:
        for value in (*self.inputs, *self.outputs):
            value.name = names.get(value.name, value.name)
        for node in _with_nested(self.nodes):
            node.input[:] = [names.get(name, name) for name in node.input]
            node.output[:] = [names.get(name, name) for name in node.output]
        self.tensors = {names.get(name, name): tensor for name, tensor in self.tensors.items()}

    def prune(self) -> None:
        """Drop the nodes, tensors and inputs that no output needs."""
        makers = {name: node for node in self.nodes for name in node.output if name}
        needed, waiting = set[str](), [value.name for value in self.outputs]
        while waiting:
            if (name := waiting.pop()) not in needed:
                needed.add(name)
                inside = _with_nested([makers[name]] if name in makers else [])
                waiting += [each for node in inside for each in node.input if each]
        self.nodes = [node for node in self.nodes if not needed.isdisjoint(node.output)]
        self.tensors = {name: tensor for name, tensor in self.tensors.items() if name in needed}
        self.inputs = [value for value in self.inputs if value.name in needed]

    def as_file(self) -> ModelFile:
        self._restore_names()
        graph = helper.make_graph(self.nodes, "main", self.inputs, self.outputs)
        for name, tensor in self.tensors.items():
            graph.initializer.append(tensor)
            graph.initializer[-1].name = name
        outer = self.file.proto
        model = helper.make_model(
            graph, opset_imports=outer.opset_import, functions=outer.functions
        )
        model.ir_version, model.producer_name = outer.ir_version, outer.producer_name
        return ModelFile(model, self.file.path, self.file.folder)

    def _restore_names(self) -> None:
        own = {*self.tensors, *(name for node in self.nodes for name in node.output if name)}
        own |= {value.name for value in self.inputs}
        plain = {name: _PREFIX.sub("", name) for name in own}
        # The optimizer names what it has fused after its node, which is no key of the original.
        plain |= {name: f"onnx::{plain[name]}" for name in self.tensors if "_qkv_" in name}
        is_flat = len(self.nodes) == len([*_with_nested(self.nodes)])
        if is_flat and len(set(plain.values())) == len(own):
            self.rename(plain)

    def _constant(self, numbers: Sequence[int]) -> str:
        return self.add("Constant", value=numpy_helper.from_array(np.array(numbers, np.int64)))

    def _fresh_name(self) -> str:
        return f"onnx::search_{len(self.nodes)}"


def attributes_of(node: onnx.NodeProto) -> dict[str, Any]:
    try:
        return {each.name: helper.get_attribute_value(each) for each in node.attribute}
    except ValueError as error:
        raise ModelError(f"an attribute of {node.op_type} cannot be read: {error}") from error


def sizes_of(value: onnx.ValueInfoProto) -> list[int | str]:
    return [size.dim_value or size.dim_param for size in value.type.tensor_type.shape.dim]


def declared_like(
    value: onnx.ValueInfoProto, name: str, sizes: list[int | str] | None = None
) -> onnx.ValueInfoProto:
    return helper.make_tensor_value_info(name, value.type.tensor_type.elem_type, sizes)


def _copy(message: Any) -> Any:
    copy = type(message)()
    copy.CopyFrom(message)
    return copy


def _with_nested(nodes: Sequence[onnx.NodeProto]) -> Iterator[onnx.NodeProto]:
    for node in nodes:
        yield node
        for attribute in node.attribute:
            yield from _with_nested(attribute.g.node)
