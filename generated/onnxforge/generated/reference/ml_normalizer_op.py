# Generated from specs/ml/Normalizer.yaml. Do not edit.
"""The NumPy reference of Normalizer."""

from typing import Any

import numpy as np

from ..library.reference._ml_normalizer_op import unit_rows


def Normalizer(*, X: Any, norm: Any, opset: Any, output_count: Any) -> Any:
    return unit_rows(X.astype(np.float64), norm)
