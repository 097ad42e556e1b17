# Generated from specs/elementwise/Sign.yaml. Do not edit.
"""The NumPy reference of Sign."""

from typing import Any

import numpy as np


def Sign(*, input: Any, opset: Any, output_count: Any) -> Any:
    return np.sign(input)
