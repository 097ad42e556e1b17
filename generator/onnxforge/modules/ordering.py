"""Ordering the nodes of one module so that each call of a submodule is an unbroken run."""

from __future__ import annotations

import heapq
import itertools
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from onnxforge.core.graph import Node
from onnxforge.core.kinds import OWN_DOMAIN

Needs = Mapping[Node, Collection[Node]]
"""The nodes that must run before each."""


@dataclass(eq=False)
class Step:
    """A node of the module itself, or all the nodes of one call of its submodule `child`."""

    child: str | None
    nodes: list[Node]


def steps_as_they_stand(
    nodes: Sequence[Node], child_of: Callable[[Node], str | None]
) -> list[Step]:
    return [Step(child, list(run)) for child, run in itertools.groupby(nodes, child_of)]


def ordered_steps(
    nodes: Sequence[Node],
    child_of: Callable[[Node], str | None],
    needs: Needs,
    is_side: Callable[[Node], bool],
) -> list[Step]:
    """`nodes` must be in an order that they can run in."""
    steps: list[Step] = []
    children: dict[str, list[Node]] = defaultdict(list)
    for node in nodes:
        if (child := child_of(node)) is None:
            steps.append(Step(None, [node]))
        else:
            children[child].append(node)
    for child, members in children.items():
        steps += [Step(child, call) for call in _repeated_calls(members)]
    position = {node: index for index, node in enumerate(nodes)}
    inside = {node: [other for other in needs[node] if other in position] for node in nodes}
    if children:
        steps = _without_cycles(steps, inside, position)
    return _depth_first(steps, inside, position, is_side)


def _repeated_calls(nodes: list[Node]) -> list[list[Node]]:
    """A module that applies the same weights in the same order again was called again."""
    uses = [
        (index, (node.provenance.scope, weights))
        for index, node in enumerate(nodes)
        if (weights := tuple(v for v in node.inputs if v is not None and v.is_weight))
    ]
    layers = [layer for _, layer in uses]
    period = len(set(layers))
    if period == len(layers) or layers != layers[:period] * (len(layers) // period):
        return [nodes]
    tail = len(nodes) - uses[-1][0]
    lasts, firsts = uses[period - 1 :: period], uses[period::period]
    ends = [min(last + tail, first) for (last, _), (first, _) in zip(lasts, firsts, strict=False)]
    return [nodes[start:end] for start, end in itertools.pairwise([0, *ends, len(nodes)])]


def _without_cycles(steps: list[Step], needs: Needs, position: Mapping[Node, int]) -> list[Step]:
    """Where a submodule waits for something that waits for it, it is called more than once."""
    step_of = {node: step for step in steps for node in step.nodes}
    missing = dict.fromkeys(steps, 0)
    waiting: dict[Node, list[Node]] = defaultdict(list)
    for node, step in step_of.items():
        for other in needs[node]:
            if step_of[other] is not step:
                missing[step] += 1
                waiting[other].append(node)
    ready = [(position[step.nodes[0]], step) for step in steps if not missing[step]]
    heapq.heapify(ready)
    done: set[Node] = set()
    unfinished = (node for node in position if node not in done)
    finished: list[Step] = []
    while len(done) < len(position):
        if ready:
            _, step = heapq.heappop(ready)
        else:
            step = _split_off_ready_nodes(step_of[next(unfinished)], needs, done, waiting)
        finished.append(step)
        done.update(step.nodes)
        for user in (user for node in step.nodes for user in waiting[node]):
            missing[step_of[user]] -= 1
            if not missing[step_of[user]]:
                heapq.heappush(ready, (position[user], step_of[user]))
    return finished


def _split_off_ready_nodes(step: Step, needs: Needs, done: set[Node], awaited: Needs) -> Step:
    """`awaited` has the nodes of other steps that need each node."""
    ready: dict[Node, None] = {}
    for node in step.nodes:
        if all(other in done or other in ready for other in needs[node]):
            ready[node] = None
    # What a later layer computes from sizes alone is ready too, but stays with that layer.
    wanted = set(itertools.takewhile(ready.__contains__, step.nodes))
    for node in reversed(ready):
        if node in wanted or awaited.get(node):
            wanted.update([node], needs[node])
    taken = [node for node in ready if node in wanted]
    step.nodes = [node for node in step.nodes if node not in wanted]
    return Step(step.child, taken)


def _depth_first(
    steps: list[Step], needs: Needs, position: Mapping[Node, int], is_side: Callable[[Node], bool]
) -> list[Step]:
    """Finish each operand before the next is begun, which keeps few values alive at once."""
    step_of = {node: step for step in steps for node in step.nodes}
    # A rewrite may have moved the end of a chain, but its layer stands where the author had it.
    layer = _latest_layers(needs, position)
    lasts = {step: step.nodes[-1] for step in steps}
    rank = {step: (is_side(last), layer[last], position[last]) for step, last in lasts.items()}
    operands = {
        step: {step_of[other] for node in step.nodes for other in needs[node]} - {step}
        for step in steps
    }

    def in_turn(chosen: Collection[Step]) -> Iterator[Step]:
        return iter(sorted(chosen, key=rank.__getitem__))

    def operands_in_turn(step: Step) -> Iterator[Step]:
        if step.child is None and _keeps_operand_order(node := step.nodes[0]):
            makers = (value.producer for value in node.inputs if value is not None)
            listed = [step_of[each] for each in makers if each in step_of and not is_side(each)]
            return itertools.chain(listed, in_turn(operands[step]))
        return in_turn(operands[step])

    results = set(steps).difference(*operands.values())
    ordered: dict[Step, None] = {}
    stack: list[tuple[Step | None, Iterator[Step]]] = [(None, in_turn(results))]
    while stack:
        step, pending = stack[-1]
        if operand := next((other for other in pending if other not in ordered), None):
            stack.append((operand, operands_in_turn(operand)))
        else:
            stack.pop()
            if step:
                ordered[step] = None
    return list(ordered)


def _keeps_operand_order(node: Node) -> bool:
    """A query comes before its key and its value, whichever of them the file finishes first.

    Layers without names are numbered in the order of their use, so that order must stay.
    """
    tensors = [value for value in node.inputs[:3] if value and len(value.dims or ()) == 4]
    is_own = node.key[0] == OWN_DOMAIN
    return is_own and len(tensors) == 3 and bool(node.provenance.scope)


def _latest_layers(needs: Needs, position: Mapping[Node, int]) -> dict[Node, int]:
    """The position of the last node with a weight among each node and those that it needs."""
    latest: dict[Node, int] = {}
    for node, own in position.items():
        has_weight = any(value is not None and value.is_weight for value in node.inputs)
        upstream = (latest[other] for other in needs[node])
        latest[node] = own if has_weight else max(upstream, default=-1)
    return latest
