# Generated from specs/microsoft/NhwcConv.yaml. Do not edit.
import numpy as np
from ..library.reference.window import convolve


def NhwcConv(X, W, B, auto_pad, dilations, group, pads, strides, **_):
    return np.moveaxis(
        convolve(
            np.moveaxis(X, 3, 1), np.moveaxis(W, 3, 1), B, strides, pads, dilations, group, auto_pad
        ),
        1, 3,
    )
