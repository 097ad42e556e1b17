"""Building the analysed graph from the one that was read, a node at a time."""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import numpy as np

from onnxforge.analysis.control import LoopMemory, analyze_branch, analyze_repeat, differ_in_rank
from onnxforge.analysis.numbers import fold, is_empty_list, moved_numbers, set_numbers
from onnxforge.analysis.roles import Roles, scale_names
from onnxforge.analysis.uses import Uses, uses_of
from onnxforge.core.errors import ModelError, UnsupportedError
from onnxforge.core.graph import Attribute, AttributeKind, Graph, Node, Role, Value, copy_of, reads
from onnxforge.core.kinds import OWN_DOMAIN, qualified_name
from onnxforge.core.symbolic import Unknown
from onnxforge.frontend.registry import Registry
from onnxforge.rules import inference
from onnxforge.rules.binding import make_attributes
from onnxforge.rules.control import Branch, Repeat
from onnxforge.rules.operator import Operator, first_applicable

Environment = ChainMap[Value, Value]

_PROBES = 8
_PROBED_NODES = 128
"""After how many branches, and how far, the analysis looks ahead."""


@dataclass
class Analyzer:
    registry: Registry
    fold: bool = True
    """Whether constants are folded and shapes become Python numbers."""
    dequantize: bool = False
    fired: set[str] = field(default_factory=set)
    """The rules and rewrites that have applied."""
    mend: Callable[[Node, NodeMaker], None] | None = None
    """May change the inputs of each node of the model before it is analysed."""
    _original: Graph | None = None
    _uses: Uses = field(default_factory=dict)
    _roles: Roles = field(default_factory=Roles)
    _scales: set[str] = field(default_factory=set)
    _stored: dict[Value, Value] = field(default_factory=dict)
    _buffers: dict[tuple[Value, bool], Value] = field(default_factory=dict)
    _probes_left: int = 0
    _loops: LoopMemory = field(default_factory=LoopMemory)
    _faults: list[ModelError] | None = None
    """Inside a nested graph, the faults of its nodes so far."""

    @property
    def is_nested(self) -> bool:
        """Whether the node at hand is in a graph that may never run."""
        return self._faults is not None

    def analyze(self, graph: Graph, inputs: list[Value] | None = None) -> Graph:
        if graph is not self._original:  # One that learns about sizes starts again several times.
            self._original, self._uses = graph, uses_of(graph, self.registry)
            self._scales = set() if self.dequantize else scale_names(graph)
        self._roles = Roles(self._uses, frozenset(graph.inputs))
        self._loops, self._faults = LoopMemory(), None
        self._probes_left = _PROBES if self.fold else 0
        return self._graph(ChainMap(), graph, inputs or list(map(copy_of, graph.inputs)))

    def analyze_again(self, graph: Graph) -> Graph:
        """For an analysed graph whose nodes were rearranged. Stored tensors keep their roles."""
        for node in graph.nodes:
            self._stored.update({value: value for value in reads(node) if value.is_stored})
        self._stored.update({value: value for value in graph.outputs if value.is_stored})
        return self._graph(ChainMap(), graph, graph.inputs)

    def _graph(self, outer: Environment, graph: Graph, inputs: list[Value]) -> Graph:
        nodes: list[Node] = []
        values = outer.new_child(dict(zip(graph.inputs, inputs, strict=True)))
        return Graph(inputs, nodes, self.inline(values, graph, nodes), graph.declared, graph.wraps)

    def _nested_graph(
        self, outer: Environment, faults: dict[Graph, ModelError], graph: Graph, inputs: list[Value]
    ) -> Graph:
        """Analyse a graph that may never run, and note its first fault in `faults`."""
        outer_faults, self._faults = self._faults, []
        analysed = self._graph(outer, graph, inputs)
        if self._faults:
            faults.setdefault(graph, self._faults[0])
        self._faults = outer_faults
        return analysed

    def inline(self, values: Environment, graph: Graph, nodes: list[Node]) -> list[Value]:
        for position, original in enumerate(graph.nodes):
            inputs = [value and self._lookup(values, value) for value in original.inputs]
            node = copy_of(original, inputs=inputs, outputs=[])
            node.outputs = [Value(value.name, producer=node) for value in original.outputs]
            if self.mend:
                with inference.blaming(node):
                    self.mend(node, NodeMaker(self, nodes, node))
            results = self.add(node, nodes, values)
            if nodes and nodes[-1] is node and differ_in_rank(node.graphs) and self._probes_left:
                following = graph.nodes[position + 1 : position + _PROBED_NODES]
                self._settle_ranks(node, original.outputs, following, values)
            if not node.inputs and results[0].is_stored and results[0] is not node.outputs[0]:
                results = [self._classified(results[0], original.outputs[0])]
            values.update(zip(original.outputs, results, strict=False))
        return [self._lookup(values, value) for value in graph.outputs]

    def _settle_ranks(
        self, node: Node, results: list[Value], following: list[Node], values: Environment
    ) -> None:
        """If the graph cannot go on after one of two branches, the shapes are the other's."""
        left, self._probes_left = self._probes_left, 0
        rest, viable = Graph([], following, []), []
        for branch in node.graphs:
            faults: dict[Graph, ModelError] = {}
            taken = values.new_child(dict(zip(results, branch.outputs, strict=True)))
            self._nested_graph(taken, faults, rest, [])
            viable += [] if faults else [branch]
        self._probes_left = left - 1
        if len(viable) == 1:
            for output, value in zip(node.outputs, viable[0].outputs, strict=True):
                output.dims = value.dims

    def _lookup(self, values: Environment, value: Value) -> Value:
        if not value.is_stored:
            return values[value]
        if value not in self._stored:
            self._stored[value] = self._classified(value, value)
        return self._stored[value]

    def _classified(self, data: Value, original: Value) -> Value:
        value = copy_of(data, name=original.name, is_kept=original.is_kept)
        self._roles.assign(value, original)
        if original.is_kept:
            value.is_frozen, value.role = value.is_frozen or not value.is_weight, Role.PARAMETER
        if not value.is_literal and value.name in self._scales:
            value.role, value.is_scale = Role.BUFFER, True
        return self._roles.first_equal(value)

    def add(self, node: Node, nodes: list[Node], values: Environment | None = None) -> list[Value]:
        """Append what a node comes to, which may be nothing, and give the values of its outputs."""
        self._separate_buffers(node)
        with inference.blaming(node):
            operator = self.registry.bind(node)
            inference.check_types(operator)
            inference.check_refusals(operator)
            if control := operator.control_flow():
                return self._control(control, operator, nodes, values or ChainMap())
            if operator.requirements:
                with self._noting_fault(node):
                    inference.check_requirements(operator)
            if node.fault:
                inference.infer_types(operator)
            elif expanded := self._expand(operator, NodeMaker(self, nodes, node, values)):
                return expanded
            elif known := self._infer(operator):
                return known
        nodes.append(node)
        return node.outputs

    def _infer(self, operator: Operator) -> list[Value] | None:
        """Describe the outputs, and give them if they need no node."""
        node = operator.node
        if node.graphs or (operator.expansions and not operator.torch_rules):
            message = f"{node} cannot be converted: none of its expansions applies"
            raise UnsupportedError(message, node.path)
        inference.infer_types(operator)
        with self._noting_fault(node):
            inference.infer_shapes(operator)
            return self._known(operator)
        return None

    @contextmanager
    def _noting_fault(self, node: Node) -> Iterator[None]:
        """A branch may be nonsense for the very shapes that keep it from being taken."""
        try:
            with inference.blaming(node):
                yield
        except ModelError as error:
            self._report(error)
            node.fault = str(error)
            for output in node.outputs:
                output.dims = output.producer = None

    def _report(self, fault: ModelError) -> None:
        if self._faults is None:
            raise fault
        self._faults.append(fault)

    def _separate_buffers(self, node: Node) -> None:
        version = self.registry.signature(node.key).at(node.opset)
        for index, value in enumerate(node.inputs):
            if value is not None and value.is_weight and version.input_at(index).buffer:
                node.inputs[index] = self.as_buffer(value, is_scale=version.input_at(index).scale)

    def as_buffer(self, value: Value, *, is_scale: bool) -> Value:
        """The same copy for all who ask, so that it is stored once."""
        copy = copy_of(value, role=Role.BUFFER, is_scale=is_scale)
        return self._buffers.setdefault((value, is_scale), copy)

    def _expand(self, operator: Operator, maker: NodeMaker) -> list[Value] | None:
        if not operator.expansions or not (
            self.fold or self.dequantize or not operator.torch_rules
        ):
            return None
        node = operator.node
        index, result = first_applicable(operator.expansions, operator, maker, self.dequantize)
        if result is None:
            return None
        results = [result] if isinstance(result, Value) else list(result)
        if len(results) < len(node.outputs):
            raise ValueError("its expansion gives too few outputs")
        self.fired.add(f"{qualified_name(*node.key)}.expand[{index}]")
        for output, value in zip(node.outputs, results, strict=False):
            value.name = value.name or output.name
        return results[: len(node.outputs)]

    def _known(self, operator: Operator) -> list[Value] | None:
        """The outputs, if they need no node."""
        node = operator.node
        if not self.fold and operator.torch_rules:
            return None
        try:
            value = operator.known_value()
        except Unknown:
            value = None
        if isinstance(value, Value):
            return [value]
        if fold(self.registry, operator, dequantize=self.dequantize):
            return node.outputs
        numbers = moved_numbers(self.registry, operator) if value is None else [value]
        for output, elements in zip(node.outputs, numbers or (), strict=False):
            set_numbers(output, elements)
        return node.outputs if all(output.is_stored for output in node.outputs) else None

    def _control(
        self, control: Branch | Repeat, operator: Operator, nodes: list[Node], values: Environment
    ) -> list[Value]:
        node = operator.node
        inference.check_requirements(operator)
        if isinstance(control, Branch) and control.condition.is_literal and self.fold:
            taken = control.then if control.condition.array.item() else control.otherwise
            if len(taken.outputs) != len(node.outputs) or taken.inputs:
                raise ValueError("its branch does not match its outputs")
            return self.inline(values.new_child(), taken, nodes)
        faults: dict[Graph, ModelError] = {}
        analyze = partial(self._nested_graph, values, faults)
        if isinstance(control, Branch):
            graphs = analyze_branch(control, node.outputs, analyze)
            cannot_run = control.then in faults and control.otherwise in faults
        else:
            is_empty = partial(is_empty_list, self.registry)
            graphs = analyze_repeat(control, node.outputs, analyze, self._loops, is_empty)
            cannot_run = bool(faults) and control.surely_runs
        if cannot_run:
            self._report(next(iter(faults.values())))
        node.attributes = {
            name: Attribute(a.kind, graphs[a.value]) if a.kind is AttributeKind.GRAPH else a
            for name, a in node.attributes.items()
        }
        nodes.append(node)
        return node.outputs


@dataclass
class NodeMaker:
    """Adds analysed nodes in place of `origin`: `op.Relu(x)`. An array stands for a literal."""

    analyzer: Analyzer
    nodes: list[Node]
    origin: Node
    values: Environment | None = None

    def call(self, graph: Graph, *inputs: Value) -> list[Value]:
        """Add the nodes of a graph attribute, and give its outputs."""
        bound = dict(zip(graph.inputs, inputs, strict=True))
        return self.analyzer.inline((self.values or ChainMap()).new_child(bound), graph, self.nodes)

    def __getattr__(self, op_type: str) -> Callable[..., Any]:
        if not op_type[:1].isupper():
            raise AttributeError(op_type)
        return partial(self._make, op_type)

    def _make(
        self,
        op_type: str,
        *inputs: Value | np.ndarray[Any, Any] | np.generic | Sequence[int] | None,
        _domain: str | None = None,
        _version: int | None = None,
        _outputs: int = 1,
        **attributes: Any,
    ) -> Any:
        registry = self.analyzer.registry
        if _domain is None:
            _domain = "" if ("", op_type) in registry else OWN_DOMAIN
        signature = registry.signature((_domain, op_type))
        opset = _version or signature.versions[-1]
        values = [_as_value(item) for item in inputs]
        while values and values[-1] is None:
            values.pop()
        made = make_attributes(signature.at(opset), attributes)
        node = copy_of(self.origin, key=signature.key, opset=opset, inputs=values, attributes=made)
        node.outputs = [Value("", producer=node, use_count=1) for _ in range(_outputs)]
        inference.check_form(signature, node)
        results = self.analyzer.add(node, self.nodes)
        return results[0] if _outputs == 1 else results


def _as_value(item: Any) -> Value | None:
    if item is None or isinstance(item, Value):
        return item
    is_list = isinstance(item, tuple | list)
    return Value.stored(np.array(item, np.int64) if is_list else np.asarray(item))
