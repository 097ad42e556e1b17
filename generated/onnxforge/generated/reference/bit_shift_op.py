# Generated from specs/elementwise/BitShift.yaml. Do not edit.
from ..library.reference._bit_shift_op import shifted_bits


def BitShift(X, Y, direction, **_):
    return shifted_bits(X, Y, direction == "LEFT")
