# Generated from specs/elementwise/Ceil.yaml. Do not edit.
"""The NumPy reference of Ceil."""

from typing import Any

import numpy as np


def Ceil(*, X: Any, consumed_inputs: Any, opset: Any, output_count: Any) -> Any:
    return np.ceil(X)
