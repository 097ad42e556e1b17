# Generated from specs/detection/MaxRoiPool.yaml. Do not edit.
"""The torch kernel of MaxRoiPool."""

from collections.abc import Sequence
from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.detection import roi_pool
from ..operators.max_roi_pool_op import MaxRoiPoolRules


def MaxRoiPool(
    X: Any,
    rois: Any,
    *,
    pooled_shape: Sequence[int] | None = None,
    spatial_scale: float | None = None,
    opset: int = 22,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            MaxRoiPoolRules,
            {"X": X, "rois": rois, "pooled_shape": pooled_shape, "spatial_scale": spatial_scale},
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[MaxRoiPoolRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        roi_pool(
            live(node.X), live(node.rois), live(node.pooled_shape), scale=live(node.spatial_scale)
        )
    )
