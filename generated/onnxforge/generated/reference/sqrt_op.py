# Generated from specs/elementwise/Sqrt.yaml. Do not edit.
"""The NumPy reference of Sqrt."""

from typing import Any

import numpy as np


def Sqrt(*, X: Any, consumed_inputs: Any, opset: Any, output_count: Any) -> Any:
    return np.sqrt(X)
