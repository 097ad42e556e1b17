# Generated from specs/shape/Squeeze.yaml. Do not edit.
"""The NumPy reference of Squeeze."""

from typing import Any

import numpy as np


def Squeeze(*, data: Any, axes: Any, opset: Any, output_count: Any) -> Any:
    return np.squeeze(data, tuple(axes) if axes else None)
