# Generated from specs/elementwise/Sub.yaml. Do not edit.
from ..library.reference.layout import align


def Sub(A, B, axis, broadcast, **_):
    return A - align(A, B, axis, broadcast)
