# Generated from specs/activation/Sigmoid.yaml. Do not edit.
"""The NumPy reference of Sigmoid."""

from typing import Any

from ..library.reference.functions import sigmoid


def Sigmoid(*, X: Any, consumed_inputs: Any, opset: Any, output_count: Any) -> Any:
    return sigmoid(X)
