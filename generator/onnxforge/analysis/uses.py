"""What each stored tensor ends up as, once it has been rearranged."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from enum import Enum

from onnxforge.core.graph import Graph, Node, Value
from onnxforge.frontend.registry import Registry
from onnxforge.rules.signature import Signature


class Purpose(Enum):
    ARGUMENT = "argument"
    """Rules see it as Python numbers, as the scales of a Resize."""
    STATE = "state"
    """Its spec makes a buffer of it, as of a running mean."""
    SETTING = "setting"
    """An exponent, a limit, an initial state, or what something is compared with."""
    OPERAND = "operand"
    """It meets the data element by element, or is joined to it."""
    WEIGHT = "weight"
    """A layer could own it."""


@dataclass(frozen=True)
class Use:
    purpose: Purpose
    node: Node | None = None


Uses = dict[Value, list[Use]]


def uses_of(graph: Graph, registry: Registry) -> Uses:
    """For the stored tensors, and for what is computed from those alone."""
    nodes = list(graph.walk())
    constants = _constants(nodes, registry)
    uses: Uses = defaultdict(list)
    for each in (graph, *(inner for node in nodes for inner in node.graphs)):
        for result in each.outputs:
            uses[result].append(Use(Purpose.OPERAND))
    for node in reversed(nodes):
        if not node.inputs:
            continue
        signature = registry.signature(node.key)
        later = [use for output in node.outputs for use in uses.get(output, ())]
        # A few of each purpose say enough, and keep a long chain from growing.
        later = later if len(later) <= 8 else list({use.purpose: use for use in later}.values())
        for index, value in enumerate(node.inputs):
            if value is not None:
                is_constant = node.outputs[0] in constants
                uses[value] += _uses_by(node, index, signature, later, is_constant=is_constant)
    return uses


def _constants(nodes: list[Node], registry: Registry) -> set[Value]:
    """The results whose elements do not depend on an input, though their sizes may."""
    constants: set[Value] = set()
    for node in nodes:
        signature = registry.signature(node.key)
        version = signature.at(node.opset)
        if not node.graphs and all(
            value.is_stored or value in constants or version.input_at(index).python
            for index, value in enumerate(node.inputs)
            if value is not None
        ):
            constants.update(node.outputs)
    return constants


def _uses_by(
    node: Node, index: int, signature: Signature, later: list[Use], *, is_constant: bool
) -> list[Use]:
    """`later` are the uses of the node's results."""
    version = signature.at(node.opset)
    parameter = version.input_at(index)
    purposes = {use.purpose for use in later}
    if parameter.python or (purposes <= {Purpose.ARGUMENT} and not node.graphs):
        return [Use(Purpose.ARGUMENT, node)]
    if parameter.buffer:
        return [Use(Purpose.STATE, node)]
    gives_floats = any(kind.dtype.is_float for p in version.outputs for kind in version.allowed(p))
    if parameter.setting or (signature.elementwise and not gives_floats):
        return [Use(Purpose.SETTING, node)]
    is_moved = parameter.name in signature.moves or len(node.inputs) == 1
    if is_constant and (is_moved or purposes == {Purpose.SETTING}):
        return later
    is_joined = parameter.variadic and parameter.name in signature.moves
    is_operand = is_constant or is_joined or signature.elementwise or node.graphs
    return [Use(Purpose.OPERAND if is_operand else Purpose.WEIGHT, node)]
