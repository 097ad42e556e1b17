# Generated from specs/elementwise/Max.yaml. Do not edit.
"""The NumPy reference of Max."""

from typing import Any

import numpy as np


def Max(*, data_0: Any, consumed_inputs: Any, opset: Any, output_count: Any) -> Any:
    return np.maximum.reduce(np.broadcast_arrays(*data_0))
