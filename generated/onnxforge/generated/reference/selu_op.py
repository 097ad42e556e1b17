# Generated from specs/activation/Selu.yaml. Do not edit.
"""The NumPy reference of Selu."""

from typing import Any

import numpy as np


def Selu(
    *, X: Any, alpha: Any, gamma: Any, consumed_inputs: Any, opset: Any, output_count: Any
) -> Any:
    return gamma * np.where(X > 0, X, alpha * np.expm1(X))
