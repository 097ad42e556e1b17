# Generated from specs/rules/recurrent.py. Do not edit.
"""Shapes, weights and activations of the recurrent layers."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from onnxforge.core.graph import Value
from onnxforge.core.symbolic import Dim

from .operands import parameter
from .shapes import has_rank

LSTM_GATES = (0, 2, 3, 1)
GRU_GATES = (1, 0, 2)
"""Where ONNX keeps each of torch's gates."""

_ACTIVATION_DEFAULTS: dict[str, tuple[float, ...]] = {
    "relu": (), "tanh": (), "sigmoid": (), "softsign": (), "softplus": (),
    "leakyrelu": (0.01,), "thresholdedrelu": (1.0,), "elu": (1.0,),
    "affine": (1.0, 0.0), "scaledtanh": (1.0, 1.0), "hardsigmoid": (0.2, 0.5),
}  # fmt: skip


def recurrent_shapes(x: Value, directions: int, hidden: Dim, layout: int) -> tuple[Any, Any]:
    """The shape of all hidden states, and that of the last one."""
    first, second, _ = x.shape if has_rank(x) else (None, None, None)
    if layout:
        return (first, second, directions, hidden), (first, directions, hidden)
    return (first, directions, second, hidden), (directions, second, hidden)


def _in_torch_order(stacked: Any, gates: Sequence[int]) -> Any:
    parts = np.split(stacked, len(gates))
    return np.concatenate([parts[gate] for gate in gates])


def gate_weight(weight: Value, direction: int, gates: Sequence[int]) -> Value:
    return parameter(_in_torch_order(weight.array[direction], gates), weight.name)


def gate_bias(bias: Value | None, direction: int, half: int, gates: Sequence[int]) -> Value | None:
    """The input's bias for half 0, and the hidden state's for half 1."""
    if bias is None:
        return None
    return parameter(_in_torch_order(np.split(bias.array[direction], 2)[half], gates), bias.name)


def activation_list(
    names: Sequence[str] | None, alphas: Sequence[float] | None, betas: Sequence[float] | None
) -> list[tuple[Any, ...]] | None:
    """Each activation with its own parameters. Only those that take one consume one."""
    queues = [iter(alphas or ()), iter(betas or ())]
    listed = []
    for name in map(str.lower, names or ()):
        if name not in _ACTIVATION_DEFAULTS:
            raise ValueError(f"there is no activation {name!r}")
        defaults = (float(np.float32(default)) for default in _ACTIVATION_DEFAULTS[name])
        listed.append((name, *map(next, queues, defaults)))
    return listed or None
