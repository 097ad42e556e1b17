# Generated from specs/microsoft/FusedMatMul.yaml. Do not edit.
"""The NumPy reference of FusedMatMul."""

from typing import Any

from ..library.reference._microsoft_fused_mat_mul_op import as_operand


def FusedMatMul(
    *,
    A: Any,
    B: Any,
    alpha: Any,
    transA: Any,
    transB: Any,
    transBatchA: Any,
    transBatchB: Any,
    opset: Any,
    output_count: Any,
) -> Any:
    return alpha * (as_operand(A, transBatchA, transA) @ as_operand(B, transBatchB, transB))
