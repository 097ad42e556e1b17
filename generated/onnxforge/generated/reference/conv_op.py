# Generated from specs/window/Conv.yaml. Do not edit.
from ..library.reference.window import convolve


def Conv(X, W, B, auto_pad, dilations, group, pads, strides, **_):
    return convolve(X, W, B, strides, pads, dilations, group, auto_pad)
