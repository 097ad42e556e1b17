# Generated from specs/elementwise/Div.yaml. Do not edit.
"""The NumPy reference of Div."""

from typing import Any

import numpy as np

from onnxforge.core.types import DType

from ..library.reference.layout import align


def Div(
    *,
    A: Any,
    B: Any,
    axis: Any,
    broadcast: Any,
    consumed_inputs: Any,
    opset: Any,
    output_count: Any,
) -> Any:
    return (
        A / align(A, B, axis, broadcast)
        if DType.of(A).is_float
        else (A - np.fmod(A, align(A, B, axis, broadcast))) // align(A, B, axis, broadcast)
    )
