# Generated from specs/elementwise/Less.yaml. Do not edit.
from ..library.reference.layout import align


def Less(A, B, axis, broadcast, **_):
    return A < align(A, B, axis, broadcast)
