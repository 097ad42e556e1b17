# Generated from specs/shape/Expand.yaml. Do not edit.
"""The NumPy reference of Expand."""

from typing import Any

import numpy as np


def Expand(*, input: Any, shape: Any, opset: Any, output_count: Any) -> Any:
    return np.broadcast_to(input, np.broadcast_shapes(input.shape, shape))
