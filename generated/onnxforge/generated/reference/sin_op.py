# Generated from specs/elementwise/Sin.yaml. Do not edit.
"""The NumPy reference of Sin."""

from typing import Any

import numpy as np


def Sin(*, input: Any, opset: Any, output_count: Any) -> Any:
    return np.sin(input)
