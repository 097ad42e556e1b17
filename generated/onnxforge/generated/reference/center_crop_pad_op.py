# Generated from specs/indexing/CenterCropPad.yaml. Do not edit.
from ..library.reference.rearranging import centered_in


def CenterCropPad(input_data, shape, axes, **_):
    return centered_in(input_data, shape, axes)
