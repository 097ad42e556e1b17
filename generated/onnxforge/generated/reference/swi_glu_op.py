# Generated from specs/activation/SwiGLU.yaml. Do not edit.
"""The NumPy reference of SwiGLU."""

from typing import Any

from ..library.reference.functions import sigmoid


def SwiGLU(*, A: Any, B: Any, alpha: Any, opset: Any, output_count: Any) -> Any:
    return A * sigmoid(alpha * A) * B
