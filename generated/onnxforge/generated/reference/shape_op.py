# Generated from specs/shape/Shape.yaml. Do not edit.
"""The NumPy reference of Shape."""

from typing import Any

import numpy as np


def Shape(*, data: Any, end: Any, start: Any, opset: Any, output_count: Any) -> Any:
    return np.array(data.shape[start:end], np.int64)
