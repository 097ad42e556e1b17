"""One product for the layers that read the same input, such as a query, a key and a value."""

from collections import defaultdict
from dataclasses import replace

import torch
from torch import Tensor

from ..graph.calls import Call, Constants, Graph, Slot

MAX_MERGED_BYTES = 2**25
"""The merged weight is a copy. Larger layers each fill a GPU by themselves."""
ALIGNED_FEATURES = 8
"""Attention and products need their operands' rows at multiples of 16 bytes."""


def merge_products(graph: Graph, constants: Constants) -> None:
    siblings = defaultdict[Slot, list[Call]](list)
    for call in filter(_is_mergeable, graph.calls):
        siblings[call["input"]].append(call)
    replacements: dict[Call, list[Call]] = {}
    for layers in siblings.values():
        nbytes = sum(x["weight"].numel * x["weight"].dtype.itemsize for x in layers)
        if len(layers) > 1 and nbytes <= MAX_MERGED_BYTES:
            replacements |= {layer: [] for layer in layers}
            replacements[layers[0]] = _merged(layers, constants)
    graph.calls = [new for call in graph.calls for new in replacements.get(call, [call])]


def _is_mergeable(call: Call) -> bool:
    if call.name != "linear" or call.is_guessed:
        return False
    _, weight, *bias = call.inputs
    return (
        all(slot.constant for slot in (weight, *bias))
        and all(slot.shape == weight.shape[:1] for slot in bias)
        and len(weight.shape) == 2
        and weight.shape[0] % ALIGNED_FEATURES == 0
    )


def _merged(layers: list[Call], constants: Constants) -> list[Call]:
    first, results = layers[0], [layer.outputs[0] for layer in layers]
    weights, biases = ([layer[name] for layer in layers] for name in ("weight", "bias"))
    counts = [weight.shape[0] for weight in weights]
    shape = (sum(counts), weights[0].shape[1])
    weight = replace(weights[0], shape=shape, constant=constants.derived(_joined_weights, weights))
    arguments = {"input": first["input"], "weight": weight}
    if any(biases):
        joined = constants.derived(_joined_biases, weights, biases)
        arguments["bias"] = replace(weight, shape=shape[:1], constant=joined)
    whole = replace(results[0], shape=(*results[0].shape[:-1], shape[0]))
    cuts = {"self": whole, "split_sizes": counts, "dim": -1}
    return [
        Call("linear", first.function, arguments, [whole]),
        Call("split_with_sizes", torch.ops.aten.split_with_sizes.default, cuts, results),
    ]


def _joined_weights(weights: list[Tensor]) -> Tensor:
    return torch.cat(weights)


def _joined_biases(weights: list[Tensor], biases: list[Tensor | None]) -> Tensor:
    pairs = zip(weights, biases, strict=True)
    return torch.cat([x.new_zeros(len(x)) if bias is None else bias for x, bias in pairs])
