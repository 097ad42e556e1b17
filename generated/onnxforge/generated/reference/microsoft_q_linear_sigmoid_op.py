# Generated from specs/qlinear/QLinearSigmoid.yaml. Do not edit.
import numpy as np
from ..library.reference.functions import sigmoid
from ..library.reference.quantization import dequantized, quantized_as


def QLinearSigmoid(X, X_scale, X_zero_point, Y_scale, Y_zero_point, **_):
    return quantized_as(
        sigmoid(dequantized(X, X_scale, X_zero_point).astype(np.float64)), Y_scale, Y_zero_point, X
    )
