# Generated from specs/normalization/LpNormalization.yaml. Do not edit.
"""The NumPy reference of LpNormalization."""

from typing import Any

import numpy as np


def LpNormalization(*, input: Any, axis: Any, p: Any, opset: Any, output_count: Any) -> Any:
    return np.where(
        np.linalg.norm(input, p, axis, keepdims=True) == 0,
        0,
        input / np.linalg.norm(input, p, axis, keepdims=True),
    )
