"""The module that each node of one graph belongs in."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence

from onnxforge.core.graph import Node, Value, reads
from onnxforge.core.tensor_name import Path, common_prefix, is_index, is_within, prefixes
from onnxforge.frontend.exporters.names import is_later_call, tensor_key
from onnxforge.modules.completing import Scopes, complete_modules
from onnxforge.modules.flow import Flow
from onnxforge.modules.ordering import Needs


def find_scopes(nodes: Sequence[Node], flow: Flow, needs: Needs) -> Scopes:
    """`nodes` are those that compute tensors, in an order that they can run in."""
    stated = {node: scope for node in nodes if (scope := _stated_scope(node)) is not None}
    if not any(stated.values()):
        return dict.fromkeys(nodes, ())
    makers = {value: node for node in nodes for value in node.outputs}
    users: dict[Node, list[Node]] = defaultdict(list)
    for node in nodes:
        for value in reads(node):
            if value in makers:
                users[makers[value]].append(node)
    scopes = _with_unnamed_nodes(nodes, stated, makers, users, flow)
    complete_modules(scopes, stated, flow.activations)
    _return_fused_sums(nodes, scopes, makers, users)
    _hoist_shared_nodes(_measured_modules(nodes, scopes, flow, needs), scopes, users)
    _hoist_shared_openings(nodes, scopes, makers, users)
    return scopes


def _stated_scope(node: Node) -> Path | None:
    """What the names of a node, of its weights or of the nodes inside it say."""
    scope = node.provenance.scope
    if scope is None:
        weights = (value for value in node.inputs if value is not None and value.is_weight)
        names = [value.name for value in weights if tensor_key(value.name)]
        owners = (tensor_key(name)[:-1] for name in names)
        stays_outside = names or any(map(_is_trip_number, node.inputs))
        scope = next(filter(None, owners), () if stays_outside else None)
    inner = [
        _stated_scope(each) for graph in node.graphs for each in graph.nodes if _is_layer(each)
    ]
    known = [path for path in (scope, *inner) if path is not None]
    if node.graphs and scope is None:
        return () if known else None
    return common_prefix(known) if known else None


def _is_trip_number(value: Value | None) -> bool:
    """The loop picks the item for a trip, and not the module that gets it."""
    return value is not None and value.producer is None and value.symbols is not None


def _is_layer(node: Node) -> bool:
    return any(value.is_weight for value in reads(node))


def _with_unnamed_nodes(
    nodes: Sequence[Node],
    stated: Scopes,
    makers: Mapping[Value, Node],
    users: Mapping[Node, Sequence[Node]],
    flow: Flow,
) -> Scopes:
    """A node that no name places goes to the smallest module that holds all its users.

    If it carries on the work of another module, it goes between the two.
    """
    downstream = dict(stated)
    for node in reversed(nodes):
        if node not in stated:
            downstream[node] = common_prefix(downstream[user] for user in users[node])
    scopes: Scopes = {}
    seen: dict[Path, set[Value]] = defaultdict(set)
    for node in nodes:
        operands = [value for value in reads(node) if value in flow.activations]
        upstream = [scopes[makers[v]] for v in operands if v in makers and v in flow.learned]
        if node in stated or not upstream:
            scopes[node] = downstream[node]
        else:
            joined = _joining_module(operands, upstream, seen)
            scopes[node] = max(joined, _between(upstream, downstream[node]), key=len)
        for path in prefixes(scopes[node]):
            seen[path].update(operands, node.outputs)
    return scopes


def _joining_module(
    operands: Sequence[Value], upstream: Sequence[Path], seen: Mapping[Path, set[Value]]
) -> Path:
    """A residual sum belongs to the smallest module that has both of its operands."""
    if len(set(operands)) < 2:
        return ()
    # The innermost is left out, since it is the layer itself.
    around = (path for scope in upstream for path in prefixes(scope[:-1]))
    return max((path for path in around if seen[path].issuperset(operands)), key=len, default=())


def _between(upstream: Sequence[Path], downstream: Path) -> Path:
    """What stands between two blocks of a list, such as an activation, ends the first."""
    source = common_prefix(upstream)
    shared = common_prefix([source, downstream])
    item, inside = source[len(shared) : len(shared) + 1], source[len(shared) + 1 :]
    is_next_item = len(downstream) > len(shared) and is_index(downstream[len(shared)])
    return (*shared, *item) if inside and is_next_item and is_index(item[0]) else shared


def _return_fused_sums(
    nodes: Sequence[Node],
    scopes: Scopes,
    makers: Mapping[Value, Node],
    users: Mapping[Node, Sequence[Node]],
) -> None:
    """Where a file fuses a residual sum with the next norm, the sum goes back to its own block."""
    norms = {node.path for node in nodes if _is_layer(node)}
    position = {node: index for index, node in enumerate(nodes)}
    for node in nodes:
        sources = {makers.get(value) for value in reads(node)}
        if node.path not in norms or len(sources) != 2 or None in sources:
            continue
        shortcut, last = sorted(filter(None, sources), key=position.__getitem__)
        items = (path for path in prefixes(scopes[last]) if is_index(path[-1]))
        item = next((path for path in items if not is_within(scopes[node], path)), None)
        if item and any(is_within(scopes[user], item) for user in users[shortcut]):
            scopes[node] = item


def _measured_modules(
    nodes: Sequence[Node], scopes: Scopes, flow: Flow, needs: Needs
) -> dict[Node, set[Path]]:
    """For each node that computes on the side, the modules of the tensors whose sizes it needs."""
    measured: dict[Node, set[Path]] = {}
    for node in nodes:
        if flow.learned.isdisjoint(node.outputs):
            sources = (measured.get(other, {scopes[other]}) for other in needs[node])
            measured[node] = set().union(*sources)
    return measured


def _hoist_shared_nodes(
    measured: Mapping[Node, set[Path]], scopes: Scopes, users: Mapping[Node, Sequence[Node]]
) -> None:
    """Where one layer computes a mask or a table for itself and for others, their parent does.

    Exporters merge equal nodes, and leave the result in the first layer. The parent cannot compute
    what needs a tensor of that layer, if only for its size.
    """
    hoisted_from: dict[Node, Path] = {}
    for node in reversed([*measured]):
        scope = scopes[node]
        hoisted = [user for user in users[node] if user in hoisted_from]
        targets = [scopes[user] for user in hoisted]
        outer = [scopes[user] for user in users[node] if not is_within(scopes[user], scope)]
        if len(outer) < len(users[node]):
            targets += outer
        targets = [path for path in targets if _leaves_an_item(scope, path)]
        # A module that waited for what its parent makes of this value would fall into two calls.
        targets += [scopes[user] for user in hoisted if is_within(hoisted_from[user], scope)]
        home = common_prefix([scope, *targets])
        left = scope[: len(home) + 1]
        if home != scope and not any(is_within(path, left) for path in measured[node]):
            scopes[node] = home
            hoisted_from[node] = scope


def _hoist_shared_openings(
    nodes: Sequence[Node],
    scopes: Scopes,
    makers: Mapping[Value, Node],
    users: Mapping[Node, Sequence[Node]],
) -> None:
    """Blocks side by side may all begin with the same activation of the same tensor."""
    for node in nodes:
        scope = scopes[node]
        outer = [scopes[user] for user in users[node] if not is_within(scopes[user], scope)]
        home = common_prefix([scope, *outer])
        if _is_layer(node) or not _leaves_an_item(scope, home):
            continue
        item = scope[: len(home) + 1]
        is_used_at_home = any(is_within(scopes[user], item) for user in users[node])
        sources = (scopes[makers[value]] for value in reads(node) if value in makers)
        if is_index(item[-1]) and is_used_at_home and not any(is_within(s, item) for s in sources):
            scopes[node] = home


def _leaves_an_item(scope: Path, target: Path) -> bool:
    """Only a list's item has twins, and a module that is called again as `name_1`.

    Any other module gives the value as its result.
    """
    depth = len(common_prefix([scope, target]))
    return any(map(is_index, scope[depth:])) or is_later_call(target[depth:], scope[depth:])
