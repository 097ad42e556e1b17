# Generated from specs/experimental/DynamicSlice.yaml. Do not edit.
from ..library.reference.layout import take_slices


def DynamicSlice(data, starts, ends, axes, **_):
    return take_slices(
        data, starts.tolist(), ends.tolist(), None if axes is None else axes.tolist(), None
    )
