# Generated from specs/fused/QuantizedLinear.yaml. Do not edit.
from ..library.reference._quantized_linear_op import dynamic_product


def QuantizedLinear(X, weight, scale, zero_point, bias, **_):
    return dynamic_product(X, weight, scale, zero_point, bias)
