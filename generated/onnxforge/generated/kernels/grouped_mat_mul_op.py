# Generated from specs/linear/GroupedMatMul.yaml. Do not edit.
"""The torch kernel of GroupedMatMul."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels._grouped_mat_mul_op import grouped_matmul
from ..operators.grouped_mat_mul_op import GroupedMatMulRules


def GroupedMatMul(
    input: Any,
    weights: Any,
    group_indices: Any,
    bias: Any | None = None,
    *,
    transB: int | None = None,
    opset: int = 29,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            GroupedMatMulRules,
            {
                "input": input,
                "weights": weights,
                "group_indices": group_indices,
                "bias": bias,
                "transB": transB,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[GroupedMatMulRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        grouped_matmul(
            live(node.input),
            live(node.weights).mT if node.transB else live(node.weights),
            live(node.group_indices),
            bias=live(node.bias),
        )
    )
