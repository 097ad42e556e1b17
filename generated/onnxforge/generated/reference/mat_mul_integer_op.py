# Generated from specs/quantization/MatMulInteger.yaml. Do not edit.
"""The NumPy reference of MatMulInteger."""

from typing import Any

from ..library.reference.quantization import code_product


def MatMulInteger(
    *, A: Any, B: Any, a_zero_point: Any, b_zero_point: Any, opset: Any, output_count: Any
) -> Any:
    return code_product(A, B, a_zero_point, b_zero_point)
