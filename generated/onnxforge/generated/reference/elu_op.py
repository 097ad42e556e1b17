# Generated from specs/activation/Elu.yaml. Do not edit.
"""The NumPy reference of Elu."""

from typing import Any

import numpy as np


def Elu(*, X: Any, alpha: Any, consumed_inputs: Any, opset: Any, output_count: Any) -> Any:
    return np.where(X < 0, alpha * np.expm1(X), X)
