# Generated from specs/elementwise/Cos.yaml. Do not edit.
"""The NumPy reference of Cos."""

from typing import Any

import numpy as np


def Cos(*, input: Any, opset: Any, output_count: Any) -> Any:
    return np.cos(input)
