# Generated from specs/activation/Mish.yaml. Do not edit.
"""The NumPy reference of Mish."""

from typing import Any

import numpy as np


def Mish(*, X: Any, opset: Any, output_count: Any) -> Any:
    return X * np.tanh(np.logaddexp(X, 0))
