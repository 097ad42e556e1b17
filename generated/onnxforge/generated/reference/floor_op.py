# Generated from specs/elementwise/Floor.yaml. Do not edit.
"""The NumPy reference of Floor."""

from typing import Any

import numpy as np


def Floor(*, X: Any, consumed_inputs: Any, opset: Any, output_count: Any) -> Any:
    return np.floor(X)
