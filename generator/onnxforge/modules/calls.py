"""The tree of module calls, and a graph in which each of them is an unbroken run of nodes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field

from onnxforge.core.graph import Graph, Node, Value, reads
from onnxforge.core.symbolic import Symbolic, key_of
from onnxforge.core.tensor_name import Path, is_within
from onnxforge.modules.flow import Flow, trace_flow
from onnxforge.modules.ordering import Needs, ordered_steps, steps_as_they_stand
from onnxforge.modules.scopes import find_scopes


@dataclass(eq=False)
class ModuleCall:
    """One call of a module of the original."""

    path: Path = ()
    parent: ModuleCall | None = None

    @property
    def stack(self) -> list[ModuleCall]:
        """From the outermost submodule to this call."""
        return [*self.parent.stack, self] if self.parent else []


@dataclass
class Modules:
    flow: Flow
    root: ModuleCall = field(default_factory=ModuleCall)
    calls: dict[Node, ModuleCall] = field(default_factory=dict)
    """The innermost call that each node runs in."""
    class_names: dict[Path, str] = field(default_factory=dict)
    """The original's classes, where the file states them."""
    functions: set[Path] = field(default_factory=set)
    """The calls of local functions, which are modules even if they own nothing."""


def order_by_module(graph: Graph) -> Modules:
    """Needs: no dead nodes. Leaves: the nodes of every graph in their new order."""
    modules = Modules(trace_flow(graph))
    for node in graph.walk():
        modules.class_names.update(node.provenance.class_names)
        modules.class_names.update(node.provenance.calls)
        modules.functions.update(node.provenance.calls)
    _order(graph, modules.root, modules, _sizes_of(graph.inputs))
    return modules


def _sizes_of(values: Sequence[Value]) -> set[Hashable]:
    sizes = (size for value in values if value.type.is_tensor for size in value.dims or ())
    return {key_of(size) for size in sizes if isinstance(size, Symbolic)}


def _order(graph: Graph, outer: ModuleCall, modules: Modules, given: set[Hashable]) -> None:
    """`given` are the sizes of the model's inputs."""
    # A node that only computes sizes stands in no module's way, and follows what it measures.
    nodes = [node for node in graph.nodes if not _gives_numbers(node)]
    needs = _needs(graph, given)
    scopes = {
        node: scope if is_within(scope, outer.path) else outer.path
        for node, scope in find_scopes(nodes, modules.flow, needs).items()
    }
    changes_lists = any(value.in_place for node in graph.walk() for value in node.outputs)
    ordered: list[Node] = []

    def is_side(node: Node) -> bool:
        return node.outputs[0] not in modules.flow.activations

    def visit(call: ModuleCall, members: Sequence[Node]) -> None:
        depth = len(call.path)

        def child_of(node: Node) -> str | None:
            return scopes[node][depth] if len(scopes[node]) > depth else None

        if len(members) == 1 or (changes_lists and any(map(_reads_a_list, members))):
            steps = steps_as_they_stand(members, child_of)
        else:
            steps = ordered_steps(members, child_of, needs, is_side)
        for step in steps:
            if step.child is None:
                ordered.extend(step.nodes)
                modules.calls.update(dict.fromkeys(step.nodes, call))
            else:
                visit(ModuleCall((*call.path, step.child), call), step.nodes)

    visit(outer, nodes)
    graph.nodes = _with_numbers(ordered, graph.nodes, needs, outer, modules.calls)
    for node in ordered:
        for inner in node.graphs:
            _order(inner, modules.calls[node], modules, given)


def _reads_a_list(node: Node) -> bool:
    return not all(value.type.is_tensor for value in reads(node))


def _gives_numbers(node: Node) -> bool:
    return all(value.symbols is not None or value.is_stored for value in node.outputs)


def _unknown_numbers(node: Node) -> list[Hashable]:
    arrays = (value.symbols for value in node.outputs if value.symbols is not None)
    return [key_of(each) for array in arrays for each in array.flat if isinstance(each, Symbolic)]


def _needs(graph: Graph, given: set[Hashable]) -> dict[Node, set[Node]]:
    """The nodes that compute the tensors behind each node's operands."""
    needs: dict[Node, set[Node]] = {}
    makers = {value: node for node in graph.nodes for value in node.outputs}
    for node in graph.nodes:
        needs[node] = set()
        if _gives_numbers(node) and given.issuperset(_unknown_numbers(node)):
            continue  # It may measure a late tensor, but an input has the same sizes.
        for maker in (makers[value] for value in reads(node) if value in makers):
            needs[node] |= needs[maker] if _gives_numbers(maker) else {maker}
    return needs


def _with_numbers(
    ordered: list[Node],
    everything: Sequence[Node],
    needs: Needs,
    outer: ModuleCall,
    calls: dict[Node, ModuleCall],
) -> list[Node]:
    """Put each node that computes sizes right after the last tensor that it needs."""
    position: Mapping[Node, int] = {node: index for index, node in enumerate(ordered)}
    following: dict[Node | None, list[Node]] = defaultdict(list)
    for node in everything:
        if node not in position:
            last = max(needs[node], key=position.__getitem__, default=None)
            following[last].append(node)
            calls[node] = calls[last] if last else outer
    return following[None] + [each for node in ordered for each in (node, *following[node])]
