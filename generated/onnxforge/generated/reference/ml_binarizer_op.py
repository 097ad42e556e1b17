# Generated from specs/ml/Binarizer.yaml. Do not edit.
"""The NumPy reference of Binarizer."""

from typing import Any

import numpy as np


def Binarizer(*, X: Any, threshold: Any, opset: Any, output_count: Any) -> Any:
    return X.astype(np.float64) > threshold
