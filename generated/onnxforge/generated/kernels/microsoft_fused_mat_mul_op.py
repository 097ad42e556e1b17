# Generated from specs/microsoft/FusedMatMul.yaml. Do not edit.
"""The torch kernel of FusedMatMul."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels._microsoft_fused_mat_mul_op import scaled_matmul
from ..operators.microsoft_fused_mat_mul_op import MicrosoftFusedMatMulRules


def FusedMatMul(
    A: Any,
    B: Any,
    *,
    alpha: float | None = None,
    transA: int | None = None,
    transB: int | None = None,
    transBatchA: int | None = None,
    transBatchB: int | None = None,
    opset: int = 1,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            MicrosoftFusedMatMulRules,
            {
                "A": A,
                "B": B,
                "alpha": alpha,
                "transA": transA,
                "transB": transB,
                "transBatchA": transBatchA,
                "transBatchB": transBatchB,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[MicrosoftFusedMatMulRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        scaled_matmul(
            live(node.A),
            live(node.B),
            live(node.alpha),
            batch=live((node.transBatchA, node.transBatchB)),
            transpose=live((node.transA, node.transB)),
        )
    )
