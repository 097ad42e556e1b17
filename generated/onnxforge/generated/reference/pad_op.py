# Generated from specs/window/Pad.yaml. Do not edit.
from ..library.reference._pad_op import padded_array


def Pad(data, pads, constant_value, axes, mode, value, paddings, opset, **_):
    return padded_array(
        data, paddings if opset < 2 else pads, value if opset < 11 else constant_value, axes, mode
    )
