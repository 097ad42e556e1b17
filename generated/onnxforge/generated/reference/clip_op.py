# Generated from specs/elementwise/Clip.yaml. Do not edit.
"""The NumPy reference of Clip."""

from typing import Any

from ..library.reference._clip_op import clipped


def Clip(
    *, input: Any, min: Any, max: Any, consumed_inputs: Any, opset: Any, output_count: Any
) -> Any:
    return clipped(input, min, max)
