"""From protobuf to a graph: names resolved, nodes ordered, local functions inlined."""

from __future__ import annotations

import heapq
from collections import ChainMap
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

import onnx

from onnxforge.core.access_path import AccessPath
from onnxforge.core.attributes import name_in_spec
from onnxforge.core.errors import ModelError, UnsupportedError
from onnxforge.core.graph import Attribute, AttributeKind, Graph, Node, Value
from onnxforge.core.kinds import canonical_domain
from onnxforge.core.tensor_name import Namespace, Path, identifier, snake_case
from onnxforge.frontend.declarations import declared_value, filled_field, read_attribute, text_of
from onnxforge.frontend.exporters.names import module_path
from onnxforge.frontend.exporters.origins import provenance_of, undo_habits
from onnxforge.frontend.source import ModelFile
from onnxforge.frontend.support import KNOWN_OPSETS
from onnxforge.frontend.tensors import read_sparse_tensor, read_tensor

MAX_DEPTH = 40
"""How deeply graphs and function calls may nest."""
MAX_INLINED_NODES = 500_000

Scope = ChainMap[str, Value | None]
FunctionKey = tuple[str, str, str]


@dataclass(frozen=True)
class Default:
    """An initializer that is also an input of the model, so that a caller may override it."""

    stored: Value
    declared: Value


@dataclass(frozen=True)
class Model:
    graph: Graph
    output_names: tuple[str, ...]
    opsets: Mapping[str, int]
    metadata: Mapping[str, str]
    value_info: Sequence[onnx.ValueInfoProto] = ()
    defaults: Mapping[str, Default] = field(default_factory=dict)
    """They are not among the inputs of `graph`."""
    source: str = ""
    """The path of its file, if it has one."""

    def declaration(self, name: str) -> Value | None:
        """What the model says about an inner tensor."""
        typed = (i for i in self.value_info if i.name == name and i.type.WhichOneof("value"))
        return next((declared_value(info, AccessPath(), required=True) for info in typed), None)


@dataclass(frozen=True)
class _Context:
    opsets: Mapping[str, int]
    depth: int = 0
    prefix: str = ""
    """The names inside a function are put in the scope of its call."""
    arguments: Mapping[str, Attribute] = field(default_factory=dict)
    calls: Mapping[Path, str] = field(default_factory=dict)


def read_model(file: ModelFile) -> Model:
    proto = file.proto
    opsets = _opsets(proto.opset_import)
    if not proto.opset_import and proto.ir_version < 3:
        opsets = {"": 1}
    elif not proto.opset_import:
        raise ModelError("the model imports no opset", AccessPath().attribute("opset_import"))
    path = AccessPath().attribute("graph")
    reader = Reader(file)
    graph = reader.graph(proto.graph, ChainMap(), _Context(opsets), path)
    if not graph.outputs:
        raise ModelError("the graph has no output", path.attribute("output"))
    undo_habits(graph, proto, {default.stored for default in reader.defaults.values()})
    names = tuple(text_of(output.name) for output in proto.graph.output)
    metadata = {text_of(entry.key): text_of(entry.value) for entry in proto.metadata_props}
    source = str(file.path or "")
    return Model(graph, names, opsets, metadata, proto.graph.value_info, reader.defaults, source)


def read_node(
    proto: onnx.NodeProto, opsets: Mapping[str, int], values: Mapping[str, Value]
) -> Node:
    """One node on its own, which reads the given values."""
    reader = Reader(ModelFile(onnx.ModelProto()))
    return reader.node(proto, ChainMap({}, dict(values)), _Context(opsets), AccessPath())[0]


def _opsets(imports: Sequence[onnx.OperatorSetIdProto]) -> dict[str, int]:
    return {canonical_domain(text_of(entry.domain)): entry.version for entry in imports}


class Reader:
    def __init__(self, file: ModelFile) -> None:
        self.file = file
        self.functions = {
            (canonical_domain(f.domain), f.name, f.overload): (index, f)
            for index, f in enumerate(file.proto.functions)
        }
        self.sizes: dict[FunctionKey, int] = {}
        self.inlined = 0
        self.call_names = Namespace()
        self.defaults: dict[str, Default] = {}

    def graph(
        self, proto: onnx.GraphProto, outer: Scope, context: _Context, path: AccessPath
    ) -> Graph:
        scope = outer.new_child()
        readers: dict[str, Callable[..., Value]] = {
            "initializer": read_tensor,
            "sparse_initializer": read_sparse_tensor,
        }
        for name, read in readers.items():
            for index, tensor in enumerate(getattr(proto, name)):
                place = path.attribute(name).array_item(index)
                value = read(tensor, self.file, place)
                key, value.name = value.name, context.prefix + text_of(value.name)
                _define(scope, key, value, place)
        stored = dict(scope.maps[0])
        inputs = []
        for index, info in enumerate(proto.input):
            place = path.attribute("input").array_item(index)
            if (initializer := stored.get(info.name)) is None:
                inputs.append(declared_value(info, place, required=context.depth == 0))
                _define(scope, info.name, inputs[-1], place)
            # Before IR version 4, every initializer had to be listed as an input.
            elif context.depth == 0 and self.file.proto.ir_version >= 4:
                self.defaults[initializer.name] = _default(initializer, info, place)
        nodes = self.nodes(proto.node, scope, context, path)
        outputs = []
        for index, info in enumerate(proto.output):
            place = path.attribute("output").array_item(index)
            if (output := scope.get(info.name)) is None:
                raise ModelError(f"nothing computes the output {info.name!r}", place)
            outputs.append(output)
        declared = [declared_value(info, path, required=False) for info in proto.output]
        return Graph(inputs, nodes, outputs, declared)

    def nodes(
        self, protos: Sequence[onnx.NodeProto], scope: Scope, context: _Context, path: AccessPath
    ) -> list[Node]:
        if context.depth > MAX_DEPTH:
            raise UnsupportedError(f"graphs and functions nest deeper than {MAX_DEPTH}", path)
        path = path.attribute("node")
        return [
            node
            for index in _running_order(protos, path)
            for node in self.node(protos[index], scope, context, path.array_item(index))
        ]

    def node(
        self, proto: onnx.NodeProto, scope: Scope, context: _Context, path: AccessPath
    ) -> list[Node]:
        domain, op_type = canonical_domain(text_of(proto.domain)), text_of(proto.op_type)
        name = context.prefix + text_of(proto.name) if proto.name else ""
        # As in onnxruntime, a domain that is not imported is at its newest opset.
        opset = context.opsets.get(domain, KNOWN_OPSETS.get(domain, 1))
        node = Node((domain, op_type), opset, [], [], {}, name, path)
        node.provenance = provenance_of(proto, name, context.prefix, context.calls)
        for index, key in enumerate(proto.input):
            if key and key not in scope:
                place = path.attribute("input").array_item(index)
                raise ModelError(f"{node} reads {key!r}, which nothing defines", place)
            node.inputs.append(scope[key] if key else None)
        node.attributes = dict(self.attributes(proto.attribute, scope, context, path))
        if (function := (domain, op_type, proto.overload)) in self.functions:
            nodes, results = self.call(function, node, len(proto.output), context)
        else:
            while node.inputs and node.inputs[-1] is None:
                node.inputs.pop()
            names = list(proto.output)
            # An unnamed output at the end is not asked for.
            while len(names) > 1 and not names[-1]:
                names.pop()
            node.outputs = [Value(context.prefix + text_of(key), producer=node) for key in names]
            nodes, results = [node], list(node.outputs)
        for index, (key, value) in enumerate(zip(proto.output, results, strict=False)):
            if key and key in scope.maps[0]:
                raise _defined_twice(key, path.attribute("output").array_item(index))
            if key:
                scope[key] = value
        return nodes

    def attributes(
        self, protos: Sequence[onnx.AttributeProto], scope: Scope, context: _Context, at: AccessPath
    ) -> Iterator[tuple[str, Attribute]]:
        for proto in protos:
            name = name_in_spec(text_of(proto.name))
            path = at.attribute("attribute").map_item(text_of(proto.name))
            if proto.ref_attr_name:
                if passed := context.arguments.get(name_in_spec(proto.ref_attr_name)):
                    yield name, passed
            elif filled_field(proto) == "g":
                inner = replace(context, depth=context.depth + 1)
                graph = self.graph(proto.g, scope, inner, path.attribute("g"))
                yield name, Attribute(AttributeKind.GRAPH, graph)
            else:
                yield name, read_attribute(proto, self.file, path)

    def call(
        self, key: FunctionKey, call: Node, count: int, context: _Context
    ) -> tuple[list[Node], list[Value]]:
        index, function = self.functions[key]
        path = AccessPath().attribute("functions").array_item(index)
        if not context.calls:
            self.inlined += self.expanded_size(key, (), call.path)
            if self.inlined > MAX_INLINED_NODES:
                message = f"functions expand to more than {MAX_INLINED_NODES} nodes"
                raise UnsupportedError(message, call.path)
        if len(call.inputs) > len(function.input) or count > len(function.output):
            raise ModelError(f"{call} has more inputs or outputs than its function", call.path)
        missing = [None] * (len(function.input) - len(call.inputs))
        scope = ChainMap(dict(zip(function.input, call.inputs + missing, strict=True)))
        defaults = dict(self.attributes(function.attribute_proto, scope, context, path))
        own_name = self.call_names.claim(identifier(snake_case(key[1]), "call"))
        prefix = f"{call.name or context.prefix + own_name}/"
        inner = _Context(
            {**context.opsets, **_opsets(function.opset_import)},
            context.depth + 1,
            prefix,
            {**defaults, **call.attributes},
            {**context.calls, module_path(prefix): key[1]},
        )
        nodes = self.nodes(function.node, scope, inner, path)
        results = []
        for name in function.output[:count]:
            if (result := scope.get(name)) is None:
                raise ModelError(f"nothing computes the output {name!r}", path.attribute("output"))
            results.append(result)
        return nodes, results

    def expanded_size(
        self, key: FunctionKey, calls: tuple[FunctionKey, ...], at: AccessPath
    ) -> int:
        """Counted before inlining, since a few nested calls can stand for billions of nodes."""
        if key in calls:
            raise ModelError(f"the function {key[1]!r} calls itself", at)
        if len(calls) > MAX_DEPTH:
            raise UnsupportedError(f"graphs and functions nest deeper than {MAX_DEPTH}", at)
        if key not in self.sizes:
            size = 1
            for node in _all_nodes(self.functions[key][1].node):
                inner = (canonical_domain(node.domain), node.op_type, node.overload)
                size += (
                    self.expanded_size(inner, (*calls, key), at) if inner in self.functions else 1
                )
            self.sizes[key] = size
        return self.sizes[key]


def _default(stored: Value, info: onnx.ValueInfoProto, path: AccessPath) -> Default:
    """Where a stale declaration contradicts the initializer, an override is like the latter."""
    dims = declared_value(info, path, required=False).dims
    fits = dims is None or (
        len(dims) == stored.rank
        and all(a == b for a, b in zip(dims, stored.shape, strict=True) if isinstance(a, int))
    )
    return Default(stored, Value(stored.name, stored.type, dims if fits else stored.dims))


def _define(scope: Scope, name: str, value: Value, path: AccessPath) -> None:
    if name in scope.maps[0]:
        raise _defined_twice(name, path)
    scope[name] = value


def _defined_twice(name: str, path: AccessPath) -> ModelError:
    return ModelError(f"the value {name!r} is defined twice", path)


def _all_nodes(protos: Sequence[onnx.NodeProto]) -> Iterator[onnx.NodeProto]:
    for node in protos:
        yield node
        for attribute in node.attribute:
            yield from _all_nodes(attribute.g.node)


def free_names(node: onnx.NodeProto) -> set[str]:
    """The names that a node reads, itself or through its graphs."""
    names = set(node.input)
    for graph in (attribute.g for attribute in node.attribute if attribute.HasField("g")):
        used = {output.name for output in graph.output}.union(*map(free_names, graph.node))
        used -= {value.name for value in graph.input} | {value.name for value in graph.initializer}
        names |= used - {name for inner in graph.node for name in inner.output}
    return names - {""}


def _running_order(protos: Sequence[onnx.NodeProto], path: AccessPath) -> list[int]:
    """The model's own order, changed only where a node stands before what it reads."""
    makers = {name: index for index, node in enumerate(protos) for name in node.output}
    waiting = [{makers[name] for name in free_names(node) if name in makers} for node in protos]
    if all(max(needs) < index for index, needs in enumerate(waiting) if needs):
        return list(range(len(protos)))
    readers: list[list[int]] = [[] for _ in protos]
    for index, needs in enumerate(waiting):
        for maker in needs:
            readers[maker].append(index)
    ready = [index for index, needs in enumerate(waiting) if not needs]
    order = []
    while ready:
        order.append(done := heapq.heappop(ready))
        for reader in readers[done]:
            waiting[reader].remove(done)
            if not waiting[reader]:
                heapq.heappush(ready, reader)
    if len(order) < len(protos):
        index = next(index for index, needs in enumerate(waiting) if needs)
        for _ in protos:  # Following what it waits for ends on the cycle itself.
            index = min(waiting[index])
        message = f"the {protos[index].op_type!r} node depends on its own output"
        raise ModelError(message, path.array_item(index))
    return order
