# Generated from specs/quantization/DynamicQuantizeLinear.yaml. Do not edit.
"""The NumPy reference of DynamicQuantizeLinear."""

from typing import Any

from ..library.reference.quantization import dynamically_quantized


def DynamicQuantizeLinear(*, x: Any, opset: Any, output_count: Any) -> Any:
    return dynamically_quantized(x)
