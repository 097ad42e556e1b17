# Generated from specs/activation/Softmax.yaml. Do not edit.
"""The NumPy reference of Softmax."""

from typing import Any

from ..library.reference.functions import softmax


def Softmax(*, input: Any, axis: Any, opset: Any, output_count: Any) -> Any:
    return softmax(input, axis, flatten=opset < 13)
