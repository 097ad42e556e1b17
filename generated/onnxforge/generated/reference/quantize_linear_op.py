# Generated from specs/quantization/QuantizeLinear.yaml. Do not edit.
from ..library.reference.quantization import quantized, quotient_type


def QuantizeLinear(
    x, y_scale, y_zero_point, axis, block_size, output_dtype, precision, saturate, opset, **_
):
    return quantized(
        x, y_scale, y_zero_point, axis, block_size, output_dtype,
        quotient_type(y_scale, precision, opset), saturate,
    )
