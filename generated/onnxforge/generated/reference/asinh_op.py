# Generated from specs/elementwise/Asinh.yaml. Do not edit.
"""The NumPy reference of Asinh."""

from typing import Any

import numpy as np


def Asinh(*, input: Any, opset: Any, output_count: Any) -> Any:
    return np.arcsinh(input)
