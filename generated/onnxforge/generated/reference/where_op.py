# Generated from specs/elementwise/Where.yaml. Do not edit.
"""The NumPy reference of Where."""

from typing import Any

import numpy as np


def Where(*, condition: Any, X: Any, Y: Any, opset: Any, output_count: Any) -> Any:
    return np.where(condition, X, Y)
