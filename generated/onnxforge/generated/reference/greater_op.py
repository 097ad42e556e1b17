# Generated from specs/elementwise/Greater.yaml. Do not edit.
from ..library.reference.layout import align


def Greater(A, B, axis, broadcast, **_):
    return A > align(A, B, axis, broadcast)
