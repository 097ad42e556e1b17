# Generated from specs/detection/RoiAlign.yaml. Do not edit.
from ..library.reference.detection import aligned_regions


def RoiAlign(
    X, rois, batch_indices, coordinate_transformation_mode, mode, output_height, output_width,
    sampling_ratio, spatial_scale, opset, **_,
):
    return aligned_regions(
        X, rois, batch_indices, (output_height, output_width), spatial_scale, sampling_ratio,
        opset >= 16 and coordinate_transformation_mode == "half_pixel", mode,
    )
