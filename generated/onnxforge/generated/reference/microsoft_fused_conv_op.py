# Generated from specs/microsoft/FusedConv.yaml. Do not edit.
from ..library.reference.fusions import after_activation
from ..library.reference.window import convolve


def FusedConv(
    X, W, B, Z, activation, activation_params, auto_pad, dilations, group, pads, strides, **_
):
    return after_activation(
        activation, activation_params or (),
        convolve(X, W, B, strides, pads, dilations, group, auto_pad) + (0 if Z is None else Z),
    )
