# Generated from specs/shape/Gather.yaml. Do not edit.
"""The NumPy reference of Gather."""

from typing import Any

import numpy as np


def Gather(*, data: Any, indices: Any, axis: Any, opset: Any, output_count: Any) -> Any:
    return np.take(data, indices, axis)
