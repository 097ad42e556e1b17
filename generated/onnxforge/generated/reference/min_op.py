# Generated from specs/elementwise/Min.yaml. Do not edit.
"""The NumPy reference of Min."""

from typing import Any

import numpy as np


def Min(*, data_0: Any, consumed_inputs: Any, opset: Any, output_count: Any) -> Any:
    return np.minimum.reduce(np.broadcast_arrays(*data_0))
