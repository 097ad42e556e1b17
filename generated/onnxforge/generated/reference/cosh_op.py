# Generated from specs/elementwise/Cosh.yaml. Do not edit.
"""The NumPy reference of Cosh."""

from typing import Any

import numpy as np


def Cosh(*, input: Any, opset: Any, output_count: Any) -> Any:
    return np.cosh(input)
