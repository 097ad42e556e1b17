# Generated from specs/activation/Softplus.yaml. Do not edit.
"""The NumPy reference of Softplus."""

from typing import Any

import numpy as np


def Softplus(*, X: Any, opset: Any, output_count: Any) -> Any:
    return np.logaddexp(X, 0)
