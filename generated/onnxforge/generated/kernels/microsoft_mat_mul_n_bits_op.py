# Generated from specs/qlinear/MatMulNBits.yaml. Do not edit.
"""The torch kernel of MatMulNBits."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.blocks import block_linear
from ..operators.microsoft_mat_mul_n_bits_op import MicrosoftMatMulNBitsRules


def MatMulNBits(
    A: Any,
    B: Any,
    scales: Any,
    zero_points: Any | None = None,
    g_idx: Any | None = None,
    bias: Any | None = None,
    *,
    K: int | None = None,
    N: int | None = None,
    accuracy_level: int | None = None,
    bits: int | None = None,
    block_size: int | None = None,
    weight_prepacked: int | None = None,
    opset: int = 1,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            MicrosoftMatMulNBitsRules,
            {
                "A": A,
                "B": B,
                "scales": scales,
                "zero_points": zero_points,
                "g_idx": g_idx,
                "bias": bias,
                "K": K,
                "N": N,
                "accuracy_level": accuracy_level,
                "bits": bits,
                "block_size": block_size,
                "weight_prepacked": weight_prepacked,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[MicrosoftMatMulNBitsRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        block_linear(
            live(node.A),
            live(node.B),
            live(node.scales),
            features=live(node.N),
            bits=live(node.bits),
            block_size=live(node.block_size),
            zero_points=live(node.zero_points),
            groups=live(node.g_idx),
            bias=live(node.bias),
        )
    )
