# Generated from specs/resampling/Resize.yaml. Do not edit.
from ..library.reference.resizing import resized


def Resize(
    X, roi, scales, sizes, antialias, axes, coordinate_transformation_mode, cubic_coeff_a,
    exclude_outside, extrapolation_value, keep_aspect_ratio_policy, mode, nearest_mode, opset, **_,
):
    return resized(
        X, scales, sizes, mode, coordinate_transformation_mode if opset >= 11 else "asymmetric",
        nearest_mode if opset >= 11 else "outward", axes, cubic_coeff_a, antialias, exclude_outside,
        keep_aspect_ratio_policy, roi, extrapolation_value,
    )
