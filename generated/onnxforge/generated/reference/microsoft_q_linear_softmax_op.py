# Generated from specs/qlinear/QLinearSoftmax.yaml. Do not edit.
import numpy as np
from ..library.reference.functions import softmax
from ..library.reference.quantization import dequantized, quantized


def QLinearSoftmax(X, X_scale, x_zero_point, y_scale, y_zero_point, axis, opset_, **_):
    return quantized(
        softmax(dequantized(X, X_scale, x_zero_point).astype(np.float64), axis, opset_ < 13),
        y_scale, y_zero_point,
    )
