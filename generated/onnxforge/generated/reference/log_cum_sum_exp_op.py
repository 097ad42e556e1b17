# Generated from specs/reduction/LogCumSumExp.yaml. Do not edit.
"""The NumPy reference of LogCumSumExp."""

from typing import Any

import numpy as np


def LogCumSumExp(*, X: Any, axis: Any, opset: Any, output_count: Any) -> Any:
    return np.logaddexp.accumulate(X, axis)
