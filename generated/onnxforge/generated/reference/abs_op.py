# Generated from specs/elementwise/Abs.yaml. Do not edit.
"""The NumPy reference of Abs."""

from typing import Any

import numpy as np


def Abs(*, X: Any, consumed_inputs: Any, opset: Any, output_count: Any) -> Any:
    return np.abs(X)
