# Generated from specs/shape/ConstantOfShape.yaml. Do not edit.
"""The NumPy reference of ConstantOfShape."""

from typing import Any

import numpy as np


def ConstantOfShape(*, input: Any, value: Any, opset: Any, output_count: Any) -> Any:
    return np.zeros(input) if value is None else np.broadcast_to(value.reshape(()), input)
