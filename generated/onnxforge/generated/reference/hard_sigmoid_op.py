# Generated from specs/activation/HardSigmoid.yaml. Do not edit.
"""The NumPy reference of HardSigmoid."""

from typing import Any

import numpy as np


def HardSigmoid(
    *, X: Any, alpha: Any, beta: Any, consumed_inputs: Any, opset: Any, output_count: Any
) -> Any:
    return np.clip(alpha * X + beta, 0, 1)
