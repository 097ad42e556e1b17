# Generated from specs/activation/HardSwish.yaml. Do not edit.
"""The NumPy reference of HardSwish."""

from typing import Any

import numpy as np


def HardSwish(*, X: Any, opset: Any, output_count: Any) -> Any:
    return X * np.clip(X / 6 + 0.5, 0, 1)
