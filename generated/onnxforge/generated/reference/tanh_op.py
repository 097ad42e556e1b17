# Generated from specs/activation/Tanh.yaml. Do not edit.
"""The NumPy reference of Tanh."""

from typing import Any

import numpy as np


def Tanh(*, input: Any, consumed_inputs: Any, opset: Any, output_count: Any) -> Any:
    return np.tanh(input)
