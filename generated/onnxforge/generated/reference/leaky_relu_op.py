# Generated from specs/activation/LeakyRelu.yaml. Do not edit.
"""The NumPy reference of LeakyRelu."""

from typing import Any

import numpy as np


def LeakyRelu(*, X: Any, alpha: Any, consumed_inputs: Any, opset: Any, output_count: Any) -> Any:
    return np.where(X < 0, alpha * X, X)
