# Generated from specs/window/GlobalLpPool.yaml. Do not edit.
"""The NumPy reference of GlobalLpPool."""

from typing import Any

import numpy as np


def GlobalLpPool(*, X: Any, p: Any, opset: Any, output_count: Any) -> Any:
    return np.sum(np.abs(X) ** p, tuple(range(2, X.ndim)), keepdims=True) ** (1 / p)
