# Generated from specs/activation/Hardmax.yaml. Do not edit.
from ..library.reference._hardmax_op import first_maximum


def Hardmax(input, axis, opset, **_):
    return first_maximum(input, axis, flatten=opset < 13)
