# Generated from specs/ml/Imputer.yaml. Do not edit.

from typing import Any

import numpy as np

from onnxforge.core.graph import Value
from onnxforge.core.types import DType

from .operands import buffer


def imputed_row(numbers: Any, dtype: DType) -> Value:
    if not numbers:
        raise ValueError(f"it has no imputed values for an input of type {dtype}")
    return buffer(np.array(numbers, dtype.numpy), "imputed")
