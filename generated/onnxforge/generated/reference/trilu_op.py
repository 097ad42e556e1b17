# Generated from specs/indexing/Trilu.yaml. Do not edit.
"""The NumPy reference of Trilu."""

from typing import Any

import numpy as np


def Trilu(*, input: Any, k: Any, upper: Any, opset: Any, output_count: Any) -> Any:
    return np.where(
        np.triu(np.ones(input.shape, bool), 0 if k is None else k)
        if upper
        else np.tril(np.ones(input.shape, bool), 0 if k is None else k),
        input,
        "" if input.dtype == "O" else np.zeros((), input.dtype),
    )
