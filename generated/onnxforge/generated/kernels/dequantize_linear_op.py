# Generated from specs/quantization/DequantizeLinear.yaml. Do not edit.
"""The torch kernel of DequantizeLinear."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.quantization import dequantize_linear
from ..library.rules.quantization import zero_point_of
from ..operators.dequantize_linear_op import DequantizeLinearRules


def DequantizeLinear(
    x: Any,
    x_scale: Any,
    x_zero_point: Any | None = None,
    *,
    axis: int | None = None,
    block_size: int | None = None,
    output_dtype: int | None = None,
    opset: int = 28,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            DequantizeLinearRules,
            {
                "x": x,
                "x_scale": x_scale,
                "x_zero_point": x_zero_point,
                "axis": axis,
                "block_size": block_size,
                "output_dtype": output_dtype,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[DequantizeLinearRules]) -> Any:
    node = call.rules
    live = call.live
    if node.find_output("y").dtype == node.x_scale.dtype:
        return call.finish(
            dequantize_linear(
                live(node.x),
                live(node.x_scale),
                zero_point=live(zero_point_of(node.x_zero_point)),
                axis=live(node.axis),
                block_size=live(node.block_size),
            )
        )
    return call.finish(
        dequantize_linear(
            live(node.x),
            live(node.x_scale).float(),
            zero_point=live(zero_point_of(node.x_zero_point)),
            axis=live(node.axis),
            block_size=live(node.block_size),
        ).to(live(node.find_output("y").dtype))
    )
