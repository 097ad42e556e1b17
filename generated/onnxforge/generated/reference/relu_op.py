# Generated from specs/activation/Relu.yaml. Do not edit.
"""The NumPy reference of Relu."""

from typing import Any

import numpy as np


def Relu(*, X: Any, consumed_inputs: Any, opset: Any, output_count: Any) -> Any:
    return np.maximum(X, np.zeros((), X.dtype))
