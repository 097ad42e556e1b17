# Generated from specs/quantization/QuantizeLinear.yaml. Do not edit.
"""The torch kernel of QuantizeLinear."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.casting import to_float8, to_narrow_float
from ..library.kernels.quantization import quantize_linear, to_code_scale
from ..library.rules.formats import is_float8, narrow_float_format
from ..library.rules.quantization import division_type, zero_point_of
from ..operators.quantize_linear_op import QuantizeLinearRules


def QuantizeLinear(
    x: Any,
    y_scale: Any,
    y_zero_point: Any | None = None,
    *,
    axis: int | None = None,
    block_size: int | None = None,
    output_dtype: int | None = None,
    precision: int | None = None,
    saturate: int | None = None,
    opset: int = 28,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            QuantizeLinearRules,
            {
                "x": x,
                "y_scale": y_scale,
                "y_zero_point": y_zero_point,
                "axis": axis,
                "block_size": block_size,
                "output_dtype": output_dtype,
                "precision": precision,
                "saturate": saturate,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[QuantizeLinearRules]) -> Any:
    node = call.rules
    live = call.live
    if is_float8(node.find_output("y").dtype):
        return call.finish(
            to_float8(
                to_code_scale(
                    live(node.x),
                    live(node.y_scale),
                    zero_point=live(zero_point_of(node.y_zero_point)),
                    **live(
                        dict(
                            axis=node.axis,
                            block_size=node.block_size,
                            **{}
                            if division_type(node.y_scale, node.precision, node.opset) == "float"
                            else {
                                "precision": division_type(node.y_scale, node.precision, node.opset)
                            },
                        )
                    ),
                ),
                live(node.find_output("y").dtype),
                saturate=live(bool(node.saturate)),
            )
        )
    if node.find_output("y").is_float:
        return call.finish(
            to_narrow_float(
                to_code_scale(
                    live(node.x),
                    live(node.y_scale),
                    zero_point=live(zero_point_of(node.y_zero_point)),
                    **live(
                        dict(
                            axis=node.axis,
                            block_size=node.block_size,
                            **{}
                            if division_type(node.y_scale, node.precision, node.opset) == "float"
                            else {
                                "precision": division_type(node.y_scale, node.precision, node.opset)
                            },
                        )
                    ),
                ),
                **live(narrow_float_format(node.find_output("y").dtype)),
            )
        )
    return call.finish(
        quantize_linear(
            live(node.x),
            live(node.y_scale),
            zero_point=live(zero_point_of(node.y_zero_point)),
            dtype=live(node.find_output("y").dtype),
            **live(
                dict(
                    axis=node.axis,
                    block_size=node.block_size,
                    **{}
                    if division_type(node.y_scale, node.precision, node.opset) == "float"
                    else {"precision": division_type(node.y_scale, node.precision, node.opset)},
                )
            ),
            limits=live(
                node.find_output("y").dtype.limits if node.find_output("y").dtype.bits < 8 else None
            ),
        )
    )
