# Generated from specs/elementwise/Atan.yaml. Do not edit.
"""The NumPy reference of Atan."""

from typing import Any

import numpy as np


def Atan(*, input: Any, opset: Any, output_count: Any) -> Any:
    return np.arctan(input)
