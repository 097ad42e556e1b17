# Generated from specs/elementwise/Or.yaml. Do not edit.
from ..library.reference.layout import align


def Or(A, B, axis, broadcast, **_):
    return A | align(A, B, axis, broadcast)
