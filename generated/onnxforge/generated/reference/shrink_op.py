# Generated from specs/activation/Shrink.yaml. Do not edit.
from ..library.reference._shrink_op import shrunk


def Shrink(input, bias, lambd, **_):
    return shrunk(input, lambd, bias)
