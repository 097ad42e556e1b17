# Generated from specs/activation/GeGLU.yaml. Do not edit.
"""The NumPy reference of GeGLU."""

from typing import Any

from ..library.reference.functions import gelu


def GeGLU(*, A: Any, B: Any, approximate: Any, opset: Any, output_count: Any) -> Any:
    return gelu(A, approximate == "tanh") * B
