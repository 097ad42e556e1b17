# Generated from specs/indexing/CenterCropPad.yaml. Do not edit.
"""The NumPy reference of CenterCropPad."""

from typing import Any

from ..library.reference.rearranging import centered_in


def CenterCropPad(*, input_data: Any, shape: Any, axes: Any, opset: Any, output_count: Any) -> Any:
    return centered_in(input_data, shape, axes)
