# Generated from specs/elementwise/Mul.yaml. Do not edit.
from ..library.reference.layout import align


def Mul(A, B, axis, broadcast, **_):
    return A * align(A, B, axis, broadcast)
