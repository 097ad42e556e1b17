# Generated from specs/qlinear/QLinearLeakyRelu.yaml. Do not edit.
"""The NumPy reference of QLinearLeakyRelu."""

from typing import Any

import numpy as np

from ..library.reference.quantization import dequantized, quantized_as


def QLinearLeakyRelu(
    *,
    X: Any,
    X_scale: Any,
    X_zero_point: Any,
    Y_scale: Any,
    Y_zero_point: Any,
    alpha: Any,
    opset: Any,
    output_count: Any,
) -> Any:
    return quantized_as(
        np.where(
            dequantized(X, X_scale, X_zero_point).astype(np.float64) < 0,
            alpha * dequantized(X, X_scale, X_zero_point).astype(np.float64),
            dequantized(X, X_scale, X_zero_point).astype(np.float64),
        ),
        Y_scale,
        Y_zero_point,
        X,
    )
