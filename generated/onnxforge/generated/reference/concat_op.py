# Generated from specs/shape/Concat.yaml. Do not edit.
"""The NumPy reference of Concat."""

from typing import Any

import numpy as np


def Concat(*, inputs: Any, axis: Any, opset: Any, output_count: Any) -> Any:
    return np.concatenate(inputs, 1 if axis is None else axis)
