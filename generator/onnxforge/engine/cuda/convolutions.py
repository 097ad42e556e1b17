"""Convolutions with the channels last, and with all that follows each in one chain.

cuDNN's tensor cores need that layout, and would otherwise transpose before and after each layer.
"""

from dataclasses import replace

import torch
from torch import Tensor

from ..graph.calls import Call, Constant, Constants, Graph, Slot
from ..passes.matching import Formula
from ..sizes import all_equal, equal
from .kernels import ROW_TYPES

_CONVOLUTIONS = {f"conv{kind}{rank}d" for kind in ("", "_transpose") for rank in "123"}


def prepare_convolutions(graph: Graph, constants: Constants) -> None:
    calls = []
    for call in graph.calls:
        if is_convolution(call):
            if takes_channels_last(call):
                turned = constants.derived(_channels_last, call["weight"])
                call.arguments["weight"] = replace(call["weight"], constant=turned)
            calls += [call, *_bias_apart(call, constants)]
        else:
            calls.append(_norm_as_formula(call, constants) or call)
    graph.calls = calls


def is_convolution(call: Call) -> bool:
    return call.name in _CONVOLUTIONS and _has_fixed_weights(call) and bool(call.outputs[0].numel)


def takes_channels_last(call: Call) -> bool:
    """A weight in that layout gives a result in it."""
    return is_convolution(call) and len(call["input"].shape) == len(call["weight"].shape) == 4


def _has_fixed_weights(call: Call) -> bool:
    x, *weights = call.inputs
    return x.dtype in ROW_TYPES and all(w.constant and w.device == x.device for w in weights)


def _bias_apart(convolution: Call, constants: Constants) -> list[Call]:
    """Torch adds it in a pass of its own as well."""
    (result,), bias = convolution.outputs, convolution["bias"]
    if bias is None or convolution.is_guessed or bias.dtype != result.dtype:
        return []
    convolution.arguments["bias"], convolution.outputs = None, [replace(result)]
    shape = (bias.numel, *[1] * (len(convolution["weight"].shape) - 2))
    aligned = replace(bias, shape=shape, constant=constants.derived(_shaped, bias, shape))
    operands = {"self": convolution.outputs[0], "other": aligned}
    return [Call("add", torch.ops.aten.add.Tensor, operands, [result])]


def _norm_as_formula(call: Call, constants: Constants) -> Call | None:
    """A batch norm of a half type, which cannot be folded into weights without rounding them."""
    if call.name != "batch_norm" or call["training"] or not _has_fixed_weights(call):
        return None
    x, (result,) = call["input"], call.outputs
    if not x.numel or not all_equal(x.shape, result.shape) or not equal(x.shape[1], _count(call)):
        return None
    shape = (_count(call), *[1] * (len(x.shape) - 2))

    def by_channel(constant: Constant) -> Slot:
        return Slot(shape, torch.float32, x.device, constant)

    variance = call["running_var"]
    operands = [
        x,
        by_channel(constants.derived(_in_float, call["running_mean"], variance, shape)),
        by_channel(constants.derived(_norm_scale, call["weight"], variance, call["eps"], shape)),
        by_channel(constants.derived(_in_float, call["bias"], variance, shape)),
    ]
    formula = Formula("({0} - {1}) * {2} + {3}", (call,), _normalized)
    return Call("formula", formula, {"operands": operands}, [result])


def _count(norm: Call) -> int:
    return norm["running_var"].numel


def _normalized(x: Tensor, mean: Tensor, scale: Tensor, shift: Tensor) -> Tensor:
    return ((x.float() - mean) * scale + shift).to(x.dtype)


def _in_float(vector: Tensor | None, like: Tensor, shape: tuple[int, ...]) -> Tensor:
    return (torch.zeros_like(like) if vector is None else vector).float().reshape(shape)


def _norm_scale(
    weight: Tensor | None, variance: Tensor, epsilon: float, shape: tuple[int, ...]
) -> Tensor:
    scale = (variance.float() + epsilon).rsqrt()
    return (scale if weight is None else scale * weight.float()).reshape(shape)


def _channels_last(weight: Tensor) -> Tensor:
    """`contiguous` would leave a weight of 1 by 1 as it is, and torch goes by its strides."""
    return weight.clone(memory_format=torch.channels_last)


def _shaped(x: Tensor, shape: tuple[int, ...]) -> Tensor:
    return x.reshape(shape)
