# Generated from specs/window/DeformConv.yaml. Do not edit.
from ..library.reference.interpolation import convolve_deformed


def DeformConv(X, W, offset, B, mask, dilations, group, offset_group, pads, strides, **_):
    return convolve_deformed(X, W, offset, B, mask, strides, pads, dilations, group, offset_group)
