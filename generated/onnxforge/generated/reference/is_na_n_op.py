# Generated from specs/elementwise/IsNaN.yaml. Do not edit.
"""The NumPy reference of IsNaN."""

from typing import Any

import numpy as np


def IsNaN(*, X: Any, opset: Any, output_count: Any) -> Any:
    return np.isnan(X)
