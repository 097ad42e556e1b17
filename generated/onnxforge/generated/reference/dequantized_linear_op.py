# Generated from specs/fused/DequantizedLinear.yaml. Do not edit.
from ..library.reference.quantization import dequantized


def DequantizedLinear(X, weight, scale, zero_point, bias, bias_scale, block_size, transposed, **_):
    return X @ dequantized(
        weight, scale, zero_point, transposed if block_size else 1 - transposed, block_size
    ).swapaxes(0, transposed) + (
        0
        if bias is None
        else bias
        if bias_scale is None
        else dequantized(bias, bias_scale, None, 0, 0)
    )
