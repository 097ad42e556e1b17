# Generated from specs/elementwise/Sinh.yaml. Do not edit.
"""The NumPy reference of Sinh."""

from typing import Any

import numpy as np


def Sinh(*, input: Any, opset: Any, output_count: Any) -> Any:
    return np.sinh(input)
