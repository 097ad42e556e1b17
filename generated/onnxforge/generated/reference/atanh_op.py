# Generated from specs/elementwise/Atanh.yaml. Do not edit.
"""The NumPy reference of Atanh."""

from typing import Any

import numpy as np


def Atanh(*, input: Any, opset: Any, output_count: Any) -> Any:
    return np.arctanh(input)
