# Generated from specs/reduction/CumSum.yaml. Do not edit.
"""The NumPy reference of CumSum."""

from typing import Any

import numpy as np

from ..library.reference.reduction import accumulated


def CumSum(
    *, x: Any, axis: Any, exclusive: Any, reverse: Any, opset: Any, output_count: Any
) -> Any:
    return accumulated(np.add, x, axis, exclusive, reverse)
