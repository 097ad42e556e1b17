# Generated from specs/elementwise/IsInf.yaml. Do not edit.
"""The NumPy reference of IsInf."""

from typing import Any

import numpy as np


def IsInf(
    *, X: Any, detect_negative: Any, detect_positive: Any, opset: Any, output_count: Any
) -> Any:
    return np.isinf(X) & np.where(
        X.astype(np.float64) > 0, detect_positive != 0, detect_negative != 0
    )
