# Generated from specs/elementwise/Tan.yaml. Do not edit.
"""The NumPy reference of Tan."""

from typing import Any

import numpy as np


def Tan(*, input: Any, opset: Any, output_count: Any) -> Any:
    return np.tan(input)
