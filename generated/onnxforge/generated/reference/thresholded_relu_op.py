# Generated from specs/activation/ThresholdedRelu.yaml. Do not edit.
"""The NumPy reference of ThresholdedRelu."""

from typing import Any

import numpy as np


def ThresholdedRelu(*, X: Any, alpha: Any, opset: Any, output_count: Any) -> Any:
    return np.where(np.greater(X, alpha), X, 0)
