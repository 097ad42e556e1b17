"""Layers for a CPU without a C++ compiler."""

from typing import Any

import torch
from torch import Tensor

from .. import internals
from ..graph.calls import Call, Constants, Graph, Slot
from ..graph.layouts import per_axis
from ..passes.folding import is_layer

_FUSED_ACTIVATIONS = {"relu": "relu", "gelu": "gelu", "silu": "swish", "hardswish": "hardswish"}
_SMALLEST_PACKED_LINEAR = 4096


def use_onednn(graph: Graph, constants: Constants) -> None:
    """Let each Linear or Conv2d and its activation be one call, on weights in oneDNN's layout."""
    readers = graph.readers()
    fused = set[Call | None]()
    for call in filter(is_layer, graph.calls):
        x, weight, bias = call["input"], call["weight"], call["bias"]
        window = None
        if call.name == "conv2d":
            sizes = [per_axis(call[name], 2) for name in ("padding", "stride", "dilation")]
            window = (*sizes, call["groups"])
        elif call.name != "linear" or len(x.shape) < 2 or weight.numel < _SMALLEST_PACKED_LINEAR:
            continue
        user, *others = readers[call.outputs[0]] or [None]
        activation = "none"
        if user and not others and user.name in _FUSED_ACTIVATIONS and len(user.arguments) == 1:
            activation, call.outputs = _FUSED_ACTIVATIONS[user.name], user.outputs
            fused.add(user)
        packed = Slot(
            weight.shape, weight.dtype, weight.device, constants.derived(_packed, weight, window)
        )
        call.name, call.function = "onednn", _onednn_layer
        call.arguments = dict(x=x, weight=packed, bias=bias, window=window, activation=activation)
    graph.calls = [call for call in graph.calls if call not in fused]


def _packed(weight: Tensor, window: Any) -> Tensor:
    if window is None:
        return internals.onednn_linear_weight(weight.contiguous(), 64)
    # The layout is chosen for a typical size. oneDNN reorders it again where that is wrong.
    reach = [(k - 1) * d + 32 for k, d in zip(weight.shape[2:], window[2], strict=True)]
    shape = [1, weight.shape[1] * window[3], *reach]
    return internals.onednn_convolution_weight(weight.contiguous(), window, shape)


def _onednn_layer(x: Tensor, weight: Tensor, bias: Any, window: Any, activation: str) -> Tensor:
    if activation == "relu":  # oneDNN's own turns NaN into 0.
        return _onednn_layer(x, weight, bias, window, "none").relu_()
    bias = None if bias is None else bias.contiguous()
    if window is None:
        return internals.onednn_linear(x.contiguous(), weight, bias, activation)
    x = x.contiguous(memory_format=torch.channels_last)
    return internals.onednn_convolution(x, weight, bias, window, activation)
