# Generated from specs/indexing/Range.yaml. Do not edit.
"""The NumPy reference of Range."""

import math
from typing import Any

import numpy as np


def Range(
    *, start: Any, limit: Any, delta: Any, stash_type: Any, opset: Any, output_count: Any
) -> Any:
    return (
        np.array(range(start, limit, delta))
        if isinstance(delta, int)
        else start + delta * np.arange(math.ceil((limit - start) / delta))
    )
