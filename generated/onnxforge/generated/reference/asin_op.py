# Generated from specs/elementwise/Asin.yaml. Do not edit.
"""The NumPy reference of Asin."""

from typing import Any

import numpy as np


def Asin(*, input: Any, opset: Any, output_count: Any) -> Any:
    return np.arcsin(input)
