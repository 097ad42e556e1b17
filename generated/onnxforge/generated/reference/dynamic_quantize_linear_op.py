# Generated from specs/quantization/DynamicQuantizeLinear.yaml. Do not edit.
from ..library.reference.quantization import dynamically_quantized


def DynamicQuantizeLinear(x, **_):
    return dynamically_quantized(x)
