# Generated from specs/activation/PRelu.yaml. Do not edit.
"""The NumPy reference of PRelu."""

from typing import Any

import numpy as np


def PRelu(*, X: Any, slope: Any, consumed_inputs: Any, opset: Any, output_count: Any) -> Any:
    return np.where(
        X < 0,
        X * (slope.reshape(-1, *[1] * (X.ndim - 2)) if opset < 7 and slope.ndim == 1 else slope),
        X,
    )
