# Generated from specs/elementwise/Expm1.yaml. Do not edit.
"""The NumPy reference of Expm1."""

from typing import Any

import numpy as np


def Expm1(*, input: Any, opset: Any, output_count: Any) -> Any:
    return np.expm1(input)
