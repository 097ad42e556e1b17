"""tf2onnx and jax2tf, whose scopes are mostly wrappers and the insides of single layers."""

from __future__ import annotations

import re
from collections import defaultdict
from dataclasses import replace

from onnxforge.core.graph import Evidence, Graph, Node, in_running_order
from onnxforge.core.tensor_name import Path, common_prefix, prefixes, snake_case
from onnxforge.frontend.exporters import keras
from onnxforge.frontend.exporters.names import scope_in

PRODUCER = "tf2onnx"

# What stands for a function call, an operator's expansion or a variable, and not for a layer.
_NOISE = re.compile(
    r"(stateful_)?partitioned_call(_\d+)?|p?jit_.*|tensordot|batchnorm|moments|einsum|bias_add"
    r"|mat_mul|convolution|read_variable_op|tf_(op_layer|math|nn|operators)?_?.*"
)
_LAYER = re.compile(r"/(Conv[123]D|MatMul|depthwise|conv2d_transpose)\d*$")
_AUTOMATIC = re.compile(
    r"((depthwise_|separable_)?conv[123]d(_transpose)?|dense|(batch|layer)_normalization|add"
    r"|(leaky_)?re_lu|activation|multiply|concatenate|(global_)?(max|average)_pooling[123]d"
    r"|(zero_padding|up_sampling)[123]d|reshape)(_\d+)?"
)


def is_automatic(word: str) -> bool:
    """Whether this is what Keras calls a layer that its author gave no name."""
    return bool(_AUTOMATIC.fullmatch(word))


def own_name(name: str) -> str:
    """A node that TensorFlow Lite fused has the names of all its parts. The layer's counts."""
    parts = name.split(";")
    return next((part for part in reversed(parts) if _LAYER.search(part)), parts[0])


def order_by_operands(graph: Graph) -> None:
    """Its order of independent nodes is arbitrary, so like blocks would not look alike."""
    lasts = [value.producer for value in graph.outputs if value.producer]
    graph.nodes = in_running_order([*lasts, *graph.nodes])


def recover_scopes(graph: Graph) -> None:
    """A convolution with a norm folded into it is named `Conv__12`, but its weight keeps a name."""
    for node in graph.walk():
        weights = [value.name for value in node.inputs if value is not None and value.is_stored]
        if node.provenance.scope is None and weights and weights[0].endswith("/merged_input:0"):
            node.provenance = replace(node.provenance, scope=scope_in(weights[0]))


def group_into_blocks(graph: Graph) -> None:
    """Needs: scopes without noise. What Keras named by itself is left to its neighbours."""
    named = {node: scope for node in graph.nodes if (scope := node.provenance.scope) is not None}
    blocks = keras.blocks_among(
        scope[0] for node, scope in named.items() if scope and _has_weight(node)
    )
    for node, scope in named.items() if blocks else ():
        if scope and (path := keras.path_in_blocks(scope[0], blocks)):
            node.provenance = replace(node.provenance, scope=(*path, *scope[1:]))
        elif not _has_weight(node) and all(map(is_automatic, scope)):
            node.provenance = replace(node.provenance, scope=None)


def drop_noise(graph: Graph) -> None:
    """Keep the scopes that tell layers apart, and one more, which names the layer."""
    nodes = [n for n in graph.walk() if n.provenance.scope is not None]
    scopes = {node: _without_noise(node.provenance.scope or ()) for node in nodes}
    layers = [scopes[node] for node in nodes if _has_weight(node)]
    children: dict[Path, set[Path]] = defaultdict(set)
    for scope in layers:
        for path in prefixes(scope):
            children[path[:-1]].add(path)
    wrapper = common_prefix(scope[:-1] for scope in layers)
    for node, scope in scopes.items():
        start = len(common_prefix([scope, wrapper]))
        kept = [
            path[-1]
            for path in prefixes(scope)[start:]
            if len(path) == len(wrapper) + 1 or len(children[path[:-1]]) > 1
        ]
        node.provenance = replace(node.provenance, scope=tuple(kept))


def note_variables(graph: Graph) -> None:
    """Freezing a graph stores each variable under the name of the node that read it."""
    for node in graph.walk():
        for value in node.inputs:
            if value is not None and value.is_stored and "ReadVariableOp" in own_name(value.name):
                value.evidence = Evidence.STATE


def _without_noise(scope: Path) -> Path:
    words = map(snake_case, scope)
    return tuple(word for word in words if not _NOISE.fullmatch(word))


def _has_weight(node: Node) -> bool:
    stored = (value for value in node.inputs if value is not None and value.is_stored)
    return any(value.dtype.is_trainable and (value.fixed_size or 0) > 1 for value in stored)
