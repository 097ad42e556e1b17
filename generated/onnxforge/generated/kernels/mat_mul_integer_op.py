# Generated from specs/quantization/MatMulInteger.yaml. Do not edit.
"""The torch kernel of MatMulInteger."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.quantization import integer_matmul
from ..library.rules.quantization import zero_point_of
from ..operators.mat_mul_integer_op import MatMulIntegerRules


def MatMulInteger(
    A: Any,
    B: Any,
    a_zero_point: Any | None = None,
    b_zero_point: Any | None = None,
    *,
    opset: int = 10,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            MatMulIntegerRules,
            {"A": A, "B": B, "a_zero_point": a_zero_point, "b_zero_point": b_zero_point},
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[MatMulIntegerRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        integer_matmul(
            live(node.A),
            live(node.B),
            a_zero_point=live(zero_point_of(node.a_zero_point)),
            b_zero_point=live(zero_point_of(node.b_zero_point)),
        )
    )
