# Generated from specs/elementwise/Log.yaml. Do not edit.
"""The NumPy reference of Log."""

from typing import Any

import numpy as np


def Log(*, input: Any, consumed_inputs: Any, opset: Any, output_count: Any) -> Any:
    return np.log(input)
