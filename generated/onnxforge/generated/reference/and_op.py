# Generated from specs/elementwise/And.yaml. Do not edit.
from ..library.reference.layout import align


def And(A, B, axis, broadcast, **_):
    return A & align(A, B, axis, broadcast)
