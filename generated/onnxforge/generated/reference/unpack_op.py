# Generated from specs/quantization/Unpack.yaml. Do not edit.
from ..library.reference.packing import unpacked_rows


def Unpack(X, count, axis, bits, group_size, radix, **_):
    return unpacked_rows(X, count, radix or 2**bits, group_size or 1, axis)
