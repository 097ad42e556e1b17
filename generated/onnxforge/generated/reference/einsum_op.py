# Generated from specs/linear/Einsum.yaml. Do not edit.
"""The NumPy reference of Einsum."""

from typing import Any

import numpy as np


def Einsum(*, Inputs: Any, equation: Any, opset: Any, output_count: Any) -> Any:
    return np.einsum(equation.replace(" ", ""), *Inputs, optimize=len(Inputs) > 1)
