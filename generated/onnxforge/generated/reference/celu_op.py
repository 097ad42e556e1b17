# Generated from specs/activation/Celu.yaml. Do not edit.
"""The NumPy reference of Celu."""

from typing import Any

import numpy as np


def Celu(*, X: Any, alpha: Any, opset: Any, output_count: Any) -> Any:
    return np.maximum(X, 0) + np.minimum(alpha * np.expm1(X / alpha), 0)
