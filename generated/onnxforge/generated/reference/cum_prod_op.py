# Generated from specs/reduction/CumProd.yaml. Do not edit.
"""The NumPy reference of CumProd."""

from typing import Any

import numpy as np

from ..library.reference.reduction import accumulated


def CumProd(
    *, x: Any, axis: Any, exclusive: Any, reverse: Any, opset: Any, output_count: Any
) -> Any:
    return accumulated(np.multiply, x, axis, exclusive, reverse)
