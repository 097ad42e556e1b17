# Generated from specs/qlinear/QLinearWhere.yaml. Do not edit.
import numpy as np
from ..library.reference.quantization import dequantized, quantized


def QLinearWhere(
    condition, X, x_scale, x_zero_point, Y, y_scale, y_zero_point, z_scale, z_zero_point, **_
):
    return quantized(
        np.where(
            condition, dequantized(X, x_scale, x_zero_point), dequantized(Y, y_scale, y_zero_point)
        ),
        z_scale, z_zero_point,
    )
