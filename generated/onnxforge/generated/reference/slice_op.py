# Generated from specs/shape/Slice.yaml. Do not edit.
from ..library.reference.layout import take_slices


def Slice(data, starts, ends, axes, steps, **_):
    return take_slices(data, starts, ends, axes, steps)
