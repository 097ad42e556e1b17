# Generated from specs/experimental/Crop.yaml. Do not edit.


def Crop(input, border, scale, **_):
    return input[
        :, :, border[1] : border[1] + scale[0] if scale else -border[3] or None,
        border[0] : border[0] + scale[1] if scale else -border[2] or None,
    ]
