# Generated from specs/elementwise/Acos.yaml. Do not edit.
"""The NumPy reference of Acos."""

from typing import Any

import numpy as np


def Acos(*, input: Any, opset: Any, output_count: Any) -> Any:
    return np.arccos(input)
