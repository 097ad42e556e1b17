# Generated from specs/activation/Softsign.yaml. Do not edit.
"""The NumPy reference of Softsign."""

from typing import Any

import numpy as np


def Softsign(*, input: Any, opset: Any, output_count: Any) -> Any:
    return input / (1 + np.abs(input))
