# Generated from specs/elementwise/Exp.yaml. Do not edit.
"""The NumPy reference of Exp."""

from typing import Any

import numpy as np


def Exp(*, input: Any, consumed_inputs: Any, opset: Any, output_count: Any) -> Any:
    return np.exp(input)
