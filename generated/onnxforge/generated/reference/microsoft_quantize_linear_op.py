# Generated from specs/qlinear/QuantizeLinear.yaml. Do not edit.
"""The NumPy reference of QuantizeLinear."""

from typing import Any

from ..library.reference.quantization import quantized


def QuantizeLinear(
    *, x: Any, y_scale: Any, y_zero_point: Any, axis: Any, opset: Any, output_count: Any
) -> Any:
    return quantized(x, y_scale, y_zero_point, axis)
