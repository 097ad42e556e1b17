# Generated from specs/resampling/Upsample.yaml. Do not edit.
from ..library.reference.resizing import resized


def Upsample(X, scales, mode, height_scale, width_scale, opset, **_):
    return resized(
        X, (1.0, 1.0, height_scale, width_scale) if opset < 7 else scales, None,
        mode.removeprefix("bi"),
    )
