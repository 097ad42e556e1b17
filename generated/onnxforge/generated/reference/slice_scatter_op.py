# Generated from specs/fused/SliceScatter.yaml. Do not edit.
from ..library.reference._slice_scatter_op import with_slice


def SliceScatter(X, updates, axis, start, end, **_):
    return with_slice(X, updates, axis, start, end)
