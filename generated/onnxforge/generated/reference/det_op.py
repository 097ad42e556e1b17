# Generated from specs/linear/Det.yaml. Do not edit.
"""The NumPy reference of Det."""

from typing import Any

import numpy as np


def Det(*, X: Any, opset: Any, output_count: Any) -> Any:
    return np.linalg.det(X)
