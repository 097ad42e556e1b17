# Generated from specs/shape/Unsqueeze.yaml. Do not edit.
"""The NumPy reference of Unsqueeze."""

from typing import Any

import numpy as np


def Unsqueeze(*, data: Any, axes: Any, opset: Any, output_count: Any) -> Any:
    return np.expand_dims(data, tuple(axes))
