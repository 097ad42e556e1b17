# Generated from specs/window/CausalConvWithState.yaml. Do not edit.

from typing import Any

import numpy as np

from onnxforge.core.types import Array

from .functions import sigmoid


def convolve_causally(
    x: Array, weight: Array, bias: Any, state: Any, dilation: int, silu: bool
) -> tuple[Array, Array]:
    taps, length = weight.shape[2], x.shape[2]
    state = np.zeros((*x.shape[:2], (taps - 1) * dilation)) if state is None else state
    whole = np.concatenate([state, x], axis=2)
    y = np.zeros(x.shape) + (0 if bias is None else bias[:, None])
    for tap in range(taps):
        y += weight[:, :, tap] * whole[:, :, tap * dilation : tap * dilation + length]
    return y * sigmoid(y) if silu else y, whole[:, :, length:]
