"""Sparing layers work: folding a scale or a shift into one, and making no call twice."""

from dataclasses import replace
from typing import Any

import torch
from torch import Tensor

from ..graph.calls import Call, Constants, Graph, Slot, with_slots
from ..sizes import Varying, all_equal


def fold_into_layers(graph: Graph, constants: Constants) -> None:
    readers = graph.readers()
    folded = set[Call]()
    for layer in filter(is_layer, graph.calls):
        while len(after := readers[layer.outputs[0]]) == 1 and (user := after[0]):
            if (other := _by_channel(layer, user, constants)) is None:
                break
            weight, bias = layer["weight"], layer["bias"]
            if user.name == "mul":
                scaled = constants.derived(_scaled, weight, other)
                layer.arguments["weight"] = replace(weight, constant=scaled)
            if user.name == "add" or bias:
                moved = constants.derived(
                    _moved, bias, other, user.name, weight.shape[0], weight.device
                )
                layer.arguments["bias"] = replace(weight, shape=weight.shape[:1], constant=moved)
            layer.outputs = user.outputs
            folded.add(user)
    graph.calls = [call for call in graph.calls if call not in folded]


def share_repeats(graph: Graph) -> None:
    """Make each call once, where layers round the same input, or each make the same mask."""
    first: dict[str, Call] = {}
    twins: dict[Slot, Slot] = {}

    def replaced(tree: Any) -> Any:
        return with_slots(lambda slot: twins.get(slot, slot), tree)

    calls = []
    for call in graph.calls:
        if twins:
            call.arguments = replaced(call.arguments)
        operands = with_slots(
            lambda slot: repr(slot) if slot.constant else [id(slot)], call.arguments
        )
        earlier = first.setdefault(repr([id(call.function), operands]), call)
        if earlier is call or call.is_random:
            calls.append(call)
        else:
            twins.update(zip(call.outputs, earlier.outputs, strict=True))
            earlier.is_kept |= call.is_kept
    graph.calls, graph.result = calls, replaced(graph.result)


def is_layer(call: Call) -> bool:
    """Whether it is a Linear or a convolution of a batch, in float32 with fixed weights."""
    if call.name not in ("linear", "conv1d", "conv2d", "conv3d") or call.is_guessed:
        return False
    x, weight, *bias = call.inputs
    ranks_fit = len(weight.shape) == (2 if call.name == "linear" else len(x.shape))
    return (
        ranks_fit
        and all(slot.dtype == torch.float32 and slot.numel for slot in call.inputs)
        and all(slot.constant for slot in (weight, *bias))
        and all(slot.shape == weight.shape[:1] for slot in bias)
        and not isinstance(call.arguments.get("padding"), str)
    )


def _by_channel(layer: Call, user: Call, constants: Constants) -> Slot | float | None:
    (y,) = layer.outputs
    others = [argument for argument in user.arguments.values() if argument is not y]
    if user.name not in ("mul", "add") or len(others) != 1 or "alpha" in user.arguments:
        return None
    if isinstance(others[0], Varying) or user.outputs[0].dtype != y.dtype:
        return None
    if not all_equal(user.outputs[0].shape, y.shape):
        return None
    if isinstance(other := others[0], Slot):
        axis = -1 if layer.name == "linear" else 1 - len(y.shape)
        along = other.shape[axis] if len(other.shape) >= -axis else 1
        if not other.constant or other.numel != along or other.dtype != y.dtype:
            return None
    sizes = (constants[other] if isinstance(other, Slot) else torch.tensor(float(other))).abs()
    # A factor above 1 could make terms overflow that would have cancelled, and a tiny one could
    # wipe the weights out.
    moderate = sizes < 1e6 if user.name == "add" else (sizes > 1e-12) & (sizes <= 1)
    return other if moderate.all() else None


def _scaled(weight: Tensor, scale: Tensor | float) -> Tensor:
    shape = (-1, *[1] * (weight.ndim - 1))
    return weight * (scale.reshape(shape) if isinstance(scale, Tensor) else scale)


def _moved(
    bias: Tensor | None, other: Tensor | float, how: str, count: int, device: torch.device
) -> Tensor:
    other = other.flatten() if isinstance(other, Tensor) else other
    if bias is None:
        return torch.as_tensor(other, dtype=torch.float32, device=device).expand(count).contiguous()
    return bias * other if how == "mul" else bias + other
