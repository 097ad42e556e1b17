# Generated from specs/qlinear/QLinearGlobalAveragePool.yaml. Do not edit.
import numpy as np
from ..library.reference.quantization import dequantized, quantized


def QLinearGlobalAveragePool(X, x_scale, x_zero_point, y_scale, y_zero_point, channels_last, **_):
    return quantized(
        dequantized(X, x_scale, x_zero_point)
        .astype(np.float64)
        .mean(tuple(range(2 - channels_last, X.ndim - channels_last)), keepdims=True),
        y_scale, y_zero_point,
    )
