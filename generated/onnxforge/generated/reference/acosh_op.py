# Generated from specs/elementwise/Acosh.yaml. Do not edit.
"""The NumPy reference of Acosh."""

from typing import Any

import numpy as np


def Acosh(*, input: Any, opset: Any, output_count: Any) -> Any:
    return np.arccosh(input)
