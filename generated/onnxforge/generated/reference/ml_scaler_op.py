# Generated from specs/ml/Scaler.yaml. Do not edit.
"""The NumPy reference of Scaler."""

from typing import Any

import numpy as np


def Scaler(*, X: Any, offset: Any, scale: Any, opset: Any, output_count: Any) -> Any:
    return (X - np.array(offset or 0)) * np.array(scale or 1)
