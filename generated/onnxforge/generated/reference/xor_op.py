# Generated from specs/elementwise/Xor.yaml. Do not edit.
from ..library.reference.layout import align


def Xor(A, B, axis, broadcast, **_):
    return A ^ align(A, B, axis, broadcast)
