# Generated from specs/indexing/EyeLike.yaml. Do not edit.
"""The NumPy reference of EyeLike."""

from typing import Any

import numpy as np


def EyeLike(*, input: Any, dtype: Any, k: Any, opset: Any, output_count: Any) -> Any:
    return np.eye(len(input), input.shape[1], k)
