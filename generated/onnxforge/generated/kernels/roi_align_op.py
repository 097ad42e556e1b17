# Generated from specs/detection/RoiAlign.yaml. Do not edit.
"""The torch kernel of RoiAlign."""

from typing import Any

from onnxforge.rules.kernel_call import KernelCall

from ..library.kernels.detection import roi_align
from ..operators.roi_align_op import RoiAlignRules


def RoiAlign(
    X: Any,
    rois: Any,
    batch_indices: Any,
    *,
    coordinate_transformation_mode: str | None = None,
    mode: str | None = None,
    output_height: int | None = None,
    output_width: int | None = None,
    sampling_ratio: int | None = None,
    spatial_scale: float | None = None,
    opset: int = 22,
    output_count: int | None = None,
) -> Any:
    return _run(
        KernelCall(
            RoiAlignRules,
            {
                "X": X,
                "rois": rois,
                "batch_indices": batch_indices,
                "coordinate_transformation_mode": coordinate_transformation_mode,
                "mode": mode,
                "output_height": output_height,
                "output_width": output_width,
                "sampling_ratio": sampling_ratio,
                "spatial_scale": spatial_scale,
            },
            opset,
            output_count,
        )
    )


def _run(call: KernelCall[RoiAlignRules]) -> Any:
    node = call.rules
    live = call.live
    return call.finish(
        roi_align(
            live(node.X),
            live(node.rois),
            live(node.batch_indices),
            live((node.output_height, node.output_width)),
            scale=live(node.spatial_scale),
            sampling_ratio=live(node.sampling_ratio),
            aligned=live(node.opset >= 16 and node.coordinate_transformation_mode == "half_pixel"),
            mode=live(node.mode),
        )
    )
