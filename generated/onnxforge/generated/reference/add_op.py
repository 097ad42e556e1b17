# Generated from specs/elementwise/Add.yaml. Do not edit.
from ..library.reference.layout import align


def Add(A, B, axis, broadcast, **_):
    return A + align(A, B, axis, broadcast)
