# Generated from specs/elementwise/Round.yaml. Do not edit.
"""The NumPy reference of Round."""

from typing import Any

import numpy as np


def Round(*, X: Any, opset: Any, output_count: Any) -> Any:
    return np.rint(X)
