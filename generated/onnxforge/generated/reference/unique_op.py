# Generated from specs/indexing/Unique.yaml. Do not edit.
from ..library.reference._unique_op import distinct_slices


def Unique(X, axis, sorted, **_):
    return distinct_slices(X, axis, sorted)
