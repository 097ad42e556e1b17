# Generated from specs/resampling/Upsample.yaml. Do not edit.
"""The NumPy reference of Upsample."""

from typing import Any

from ..library.reference.resizing import resized


def Upsample(
    *,
    X: Any,
    scales: Any,
    mode: Any,
    height_scale: Any,
    width_scale: Any,
    opset: Any,
    output_count: Any,
) -> Any:
    return resized(
        X,
        (1.0, 1.0, height_scale, width_scale) if opset < 7 else scales,
        None,
        mode.removeprefix("bi"),
    )
