# Generated from specs/elementwise/Equal.yaml. Do not edit.
from ..library.reference.layout import align


def Equal(A, B, axis, broadcast, **_):
    return A == align(A, B, axis, broadcast)
