# Generated from specs/elementwise/Log1p.yaml. Do not edit.
"""The NumPy reference of Log1p."""

from typing import Any

import numpy as np


def Log1p(*, input: Any, opset: Any, output_count: Any) -> Any:
    return np.log1p(input)
