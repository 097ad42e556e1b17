# Generated from specs/qlinear/QLinearLeakyRelu.yaml. Do not edit.
import numpy as np
from ..library.reference.quantization import dequantized, quantized_as


def QLinearLeakyRelu(X, X_scale, X_zero_point, Y_scale, Y_zero_point, alpha, **_):
    let_values = lambda: dequantized(X, X_scale, X_zero_point).astype(np.float64)
    return quantized_as(
        np.where(let_values() < 0, alpha * let_values(), let_values()), Y_scale, Y_zero_point, X
    )
